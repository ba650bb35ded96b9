package engine

import (
	"errors"
	"fmt"
	"slices"
)

// This file has the bidding's part of a line of the bot protocol.

func (l *positionLine) writeBids(p *Public) {
	rules := &p.match.Rules
	l.Said, l.Contracts = map[Seat]Say{}, map[Side]int{}
	for _, seat := range Seats() {
		bid, made := p.Bid(seat)
		if made && rules.Bidding == TeamBidding {
			l.Contracts[rules.SideOf(seat)] = bid.Tricks
		} else if made {
			l.Bids[seat] = &bid.Tricks
		}
		if say, said := p.Said(seat); said {
			l.Said[seat] = say
		}
		if bid.Blind {
			l.Blind = append(l.Blind, seat)
		}
	}
}

func (l *positionLine) replayBidding(p *Position) error {
	hasBids, hasTeamBids := l.Bids != BySeat[*int]{}, len(l.Said)+len(l.Contracts) > 0
	team := p.match.Rules.Bidding == TeamBidding
	switch {
	case p.match.BidsItself() && (hasBids || hasTeamBids || len(l.Blind) > 0):
		return errors.New("this deal bids itself: nobody says or bids anything")
	case team && hasBids:
		return errors.New(`under team bidding, write "contracts" and "said" in place of "bids"`)
	case team:
		return l.replayTeamBids(p)
	case hasTeamBids:
		return errors.New(`"contracts" and "said" are for team bidding`)
	default:
		return l.replayBids(p)
	}
}

func (l *positionLine) replayTeamBids(p *Position) error {
	for p.Stage() == Bidding {
		first := p.Turn()
		say, said := l.Said[first]
		contract, bid := l.Contracts[p.match.Rules.SideOf(first)]
		blind := slices.Contains(l.Blind, first)
		// What binds nobody may be left out, once the contract is there.
		if !said && !blind && !bid {
			break
		}
		if blind && (said || !p.mayGoBlind(first)) {
			return fmt.Errorf("%s cannot have gone blind here", first)
		}
		if err := checkSay(first, say); err != nil {
			return err
		}
		if blind {
			p.bid(Bid{Blind: true})
		} else {
			p.say(say)
		}
		if !bid {
			break
		}
		if !slices.Contains(p.contracts(blind), contract) {
			return fmt.Errorf("%s cannot have bid %d", p.Turn(), contract)
		}
		p.bid(Bid{Tricks: contract, Blind: blind})
	}
	if err := l.checkAllReplayed(p); err != nil {
		return err
	}
	_, partnerSaid := p.Said(p.Seat.Opposite())
	p.Blind = p.GoesBlind(p.Seat.Opposite()) && p.Stage() == Bidding || p.Hand == 0 && !partnerSaid && p.mayGoBlind(p.Seat)
	if p.Blind && p.Hand != 0 && p.Turn() == p.Seat {
		return fmt.Errorf("%s has proposed to go blind, so the hand must be empty", p.Seat.Opposite())
	}
	return nil
}

// checkAllReplayed refuses a say or a contract that is out of its turn.
func (l *positionLine) checkAllReplayed(p *Position) error {
	var replayed positionLine
	replayed.writeBids(&p.Public)
	for seat := range l.Said {
		if _, found := replayed.Said[seat]; !found {
			return fmt.Errorf("%s cannot have said anything yet", seat)
		}
	}
	for side := range l.Contracts {
		if _, found := replayed.Contracts[side]; !found {
			return fmt.Errorf("%.12q cannot have a contract yet", string(side))
		}
	}
	for _, seat := range l.Blind {
		if !p.GoesBlind(seat) {
			return fmt.Errorf("%s cannot have gone blind here", seat)
		}
	}
	return nil
}

func (l *positionLine) replayBids(p *Position) error {
	for place := range 4 {
		seat := p.dealer.after(1 + place)
		tricks, blind := l.Bids[seat], slices.Contains(l.Blind, seat)
		switch {
		case blind && (tricks == nil || *tricks != 0 || !p.mayBidBlind(seat)):
			return fmt.Errorf("%s cannot have bid blind nil here", seat)
		case tricks == nil:
			continue
		case place != p.bidsMade:
			return fmt.Errorf("%s has bid, but %s, who bids earlier, has not", seat, p.Turn())
		case *tricks < 0 || *tricks > tricksInDeal || !p.allows(seat, *tricks, *tricks):
			return fmt.Errorf("%s cannot have bid %d", seat, *tricks)
		}
		// A line need not say which nils are blind: the size of a pass that is asked for shows it.
		rules := &p.match.Rules
		implied := l.Blind == nil && *tricks == 0 && rules.SideOf(seat).Has(p.Seat) && p.mayBidBlind(seat) &&
			l.Legal.Pass > 0 && l.Legal.Pass != rules.NilPass
		p.bid(Bid{Tricks: *tricks, Blind: blind || implied})
	}
	p.Blind = p.Hand == 0 && p.mayBidBlind(p.Seat)
	return nil
}
