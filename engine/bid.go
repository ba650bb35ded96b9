package engine

import "slices"

// A Bid is a player's promise for a deal.
type Bid struct {
	// Tricks is 0 for nil. Under team bidding it is the side's contract, and 0 for the partner who does not bid.
	Tricks int `json:"tricks"`
	// Blind is true for a nil that was bid before looking, and for both partners of a side that went blind.
	Blind bool `json:"blind,omitempty"`
}

const (
	tricksInDeal    = 13
	leastSuicideBid = 4
	// blindDeficit is how far a side must trail for the rules that let it bid blind.
	blindDeficit = 100
)

// Bid returns the seat's bid, and whether it has been made. Under team bidding only
// the second partner makes one, and in a deal that bids itself nobody does.
func (p *Public) Bid(seat Seat) (Bid, bool) {
	bids := p.match.Rules.Bidding != TeamBidding || !p.speaksFirst(seat)
	return p.bids[seat], bids && p.hasSpoken(seat)
}

func (p *Public) hasSpoken(seat Seat) bool { return p.placeInBidding(seat) < p.bidsMade }

// placeInBidding is 0 for the dealer's left, who speaks first.
func (p *Public) placeInBidding(seat Seat) int {
	leftOfDealer := int(seat+4-p.dealer) % 4
	if p.match.Rules.Bidding == TeamBidding {
		return slices.Index(teamOrder[:], leftOfDealer)
	}
	return (leftOfDealer + 3) % 4
}

// bidder returns the seat on turn in the bidding.
func (p *Public) bidder() Seat {
	if p.match.Rules.Bidding == TeamBidding {
		return p.dealer.after(teamOrder[p.bidsMade])
	}
	return p.dealer.after(1 + p.bidsMade)
}

// legalInBidding returns what the seat on turn may do, holding hand.
func (p *Public) legalInBidding(hand Cards, blind bool) Legal {
	switch {
	case p.match.Rules.Bidding == TeamBidding:
		return p.legalForTeam(blind)
	case blind:
		return Legal{BlindNil: true}
	default:
		return Legal{Bids: p.biddable(p.Turn(), hand)}
	}
}

// biddable returns the bids that seat may make with hand, given the bids so far.
func (p *Public) biddable(seat Seat, hand Cards) []int {
	spades := (hand & p.match.Rules.Deck.InSuit(Spades)).Len()
	bids := make([]int, 0, tricksInDeal+1)
	for tricks := range tricksInDeal + 1 {
		if p.allows(seat, tricks, spades) {
			bids = append(bids, tricks)
		}
	}
	return bids
}

func (p *Public) allows(seat Seat, tricks, spades int) bool {
	rules := &p.match.Rules
	partner, second := p.Bid(seat.Opposite())
	if tricks == 0 && rules.NilValue == 0 || second && partner.Tricks+tricks < rules.MinContract {
		return false
	}
	switch rules.Bidding {
	case Whiz:
		return tricks == spades || tricks == 0
	case Mirror:
		return tricks == spades
	case Suicide:
		if tricks == 0 {
			return !second || partner.Tricks > 0
		}
		return tricks >= leastSuicideBid && (!second || partner.Tricks == 0)
	default:
		return true
	}
}

// mayBidBlind reports whether blind nil or a blind contract is open to a seat that has not looked.
func (p *Public) mayBidBlind(seat Seat) bool {
	rules := &p.match.Rules
	switch {
	case rules.Bidding == TeamBidding:
		return p.mayGoBlind(seat)
	case rules.BlindNil == BlindNilOff || p.match.BidsItself() || p.hasSpoken(seat) || !p.allows(seat, 0, 0):
		return false
	default:
		return rules.BlindNil == BlindNilAlways || p.match.trails(seat)
	}
}

// checkInBidding checks a move of the seat on turn against what is on offer.
func checkInBidding(seat Seat, move Move, legal Legal) error {
	switch {
	case move.Kind == MoveBlindNil && !legal.BlindNil:
		return foul(IllegalBid, "blind nil is not open to %s", seat)
	case move.Kind == MoveGoBlind && !legal.BlindContract:
		return foul(IllegalBid, "%s cannot propose to go blind", seat)
	case move.Kind == MoveBlindNil || move.Kind == MoveGoBlind:
		return nil
	case legal.BlindNil:
		return foul(IllegalBid, "%s must look at the cards first, or bid blind nil", seat)
	case legal.BlindContract:
		return foul(IllegalBid, "%s must look at the cards first, or propose to go blind", seat)
	case move.Kind == MoveSay && legal.Say:
		return checkSay(seat, move.Say)
	case move.Kind == MoveSay:
		return foul(IllegalBid, "%s is to bid, and not to say what is sure and possible", seat)
	case legal.Say:
		return foul(IllegalBid, "%s is to say what is sure and possible: the partner bids", seat)
	case !slices.Contains(legal.Bids, move.Tricks):
		return foul(IllegalBid, "%s may not bid %d: the bids allowed are %v", seat, move.Tricks, legal.Bids)
	default:
		return nil
	}
}

// bid takes the bid of the seat on turn.
func (p *Public) bid(bid Bid) {
	p.bids[p.Turn()] = bid
	p.bidsMade++
	if p.bidsMade == len(p.bids) {
		p.planPasses()
	}
}
