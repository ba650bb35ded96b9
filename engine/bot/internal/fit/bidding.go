package main

import (
	"math"

	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// studyBid learns whether the hand should bid nil, by playing it both ways, and returns a bid with some human scatter.
func (p *pupil) studyBid(s *sim.State, seat uint8, holding *policy.Holding) int8 {
	// nilHeat is how many points make nil e times as likely.
	const nilHeat = 14
	rules, bidding := &p.match.Rules, &p.policy.Bidding
	options := s.Options(rules, seat)
	if options.Least > options.Most {
		return 0
	}
	tricks, odds := bidding.Aim(s, rules, seat)
	chance := 1 / (1 + math.Exp(-odds))
	if options.Nil && p.random.Float64() < 0.02+4*chance*(1-chance) {
		gain := p.afterBid(*s, seat, 0) - p.afterBid(*s, seat, policy.Nearest(tricks, options))
		// Far from the boundary only the sign matters.
		miss := gain/nilHeat - odds
		if math.Abs(odds) < 6 || miss*odds < 0 && gain*odds < 0 {
			for _, row := range holding {
				bidding.Nil[row] += float32(0.003 * p.rate * p.rate * miss)
			}
		}
	}
	if options.Nil && odds+p.random.NormFloat64() > 0 {
		return 0
	}
	return policy.Nearest(tricks+0.3*p.random.NormFloat64(), options)
}

func (p *pupil) afterBid(s sim.State, seat uint8, bid int8) float64 {
	s.Bids[seat] = bid
	p.policy.Bidding.Finish(&s, &p.match.Rules, [4]bool{})
	p.policy.PlayOut(&s)
	return p.worth(&s, seat)
}

// studyTricks fits the trick count to what each hand takes. It is fitted to tricks
// and not to points so that a bid keeps the meaning that a human partner gives it.
func (p *pupil) studyTricks(s sim.State, holdings *[4]policy.Holding) {
	p.policy.PlayOut(&s)
	for seat := range holdings {
		if s.Bids[seat] == 0 {
			continue
		}
		tricks, _ := p.policy.Bidding.Weigh(&holdings[seat])
		for _, row := range holdings[seat] {
			p.policy.Bidding.Tricks[row] += float32(0.002 * p.rate * (float64(s.Taken[seat]) - tricks))
		}
	}
}
