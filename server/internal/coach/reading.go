package coach

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A reading is a position, and what a player who has watched every card can tell from it.
type reading struct {
	*engine.Position
	match engine.Match
	deck  engine.Deck
	side  engine.Side
	// earlier are the tricks that have been taken.
	earlier []protocol.WholeTrick
	// unplayed are the cards that the other seats hold between them.
	unplayed engine.Cards
	// lacks has all the cards of each suit that a seat has failed to follow.
	lacks engine.BySeat[engine.Cards]
}

func read(p *engine.Position) *reading {
	r := &reading{Position: p, match: p.Match(), earlier: []protocol.WholeTrick{}}
	r.deck, r.side = r.match.Rules.Deck, r.match.Rules.SideOf(p.Seat)
	r.unplayed = r.deck.Cards() &^ p.Hand &^ engine.CardsOf(p.Plays()...)
	seat := p.Dealer().Left()
	var trick []engine.Play
	var best engine.Play
	for _, card := range p.Plays() {
		play := engine.Play{Seat: seat, Card: card}
		if len(trick) == 0 || r.beats(card, best.Card) {
			best = play
		}
		trick = append(trick, play)
		if !r.suitOf(trick[0].Card).Has(card) {
			r.lacks[seat] |= r.suitOf(trick[0].Card)
		}
		seat = seat.Left()
		if len(trick) == len(r.lacks) {
			r.earlier = append(r.earlier, protocol.WholeTrick{Cards: trick, Winner: best.Seat})
			trick, seat = nil, best.Seat
		}
	}
	return r
}

// suitOf returns all the cards of the suit that card counts as.
func (r *reading) suitOf(card engine.Card) engine.Cards { return r.deck.InSuit(r.deck.Suit(card)) }

func (r *reading) isSpade(card engine.Card) bool { return r.deck.Suit(card) == engine.Spades }

// above returns the higher cards of the same suit.
func (r *reading) above(card engine.Card) (higher engine.Cards) {
	for other := range r.suitOf(card).All() {
		if r.deck.Rank(other) > r.deck.Rank(card) {
			higher |= engine.CardsOf(other)
		}
	}
	return higher
}

// threats returns the higher cards of the same suit that the other seats hold.
func (r *reading) threats(card engine.Card) engine.Cards { return r.above(card) & r.unplayed }

// beats reports whether card takes a trick from the card that is winning it.
func (r *reading) beats(card, winning engine.Card) bool {
	return r.above(winning).Has(card) || r.isSpade(card) && !r.isSpade(winning)
}

// bidNil reports whether the seat's bid is a nil. Under team bidding, and with no bids, none is.
func (r *reading) bidNil(result *engine.Result, seat engine.Seat) bool {
	return result.Bids[seat].Tricks == 0 && r.match.Rules.Bidding != engine.TeamBidding && !r.match.BidsItself()
}

// onNil reports whether the seat has bid nil and has taken no trick.
func (r *reading) onNil(seat engine.Seat) bool {
	_, made := r.Bid(seat)
	result := r.Result()
	return made && r.bidNil(&result, seat) && result.Tricks[seat] == 0
}

func (r *reading) who(seat engine.Seat) protocol.Who {
	switch {
	case seat == r.Seat:
		return protocol.WhoYou
	case r.side.Has(seat):
		return protocol.WhoPartner
	case seat == r.Seat.Left():
		return protocol.WhoLeft
	case seat == r.Seat.Opposite():
		return protocol.WhoAcross
	default:
		return protocol.WhoRight
	}
}

func suitLetter(suit engine.Suit) string { return "CDHS"[suit : suit+1] }

// seen returns the position as a page draws it.
func (r *reading) seen() protocol.Seen {
	seen := protocol.Seen{
		Rules: protocol.Rules{Rules: r.match.Rules}, Trumps: r.deck.Sorted(r.deck.InSuit(engine.Spades)),
		Deal: r.match.Deals + 1, Dealer: r.Dealer(), Score: r.match.Score, Bags: r.match.Bags, Sets: r.match.Sets,
		BidsItself: r.match.BidsItself(), Tricks: r.Taken(), Progress: []protocol.Progress{},
		Earlier: r.earlier, Trick: r.Trick().Plays(),
		You: r.Seat, Hand: r.deck.Sorted(r.Hand), Legal: r.Legal(), Gave: r.Gave, Received: r.Got,
	}
	for _, seat := range engine.Seats() {
		seen.Sides[seat] = r.match.Rules.SideOf(seat)
		bid, made := r.Bid(seat)
		if made {
			seen.Bids[seat] = &bid.Tricks
		}
		if bid.Blind {
			seen.Blind = append(seen.Blind, seat)
		}
		if say, said := r.Said(seat); said {
			seen.Said[seat] = &say
		}
	}
	for _, line := range r.match.Lines(r.Result()) {
		if line.Contract > 0 || seen.BidsItself {
			seen.Progress = append(seen.Progress, protocol.Progress{Side: line.Side, Contract: line.Contract, Tricks: line.Tricks})
		}
	}
	return seen
}
