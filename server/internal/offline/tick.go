package offline

import (
	"time"

	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// mustThink reports whether a bot is on turn, and has no move yet. It thinks at once, inside the pace's pause.
func (m *match) mustThink() bool {
	task, _ := m.table.Deadline()
	return task == table.MoveBot && (m.botMove == nil || !m.botMove.IsFor(&m.table))
}

// No bot pauses for this long.
const longestPause = time.Minute

// deadline is the table's, but a bot does not wait for a clock that has been set back.
func (d *Device) deadline(t *table.Table) (table.Task, time.Time) {
	task, at := t.Deadline()
	if now := d.config.Now(); task == table.MoveBot && at.Sub(now) > longestPause {
		return task, now
	}
	return task, at
}

// earliest returns the match that next needs a tick, and when. A match that nobody looks at stands still.
func (d *Device) earliest() (first *match, due time.Time) {
	for _, m := range d.inMemory() {
		task, at := d.deadline(&m.table)
		if task == table.Nothing || m.table.Phase() == protocol.Finished || len(d.socketsAt(m)) == 0 {
			continue
		}
		if m.mustThink() {
			return m, d.config.Now()
		}
		if first == nil || at.Before(due) {
			first, due = m, at
		}
	}
	return first, due
}

func (d *Device) nextTick() time.Time {
	if len(d.reviews) > 0 {
		return d.config.Now()
	}
	_, due := d.earliest()
	return due
}

// tick does one short piece of work, so that a command never waits for long. Play comes before reviews.
func (d *Device) tick() {
	m, due := d.earliest()
	switch {
	case m == nil || d.config.Now().Before(due):
		d.reviewNext()
	case m.mustThink():
		m.botMove = driver.NextBotMove(&m.table)
		m.botMove.Think(d.random.Uint64(), 0)
	default:
		err := d.commit(m, answer{}, func(change *table.Change) error {
			// After a conflict the table is another, whose pause may only have begun.
			if _, at := d.deadline(&change.Table); d.config.Now().Before(at) {
				return nil
			}
			return driver.Advance(change, m.botMove)
		})
		if err != nil {
			d.lose(m, err)
		}
	}
}
