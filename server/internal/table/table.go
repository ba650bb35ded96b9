// Package table says what may happen at a table: seats, clocks, bot cover and views.
//
// A [Table] is the fold of a log of facts. A [Change] decides on more facts, or
// refuses; it touches nothing until its caller has stored it. The package uses
// no clock, network, file, goroutine or random source: those are arguments.
package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// A Policy is what a server's host has decided for all tables. It is not stored.
type Policy struct {
	// FillAfter is how long a quick match waits for people.
	FillAfter time.Duration
	// Patience is how long people wait for an absent host, or for a move with no clock.
	Patience time.Duration
	// ArchiveAfter is how long a credited match keeps its whole log.
	ArchiveAfter time.Duration
	// KeepWaiting, KeepIdle and KeepFinished are how long a table that counts for
	// nothing, an unfinished match and a finished one are kept. 0 is for ever.
	KeepWaiting, KeepIdle, KeepFinished time.Duration
}

// A Table is a value: a copy is independent, because its slices are only ever replaced.
type Table struct {
	policy  *Policy
	code    string
	kind    kind
	created time.Time
	changed time.Time // when the last entry was made
	idle    bool      // nothing has happened for so long that strangers are not sent here

	opener    string
	host      string
	settings  settings
	seats     engine.BySeat[occupant]
	late      engine.BySeat[latecomer]
	removed   []string // need the host's leave to sit again
	departed  []belongings
	losses    []protocol.Loss
	queue     queue
	rematchOf string
	evening   int    // how many matches have counted, here and at the tables that this is a rematch of
	next      string // the code of the table that its people have moved on to

	parent   Parent
	reported bool // the parent knows how the table ended
	stopAt   time.Time

	sharesCards bool
	shared      *SharedCards // nil once the table is archived
	secret      shuffle.Hash
	commitment  shuffle.Hash

	started  bool
	rated    bool
	starters engine.BySeat[occupant]
	lineups  []lineup
	match    engine.Match
	deal     engine.Deal
	inDeal   bool // deal has been dealt, and may be done
	proof    record.DealProof
	past     []record.Deal
	sheet    []protocol.ScoredDeal
	hints    engine.BySeat[int]
	undos    engine.BySeat[int]
	undo     undoState
	claimed  int                 // how many of this deal's tricks were claimed
	ready    engine.BySeat[bool] // for the next deal

	turn       int
	firstTurn  int // of this deal
	undoneTurn int // the one that the last undo began
	clock      clock

	ending   ending
	ended    time.Time
	credited bool
	ratings  engine.BySeat[*ratingChange]
	archived bool

	receipts receipts
}

// New returns the table before the first entry of its log.
func New(code string, policy *Policy) Table {
	return Table{code: code, policy: policy, kind: friendly{}}
}

// Code returns the table's code.
func (t *Table) Code() string { return t.code }

// Public reports whether strangers may be at the table.
func (t *Table) Public() bool { return t.settings.Public }

// Rules returns the table's house rules.
func (t *Table) Rules() engine.Rules { return t.match.Rules }

// Host returns the host's id, or "" at a table that has none, such as a quick match.
func (t *Table) Host() string { return t.host }

func (t *Table) waiting() bool  { return !t.started && !t.finished() }
func (t *Table) running() bool  { return t.started && !t.finished() }
func (t *Table) finished() bool { return t.ending != "" }

// Phase returns how far the table has come.
func (t *Table) Phase() protocol.Phase {
	switch {
	case t.finished():
		return protocol.Finished
	case !t.started:
		return protocol.Waiting
	case t.deal.Stage() == engine.Done:
		return protocol.Playing
	default:
		return protocol.Phase(t.deal.Stage())
	}
}
