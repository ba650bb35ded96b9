package search

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// Chance returns how likely the seat's side is to win the match. The play must have begun, but the seat need not be on turn.
func (s *Search) Chance() float64 {
	// It stops once the standard error is below precision.
	const fewest, precision = 24, 0.012
	var n, sum, squares float64
	for n < fewest || s.spent < s.effort.Work && math.Sqrt(max(squares-sum*sum/n, 0))/n > precision {
		world := s.suppose()
		s.playOut(&world)
		after := s.view.Match.Settle(world.Result(s.view.Blind))
		chance := sim.Chance(&after, engine.Seat(s.view.Seat))
		n, sum, squares = n+1, sum+chance, squares+chance*chance
	}
	return sum / n
}
