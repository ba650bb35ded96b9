package bot_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

func TestEveryLevelMovesLegallyUnderAnyRules(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	kinds := map[engine.MoveKind]int{}
	for range 100 {
		deal := shuffled(t, randomMatch(random), random)
		finish(t, &deal, func(p *engine.Position) engine.Move {
			player := bot.Bot{Level: bot.Normal, Seed: random.Uint64(), Haste: 3 + random.IntN(bot.FullHaste), Covering: random.IntN(8) == 0}
			if random.IntN(150) == 0 {
				player.Level, player.Haste = bot.Strong, 3
			}
			move, reason := player.Advise(p)
			if reason.Text() == "" {
				t.Errorf("%s has the reason %q, which has no text", move, reason)
			}
			if p.Legal().BlindNil && random.IntN(4) == 0 {
				move.Kind = engine.MoveBlindNil
			}
			if p.Legal().BlindContract && random.IntN(2) == 0 {
				move.Kind = engine.MoveGoBlind
			}
			kinds[move.Kind]++
			return move
		})
	}
	if len(kinds) != 7 {
		t.Errorf("the deals had only these kinds of move: %v", kinds)
	}
}

func TestChangingTheHiddenCardsChangesNoMove(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	for compared := 0; compared < 6; {
		match := engine.NewMatch(engine.Classic())
		deal := shuffled(t, match, random)
		var moves []engine.Move
		for range random.IntN(40) {
			p := deal.Position(deal.Turn())
			moves = append(moves, bot.Bot{Level: bot.Easy}.Move(&p))
			if err := deal.Apply(p.Seat, moves[len(moves)-1]); err != nil {
				t.Fatal(err)
			}
		}
		// The opponents trade all the cards that they have left, or as many as keeps their counts.
		seat, hands := deal.Turn(), deal.Dealt()
		left, right := seat.Left(), seat.Opposite().Left()
		a, b := slices.Collect(deal.Hand(left).All()), slices.Collect(deal.Hand(right).All())
		n := min(len(a), len(b))
		traded := engine.CardsOf(a[:n]...) | engine.CardsOf(b[:n]...)
		hands[left], hands[right] = hands[left]^traded, hands[right]^traded
		other, err := match.Deal(deal.Dealer(), hands)
		for i := 0; i < len(moves) && err == nil; i++ {
			err = other.Apply(other.Turn(), moves[i])
		}
		if err != nil {
			continue // the trade went against a void that was shown
		}
		compared++
		for _, player := range []bot.Bot{{Level: bot.Easy}, {Level: bot.Normal}, {Level: bot.Strong, Haste: 3}} {
			var got [2]engine.Move
			var both sync.WaitGroup
			for i, deal := range []engine.Deal{deal, other} {
				both.Go(func() { got[i] = player.Move(new(deal.Position(seat))) })
			}
			both.Wait()
			if got[0] != got[1] {
				t.Errorf("%s: %s became %s", player.Level, got[0], got[1])
			}
		}
	}
}

func TestFullHasteIsTheRuleOfThumb(t *testing.T) {
	deal := shuffled(t, engine.NewMatch(engine.Classic()), rand.New(rand.NewPCG(4, 4)))
	finish(t, &deal, func(p *engine.Position) engine.Move {
		want := bot.Bot{Level: bot.Easy}.Move(p)
		if got := (bot.Bot{Level: bot.Strong, Haste: bot.FullHaste}).Move(p); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		return want
	})
}

func TestASeatThatIsNotOnTurnGetsNoMove(t *testing.T) {
	deal := shuffled(t, engine.NewMatch(engine.Classic()), rand.New(rand.NewPCG(5, 5)))
	for _, level := range levels {
		if got := (bot.Bot{Level: level}).Move(new(deal.Position(deal.Dealer()))); got != (engine.Move{}) {
			t.Errorf("%s: got %s", level, got)
		}
	}
}

// BenchmarkMove gives the average cost of a move, over whole deals.
func BenchmarkMove(b *testing.B) {
	var positions []engine.Position
	random := rand.New(rand.NewPCG(6, 6))
	for range 20 {
		deal := shuffled(b, engine.NewMatch(engine.Classic()), random)
		finish(b, &deal, func(p *engine.Position) engine.Move {
			positions = append(positions, *p)
			return bot.Bot{Haste: 4}.Move(p)
		})
	}
	random.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	for _, level := range levels {
		b.Run(string(level), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				bot.Bot{Level: level}.Move(&positions[i%len(positions)])
			}
		})
	}
}
