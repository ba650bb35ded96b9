package table

import (
	"cmp"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A BotTurn is a turn as it is put to a bot. It holds what the seat knows, and no more.
type BotTurn struct {
	Turn     int
	Position engine.Position
	Level    protocol.BotLevel
	// Covering is true if the seat is a person's.
	Covering bool
	// Exact is true if every table must get the same move here: the bot thinks from Seed, and is never hurried.
	Exact bool
	Seed  uint64
	// ForPoints is true if the result is the final lead, so that the bot must not gamble to win the match.
	ForPoints bool
}

// BotTurn returns the turn that a bot is to play, if there is one.
func (t *Table) BotTurn() (BotTurn, bool) {
	seat, open := t.onTurn()
	who := &t.seats[seat]
	if !open || who.present() || t.pause() != "" {
		return BotTurn{}, false
	}
	turn := BotTurn{
		Turn: t.turn, Position: t.deal.Position(seat), Covering: who.person(),
		Level: protocol.BotLevel(cmp.Or(who.Bot, t.settings.BotLevel)), ForPoints: t.sharesCards,
	}
	if t.shared != nil {
		turn.Exact, turn.Seed = true, t.shared.BotSeed
	}
	return turn, true
}

// PlayBot makes a bot's move. If the table has moved on from the turn, it does nothing.
func (c *Change) PlayBot(turn *BotTurn, move engine.Move) error {
	if present, open := c.BotTurn(); !open || present != *turn {
		return nil
	}
	if err := c.makeMove(turn.Position.Seat, move); err != nil {
		return err
	}
	c.returnAfterMiss(turn.Position.Seat)
	return nil
}
