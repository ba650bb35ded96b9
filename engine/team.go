package engine

// Under team bidding, each side names one contract. The first of its two partners
// says what their hand is worth, or proposes to go blind, and the second bids.

// A Say is what the first of two partners tells the table: "three and a possible". It binds nobody.
type Say struct {
	Sure     int `json:"sure"`
	Possible int `json:"possible"`
}

const mostPossible = 3

// teamOrder has the places left of the dealer, in the order that they speak.
var teamOrder = [4]int{1, 3, 2, 0}

// Said returns what the seat said, and whether it has.
func (p *Public) Said(seat Seat) (Say, bool) {
	return p.said[seat], p.match.Rules.Bidding == TeamBidding && p.speaksFirst(seat) && p.hasSpoken(seat) && !p.bids[seat].Blind
}

// GoesBlind reports whether the seat has proposed a blind contract that still stands, or bid one.
func (p *Public) GoesBlind(seat Seat) bool {
	return p.match.Rules.Bidding == TeamBidding && p.bids[seat].Blind
}

func (p *Public) speaksFirst(seat Seat) bool { return p.placeInBidding(seat)%2 == 0 }

// mayGoBlind reports whether a blind contract is open to a seat whose side has not looked.
func (p *Public) mayGoBlind(seat Seat) bool {
	bidder := seat
	if p.speaksFirst(seat) {
		bidder = seat.Opposite()
	}
	return p.match.Rules.BlindContract > 0 && p.match.trails(seat) && !p.hasSpoken(bidder) && !p.match.BidsItself()
}

func (p *Public) legalForTeam(blind bool) Legal {
	switch {
	case !p.speaksFirst(p.Turn()):
		return Legal{Bids: p.contracts(blind)}
	case blind:
		return Legal{BlindContract: true}
	default:
		return Legal{Say: true}
	}
}

// contracts returns those that a side may bid.
func (p *Public) contracts(blind bool) (bids []int) {
	least := max(1, p.match.Rules.MinContract)
	if blind {
		least = max(least, p.match.Rules.BlindContract)
	}
	for tricks := least; tricks <= tricksInDeal; tricks++ {
		bids = append(bids, tricks)
	}
	return bids
}

func checkSay(seat Seat, say Say) error {
	if say.Sure < 0 || say.Possible < 0 || say.Possible > mostPossible || say.Sure > tricksInDeal-say.Possible {
		return foul(IllegalBid, "%s may not say %d and %d possible: up to %d may be possible, and %d in all",
			seat, say.Sure, say.Possible, mostPossible, tricksInDeal)
	}
	return nil
}

// say takes what the seat on turn says its hand is worth.
func (p *Public) say(say Say) {
	p.said[p.Turn()] = say
	p.bidsMade++
}

// dropProposal gives the turn back to the partner who had proposed to go blind, if one had.
func (p *Public) dropProposal(seat Seat) {
	for _, partner := range [...]Seat{seat, seat.Opposite()} {
		if p.GoesBlind(partner) {
			p.bids[partner] = Bid{}
			p.bidsMade--
		}
	}
}
