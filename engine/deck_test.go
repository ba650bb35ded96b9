package engine_test

import (
	"fmt"
	"testing"

	"github.com/spades/spades/engine"
)

func TestEachDecksCardsFromTheTop(t *testing.T) {
	for deck, want := range map[engine.Deck]string{
		engine.Standard: "[AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H " +
			"AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C]",
		engine.Jokers: "[BJ LJ AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H " +
			"AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C]",
		engine.JokersDeuces: "[BJ LJ 2D 2S AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H " +
			"AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C]",
	} {
		sorted := deck.Sorted(deck.Cards())
		if fmt.Sprint(sorted) != want {
			t.Errorf("%s: got %v", deck, sorted)
		}
		for i, card := range sorted {
			if !deck.InSuit(deck.Suit(card)).Has(card) {
				t.Errorf("%s: %s is missing from its suit", deck, card)
			}
			if i > 0 && deck.Suit(sorted[i-1]) == deck.Suit(card) && deck.Rank(sorted[i-1]) <= deck.Rank(card) {
				t.Errorf("%s: %s does not outrank %s", deck, sorted[i-1], card)
			}
		}
	}
}

// In the jokersDeuces deck, East's only spade is 2♦ and East has no diamond.
var deuces = hands(
	"BJ 2S AS KS QS AH KH AD KD QD AC KC QC",
	"2D QH JH TH 9H 8H 7H JC TC 9C 8C 7C 6C",
	"LJ JS TS 9S 8S 6H 5H JD TD 9D 8D 5C 4C",
	"7S 6S 5S 4S 3S 4H 3H 7D 6D 5D 4D 3D 3C")

func TestACardThatRanksAsASpadeIsOneForEveryPurpose(t *testing.T) {
	const deck = `"deck":"jokersDeuces"`
	t.Run("counting", func(t *testing.T) {
		tb := sit(t, standing(deck+`,"bidding":"mirror"`), deuces)
		tb.offersBids(5)
		tb.bid(5).offersBids(1)
	})
	t.Run("leading", func(t *testing.T) {
		tb := sit(t, standing(deck), deuces).bid(3, 3, 3, 3)
		tb.refuses(north, engine.PlayMove(card("BJ")), engine.SpadesNotBroken)
	})
	t.Run("trumping and breaking", func(t *testing.T) {
		tb := sit(t, standing(deck), deuces).bid(3, 3, 3, 3).play("AD")
		tb.offersCards(deuces[east].String())
		tb.play("2D 8D 3D")
		if tb.Turn() != east || !tb.SpadesBroken() {
			t.Errorf("%s won, broken: %v", tb.Turn(), tb.SpadesBroken())
		}
	})
	t.Run("following", func(t *testing.T) {
		tb := sit(t, standing(deck+`,"spadesLead":"any"`), deuces).bid(3, 3, 3, 3).play("2S")
		tb.offersCards("2D")
		tb.play("2D").offersCards("LJ JS TS 9S 8S")
		tb.play("LJ 3S")
		if tb.Turn() != south {
			t.Errorf("%s won, want the joker to", tb.Turn())
		}
	})
}
