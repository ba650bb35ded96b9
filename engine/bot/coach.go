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
// as good as the bot's own, or the gap is within the noise. It costs up to twice what a move does.
func (b Bot) Judge(p *engine.Position, made engine.Move) (Advice, bool) {
	const leastPoints, leastErrors = 2, 2.5
	if !allows(p, made) {
		return Advice{}, false
	}
	better, reason := b.Advise(p)
	if better == made {
		return Advice{}, false
	}
	b.Seed++ // the deals that chose a move would flatter it
	points, spread := b.search(b.see(p)).Gap(better, made)
	if points < leastPoints || points < leastErrors*spread {
		return Advice{}, false
	}
	return Advice{Better: better, Reason: reason, Points: int(math.Round(points))}, true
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
