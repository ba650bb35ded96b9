package bot

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
)

// Advise returns the bot's move as a hint, with a reason that is true of it.
func (b Bot) Advise(p *engine.Position) (engine.Move, Reason) {
	v := b.see(p)
	move := b.move(v, b.choices(p))
	return move, explain(v, p.Legal(), move)
}

// Advice is what a review says of one move.
type Advice struct {
	// Better is what the bot would have done, and Reason why.
	Better engine.Move
	Reason Reason
	// Points is about how much more it was worth. Near the end of a match it is
	// the points that would change the chance of winning by as much.
	Points int
}

// Judge weighs the legal move that was made at p, knowing only p. It returns false if that move was
// as good as the bot's own, or the gap is within the noise. It costs up to what a move does.
func (b Bot) Judge(p *engine.Position, made engine.Move) (Advice, bool) {
	if !allows(p, made) {
		return Advice{}, false
	}
	options := b.Weigh(p, made)
	for _, option := range options {
		if option.Move == made && option.Mistake {
			return Advice{Better: options[0].Move, Reason: options[0].Reason, Points: int(math.Round(option.Lost))}, true
		}
	}
	return Advice{}, false
}

// allows reports whether a move is legal, and one that can be weighed. What a player says binds nobody, so it cannot.
func allows(p *engine.Position, move engine.Move) bool {
	legal := p.Legal()
	switch move.Kind {
	case engine.MoveBlindNil:
		return legal.BlindNil
	case engine.MoveGoBlind:
		return legal.BlindContract
	case engine.MoveLook:
		return legal.BlindNil || legal.BlindContract
	case engine.MoveBid:
		return slices.Contains(legal.Bids, move.Tricks)
	case engine.MovePass:
		return legal.Pass > 0 && move.Cards.Len() == legal.Pass && move.Cards&^p.Hand == 0
	default:
		return move.Kind == engine.MovePlay && legal.Cards.Has(move.Card)
	}
}
