package arena

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

// An Entrant is a bot that can be entered in a contest.
type Entrant struct {
	name string
	seat func() player
}

// A player is an entrant at one table.
type player interface {
	// move also returns the processor time that it took, or 0 if that is not known.
	move(ctx context.Context, p *engine.Position, seed uint64) (engine.Move, time.Duration, error)
	// leave returns the processor time of those moves for which move could not.
	leave() timed
}

// Enter reads a bot's name: a level, "random", or "exec:" and a shell command.
// Such a command has patience for each move, and its standard error goes to stderr.
func Enter(name string, patience time.Duration, stderr io.Writer) (Entrant, error) {
	command, outside := strings.CutPrefix(name, "exec:")
	level := bot.Level(name)
	switch {
	case outside && strings.TrimSpace(command) != "":
		return Entrant{name, func() player { return &process{command: command, patience: patience, stderr: stderr} }}, nil
	case name == "random":
		return Entrant{name, func() player { return builtIn(randomMove) }}, nil
	case level == bot.Easy || level == bot.Normal || level == bot.Strong:
		move := func(p *engine.Position, seed uint64) engine.Move { return bot.Bot{Level: level, Seed: seed}.Move(p) }
		return Entrant{name, func() player { return builtIn(move) }}, nil
	default:
		return Entrant{}, fmt.Errorf("%.40q is not a bot: write easy, normal, strong, random or exec:COMMAND", name)
	}
}

type builtIn func(p *engine.Position, seed uint64) engine.Move

func (b builtIn) move(_ context.Context, p *engine.Position, seed uint64) (move engine.Move, busy time.Duration, _ error) {
	busy = processorTime(func() { move = b(p, seed) })
	return move, busy, nil
}

func (builtIn) leave() timed { return timed{} }

// randomMove gives every legal move the same chance.
func randomMove(p *engine.Position, seed uint64) engine.Move {
	random := rand.New(rand.NewPCG(seed, 0))
	draw := func(cards engine.Cards) engine.Card { return slices.Collect(cards.All())[random.IntN(cards.Len())] }
	legal := p.Legal()
	switch {
	case legal.BlindContract:
		return blindOrLook(random.IntN(2) == 0, engine.MoveGoBlind)
	case legal.Say:
		return engine.SayMove(random.IntN(11), random.IntN(4))
	case legal.BlindNil:
		return blindOrLook(random.IntN(2) == 0, engine.MoveBlindNil)
	case legal.Bids != nil:
		return engine.BidMove(legal.Bids[random.IntN(len(legal.Bids))])
	case legal.Pass > 0:
		var cards engine.Cards
		for range legal.Pass {
			cards |= engine.CardsOf(draw(p.Hand &^ cards))
		}
		return engine.PassMove(cards)
	default:
		return engine.PlayMove(draw(legal.Cards))
	}
}
