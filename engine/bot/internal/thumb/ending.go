package thumb

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

const (
	// usualBid is what a seat that has yet to bid is taken for, and usualNil how often another's nil is made.
	usualBid = 3
	usualNil = 0.75
	// aStep is the points that a bid must gain for each trick that it lies from the honest one. A nil lies two away.
	aStep = 6
)

// An ending adds up the scores of a deal that may end the match, as a player does before the last bid.
type ending struct {
	view   *sim.View
	stakes sim.Stakes
	// count is the tricks that the bidder's hand takes on average, or both hands under team bidding.
	count float64
}

// MindScore returns honest, unless the match may end with this deal and another of the bids allowed is likelier to win it.
func MindScore(v *sim.View, allowed []int, honest int, count float64) int {
	e := ending{view: v, count: count}
	if v.ForPoints || !e.isNear(honest) {
		return honest
	}
	e.stakes = sim.NewStakes(&v.Match, v.Seat, false)
	best, most := honest, e.worth(honest)
	for _, bid := range allowed {
		steps := max(bid-honest, honest-bid)
		if bid == 0 || honest == 0 {
			steps = 2
		}
		worth := e.worth(bid) - float64(aStep*steps)
		if worth > most {
			best, most = bid, worth
		}
	}
	return best
}

// isNear reports whether the match ends if the seat's side takes what it should, or if it takes three tricks more or fewer.
func (e *ending) isNear(bid int) bool {
	table := e.table(bid)
	expected := int(e.expected(&table))
	for _, tricks := range [...]int{expected, expected - 3, expected + 3} {
		if e.view.Match.Settle(e.result(table, min(max(tricks, 0), 13), 0)).Over {
			return true
		}
	}
	return false
}

// table returns the deal with all four bids made.
func (e *ending) table(bid int) sim.State {
	s, seat := e.view.State, e.view.Seat
	s.Bids[seat] = int8(bid)
	if s.Teams {
		s.SetContract(seat, bid, float64(bid)/2)
	}
	for other := range s.Bids {
		if s.Bids[other] == sim.NoBid {
			s.Bids[other] = usualBid
		}
	}
	return s
}

// expected returns the tricks that the seat's side takes on average: its own, and its share of those that nobody counts on.
func (e *ending) expected(s *sim.State) float64 {
	seat := e.view.Seat
	ours, all, share := e.count, e.count, 0.5
	if s.Bids[seat] == 0 && !s.Teams {
		ours, all = e.count/3, e.count/3
	}
	if s.Solo {
		share = 0.25
	}
	for other := range uint8(4) {
		switch {
		case !s.Allied(seat, other):
			all += float64(s.Bids[other]) + 0.3
		case other != seat && !s.Teams:
			ours, all = ours+float64(s.Bids[other])+0.3, all+float64(s.Bids[other])+0.3
		}
	}
	return ours + float64(share*(13-all))
}

// worth returns what the bid is worth on average.
func (e *ending) worth(bid int) float64 {
	const spread = 1.35
	table := e.table(bid)
	expected := e.expected(&table)
	var sum, total float64
	// broken has a bit for each seat whose nil fails.
	for broken := range 16 {
		likelihood := e.chanceOf(&table, broken)
		for tricks := 0; tricks <= 13 && likelihood > 0; tricks++ {
			miss := (float64(tricks) - expected) / spread
			if math.Abs(miss) < 3 {
				chance := likelihood * math.Exp(-miss*miss/2)
				sum, total = sum+chance*e.stakes.Worth(e.result(table, tricks, broken)), total+chance
			}
		}
	}
	// Rounded, it is the same on processors that differ in their last bits.
	return math.Round(sum / max(total, 1e-9))
}

// chanceOf returns how likely it is that just the nils in broken fail.
func (e *ending) chanceOf(s *sim.State, broken int) float64 {
	chance := 1.0
	for seat := range uint8(4) {
		made := usualNil
		switch {
		case !s.OnNil(seat):
			made = 1
		case seat == e.view.Seat:
			made = NilChance(e.view.Hand(), e.view.Live)
		}
		if broken>>seat&1 != 0 {
			made = 1 - made
		}
		chance *= made
	}
	return chance
}

// result returns the deal's result when the seat's side takes so many tricks, and each nil in broken one.
func (e *ending) result(s sim.State, tricks, broken int) engine.Result {
	for trick := range 13 {
		// Each trick goes to the seat that is shortest of its bid.
		taker, shortest := -1, math.MinInt
		for seat := range uint8(4) {
			short := int(s.Bids[seat] - s.Taken[seat])
			if s.OnNil(seat) && broken>>seat&1 != 0 {
				short = 13
			} else if s.Bids[seat] == 0 {
				continue
			}
			if s.Allied(seat, e.view.Seat) == (trick < tricks) && short > shortest {
				taker, shortest = int(seat), short
			}
		}
		if taker >= 0 {
			s.Taken[taker]++
		}
	}
	// A nil that is broken has its trick, however few its side takes.
	for seat := range uint8(4) {
		if s.OnNil(seat) && broken>>seat&1 != 0 {
			s.Taken[seat] = 1
		}
	}
	return s.Result(e.view.Blind)
}
