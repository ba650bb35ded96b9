package arena

import "github.com/spades/spades/engine"

// A play is a turn at which a card was played, with what a person at the table would notice about it.
type play struct {
	*turn
	deck engine.Deck
	// size cards lay in the trick, of which winner's card best was winning.
	size   int
	winner engine.Seat
	best   engine.Card
	// winners are the legal cards that beat best.
	legal, winners, unseen engine.Cards
	// trick is the trick as it ended, and taker who took it.
	trick []engine.Card
	taker engine.Seat
}

// readPlay reads a turn, given every card of its deal in order.
func readPlay(t *turn, cards []engine.Card) *play {
	deck, before := t.Match().Rules.Deck, t.Plays()
	p := &play{turn: t, deck: deck, size: len(before) % 4, legal: t.Legal().Cards}
	p.unseen = deck.Cards() &^ t.Hand &^ engine.CardsOf(before...)
	p.trick = cards[len(before)-p.size:][:4]
	seat := (t.Seat + 4 - engine.Seat(p.size)) % 4
	var best engine.Card
	for i, card := range p.trick {
		if i == 0 || p.beating(best).Has(card) {
			best, p.taker = card, seat
		}
		if i == p.size-1 {
			p.best, p.winner, p.winners = best, p.taker, p.legal&p.beating(best)
		}
		seat = seat.Left()
	}
	return p
}

// above returns the higher cards of the same suit.
func (p *play) above(card engine.Card) (higher engine.Cards) {
	for other := range p.deck.InSuit(p.deck.Suit(card)).All() {
		if p.deck.Rank(other) > p.deck.Rank(card) {
			higher |= engine.CardsOf(other)
		}
	}
	return higher
}

func (p *play) beating(best engine.Card) engine.Cards {
	if p.deck.Suit(best) == engine.Spades {
		return p.above(best)
	}
	return p.above(best) | p.deck.InSuit(engine.Spades)
}

// tops returns the legal cards that top a suit which another hand may still hold.
func (p *play) tops() (tops engine.Cards) {
	for card := range p.legal.All() {
		if p.above(card)&(p.unseen|p.Hand) == 0 && p.deck.InSuit(p.deck.Suit(card))&p.unseen != 0 {
			tops |= engine.CardsOf(card)
		}
	}
	return tops
}

func (p *play) bidNil(seat engine.Seat) bool {
	bid, _ := p.Bid(seat)
	return bid.Tricks == 0 && p.Match().Rules.Bidding != engine.TeamBidding
}

// onNil reports whether the seat bid nil and has taken no trick.
func (p *play) onNil(seat engine.Seat) bool { return p.bidNil(seat) && p.Taken()[seat] == 0 }

func (p *play) anyNil() bool {
	return p.onNil(engine.North) || p.onNil(engine.East) || p.onNil(engine.South) || p.onNil(engine.West)
}

// counts reports whether the seat's tricks count toward its side's contract.
func (p *play) counts(seat engine.Seat) bool {
	return !p.bidNil(seat) || p.Match().Rules.NilTricksCount
}

// need returns how many more tricks the seat's side needs.
func (p *play) need(seat engine.Seat) int {
	match, result := p.Match(), p.Result()
	line := match.Line(match.Rules.SideOf(seat), &result)
	return line.Contract - line.Tricks
}
