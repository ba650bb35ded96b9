package search

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// A bid has more at stake than a card, and there is only one a deal.
const bidWorkShare = 3

// Bid returns the best of the bids allowed, which are in rising order.
func (s *Search) Bid(allowed []int) engine.Move {
	v := s.view
	const allButCertain = 0.85
	if len(allowed) > 1 && allowed[0] == 0 && !v.Solo && v.Bids[v.Seat^2] == 0 && thumb.NilChance(v.Hand(), v.Live) < allButCertain {
		allowed = allowed[1:]
	}
	tricks, nilOdds := s.policy.Bidding.Aim(&v.State, s.rules, v.Seat)
	tricks = min(max(tricks, float64(v.Options(s.rules, v.Seat).Least)), float64(allowed[len(allowed)-1]))
	doubt, reach := doubt{points: 8}, 2.0
	if s.unusual() {
		doubt.points, reach = 25, 4.5
	}
	// The policy knows nothing of the score. If a beginner's sums call for another bid than its own, that is the one to beat.
	honest := int(policy.Nearest(tricks, v.Options(s.rules, v.Seat)))
	if allowed[0] == 0 && (nilOdds > 0 || len(allowed) == 1) {
		honest = 0
	}
	needed := thumb.MindScore(v, allowed, honest, tricks+policy.Caution)
	var options []option
	for _, bid := range allowed {
		o := option{move: engine.BidMove(bid)}
		miss := float64(bid) - tricks
		switch {
		case bid == needed && needed != honest:
			o.hunch = 12*max(nilOdds, 0) + 5
		case bid == 0:
			o.hunch = 12 * max(nilOdds, -12)
		case math.Abs(miss) <= reach || len(allowed) <= 2:
			o.hunch = -min(5*miss*miss, 40)
			// A partner who is yet to bid, or to play, reads the bid as a count of tricks.
			o.frown = 1.5 * max(math.Abs(miss)-0.75, 0)
		default:
			continue
		}
		options = append(options, o)
	}
	return s.choose(options, doubt).move
}

// BlindNil returns blind nil or look.
func (s *Search) BlindNil() engine.Move {
	v, look := s.view, option{move: engine.Move{Kind: engine.MoveLook}}
	if !v.Solo && v.Bids[v.Seat^2] == 0 {
		return look.move
	}
	blind := option{move: engine.Move{Kind: engine.MoveBlindNil}, hunch: -70, frown: 12}
	return s.choose([]option{look, blind}, doubt{points: 60}).move
}
