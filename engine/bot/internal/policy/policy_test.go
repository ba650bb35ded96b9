package policy

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// dealt returns a classic deal that has been bid.
func dealt(random *rand.Rand) sim.State {
	match := engine.NewMatch(engine.Classic())
	s := sim.Open(&match, engine.North)
	for i, place := range random.Perm(52) {
		s.Hands[i%4] |= sim.Card(place/13*16 + place%13).Set()
	}
	Fitted().Bidding.Finish(&s, &match.Rules, [4]bool{})
	return s
}

func TestAPlayOutAllocatesNothing(t *testing.T) {
	start := dealt(rand.New(rand.NewPCG(1, 1)))
	var s sim.State
	if allocations := testing.AllocsPerRun(10, func() { s = start; Fitted().PlayOut(&s) }); allocations != 0 || s.Live != 0 {
		t.Errorf("got %v allocations and the cards %x left", allocations, s.Live)
	}
}

func TestAChoiceIsReadFromOneHandAndScoredAsPlainSumsWould(t *testing.T) {
	p, random := Fitted(), rand.New(rand.NewPCG(2, 2))
	for range 10 {
		for s := dealt(random); s.Left > 0; s.Play(p.Card(&s, s.Legal())) {
			var choice, blinkered Choice
			var scores [13]int
			alone := s
			alone.Hands = [4]sim.Set{}
			alone.Hands[s.Turn] = s.Hands[s.Turn]
			choice.Read(&s, s.Distinct(s.Legal()))
			blinkered.Read(&alone, alone.Distinct(alone.Legal()))
			if blinkered != choice {
				t.Fatalf("the other hands changed %+v to %+v", blinkered, choice)
			}
			best := p.Score(&choice, &scores)
			for i := range choice.N {
				if want := plainScore(p, &choice, i); scores[i] != want || want > scores[best] {
					t.Fatalf("card %d of %v: want %d, and none above card %d", i, scores[:choice.N], want, best)
				}
			}
		}
	}
}

func plainScore(p *Policy, c *Choice, i int) (score int) {
	var sums [Units]int
	for _, rows := range [][]uint16{c.Context[:], c.Suits[c.Cards[i].Suit()][:], c.Rows[i][:]} {
		for _, row := range rows {
			for unit, weight := range p.Row(c.Role, c.Situation, int(row)) {
				sums[unit] += int(weight)
			}
		}
	}
	for unit := range Units / 2 {
		score += max(sums[unit], 0) - max(sums[Units/2+unit], 0)
	}
	return score
}

func TestWeightsComeBackAsTheyWereWritten(t *testing.T) {
	var p Policy
	p.Bidding.Nil[7] = -0.5
	p.SetRow(alone, discarding, Rows-1, &[Units]int8{-127, 127, -1, 0, 1, Units - 1: -3})
	var file bytes.Buffer
	if err := p.Write(&file); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:file.Len()-9])); err == nil {
		t.Error("a file that was cut short was read")
	}
	if got, err := Read(&file); err != nil || *got != p {
		t.Errorf("the weights changed, or the error is %v", err)
	}
}

func BenchmarkPlayOut(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 3))
	var deals [1024]sim.State
	for i := range deals {
		deals[i] = dealt(random)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s := deals[i%len(deals)]
		Fitted().PlayOut(&s)
	}
}
