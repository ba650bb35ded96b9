package main

import (
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// bidNotes are what one deal showed about bidding.
type bidNotes [4]struct {
	holding policy.Holding
	// If triedNil, nil gained so many points on a bid of tricks, when the rules added bonus to its log odds.
	triedNil    bool
	gain, bonus float64
	// If counted, the hand took so many tricks.
	counted bool
	taken   float64
}

// studyBid notes whether the hand should bid nil, by playing it both ways, and returns a bid with some human scatter.
func (p *pupil) studyBid(s *sim.State, seat uint8) int8 {
	rules, bidding, note := &p.match.Rules, &p.policy.Bidding, &p.bidNotes[seat]
	note.holding.Read(s, rules, seat)
	options := s.Options(rules, seat)
	if options.Least > options.Most {
		return 0
	}
	tricks, odds := bidding.Aim(s, rules, seat)
	// The closer the choice, the more often it is tried.
	if options.Nil && p.random.Float64() < 0.02+sharp.Of(int(max(odds, -odds)*policy.Scale/2)) {
		_, plain := bidding.Weigh(&note.holding)
		note.triedNil, note.bonus = true, odds-plain
		note.gain = p.afterBid(*s, seat, 0) - p.afterBid(*s, seat, policy.Nearest(tricks, options))
	}
	if options.Nil && odds+noise(p.random) > 0 {
		return 0
	}
	return policy.Nearest(tricks+float64(0.3*noise(p.random)), options)
}

func (p *pupil) afterBid(s sim.State, seat uint8, bid int8) float64 {
	s.Bids[seat] = bid
	p.policy.Bidding.Finish(&s, &p.match.Rules, [4]bool{})
	p.policy.PlayOut(&s)
	return p.worth(&s, seat)
}

// noteTricks notes what each hand took. The count is fitted to tricks and
// not to points so that a bid keeps the meaning that a human partner gives it.
func (p *pupil) noteTricks(end *sim.State) {
	for seat := range p.bidNotes {
		p.bidNotes[seat].counted, p.bidNotes[seat].taken = end.Bids[seat] != 0, float64(end.Taken[seat])
	}
}

// teach moves the tables toward the notes, at that share of the first pace.
func (notes *bidNotes) teach(bidding *policy.Bidding, pace float64) {
	// nilHeat is how many points make nil e times as likely.
	const nilHeat = 14
	for i := range notes {
		note := &notes[i]
		tricks, odds := bidding.Weigh(&note.holding)
		odds += note.bonus
		// Far from the boundary only the sign matters.
		miss := note.gain/nilHeat - odds
		if note.triedNil && (max(odds, -odds) < 6 || miss*odds < 0 && note.gain*odds < 0) {
			for _, row := range note.holding {
				bidding.Nil[row] += float32(0.003 * pace * pace * miss)
			}
		}
		if note.counted {
			for _, row := range note.holding {
				bidding.Tricks[row] += float32(0.002 * pace * (note.taken - tricks))
			}
		}
	}
}
