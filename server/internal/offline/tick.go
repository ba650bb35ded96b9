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

// earliest returns the match that next needs a tick, and when. A match that nobody looks at stands still.
func (d *Device) earliest() (first *match, due time.Time) {
	for _, m := range d.inMemory() {
		task, at := m.table.Deadline()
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
			if _, at := change.Deadline(); d.config.Now().Before(at) {
				return nil
			}
			return driver.Advance(change, m.botMove)
		})
		if err != nil {
			d.lose(m, err)
		}
	}
}
