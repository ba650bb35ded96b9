package table

import (
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// A Parent is the log that a table belongs to, and tells of its end. The zero Parent is none.
type Parent struct {
	Kind ParentKind `json:"kind"`
	Code string     `json:"code"`
	// Slot, if set, is a place that only one of the parent's tables can ever have: a player's try, or a table of a round.
	Slot string `json:"slot,omitempty"`
}

// A ParentKind says what a [Parent] is.
type ParentKind protocol.ParentKind

// The kinds of parent.
const (
	OfDuplicate = ParentKind(protocol.OfDuplicate)
	OfClub      = ParentKind(protocol.OfClub)
	OfEvent     = ParentKind(protocol.OfEvent)
)

var parentKinds = vocabulary[ParentKind]{OfDuplicate: "duplicate", OfClub: "club", OfEvent: "event"}

// MarshalText writes the stored word.
func (k ParentKind) MarshalText() ([]byte, error) { return parentKinds.write(k) }

// UnmarshalText reads the stored word.
func (k *ParentKind) UnmarshalText(text []byte) error { return parentKinds.read(k, text) }

// Claim is held by the table in the parent's slot, for as long as that table is kept.
func (p Parent) Claim() string { return parentKinds[p.Kind] + "/" + p.Code + "/" + p.Slot }

// List has the parent's unfinished tables.
func (p Parent) List() string { return "tables/" + parentKinds[p.Kind] + "/" + p.Code }

func (p Parent) exists() bool { return p.Code != "" }

func (p Parent) shown() *protocol.Parent {
	if !p.exists() {
		return nil
	}
	return &protocol.Parent{Kind: protocol.ParentKind(p.Kind), Code: p.Code}
}

// Parent returns what the table belongs to, if anything.
func (t *Table) Parent() (Parent, bool) { return t.parent, t.parent.exists() }

func kindUnder(parent Parent) kind {
	switch parent.Kind {
	case OfDuplicate:
		return duplicateTry{}
	case OfClub:
		return clubTable{}
	case OfEvent:
		return eventTable{}
	default:
		return friendly{}
	}
}

// reported says that the parent knows how the table ended.
type reported struct{}

func (reported) version() int { return secondVersion }

func (reported) apply(t *Table) error {
	t.reported = true
	return nil
}

func (t *Table) owesReport() bool { return t.finished() && t.parent.exists() && !t.reported }

// Reported notes that the parent has the table's [Outcome].
func (c *Change) Reported() {
	if c.owesReport() {
		c.add(reported{})
	}
}

// OpenInClub is [Change.Open] for a table whose results, and those of its rematches, go to a club.
func (c *Change) OpenInClub(club, host string, setup protocol.Setup, secret shuffle.Hash) error {
	return c.openHosted(Parent{Kind: OfClub, Code: club}, host, setup, secret)
}

// clubTable is a friendly table that may be set up days ahead.
type clubTable struct{ friendly }

func (clubTable) keepsWaitingRoom() bool { return true }
