package driver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
)

// thumbSteps returns South's moves in the deal of that seed, which all four play by rule of thumb.
func thumbSteps(tb testing.TB, seed uint64) (steps []table.Step) {
	match := engine.NewMatch(engine.Classic())
	var hands engine.BySeat[engine.Cards]
	cards := slices.Collect(match.Rules.Deck.Cards().All())
	for i, place := range rand.New(rand.NewPCG(seed, 0)).Perm(len(cards)) {
		hands[i%4] |= engine.CardsOf(cards[place])
	}
	deal, err := match.Deal(engine.Seat(seed%4), hands)
	for err == nil && deal.Stage() != engine.Done {
		p := deal.Position(deal.Turn())
		move := bot.Bot{Level: bot.Easy}.Move(&p)
		if p.Seat == engine.South {
			steps = append(steps, table.Step{Position: p, Move: move})
		}
		err = deal.Apply(p.Seat, move)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return steps
}

// BenchmarkReview reviews one seat's play in a deal. Give it a count, such as -benchtime 24x, for the same deals each time.
func BenchmarkReview(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		for review := NewReview(thumbSteps(b, seed)); !review.Done(); {
			review.Step(0)
		}
	}
}
