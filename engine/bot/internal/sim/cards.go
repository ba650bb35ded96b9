// Package sim is the game as a search needs it: a small state of bit sets that
// copies cheaply and allocates nothing. It trusts its caller to move legally,
// and never judges a real move: that is for package engine.
package sim

import (
	"math/bits"

	"github.com/spades/spades/engine"
)

// A Card is the suit that it counts as times 16, plus its rank under the
// deck in use, so that within a suit the greater number wins.
type Card uint8

// A Set has bit n for Card(n).
type Set uint64

// Spades is the trump suit, and AllSpades every card that it may have.
const (
	Spades        = 3
	AllSpades Set = 0xffff << 48
)

// Suit returns the card's suit, from 0 to 3.
func (c Card) Suit() int { return int(c>>4) & 3 }

// Set returns the set of this card alone.
func (c Card) Set() Set { return 1 << (c & 63) }

// Above returns the higher cards of the same suit.
func (c Card) Above() Set { return Suit(c.Suit()) & (^Set(1) << (c & 63)) }

// Below returns the lower cards of the same suit.
func (c Card) Below() Set { return Suit(c.Suit()) & (c.Set() - 1) }

// Suit returns every card that the suit may have.
func Suit(suit int) Set { return 0xffff << (uint(suit&3) << 4) }

// Len returns the number of cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Has reports whether card is in the set.
func (s Set) Has(card Card) bool { return s&card.Set() != 0 }

// Low returns the lowest card of a set that is not empty.
func (s Set) Low() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// High returns the highest card of a set that is not empty.
func (s Set) High() Card { return Card(bits.Len64(uint64(s)) - 1) }

// Nth returns the card that has n of the set below it.
func (s Set) Nth(n int) Card {
	for range n {
		s &= s - 1
	}
	return s.Low()
}

// Place returns how many of the set are below card.
func (s Set) Place(card Card) int { return (s & (card.Set() - 1)).Len() }

// Or returns s, or other if s is empty.
func (s Set) Or(other Set) Set {
	if s == 0 {
		return other
	}
	return s
}

// CardOf translates a card of the engine.
func CardOf(deck engine.Deck, card engine.Card) Card {
	return Card(int(deck.Suit(card))*16 + deck.Rank(card))
}

// SetOf translates cards of the engine.
func SetOf(deck engine.Deck, cards engine.Cards) Set {
	if deck != engine.JokersDeuces && deck != engine.JokersDeuceAce {
		return Set(cards)
	}
	var set Set
	for card := range cards.All() {
		set |= CardOf(deck, card).Set()
	}
	return set
}

// Engine translates the set back.
func (s Set) Engine(deck engine.Deck) engine.Cards {
	var cards engine.Cards
	for card := range deck.Cards().All() {
		if s.Has(CardOf(deck, card)) {
			cards |= engine.CardsOf(card)
		}
	}
	return cards
}

// Engine translates the card back.
func (c Card) Engine(deck engine.Deck) engine.Card {
	return engine.Card(Set(c.Set().Engine(deck)).Low())
}
