// Package driver does what nobody at a table asks for, and what bots do: it plays
// their turns, moves the table on at its deadline, and gives hints and reviews.
//
// It uses no clock, network, file, goroutine or random source: those are
// arguments. So a server and a browser drive a table with the same code.
package driver

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
)

// A BotMove is a bot's turn, and the move for it once the bot has thought.
// Thinking may begin with the turn, so that it falls inside the pace's pause.
type BotMove struct {
	turn table.BotTurn
	move engine.Move
}

// NextBotMove returns the move that a bot is to make, or nil if no bot is on turn.
func NextBotMove(t *table.Table) *BotMove {
	turn, open := t.BotTurn()
	if !open {
		return nil
	}
	return &BotMove{turn: turn}
}

// IsFor reports whether the table still waits for this very move. It may be called during Think.
func (m *BotMove) IsFor(t *table.Table) bool {
	turn, open := t.BotTurn()
	return open && turn == m.turn
}

// Level returns the bot's level.
func (m *BotMove) Level() bot.Level { return bot.Level(m.turn.Level) }

// Exact reports whether every table must get the same move here. Think then takes as long as it takes.
func (m *BotMove) Exact() bool { return m.turn.Exact }

// Think chooses the move. The seed must have nothing to do with the deal's. An exact move ignores both arguments.
func (m *BotMove) Think(seed uint64, haste int) {
	if m.turn.Exact {
		seed, haste = m.turn.Seed, 0
	}
	player := bot.Bot{Level: m.Level(), Seed: seed, Haste: haste, Covering: m.turn.Covering, ForPoints: m.turn.ForPoints}
	player.IgnoresStanding = m.turn.Exact
	m.move = player.Move(&m.turn.Position)
}

// Chosen reports whether Think has finished.
func (m *BotMove) Chosen() bool { return m.move.Kind != "" }

// Advance does what is due at the table's deadline, once that has passed. For a bot's turn it plays
// move, which has been chosen; if that is nil, or the table has moved on from it, it does nothing.
//
// Crediting a match, reporting it and deleting a table reach outside the table, so they are the caller's to do.
func Advance(change *table.Change, move *BotMove) error {
	task, _ := change.Deadline()
	switch {
	case task != table.MoveBot:
		change.Tick()
	case move != nil:
		return change.PlayBot(&move.turn, move.move)
	}
	return nil
}
