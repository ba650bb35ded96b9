package engine

import "slices"

// TakesTheRest returns the seat's hand in an order in which it takes every trick that is left,
// wherever the unseen cards lie and however they are played. It returns nil
// if the seat is not on lead, or if what it knows does not prove that.
func (p *Position) TakesTheRest() []Card {
	if p.Stage() != Playing || p.Turn() != p.Seat || p.trick.size > 0 {
		return nil
	}
	deck := p.match.Rules.Deck
	unseen := deck.Cards() &^ p.Hand &^ CardsOf(p.plays[:p.playsMade]...)
	// Most hands fail here, before the work of reading the play.
	for suit := range Spades + 1 {
		if p.topCards(suit, unseen) == 0 && p.Hand&deck.InSuit(suit) != 0 {
			return nil
		}
	}

	mayHold := p.mayHold(unseen)
	for suit := range Spades + 1 {
		held := (p.Hand & deck.InSuit(suit)).Len()
		// A lower card wins only once the suit has been led as often as any other hand has cards in it.
		if p.topCards(suit, unseen) < min(held, p.longest(suit, mayHold)) {
			return nil
		}
	}
	trumps := p.Hand & deck.InSuit(Spades)
	order := deck.Sorted(p.Hand)
	trumpsOut := p.longest(Spades, mayHold)
	switch {
	case trumps == p.Hand:
		return order
	case trumpsOut == 0:
		return slices.Concat(order[trumps.Len():], order[:trumps.Len()])
	case p.SpadesBroken() && trumps.Len() >= trumpsOut:
		return order
	default:
		return nil
	}
}

// topCards counts the seat's cards of a suit that no unseen card of that suit beats.
func (p *Position) topCards(suit Suit, unseen Cards) (count int) {
	deck, best := p.match.Rules.Deck, -1
	for card := range (unseen & deck.InSuit(suit)).All() {
		best = max(best, deck.Rank(card))
	}
	for card := range (p.Hand & deck.InSuit(suit)).All() {
		if deck.Rank(card) > best {
			count++
		}
	}
	return count
}

// mayHold returns, for each seat, the unseen cards that its play so far has not ruled out.
func (p *Position) mayHold(unseen Cards) BySeat[Cards] {
	deck := p.match.Rules.Deck
	cards := BySeat[Cards]{unseen, unseen, unseen, unseen}
	p.eachPlay(func(before *Public, card Card) {
		seat, leads := before.Turn(), before.trick.size == 0
		switch {
		case !leads && deck.Suit(card) != before.led():
			cards[seat] &^= deck.InSuit(before.led())
		case leads && deck.Suit(card) == Spades && !before.SpadesBroken():
			cards[seat] &= deck.InSuit(Spades)
		}
	})
	return cards
}

// longest returns the most cards of a suit that any other hand can have.
func (p *Position) longest(suit Suit, mayHold BySeat[Cards]) (most int) {
	inSuit, size := p.match.Rules.Deck.InSuit(suit), p.Hand.Len()
	others := [3]Seat{p.Seat.after(1), p.Seat.after(2), p.Seat.after(3)}
	for i, seat := range others {
		a, b := mayHold[others[(i+1)%3]]&^inSuit, mayHold[others[(i+2)%3]]&^inSuit
		// The other two must fill their hands with this suit, if the rest does not do.
		needed := max(0, size-a.Len(), size-b.Len(), 2*size-(a|b).Len())
		most = max(most, min(size, (mayHold[seat]&inSuit).Len()-needed))
	}
	return most
}
