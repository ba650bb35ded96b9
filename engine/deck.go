package engine

import "slices"

// A Deck says which 52 cards are in play, and each one's suit and rank. A card
// that ranks as a spade is a spade for every purpose.
type Deck string

// The decks.
const (
	// Standard has no jokers.
	Standard Deck = "standard"
	// Jokers has the big and little joker as its top spades, in place of 2♣ and 2♦.
	Jokers Deck = "jokers"
	// JokersDeuces has the jokers, 2♦ and 2♠ above A♠; 2♣ and 2♥ are out.
	JokersDeuces Deck = "jokersDeuces"
	// JokersDeuceAce has the jokers and 2♠ above A♠; 2♦ and 2♥ are out.
	JokersDeuceAce Deck = "jokersDeuceAce"
)

const (
	oneSuit   Cards = 1<<13 - 1
	fourSuits       = oneSuit | oneSuit<<16 | oneSuit<<32 | oneSuit<<48
)

// Cards returns the deck's 52 cards.
func (d Deck) Cards() Cards {
	switch d {
	case Jokers:
		return fourSuits&^CardsOf(twoOfClubs, twoOfDiamonds) | CardsOf(LittleJoker, BigJoker)
	case JokersDeuces:
		return fourSuits&^CardsOf(twoOfClubs, twoOfHearts) | CardsOf(LittleJoker, BigJoker)
	case JokersDeuceAce:
		return fourSuits&^CardsOf(twoOfDiamonds, twoOfHearts) | CardsOf(LittleJoker, BigJoker)
	default:
		return fourSuits
	}
}

// InSuit returns the deck's cards that count as suit.
func (d Deck) InSuit(suit Suit) Cards {
	cards := d.Cards() & (0xffff << (16 * suit))
	switch {
	case d != JokersDeuces:
		return cards
	case suit == Spades:
		return cards | CardsOf(twoOfDiamonds)
	default:
		return cards &^ CardsOf(twoOfDiamonds)
	}
}

// Suit returns the suit that card counts as.
func (d Deck) Suit(card Card) Suit {
	if card == twoOfDiamonds && d == JokersDeuces {
		return Spades
	}
	return Suit(card / 16)
}

// Rank returns card's strength within its suit, from 0 to 15: the higher wins.
func (d Deck) Rank(card Card) int {
	printed := int(card % 16)
	switch {
	case !d.raisesDeuce() || d.Suit(card) != Spades:
		return printed
	case card == twoOfSpades:
		return 12
	case card == twoOfDiamonds:
		return 13
	case card >= LittleJoker && d == JokersDeuces:
		return printed + 1
	case card >= LittleJoker:
		return printed
	default:
		return printed - 1
	}
}

// raisesDeuce reports whether 2♠ ranks above A♠.
func (d Deck) raisesDeuce() bool { return d == JokersDeuces || d == JokersDeuceAce }

// Sorted lists cards by suit and rank, from the top spade down to the lowest club.
func (d Deck) Sorted(cards Cards) []Card {
	list := slices.AppendSeq(make([]Card, 0, cards.Len()), cards.All())
	if d.raisesDeuce() {
		place := func(card Card) int { return int(d.Suit(card))*16 + d.Rank(card) }
		slices.SortFunc(list, func(a, b Card) int { return place(b) - place(a) })
	}
	return list
}

// beats reports whether card takes a trick from best, the card that is winning it.
func (d Deck) beats(card, best Card) bool {
	if d.Suit(card) == d.Suit(best) {
		return d.Rank(card) > d.Rank(best)
	}
	return d.Suit(card) == Spades
}
