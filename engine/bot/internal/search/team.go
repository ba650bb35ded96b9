package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

func (s *Search) count() float64 { return s.policy.Bidding.Count(s.view.Hand(), s.view.Live, s.rules) }

// Say tells what the seat's hand is worth. It is an honest count, and so needs no search.
func (s *Search) Say() engine.Move { return sim.SayOf(s.count()) }

// Contract returns the best for the side of those allowed, which are in rising order.
// The play hangs little on the contract, so each play-out is scored for all of them.
func (s *Search) Contract(allowed []int) engine.Move {
	// The count weighs this much against the sum of the play-outs, for each trick away from it, squared. With few of them, it decides.
	const trust = 250
	v := s.view
	partners := v.Counts[v.Seat^2]
	aim := s.count() + partners - sim.TeamCaution(&v.Match, v.Seat)
	honest := min(max(int(math.Round(aim)), allowed[0]), allowed[len(allowed)-1])
	likeliest := thumb.MindScore(v, allowed, honest, s.count()+partners)
	aim += float64(likeliest - honest)

	var worths [14]float64
	limit := s.spent + bidWorkShare*s.effort.Work
	for deals := 0; s.spent < limit && deals < mostDeals; deals++ {
		world := s.suppose()
		s.bidAsTeams(&world, engine.BidMove(likeliest))
		s.playOut(&world)
		for _, contract := range allowed {
			world.SetContract(v.Seat, contract, partners)
			worths[contract] += s.worthOf(&world, v.Blind)
		}
	}
	value := func(contract int) float64 {
		miss := float64(contract) - aim
		return worths[contract] - trust*miss*miss
	}
	return engine.BidMove(slices.MaxFunc(allowed, func(a, b int) int { return cmp.Compare(value(a), value(b)) }))
}

// GoBlind returns the proposal to go blind, or a look.
func (s *Search) GoBlind() engine.Move {
	look := option{move: engine.Move{Kind: engine.MoveLook}}
	blind := option{move: engine.Move{Kind: engine.MoveGoBlind}, hunch: -10, frown: 5}
	return s.choose([]option{look, blind}, doubt{points: 60}).move
}

// bidAsTeams makes the move, and the contracts that remain, in a supposed deal. It reports whether the side is blind.
func (s *Search) bidAsTeams(world *sim.State, move engine.Move) (blind bool) {
	v := s.view
	blind = v.Blind[v.Seat^2] && move.Kind == engine.MoveBid || move.Kind == engine.MoveGoBlind
	contract := move.Tricks
	if move.Kind == engine.MoveGoBlind {
		contract = s.rules.BlindContract
	}
	if move.Kind != engine.MoveLook {
		world.SetContract(v.Seat, contract, s.policy.Bidding.Count(world.Hands[v.Seat^2], world.Live, s.rules))
	}
	s.policy.Bidding.FinishTeams(world, &v.Match)
	return blind
}

// countScatter is how far, in tricks, what a seat lets on commonly lies from the policy's count of its hand.
const countScatter = 0.7

// countChance is in proportion to the chance of what the seat said or bid for its side, had it been dealt hand.
func (e *evidence) countChance(seat uint8, hand sim.Set) float64 {
	v := e.view
	if v.Counts[seat] == sim.NoCount || hand.Len() != 13 {
		return 1
	}
	miss := e.policy.Bidding.Count(hand, v.Start.Live, &v.Match.Rules) - v.Counts[seat]
	if v.AtMost[seat] {
		miss = max(miss, 0)
	}
	return nearness(miss / countScatter)
}
