package sim

import (
	"math"

	"github.com/spades/spades/engine"
)

// Under team bidding, and in a deal that bids itself, a seat has no bid of its own. The policy knows
// only seats' bids, so each side's contract is split into two shares that stand in for them.

// NoCount stands for a seat that has told nothing of its hand.
const NoCount = -1

// A say stands for this many tricks on average: a few more than the sure ones, and a part of each possible one.
const (
	beyondSure = 0.3
	aPossible  = 0.4
)

// CountOf returns the tricks that a hand takes on average, going by what its holder said.
func CountOf(say engine.Say) float64 {
	return float64(say.Sure) + beyondSure + float64(aPossible*float64(say.Possible))
}

// SayOf returns what an honest player says of a hand that takes so many tricks on average.
func SayOf(count float64) engine.Move {
	sure := min(max(math.Floor(count-0.1), 0), 13)
	possible := min(max(math.Round((count-sure-beyondSure)/aPossible), 0), 2, 13-sure)
	return engine.SayMove(int(sure), int(possible))
}

// TeamCaution returns how far a good contract lies below the tricks that the seat's side takes on average.
func TeamCaution(match *engine.Match, seat uint8) float64 {
	const usual = 0.9
	return usual + SetCaution(match, seat)
}

// SetCaution returns how many tricks less a side should bid because of what another set would bring.
func SetCaution(match *engine.Match, seat uint8) float64 {
	rules := &match.Rules
	missing := rules.SetsToLose - match.Sets.Of(rules.SideOf(engine.Seat(seat)))
	switch {
	case rules.SetsToLose == 0:
		return 0
	case missing <= 1:
		return 0.9
	case missing == 2 && !rules.SetsInARow:
		return 0.45
	default:
		return 0.15
	}
}

// SetContract gives the seat's side a contract, of which the partner's share is about that count.
func (s *State) SetContract(seat uint8, contract int, partnersCount float64) {
	share := min(max(int(partnersCount), 1), contract-1)
	s.Bids[seat^2], s.Bids[seat] = int8(share), int8(contract-share)
}

// hearTeams takes in what the sides have said and bid.
func (v *View) hearTeams(p *engine.Position) {
	for _, seat := range engine.Seats() {
		v.Blind[seat] = p.GoesBlind(seat)
		if say, said := p.Said(seat); said {
			v.Counts[seat] = CountOf(say)
		}
	}
	for _, seat := range engine.Seats() {
		bid, made := p.Bid(seat)
		partners := v.Counts[seat.Opposite()]
		switch {
		case !made:
		case bid.Blind:
			v.Start.SetContract(uint8(seat), bid.Tricks, float64(bid.Tricks)/2)
		default:
			v.Start.SetContract(uint8(seat), bid.Tricks, partners)
			v.Counts[seat] = max(float64(bid.Tricks)+TeamCaution(&v.Match, uint8(seat))-partners, 0)
			v.AtMost[seat] = bid.Tricks <= v.Match.Rules.MinContract
		}
	}
}

// bidItself has each side play for the greater half of the tricks.
func (v *View) bidItself() {
	for seat := range v.Start.Bids {
		v.Start.Bids[seat] = int8(3 + seat/2)
	}
}
