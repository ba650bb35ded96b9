package search

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// Moves returns the moves to weigh: those given, and one for each other choice that differs from them.
// Of passes, which are too many, it adds the rule of thumb's with each end of each suit for its last card.
func (s *Search) Moves(legal engine.Legal, given ...engine.Move) []engine.Move {
	var moves []engine.Move
	add := func(move engine.Move) {
		if !slices.ContainsFunc(moves, func(other engine.Move) bool { return s.Equal(move, other) }) {
			moves = append(moves, move)
		}
	}
	for _, move := range given {
		add(move)
	}
	for _, bid := range legal.Bids {
		add(engine.BidMove(bid))
	}
	for card := range legal.Cards.All() {
		usual := expected(&s.view.State, sim.CardOf(s.rules.Deck, card))
		add(engine.PlayMove(usual.Engine(s.rules.Deck)))
	}
	switch {
	case legal.BlindNil:
		add(engine.Move{Kind: engine.MoveBlindNil})
		add(engine.Move{Kind: engine.MoveLook})
	case legal.BlindContract:
		add(engine.Move{Kind: engine.MoveGoBlind})
		add(engine.Move{Kind: engine.MoveLook})
	case legal.Pass > 0:
		sure := thumb.Pass(&s.view.State, s.view.Seat, legal.Pass-1)
		for suit := range 4 {
			cards := s.view.Hand() & sim.Suit(suit) &^ sure
			if cards != 0 {
				add(engine.PassMove((sure | cards.High().Set()).Engine(s.rules.Deck)))
				add(engine.PassMove((sure | cards.Low().Set()).Engine(s.rules.Deck)))
			}
		}
	}
	return moves
}

// Equal reports whether two moves are one, or play cards between which no other hand's card lies.
func (s *Search) Equal(a, b engine.Move) bool {
	return a == b || b.Kind == engine.MovePlay && s.Equals(a).Has(b.Card)
}

// Equals returns the card that a move plays, and those of the hand that are as good.
func (s *Search) Equals(move engine.Move) engine.Cards {
	if move.Kind != engine.MovePlay {
		return 0
	}
	return s.view.Equals(sim.CardOf(s.rules.Deck, move.Card)).Engine(s.rules.Deck)
}
