package bot

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/search"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// An Option is a move, and what came of it when the deal was played out over ways that the unseen cards may lie.
type Option struct {
	Move   engine.Move
	Reason Reason
	// Equals are the card that it plays and those that are as good, since no other hand's card lies between.
	Equals engine.Cards
	// Lost is the points, as in [Advice], by which it trails the best move. Spread is the standard error of that.
	Lost, Spread float64
	// Mistake is true if the loss is both costly and beyond the noise.
	Mistake bool
	// Outcomes are of the same supposed deals for every option. One that soon fell behind has only the first few.
	Outcomes []Outcome
}

// An Outcome is how one supposed deal ended.
type Outcome struct {
	Result engine.Result
	// Won are the seat's cards that took tricks. It is empty where a card to play is weighed.
	Won engine.Cards
}

// Weigh prices every choice at p in one search, and returns them with the best first. The move that was made
// is among them, and is weighed with most care. It returns nil if that is not legal. What a player says binds
// nobody, so a say is returned alone, as is a move that has no rival; only a bid or a say then has outcomes.
func (b Bot) Weigh(p *engine.Position, made engine.Move) []Option {
	const leastPoints, leastErrors = 2, 2.5
	legal := p.Legal()
	says := legal.Say && made.Kind == engine.MoveSay
	if !says && !allows(p, made) {
		return nil
	}
	v := b.see(p)
	s := b.search(v, coachWork)
	if says {
		// After a look, the search has every side bid as the policy would.
		look := engine.Move{Kind: engine.MoveLook}
		return []Option{{Move: made, Reason: SayCount, Outcomes: outcomes(s.Weigh([]engine.Move{look}, look, look)[0])}}
	}
	if made.Kind == engine.MovePlay && s.Equals(made) == legal.Cards {
		return []Option{{Move: made, Reason: explain(v, legal, made), Equals: legal.Cards}}
	}
	usual := bySearch(search.New(v, search.Effort{}, b.Seed), legal, v.Teams)
	if s.Equal(usual, made) {
		usual = made
	}
	var options []Option
	for _, move := range s.Weigh(s.Moves(legal, made, usual), usual, made) {
		options = append(options, Option{
			Move: move.Move, Reason: explain(v, legal, move.Move), Equals: s.Equals(move.Move),
			Lost: move.Lost, Spread: move.Spread, Mistake: move.Lost >= max(leastPoints, leastErrors*move.Spread),
			Outcomes: outcomes(move),
		})
	}
	return options
}

func outcomes(move *search.Weighed) []Outcome {
	all := make([]Outcome, len(move.Outcomes))
	for i, outcome := range move.Outcomes {
		all[i] = Outcome(outcome)
	}
	return all
}

// Chance returns how likely the seat's side is to win the match, on what the seat knows. The seat need
// not be on turn. Until the bidding and passing are over, it goes by the standing alone, as [ChanceFrom] does.
func (b Bot) Chance(p *engine.Position) float64 {
	if p.Stage() == engine.Bidding || p.Stage() == engine.Passing {
		return ChanceFrom(p.Match(), p.Seat)
	}
	return b.search(b.see(p), coachWork).Chance()
}

// ChanceFrom returns how likely the seat's side is to win the match from a standing, among good players.
func ChanceFrom(match engine.Match, seat engine.Seat) float64 { return sim.Chance(&match, seat) }
