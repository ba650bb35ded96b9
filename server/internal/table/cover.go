package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// covered has a bot play for a person, or gives them the seat back.
type covered struct {
	Seat engine.Seat `json:"seat"`
	Away bool        `json:"away"`
	// Owed is true if the person's clock ran out, so that the bot makes this move in any case.
	Owed bool `json:"owed,omitempty"`
}

func (f covered) apply(t *Table) error {
	t.seats[f.Seat].Away = f.Away
	seat, _ := t.onTurn()
	if f.Owed {
		t.clock.misses[f.Seat] = (t.clock.misses[f.Seat] + 1) % mostMisses
	} else if f.Away {
		t.clock.misses[f.Seat] = 0
	}
	switch {
	case f.Owed:
		t.clock.owed = t.turn
	case !f.Away && seat == f.Seat && t.clock.owed == t.turn && t.clock.revived != t.turn:
		t.clock.revived = t.turn
		t.clock.restart(t.changed)
	}
	return nil
}

// allAway is false at a table of bots alone, which plays on for its watchers.
func (t *Table) allAway() bool { return t.count(occupant.present) == 0 && t.count(occupant.person) > 0 }

func (c *Change) cover(seat engine.Seat, owed bool) {
	c.add(covered{seat, true, owed})
	c.relieveAwayHost()
	c.settleProposals()
}

// coverableAt returns when the others may have a bot cover for whoever is on turn, if no clock will see to it.
func (t *Table) coverableAt() (time.Time, bool) {
	_, waits := t.awaited()
	return t.clock.since.Add(t.policy.Patience), waits && t.turnLength() == 0
}

func (c *Change) askCover(r *Request) error {
	mine, seated := c.SeatOf(r.From.ID)
	seat := mine
	setIfGiven(&seat, r.Seat)
	at, coverable := c.coverableAt()
	switch {
	case !seated && (r.From.ID != c.host || r.Seat == nil):
		return errNotSeated
	case !c.running():
		return errNotRunning
	case !c.seats[seat].present():
		return nil
	case seated && seat == mine:
		c.cover(seat, false)
	case !coverable || seat != c.deal.Turn() || c.now.Before(at):
		return protocol.Refuse(protocol.Forbidden, protocol.TooSoon, "%s has not held the table up for %s", seat, c.policy.Patience)
	default:
		c.cover(seat, true)
	}
	return nil
}

func (c *Change) back(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	if !seated {
		return errNotSeated
	}
	if c.running() {
		c.comeBack(seat)
	}
	return nil
}

// comeBack gives a person their seat back, and with it ends anybody's wait for it.
func (c *Change) comeBack(seat engine.Seat) {
	if !c.seats[seat].Away {
		return
	}
	c.add(covered{Seat: seat})
	c.withdraw(c.late[seat].Player)
	c.relieveAwayHost()
}
