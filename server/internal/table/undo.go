package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// undoWait is how long the clock and the bots wait for the answers to a proposal. It stays open after that.
const undoWait = 15 * time.Second

// undoState is the proposal to take a card back, within one deal.
type undoState struct {
	open   bool
	by     engine.Seat
	agreed engine.BySeat[bool]
	// waitEnds is when the clock goes on, and waitedOn the last turn for which it has waited.
	waitEnds time.Time
	waitedOn int
	// delayedSince is the clock's start with that wait added. It differs once the clock has begun afresh.
	delayedSince time.Time
	// spent are the seats that have asked for their last card back already.
	spent engine.BySeat[bool]
}

// undoAnswered proposes an undo or agrees to it. With Agree false, it ends the proposal.
type undoAnswered struct {
	Seat  engine.Seat `json:"seat"`
	Agree bool        `json:"agree"`
}

func (undoAnswered) version() int { return secondVersion }

func (f undoAnswered) apply(t *Table) error {
	if !f.Agree {
		t.closeUndo()
		return nil
	}
	if !t.undo.open {
		t.openUndo(f.Seat)
	}
	t.undo.agreed[f.Seat] = true
	return nil
}

func (t *Table) openUndo(by engine.Seat) {
	t.undo.open, t.undo.by = true, by
	t.undo.spent[by] = true
	// Once a turn, or partners could keep a clock from ever running out.
	if t.undo.waitedOn != t.turn {
		t.undo.waitedOn, t.undo.waitEnds = t.turn, t.changed.Add(undoWait)
		t.clock.since = t.clock.since.Add(undoWait)
		t.undo.delayedSince = t.clock.since
	}
}

// closeUndo ends the proposal, and takes what is left of its wait off the clock that it was added to.
func (t *Table) closeUndo() {
	unused := t.undo.waitEnds.Sub(t.changed)
	sameClock := t.undo.waitedOn == t.turn && t.clock.since.Equal(t.undo.delayedSince)
	if unused > 0 && sameClock {
		t.clock.since = t.clock.since.Add(-unused)
	}
	t.undo.open, t.undo.waitEnds = false, time.Time{}
	t.undo.agreed = engine.BySeat[bool]{}
}

// undoAfterCard lets the proposal lapse if the seat's card was an answer to it, or leaves nothing to take back.
func (t *Table) undoAfterCard(seat engine.Seat) {
	t.undo.spent[seat] = false
	playsOn := t.seats[seat].present() && !t.undo.agreed[seat]
	if t.undo.open && (playsOn || seat == t.undo.by || t.deal.Stage() == engine.Done) {
		t.closeUndo()
	}
}

// undone takes back the seat's last card, and all played after it.
type undone struct {
	Seat engine.Seat `json:"seat"`
}

func (undone) version() int { return secondVersion }

func (f undone) apply(t *Table) error {
	if !t.deal.TakeBack(f.Seat) {
		return errNoUndo
	}
	t.undo = undoState{}
	t.undos[f.Seat]++
	// A new turn, so that no move that was meant for the old one can land.
	t.nextTurn()
	t.undoneTurn = t.turn
	return nil
}

// undoRequest is the proposal to take a card back. It asks every person at the table.
type undoRequest struct{}

func (undoRequest) proposers(t *Table) []engine.Seat {
	if !t.undo.open || !t.running() {
		return nil
	}
	return []engine.Seat{t.undo.by}
}

func (undoRequest) asks(t *Table, _, seat engine.Seat) bool { return t.seats[seat].person() }

func (undoRequest) agrees(t *Table, seat engine.Seat) bool { return t.undo.agreed[seat] }

func (undoRequest) agreement(seat engine.Seat) fact { return undoAnswered{seat, true} }

func (undoRequest) hasLeft(c *Change, seat engine.Seat) bool { return c.hasLeftMatch(seat) }

func (undoRequest) carryOut(c *Change, by engine.Seat) { c.add(undone{by}) }

var errNoUndo = protocol.Refuse(protocol.Forbidden, "", "you have no card to take back: a bid is final, and so is a deal that is over")

// checkUndo returns nil if the seat may ask for its last card back.
func (t *Table) checkUndo(seat engine.Seat) error {
	switch {
	case !t.running():
		return errNotRunning
	case !t.settings.undo():
		return errUndoOff
	case t.clock.paused:
		return errPaused
	case t.deal.Stage() != engine.Playing || !t.hasPlayed(seat):
		return errNoUndo
	case t.undo.open:
		return errUndoOpen
	case t.undo.spent[seat] && t.count(occupant.person) > 1:
		return errUndoSpent
	default:
		return nil
	}
}

var (
	errUndoOff   = protocol.Refuse(protocol.Forbidden, "", "undo is off at this table")
	errUndoOpen  = protocol.Refuse(protocol.Forbidden, "", "an undo is proposed already: answer that first")
	errUndoSpent = protocol.Refuse(protocol.Forbidden, "", "you have asked for that card back already")
)

func (t *Table) hasPlayed(seat engine.Seat) bool {
	placesAfterLeader := int(seat+4-t.deal.Dealer().Left()) % 4
	return t.deal.LastTrick().Len() > 0 || placesAfterLeader < t.deal.Trick().Len()
}

func (c *Change) askUndo(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !seated:
		return errNotSeated
	case c.undo.open && c.undo.by == seat:
		return nil
	case r.Turn != nil && *r.Turn < max(c.undoneTurn, c.firstTurn):
		return protocol.Refuse(protocol.StaleTurn, "", "an undo or a deal has come since turn %d", *r.Turn)
	}
	if err := c.checkUndo(seat); err != nil {
		return err
	}
	c.arrive(seat)
	c.comeBack(seat)
	c.consent(undoRequest{}, seat)
	return nil
}

func (c *Change) answerUndo(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !seated:
		return errNotSeated
	case !c.undo.open || !c.running():
		return protocol.Refuse(protocol.Forbidden, "", "nothing is proposed")
	case r.Type == protocol.Agree:
		c.consent(undoRequest{}, seat)
	default:
		c.add(undoAnswered{Seat: seat})
	}
	return nil
}

func (t *Table) proposalView() *protocol.Proposal {
	if !t.undo.open || !t.running() {
		return nil
	}
	return &protocol.Proposal{Kind: protocol.ProposeUndo, By: t.undo.by, WaitsFor: t.waitsOn(undoRequest{}, t.undo.by)}
}
