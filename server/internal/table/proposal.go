package table

import "github.com/spades/spades/engine"

// A proposal is something that one person wants, and others must agree to. It is
// carried out as soon as each of those whom it asks has agreed, or has left.
type proposal interface {
	// proposers returns the seats in whose name it is open now.
	proposers(t *Table) []engine.Seat
	// asks reports whether the seat has a say in what by proposes.
	asks(t *Table, by, seat engine.Seat) bool
	agrees(t *Table, seat engine.Seat) bool
	// agreement is the fact that the seat agrees, or proposes it.
	agreement(seat engine.Seat) fact
	// hasLeft is true of a person who is not waited for any longer.
	hasLeft(c *Change, seat engine.Seat) bool
	carryOut(c *Change, by engine.Seat)
}

var proposals = [...]proposal{earlyStart{}, concession{}, undoRequest{}}

// consent notes that the seat proposes p, or agrees to it.
func (c *Change) consent(p proposal, seat engine.Seat) {
	if !p.agrees(&c.Table, seat) {
		c.add(p.agreement(seat))
	}
	c.settle(p)
}

// waitsOn returns the seats that have yet to agree to what by proposes.
func (t *Table) waitsOn(p proposal, by engine.Seat) []engine.Seat {
	seats := []engine.Seat{}
	for _, seat := range engine.Seats() {
		if p.asks(t, by, seat) && !p.agrees(t, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (c *Change) settle(p proposal) {
	for _, by := range p.proposers(&c.Table) {
		before := len(c.facts)
		if c.allHaveLeft(p, c.waitsOn(p, by)) {
			p.carryOut(c, by)
		}
		if len(c.facts) > before {
			return
		}
	}
}

func (c *Change) allHaveLeft(p proposal, seats []engine.Seat) bool {
	for _, seat := range seats {
		if !p.hasLeft(c, seat) {
			return false
		}
	}
	return true
}

// settleProposals follows whatever may have taken away the last person who was waited for.
func (c *Change) settleProposals() {
	for _, p := range proposals {
		c.settle(p)
	}
}
