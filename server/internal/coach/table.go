package coach

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A table is a position, and what a player who has watched every card can tell from it.
type table struct {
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

func read(p *engine.Position) *table {
	t := &table{Position: p, match: p.Match(), earlier: []protocol.WholeTrick{}}
	t.deck, t.side = t.match.Rules.Deck, t.match.Rules.SideOf(p.Seat)
	t.unplayed = t.deck.Cards() &^ p.Hand &^ engine.CardsOf(p.Plays()...)
	seat := p.Dealer().Left()
	var trick []engine.Play
	var best engine.Play
	for _, card := range p.Plays() {
		play := engine.Play{Seat: seat, Card: card}
		if len(trick) == 0 || t.beats(card, best.Card) {
			best = play
		}
		trick = append(trick, play)
		if !t.suitOf(trick[0].Card).Has(card) {
			t.lacks[seat] |= t.suitOf(trick[0].Card)
		}
		seat = seat.Left()
		if len(trick) == len(t.lacks) {
			t.earlier = append(t.earlier, protocol.WholeTrick{Cards: trick, Winner: best.Seat})
			trick, seat = nil, best.Seat
		}
	}
	return t
}

// suitOf returns all the cards of the suit that card counts as.
func (t *table) suitOf(card engine.Card) engine.Cards { return t.deck.InSuit(t.deck.Suit(card)) }

func (t *table) isSpade(card engine.Card) bool { return t.deck.Suit(card) == engine.Spades }

// above returns the higher cards of the same suit.
func (t *table) above(card engine.Card) (higher engine.Cards) {
	for other := range t.suitOf(card).All() {
		if t.deck.Rank(other) > t.deck.Rank(card) {
			higher |= engine.CardsOf(other)
		}
	}
	return higher
}

// threats returns the higher cards of the same suit that the other seats hold.
func (t *table) threats(card engine.Card) engine.Cards { return t.above(card) & t.unplayed }

// beats reports whether card takes a trick from the card that is winning it.
func (t *table) beats(card, winning engine.Card) bool {
	return t.above(winning).Has(card) || t.isSpade(card) && !t.isSpade(winning)
}

// bidNil reports whether the seat's bid is a nil. Under team bidding, and with no bids, none is.
func (t *table) bidNil(result *engine.Result, seat engine.Seat) bool {
	return result.Bids[seat].Tricks == 0 && t.match.Rules.Bidding != engine.TeamBidding && !t.match.BidsItself()
}

// onNil reports whether the seat has bid nil and has taken no trick.
func (t *table) onNil(seat engine.Seat) bool {
	_, made := t.Bid(seat)
	result := t.Result()
	return made && t.bidNil(&result, seat) && result.Tricks[seat] == 0
}

func (t *table) who(seat engine.Seat) protocol.Who {
	switch {
	case seat == t.Seat:
		return protocol.WhoYou
	case t.side.Has(seat):
		return protocol.WhoPartner
	case seat == t.Seat.Left():
		return protocol.WhoLeft
	case seat == t.Seat.Opposite():
		return protocol.WhoAcross
	default:
		return protocol.WhoRight
	}
}

func suitLetter(suit engine.Suit) string { return "CDHS"[suit : suit+1] }

// seen returns the position as a page draws it.
func (t *table) seen() protocol.Seen {
	seen := protocol.Seen{
		Rules: protocol.Rules{Rules: t.match.Rules}, Trumps: t.deck.Sorted(t.deck.InSuit(engine.Spades)),
		Deal: t.match.Deals + 1, Dealer: t.Dealer(), Score: t.match.Score, Bags: t.match.Bags, Sets: t.match.Sets,
		BidsItself: t.match.BidsItself(), Tricks: t.Taken(), Progress: []protocol.Progress{},
		Earlier: t.earlier, Trick: t.Trick().Plays(),
		You: t.Seat, Hand: t.deck.Sorted(t.Hand), Legal: t.Legal(), Gave: t.Gave, Received: t.Got,
	}
	for _, seat := range engine.Seats() {
		seen.Sides[seat] = t.match.Rules.SideOf(seat)
		bid, made := t.Bid(seat)
		if made {
			seen.Bids[seat] = &bid.Tricks
		}
		if bid.Blind {
			seen.Blind = append(seen.Blind, seat)
		}
		if say, said := t.Said(seat); said {
			seen.Said[seat] = &say
		}
	}
	for _, line := range t.match.Lines(t.Result()) {
		if line.Contract > 0 || seen.BidsItself {
			seen.Progress = append(seen.Progress, protocol.Progress{Side: line.Side, Contract: line.Contract, Tricks: line.Tricks})
		}
	}
	return seen
}
