package botpool

import (
	"sync"
	"time"
)

const (
	// Work that has waited this long raises the haste by a step.
	longWait = 100 * time.Millisecond
	// The haste falls by a step for each spell of this length in which none has.
	calmSpell = time.Second
)

// A haste is how many times the budget of one class of work is halved.
type haste struct {
	least, most int

	mu      sync.Mutex
	level   int
	changed time.Time
}

// adjust returns the level for work that has waited that long.
func (h *haste) adjust(now time.Time, waited time.Duration) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	calmSpells := now.Sub(h.changed) / calmSpell
	switch {
	case waited > longWait:
		h.level++
		h.changed = now
	case calmSpells > 0:
		h.level -= int(min(calmSpells, time.Duration(h.level)))
		h.changed = now
	}
	h.level = min(max(h.level, h.least), h.most)
	return h.level
}
