package engine

// A Stage is a part of a deal.
type Stage string

// The stages, in their order. Passing comes only under house rules.
const (
	Bidding Stage = "bidding"
	Passing Stage = "passing"
	Playing Stage = "playing"
	Done    Stage = "done"
)

// Public is what everyone at the table knows of a deal. It holds no hand.
type Public struct {
	match  Match
	dealer Seat

	bids     BySeat[Bid]
	said     BySeat[Say]
	bidsMade int // counts says too

	passes     [4]pass // in the order that they are due
	passesDue  int
	passesMade int

	plays     [52]Card
	playsMade int
	trick     Trick
	lastTrick Trick
	taken     BySeat[int]
	broken    bool
}

// Match returns the rules and the standing before this deal.
func (p *Public) Match() Match { return p.match }

// Dealer returns the seat that dealt.
func (p *Public) Dealer() Seat { return p.dealer }

// Stage returns how far the deal has come.
func (p *Public) Stage() Stage {
	switch {
	case p.bidsMade < len(p.bids) && !p.match.BidsItself():
		return Bidding
	case p.passesMade < p.passesDue:
		return Passing
	case p.playsMade < len(p.plays):
		return Playing
	default:
		return Done
	}
}

// Turn returns the seat that moves next. It means nothing once the deal is done.
func (p *Public) Turn() Seat {
	switch p.Stage() {
	case Bidding:
		return p.bidder()
	case Passing:
		return p.passes[p.passesMade].from
	default:
		return p.trick.leader.after(p.trick.size)
	}
}

// legal returns what the seat on turn may do, holding hand.
func (p *Public) legal(hand Cards, blind bool) Legal {
	switch p.Stage() {
	case Bidding:
		return p.legalInBidding(hand, blind)
	case Passing:
		return Legal{Pass: p.passes[p.passesMade].count}
	default:
		return Legal{Cards: p.playable(hand)}
	}
}
