package table

import (
	"fmt"
	"time"
)

// A Change is facts that are decided but not yet stored, and the table as it
// will be once they are. After a refusal, throw the Change away.
type Change struct {
	Table
	// Offline is for the caller to set, before anything is decided.
	Offline Offline

	now     time.Time
	facts   []fact
	receipt receipt
	woke    bool // the table was idle
}

// Begin starts a change at the given time.
func (t *Table) Begin(now time.Time) *Change {
	c := new(Change)
	c.Restart(t, now)
	return c
}

// Restart is Begin in the memory of a Change that is no longer needed, which spares a move most of its garbage.
func (c *Change) Restart(t *Table, now time.Time) {
	c.Table = *t
	c.now = time.UnixMilli(now.UnixMilli()) // as it will be read back
	c.facts = c.facts[:0]
	c.Offline, c.receipt, c.woke = nil, receipt{}, false
}

// Empty reports whether there is nothing to store.
func (c *Change) Empty() bool { return len(c.facts) == 0 }

// OnlyMoves reports whether the change leaves the index, and [Table.TableView], as they were.
func (c *Change) OnlyMoves() bool {
	for _, f := range c.facts {
		if _, isMove := f.(moved); !isMove {
			return false
		}
	}
	// After the move that a bot owed for the last person to go away, the match pauses.
	return !c.allAway() && !c.woke
}

// Replaces reports whether the change is all that the log needs to hold.
func (c *Change) Replaces() bool { return has[archived](c) }

// Moves reports whether the change holds a bid, a pass or a card.
func (c *Change) Moves() bool { return has[moved](c) }

// Matched returns how long a quick match had waited, if this change starts one.
func (c *Change) Matched() (time.Duration, bool) {
	return c.now.Sub(c.queue.since), !c.queue.since.IsZero() && has[started](c)
}

func has[F fact](c *Change) bool {
	for _, f := range c.facts {
		if _, is := f.(F); is {
			return true
		}
	}
	return false
}

// try adds a fact that the rules may refuse.
func (c *Change) try(f fact) error {
	wasPaused := c.pause() != ""
	c.woke = c.woke || c.idle
	c.changed = c.now
	c.idle = false
	if err := f.apply(&c.Table); err != nil {
		return err
	}
	paused := c.pause() != ""
	if paused && !wasPaused {
		c.clock.stoppedAt = c.now
	} else if wasPaused && !paused {
		c.clock.carryOn(c.now)
	}
	c.facts = append(c.facts, f)
	return nil
}

// add adds a fact that has been checked.
func (c *Change) add(f fact) {
	if err := c.try(f); err != nil {
		panic(fmt.Sprintf("the table refused its own %T", f))
	}
}
