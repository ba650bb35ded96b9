package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

func randomDeal(random *rand.Rand) engine.Deal {
	rules := randomRules(random)
	seed := shuffle.Hash{byte(random.Uint32()), byte(random.Uint32()), byte(random.Uint32())}
	return must(engine.NewMatch(rules).Deal(west, shuffle.Hands(seed, engine.BySeat[shuffle.Entropy]{}, rules.Deck, west)))
}

func TestFourTopSpadesTakeTheRestAndAnUnprovedHandDoesNot(t *testing.T) {
	tb := sit(t, standing(""), hands(
		"AS KS QS JS AH KH QH AD KD QD AC KC QC",
		"TS 9S 8S JH TH 9H JD TD 9D JC TC 9C 8C",
		"7S 6S 5S 8H 7H 6H 5H 8D 7D 6D 7C 6C 5C",
		"4S 3S 2S 4H 3H 2H 5D 4D 3D 2D 4C 3C 2C")).bid(9, 1, 1, 1)
	order := func() []engine.Card { return new(tb.Position(north)).TakesTheRest() }
	tb.play("AH 9H 5H 2H KH TH 6H 3H QH JH 7H 4H AD 9D 6D 2D KD TD 7D 3D QD JD 8D 4D AC 8C 5C 2C KC 9C 6C 3C")
	if got := order(); got != nil {
		t.Errorf("the queen of clubs may be cut, for all that North knows, and yet North claims with %v", got)
	}
	tb.play("QC TC 7C 4C")
	if got, want := order(), []engine.Card{card("AS"), card("KS"), card("QS"), card("JS")}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// holds reports whether the seat on lead takes every trick with that order, against every way of playing the other hands.
func holds(deal engine.Deal, seat engine.Seat, order []engine.Card) bool {
	if deal.Trick().Len() == 0 && deal.LastTrick().Winner() != seat && deal.LastTrick().Len() > 0 {
		return false
	}
	if deal.Stage() == engine.Done {
		return true
	}
	if deal.Turn() == seat {
		return deal.Apply(seat, engine.PlayMove(order[0])) == nil && holds(deal, seat, order[1:])
	}
	for card := range deal.Legal().Cards.All() {
		next := deal
		must(0, next.Apply(deal.Turn(), engine.PlayMove(card)))
		if !holds(next, seat, order) {
			return false
		}
	}
	return true
}

// relaid returns the deal with the cards that the seat cannot see shared out anew, if the same moves are then legal.
func relaid(random *rand.Rand, deal *engine.Deal, seat engine.Seat, moves []engine.Move) (engine.Deal, bool) {
	dealt, passed := deal.Dealt(), deal.Passed()
	var slots []engine.Seat
	var cards []engine.Card
	for _, other := range engine.Seats() {
		if other == seat {
			continue
		}
		hidden := deal.Hand(other) &^ passed[other.Opposite()]
		dealt[other] &^= hidden
		for card := range hidden.All() {
			slots, cards = append(slots, other), append(cards, card)
		}
	}
	for i, j := range random.Perm(len(cards)) {
		dealt[slots[i]] |= engine.CardsOf(cards[j])
	}
	other := must(deal.Match().Deal(deal.Dealer(), dealt))
	for _, move := range moves {
		if other.Apply(other.Turn(), move) != nil {
			return other, false
		}
	}
	return other, true
}

func TestAClaimNeverFailsAndNeverDependsOnAHiddenCard(t *testing.T) {
	claims, layouts := map[int]int{}, 0
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 2))
		var moves []engine.Move
		for deal := randomDeal(random); deal.Stage() != engine.Done; {
			seat := deal.Turn()
			position := deal.Position(seat)
			order := position.TakesTheRest()
			if order != nil {
				claims[len(order)]++
			}
			if onLead := deal.Stage() == engine.Playing && deal.Trick().Len() == 0; onLead && position.Hand.Len() <= 4 {
				for try := range 8 {
					other, possible := relaid(random, &deal, seat, moves)
					if try == 0 {
						other, possible = deal, true
					}
					if !possible {
						continue
					}
					layouts++
					if again := new(other.Position(seat)).TakesTheRest(); !slices.Equal(again, order) {
						t.Fatalf("seed %d: the offer is %v, and %v with the hidden cards elsewhere", seed, order, again)
					}
					if order != nil && !holds(other, seat, order) {
						t.Fatalf("seed %d: after %v, %s claims with %v and loses a trick", seed, deal.Plays(), seat, order)
					}
				}
			}
			move := randomMove(random, position)
			moves = append(moves, move)
			must(0, deal.Apply(seat, move))
		}
	}
	if claims[2] < 50 || claims[3] < 10 || claims[4] == 0 || layouts < 10_000 {
		t.Errorf("too little was tried: claims by length %v, in %d layouts", claims, layouts)
	}
}
