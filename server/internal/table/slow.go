package table

import (
	"time"

	"github.com/spades/spades/engine"
)

const (
	// longClock is the shortest clock at which people are not expected to stay at the table.
	longClock = 5 * time.Minute
	// mostMisses is how many turns in a row someone misses at a long clock before a bot keeps their seat.
	mostMisses = 3
)

func (t *Table) hasLongClock() bool { return t.turnLength() >= longClock }

// A Wait is a turn that a person has yet to play.
type Wait struct {
	Player string
	Turn   int
	Since  time.Time
}

// Waits returns the turn that play waits for, if it is a person's.
func (t *Table) Waits() (Wait, bool) {
	seat, waits := t.awaited()
	return Wait{t.seats[seat].Player, t.turn, t.clock.since}, waits
}

// Slow reports whether a person who is away should be called to their turn: the clock is
// long, or there is none and other people are waiting. Bots alone can wait for ever.
func (t *Table) Slow() bool {
	return t.hasLongClock() || t.turnLength() == 0 && t.count(occupant.person) > 1
}

// runOut has a bot make the move of whoever is on turn. At a long clock they lose nothing else by it, at first.
func (c *Change) runOut() {
	seat := c.deal.Turn()
	if c.hasLongClock() && c.clock.misses[seat]+1 < mostMisses {
		c.add(covered{Seat: seat, Away: true, Owed: true})
		return
	}
	c.cover(seat, true)
}

// returnAfterMiss gives a person their seat back once a bot has played the turn that they missed.
func (c *Change) returnAfterMiss(seat engine.Seat) {
	if c.clock.misses[seat] > 0 && c.clock.owed != c.turn && c.running() && c.hasLongClock() {
		c.comeBack(seat)
	}
}
