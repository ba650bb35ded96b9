package table

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// movedOn names the table where this one's people have gone.
type movedOn struct {
	Code string `json:"code"`
}

func (f movedOn) apply(t *Table) error {
	t.next = f.Code
	return nil
}

// Next returns the code of the table that this one's people have moved on to, or "".
func (t *Table) Next() string { return t.next }

// CheckRematch returns nil if the player may ask for a rematch.
func (t *Table) CheckRematch(player string) error {
	_, seated := t.SeatOf(player)
	_, admitted := t.waitsFor(player)
	switch {
	case player == "":
		return ErrNameNeeded
	case !t.kind.offers(protocol.Rematch):
		return errNotOffered
	case !seated && !admitted && player != t.host:
		return errNotSeated
	case !t.finished() || !t.started || t.ending == closed:
		return protocol.Refuse(protocol.Forbidden, "", "a rematch follows a finished match")
	}
	return nil
}

// OpenRematch makes a waiting room with the seats, settings and tally of a finished table, less the
// players who are gone. Latecomers who had been admitted get their seats, and the removed still need leave.
func (c *Change) OpenRematch(old *Table, host string, gone []string, secret shuffle.Hash) {
	first := opened{
		Rules: houseRules{old.match.Rules}, Settings: old.settings, Secret: secret,
		Opener: host, Parent: old.parent, RematchOf: old.code, Evening: old.evening, Wins: old.winsOfDeparted(),
	}
	if old.host != host {
		first.FormerHost = old.host
	}
	c.open(first)
	for _, player := range old.removed {
		c.add(removed{player})
	}
	carryOver := func(seat engine.Seat, who occupant) {
		if !slices.Contains(gone, who.Player) {
			who.Carried = who.person() && who.Player != host
			c.add(seated{Seat: seat, Who: who})
		}
	}
	for _, seat := range engine.Seats() {
		who := old.seats[seat]
		carryOver(seat, occupant{Player: who.Player, Bot: who.Bot, Name: who.Name, Wins: who.Wins})
	}
	for _, seat := range engine.Seats() {
		// Someone whose seat was promised away, and who asks for the rematch, is back.
		who := old.late[seat]
		if who.Admitted && c.seats[seat].Player != host {
			carryOver(seat, occupant{Player: who.Player})
		}
	}
}

// MoveOn sends the table's people to another table. A waiting room closes behind them.
func (c *Change) MoveOn(code string) {
	if c.waiting() {
		c.Close()
	}
	if c.next == "" && c.finished() {
		c.add(movedOn{code})
	}
}
