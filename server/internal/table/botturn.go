package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A Puzzle is a turn as it is put to a bot. It holds what the seat knows, and no more.
type Puzzle struct {
	Turn     int
	Position engine.Position
	Level    protocol.BotLevel
	// Covering is true if the seat is a person's.
	Covering bool
}

// Puzzle returns the turn that a bot is to play, if there is one.
func (t *Table) Puzzle() (Puzzle, bool) {
	seat, open := t.onTurn()
	who := &t.seats[seat]
	switch {
	case !open || who.present() || t.pause() != "":
		return Puzzle{}, false
	case who.person():
		return Puzzle{t.turn, t.deal.Position(seat), protocol.BotLevel(t.settings.BotLevel), true}, true
	default:
		return Puzzle{t.turn, t.deal.Position(seat), protocol.BotLevel(who.Bot), false}, true
	}
}

// Solve makes a bot's move. If the table has moved on from the puzzle, it does nothing.
func (c *Change) Solve(puzzle *Puzzle, move engine.Move) error {
	if now, open := c.Puzzle(); !open || now != *puzzle {
		return nil
	}
	return c.makeMove(puzzle.Position.Seat, move)
}
