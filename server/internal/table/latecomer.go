package table

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A latecomer waits for a seat. During a match it passes only with a new
// deal: otherwise a second tab could peek at any bot's hand.
type latecomer struct {
	Player   string `json:"player,omitempty"`
	Skill    Skill  `json:"skill,omitzero"`
	Admitted bool   `json:"admitted,omitempty"`
}

// asked sets who waits for a seat, or that nobody does.
type asked struct {
	Seat engine.Seat `json:"seat"`
	Who  latecomer   `json:"who"`
}

func (f asked) apply(t *Table) error {
	unclocked := t.turnLength() == 0
	t.late[f.Seat] = f.Who
	if unclocked && t.turnLength() > 0 {
		t.clock.restart(t.changed)
	}
	return nil
}

func (t *Table) waitsFor(player string) (engine.Seat, bool) {
	i := slices.IndexFunc(t.late[:], func(l latecomer) bool { return l.Player == player && player != "" })
	return engine.Seat(max(i, 0)), i >= 0
}

// openToLatecomer reports whether the seat is a bot's, or that of somebody who
// is away from a private table, and may have lost their identity.
func (t *Table) openToLatecomer(seat engine.Seat) bool {
	held := t.seats[seat]
	return t.late[seat].Player == "" && (!held.person() || held.Away && !t.settings.Public)
}

func (c *Change) askForSeat(r *Request) error {
	if seat, waits := c.waitsFor(r.From.ID); waits && (r.Seat == nil || *r.Seat == seat) {
		return nil
	}
	c.withdraw(r.From.ID)
	seat, err := c.chooseSeat(r.Seat, func(seat engine.Seat) bool {
		may, _ := c.kind.mayJoin(&c.Table, r.From.ID, seat)
		return may && c.openToLatecomer(seat)
	})
	if err != nil {
		return err
	}
	_, needsLeave := c.kind.mayJoin(&c.Table, r.From.ID, seat)
	who := latecomer{Player: r.From.ID, Admitted: !needsLeave}
	if c.kind.keepsSkills() {
		who.Skill = r.From.Skill
	}
	c.add(asked{seat, who})
	return nil
}

// withdraw ends a player's wait, and reports whether there was one.
func (c *Change) withdraw(player string) bool {
	seat, waits := c.waitsFor(player)
	if waits {
		c.add(asked{Seat: seat})
	}
	return waits
}

var errNoLatecomer = protocol.Refuse(protocol.NotFound, "", "that player is not waiting for a seat")

func (c *Change) admit(r *Request) error {
	seat, waits := c.waitsFor(r.Player)
	switch {
	case !waits:
		return errNoLatecomer
	case c.started:
		who := c.late[seat]
		who.Admitted = true
		c.add(asked{seat, who})
		return nil
	}
	c.withdraw(r.Player)
	if c.seats[seat].person() {
		other, err := c.chooseSeat(nil, c.notAPerson)
		if err != nil {
			return err
		}
		seat = other
	}
	c.add(seated{Seat: seat, Who: occupant{Player: r.Player}})
	return nil
}

func (c *Change) decline(r *Request) error {
	if !c.withdraw(r.Player) {
		return errNoLatecomer
	}
	return nil
}

// seatLatecomers gives those who are admitted their seats. Only the next deal may follow.
func (c *Change) seatLatecomers() {
	for _, seat := range engine.Seats() {
		who := c.late[seat]
		if who.Admitted {
			c.add(asked{Seat: seat})
			c.reseat(seat, occupant{Player: who.Player, Skill: who.Skill})
			c.relieveAwayHost()
		}
	}
}

// latecomerDue reports whether the next deal brings a person to the table.
func (t *Table) latecomerDue() bool {
	return slices.ContainsFunc(t.late[:], func(l latecomer) bool { return l.Admitted })
}
