package search

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// pointsAScore turns the policy's scores into points.
const pointsAScore = 1.1 / policy.Scale

// The points that a card must be shown to gain.
const (
	// clearGain is for taking a partner's top card, or leaving their nil winning: in effect, it must decide a bid or a nil.
	clearGain = 40
	// duckingGain is for giving up a trick that the side needs.
	duckingGain = 4
)

// Card returns the card to play.
func (s *Search) Card() engine.Move {
	state := &s.view.State
	cards := state.Distinct(state.Legal())
	wasteful := wasteful(state, cards)
	if state.Need(state.Turn) > 0 || state.Thrift[state.Turn] == 0 {
		cards &^= wasteful
	}
	best := cards.Low()
	if cards.Len() > 1 {
		best = s.raceCards(cards, wasteful)
	}
	return engine.PlayMove(expected(state, best).Engine(s.rules.Deck))
}

func (s *Search) raceCards(cards, wasteful sim.Set) sim.Card {
	var choice policy.Choice
	var scores policy.Scores
	choice.Read(&s.view.State)
	s.policy.Score(&choice, &scores)
	rude := overPartner(&s.view.State, cards) | underNil(&s.view.State, cards)
	careless := careless(&s.view.State, cards)
	options := make([]option, cards.Len())
	for i := range options {
		card := cards.Nth(i)
		options[i] = option{move: engine.Move{Kind: engine.MovePlay}, cards: card.Set(), hunch: pointsAScore * float64(scores[choice.Cards.Place(card)])}
		switch {
		case rude.Has(card):
			options[i].frown, options[i].needsProof = clearGain, true
		case careless.Has(card):
			options[i].frown, options[i].needsProof = duckingGain, true
		case wasteful.Has(card):
			options[i].frown = 1 // shedding a winner to save a bag is fair, if it does save one
		case lavish(&s.view.State, card):
			options[i].frown = 0.8
		}
	}
	// The later in the deal, the more the search knows that the policy does not.
	doubt := doubt{points: 1, share: 0.9 / float64(s.view.Left)}
	if s.unusual() {
		doubt.points, doubt.share = 3, 2*doubt.share
	}
	return s.choose(options, doubt).cards.Low()
}

// tryCard is try for a card. The first one that is tried in a supposed deal records its line of play, and the others follow that.
func (s *Search) tryCard(world sim.State, o *option, line *policy.Line, first bool) float64 {
	world.Play(o.cards.Low())
	s.spent += 4 * int(world.Left)
	if first {
		s.policy.Record(&world, line)
	} else {
		s.policy.Follow(&world, line)
	}
	return s.worthOf(&world, s.view.Blind)
}
