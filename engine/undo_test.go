package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/spades/spades/engine"
)

func TestTakingBackRestoresTheDealAsItWasBeforeThatSeatsLastCard(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		deal := randomDeal(random)
		var before engine.BySeat[*engine.Deal]
		for deal.Stage() != engine.Done {
			for seat, want := range before {
				undone := deal
				took := undone.TakeBack(engine.Seat(seat))
				if took != (want != nil) || took && undone != *want || !took && undone != deal {
					t.Fatalf("seed %d: after %v, seat %d is taken back to %v", seed, deal.Plays(), seat, undone.Plays())
				}
			}
			if deal.Stage() == engine.Playing {
				before[deal.Turn()] = new(deal)
			}
			must(0, deal.Apply(deal.Turn(), randomMove(random, deal.Position(deal.Turn()))))
		}
		if deal.TakeBack(south) {
			t.Fatalf("seed %d: the last card of a deal was taken back", seed)
		}
	}
}
