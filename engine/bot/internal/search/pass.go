package search

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// Pass returns count cards for the partner: the rule of thumb's, or those with one of them changed.
func (s *Search) Pass(count int) engine.Move {
	v := s.view
	usual := thumb.Pass(&v.State, v.Seat, count)
	options := []option{{cards: usual, hunch: 10}}
	// The last card chosen is the most doubtful. In its place may go the top of a suit from a nil, or the bottom to one.
	kept := thumb.Pass(&v.State, v.Seat, count-1)
	for suit := range 4 {
		cards := v.Hand() & sim.Suit(suit) &^ kept
		if cards == 0 {
			continue
		}
		other := cards.Low()
		if v.Bids[v.Seat] == 0 {
			other = cards.High()
		}
		if !usual.Has(other) {
			options = append(options, option{cards: kept | other.Set(), frown: 2})
		}
	}
	for i := range options {
		options[i].move = engine.PassMove(options[i].cards.Engine(s.rules.Deck))
	}
	return s.choose(options, doubt{points: 12}).move
}

// finishPassing gives cards to the partner, and makes the other passes by rule of thumb.
func (s *Search) finishPassing(world *sim.State, cards sim.Set) {
	seat := s.view.Seat
	world.Give(seat, cards)
	if world.Hands[seat].Len() < 13 {
		world.Give(seat^2, thumb.Pass(world, seat^2, cards.Len()))
	}
	if passer, count := world.Passer(s.rules, s.view.Blind, seat+1); count > 0 {
		thumb.Exchange(world, passer, count)
	}
}
