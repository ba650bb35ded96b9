package policy

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// dealt returns a deal that has been bid.
func dealt(random *rand.Rand, deck engine.Deck) sim.State {
	match := engine.NewMatch(engine.Classic())
	match.Rules.Deck = deck
	s := sim.Open(&match, engine.North)
	for i, place := range random.Perm(52) {
		s.Hands[i%4] |= s.Live.Nth(place).Set()
	}
	Fitted().Bidding.Finish(&s, &match.Rules, [4]bool{})
	return s
}

func TestAPlayOutAllocatesNothing(t *testing.T) {
	start := dealt(rand.New(rand.NewPCG(1, 1)), engine.Standard)
	var s sim.State
	if allocations := testing.AllocsPerRun(10, func() { s = start; Fitted().PlayOut(&s) }); allocations != 0 || s.Live != 0 {
		t.Errorf("got %v allocations and the cards %x left", allocations, s.Live)
	}
}

// eachTurn calls check at every turn of some deals that are played at random, with each deck.
func eachTurn(check func(s *sim.State)) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, deck := range []engine.Deck{engine.Standard, engine.Jokers, engine.JokersDeuces, engine.JokersDeuceAce} {
		for range 30 {
			for s := dealt(random, deck); s.Left > 0; s.Play(s.Legal().Nth(random.IntN(s.Legal().Len()))) {
				check(&s)
			}
		}
	}
}

func TestAChoiceIsReadFromOneHandAndScoredAsPlainSumsWould(t *testing.T) {
	p := Fitted()
	eachTurn(func(s *sim.State) {
		var choice, blinkered Choice
		var scores Scores
		alone := *s
		alone.Hands = [4]sim.Set{}
		alone.Hands[s.Turn] = s.Hands[s.Turn]
		choice.Read(s)
		blinkered.Read(&alone)
		if blinkered != choice {
			t.Fatalf("the other hands changed %+v to %+v", blinkered, choice)
		}
		if choice.N != choice.Cards.Len() {
			t.Fatalf("%d cards are described, of %x", choice.N, choice.Cards)
		}
		best := choice.Cards.Place(p.Score(&choice, &scores))
		for i := range choice.N {
			if want := plainScore(p, &choice, i); scores[i] != want || want > scores[best] {
				t.Fatalf("card %d of %v: want %d, and none above card %d", i, scores[:choice.N], want, best)
			}
		}
	})
}

func plainScore(p *Policy, c *Choice, i int) (score int) {
	var sums [Units]int
	suit, card := c.SuitRows(c.Cards.Nth(i).Suit()), c.CardRows(i)
	for _, row := range slices.Concat(c.Context[:], suit[:], card[:]) {
		for unit, weight := range p.Row(c.Role, c.Situation, int(row)) {
			sums[unit] += int(weight)
		}
	}
	for unit := 0; unit < Units; unit += 2 {
		score += max(sums[unit], 0) - max(sums[unit+1], 0)
	}
	return score
}

func TestTheAssemblyAndTheGoGiveTheSameResults(t *testing.T) {
	// Beside the fitted weights, ones at their limits would show a sum that overflows.
	extreme, random := new(Policy), rand.New(rand.NewPCG(4, 4))
	for i := range Roles * Situations * Rows {
		weights := [Units]int8{MostWeight, -MostWeight, -MostWeight, MostWeight}
		for unit := 4; unit < Units; unit++ {
			weights[unit] = int8(random.IntN(4*MostWeight) - MostWeight)
		}
		extreme.SetRow(i/Rows/Situations, i/Rows%Situations, i%Rows, &weights)
	}
	eachTurn(func(s *sim.State) {
		var patterns, wantPatterns [5]pattern
		readPatterns(&patterns, s.Hands[s.Turn], s.Live, s.Best)
		readPatternsInGo(&wantPatterns, s.Hands[s.Turn], s.Live, s.Best)
		if patterns != wantPatterns {
			t.Fatalf("got the patterns %b, and in Go %b", patterns, wantPatterns)
		}
		var choice Choice
		choice.Read(s)
		for _, p := range []*Policy{Fitted(), extreme} {
			var scores, want Scores
			best, wantBest := p.Score(&choice, &scores), scoreInGo(&p.experts[choice.Role][choice.Situation], &choice, &want)
			if scores != want || best != wantBest {
				t.Fatalf("got card %d by %v, and in Go card %d by %v", best, scores, wantBest, want)
			}
		}
	})
}

func TestWeightsComeBackAsTheyWereWritten(t *testing.T) {
	w := new(Weights)
	w.Nil[7] = -0.5
	w.Shared[discarding][Rows-1] = [Units]int8{-MostWeight, MostWeight, -1, 0, 1}
	w.Own[alone][discarding][Rows-1] = [Units]int8{2 * MostWeight, Units - 1: -3}
	var file bytes.Buffer
	if err := w.Write(&file); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:file.Len()-9])); err == nil {
		t.Error("a file that was cut short was read")
	}
	if got, err := Read(&file); err != nil || *got != *w {
		t.Errorf("the weights changed, or the error is %v", err)
	}
	want := [Units]int8{MostWeight, MostWeight, -1, 0, 1, Units - 1: -3}
	if got := w.Policy().Row(alone, discarding, Rows-1); got != want {
		t.Errorf("the expert's row is %v, want %v", got, want)
	}
}

func TestAHandWeighsTheSameByTheTableOfSuits(t *testing.T) {
	random, rules, bidding := rand.New(rand.NewPCG(5, 5)), engine.Classic(), &Fitted().Bidding
	for range 200 {
		s := dealt(random, engine.Standard)
		var h Holding
		h.Read(&s, &rules, 0)
		wantTricks, wantOdds := bidding.Weigh(&h)
		if tricks, odds := bidding.weighSeat(&s, &rules, 0); math.Abs(tricks-wantTricks) > 1e-4 || math.Abs(odds-wantOdds) > 1e-4 {
			t.Fatalf("%x: got %v and %v, want %v and %v", s.Hands[0], tricks, odds, wantTricks, wantOdds)
		}
	}
}

func TestFollowingALineKeepsToItInCloseCallsAlone(t *testing.T) {
	p, random := Fitted(), rand.New(rand.NewPCG(6, 6))
	var free, led int
	for range 300 {
		start := dealt(random, engine.Standard)
		for range 3 {
			start.Play(p.Card(&start, start.Legal()))
		}
		var line Line
		plain, recorded, followed := start, start, start
		p.PlayOut(&plain)
		p.Record(&recorded, &line)
		p.Follow(&followed, &line)
		if recorded != plain || followed != plain {
			t.Fatalf("one deal ended as %+v, %+v and %+v", plain, recorded, followed)
		}
		start.Play(start.Legal().Nth(random.IntN(start.Legal().Len())))
		plain, followed = start, start
		p.PlayOut(&plain)
		p.Follow(&followed, &line)
		free, led = free+bit(plain.Taken != recorded.Taken), led+bit(followed.Taken != recorded.Taken)
	}
	if led >= free || led < free/3 {
		t.Errorf("another card changed the tricks in %d deals, and in %d along a line", free, led)
	}
}

func BenchmarkPlayOut(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 3))
	var deals [1024]sim.State
	for i := range deals {
		deals[i] = dealt(random, engine.Standard)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s := deals[i%len(deals)]
		Fitted().PlayOut(&s)
	}
}
