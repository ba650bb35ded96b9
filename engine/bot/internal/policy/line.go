package policy

import "github.com/spades/spades/engine/bot/internal/sim"

// A Line is how a deal was played out: each seat's card, by the number of tricks that were left.
type Line [14][4]sim.Card

// closeCall is how far a card's score may fall short of the best, for the choice between them to be a matter of taste.
const closeCall = 2 * Scale

// Record is PlayOut, and notes the cards in line.
func (p *Policy) Record(s *sim.State, line *Line) {
	var choice Choice
	var scores Scores
	for s.Left > 1 {
		card := p.card(s, s.Legal(), &choice, &scores)
		line[s.Left][s.Turn&3] = card
		s.Play(card)
	}
	playLastTrick(s)
}

// Follow is PlayOut, but in a close call each seat plays as it did in line. Two play-outs
// of one deal then differ by what their first cards brought about, and much less by chance.
func (p *Policy) Follow(s *sim.State, line *Line) {
	var choice Choice
	var scores Scores
	for s.Left > 1 {
		legal := s.Legal()
		cards := s.Distinct(legal)
		card, before := cards.Low(), line[s.Left][s.Turn&3]
		if cards&(cards-1) != 0 {
			choice.ReadTable(s)
			choice.ReadHand(s, cards)
			card = p.Score(&choice, &scores)
		}
		if card != before && legal.Has(before) {
			same := (cards &^ before.Above() & sim.Suit(before.Suit())).High()
			if scores[cards.Place(same)]+closeCall >= scores[cards.Place(card)] {
				card = same
			}
		}
		s.Play(card)
	}
	playLastTrick(s)
}

func playLastTrick(s *sim.State) {
	for s.Left > 0 {
		s.Play(s.Hands[s.Turn&3].Low())
	}
}
