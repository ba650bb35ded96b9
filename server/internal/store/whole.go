package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

var (
	// ErrNewerFormat refuses what a later version of the server wrote.
	ErrNewerFormat = errors.New("written by a newer version of spades: upgrade this one")
	// ErrNotEmpty refuses an import.
	ErrNotEmpty = errors.New("the store is not empty: import into an empty one")
	// ErrHalfImported refuses to open what an unfinished import left.
	ErrHalfImported = errors.New("an import into this store has not finished: wait for it, or run spades import again")
)

// CheckFormat returns ErrNewerFormat if this version cannot read format.
func CheckFormat(format int) error {
	if format > Format {
		return fmt.Errorf("format %d, where %d is the latest known here: %w", format, Format, ErrNewerFormat)
	}
	return nil
}

// A Source can hand over all that it holds, but the side channel, while it is in use.
type Source interface {
	// Dump tells to of every table, and only then of every player, each as of one moment. So
	// a match that its table calls credited is in its players' histories, and one that
	// is credited in between is recognised there when it is credited again.
	// Whatever it cannot read goes to Report.
	Dump(ctx context.Context, to Sink) error
}

// A Sink receives a whole store.
type Sink interface {
	// Expect comes first, with about how many tables and players follow.
	Expect(tables, players int) error
	Table(WholeTable) error
	Player(WholePlayer) error
}

// A WholeTable is all that is stored of a table.
type WholeTable struct {
	Table string
	// First is the Seq of the first of Entries, of which there is at least one.
	First    int
	Entries  []Entry
	Deadline time.Time
	// Index is nil if no append had one.
	Index *Index
}

// Head returns where the log ends.
func (t WholeTable) Head() Head {
	return Head{t.First + len(t.Entries) - 1, t.Entries[len(t.Entries)-1].ID}
}

// A WholePlayer is all that is stored of a player.
type WholePlayer struct {
	Player
	// History is oldest first.
	History []Credit
}

// Millis returns a deadline as it is stored: in milliseconds since 1970, or 0 for none.
func Millis(deadline time.Time) int64 {
	if deadline.IsZero() {
		return 0
	}
	return max(deadline.UnixMilli(), 1)
}

// DeadlineAt is the inverse of Millis.
func DeadlineAt(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}
