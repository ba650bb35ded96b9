package record

import (
	"slices"

	"github.com/spades/spades/engine"
)

func (d *Deal) writeBidding(deal *engine.Public) {
	match := deal.Match()
	team := match.Rules.Bidding == engine.TeamBidding
	d.NoBids = team || match.BidsItself()
	for _, seat := range engine.Seats() {
		bid, made := deal.Bid(seat)
		if made && team {
			d.Contracts = with(d.Contracts, match.Rules.SideOf(seat), bid.Tricks)
		} else if made {
			d.Bids[seat] = bid.Tricks
		}
		if say, said := deal.Said(seat); said {
			d.Said = with(d.Said, seat, say)
		}
		if bid.Blind {
			d.Blind = append(d.Blind, seat)
		}
	}
}

// with sets a key in a map that may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}

func (r *replay) bid(d *Deal) *Fault {
	match := r.deal.Match()
	hasBids := !d.NoBids && d.Bids != engine.BySeat[int]{}
	hasTeamBids := len(d.Contracts)+len(d.Said) > 0
	team := match.Rules.Bidding == engine.TeamBidding
	switch {
	case match.BidsItself() && (hasBids || hasTeamBids || len(d.Blind) > 0):
		return firstDealHasBids()
	case match.BidsItself():
		return nil
	case team && hasBids:
		return teamsHaveBids()
	case team:
		return r.bidAsTeams(d)
	case hasTeamBids:
		return faultf(engine.IllegalBid, `"contracts" and "said" are for team bidding`)
	case d.NoBids:
		return faultf(engine.IllegalBid, `"bids" is missing`)
	default:
		return r.bidSeatBySeat(d)
	}
}

func firstDealHasBids() *Fault {
	return faultf(engine.IllegalBid, "the first deal bids itself: leave out its bids and contracts")
}

func teamsHaveBids() *Fault {
	return faultf(engine.IllegalBid, `under team bidding a deal has "contracts", and no "bids"`)
}

func (r *replay) bidAsTeams(d *Deal) *Fault {
	for r.deal.Stage() == engine.Bidding {
		moves, fault := d.teamMoves(&r.deal)
		if fault != nil {
			return fault
		}
		for _, move := range moves {
			if fault := r.make(move); fault != nil {
				return fault
			}
		}
	}
	return nil
}

// teamMoves returns the moves by which the side on turn came to its contract.
func (d *Deal) teamMoves(deal *engine.Deal) ([]engine.Move, *Fault) {
	first, second := deal.Turn(), deal.Turn().Opposite()
	side := deal.Match().Rules.SideOf(first)
	contract, named := d.Contracts[side]
	say, said := d.Said[first]
	_, secondSaid := d.Said[second]
	blind := slices.Contains(d.Blind, first)
	bid, talk := engine.BidMove(contract), engine.SayMove(say.Sure, say.Possible)
	switch {
	case !named:
		return nil, faultf(engine.IllegalBid, `"contracts" has none for %s`, side)
	case secondSaid:
		return nil, faultf(engine.IllegalBid, `"said" names %s, who bids: it is %s who says`, second, first)
	case blind != slices.Contains(d.Blind, second):
		return nil, faultf(engine.IllegalBid, `"blind" names only one of %s: a side goes blind together`, side)
	case blind && said:
		return nil, faultf(engine.IllegalBid, "%s went blind, and so said nothing", first)
	case blind:
		return []engine.Move{{Kind: engine.MoveGoBlind}, bid}, nil
	case deal.Blind(first):
		return []engine.Move{{Kind: engine.MoveLook}, talk, bid}, nil
	default:
		return []engine.Move{talk, bid}, nil
	}
}

func (r *replay) bidSeatBySeat(d *Deal) *Fault {
	for r.deal.Stage() == engine.Bidding {
		seat := r.deal.Turn()
		move := engine.BidMove(d.Bids[seat])
		blind := slices.Contains(d.Blind, seat)
		switch {
		case blind && d.Bids[seat] != 0:
			return faultf(engine.IllegalBid, "%s is listed as blind, but bid %d: only nil may be blind", seat, d.Bids[seat])
		case blind:
			move = engine.Move{Kind: engine.MoveBlindNil}
		case r.deal.Blind(seat):
			move = engine.Move{Kind: engine.MoveLook}
		}
		if fault := r.make(move); fault != nil {
			return fault
		}
	}
	return nil
}
