package store

import (
	"context"
	"time"
)

// Tables keeps each table's log, deadline and place in the lists.
type Tables interface {
	// Append is the only transaction. It fails with ErrConflict unless the log ends
	// at a.After, with *ClaimError if another table holds one of its claims, and
	// with *QuotaError if it would overfill one of its quotas.
	// A repeat of an append that happened succeeds, and has no second effect.
	Append(ctx context.Context, a Append) error
	// Read returns up to ReadLimit entries that follow after. If the log does not hold
	// after (it was replaced or rolled back, or after is zero), it reads from the start.
	Read(ctx context.Context, table string, after Head) (Tail, error)
	// Delete removes a table and all that names it but players' histories. It fails
	// with ErrConflict unless the log ends at head.
	Delete(ctx context.Context, table string, head Head) error
	Discarder

	// Reschedule sets a table's deadline, if its log still ends at head; else it does nothing.
	// If it is lost in a crash, the earlier deadline stands.
	Reschedule(ctx context.Context, table string, head Head, deadline time.Time) error
	// Overdue claims up to limit tables whose deadline is at least grace ago, earliest first, by
	// moving it to Backoff(n) from now, where n counts the claims since it was last set.
	Overdue(ctx context.Context, grace time.Duration, limit int) ([]Due, error)

	// List returns a page of a named list, in the order of Index.Created and then code.
	// It leaves out a row that is damaged.
	List(ctx context.Context, page Page) (rows []Row, next string, err error)
	// Count returns the length of a named list, without reading it.
	Count(ctx context.Context, list string) (int, error)
	// Holder returns the table that holds a claim.
	Holder(ctx context.Context, claim string) (table string, err error)
}

// A Discarder can delete a table that it cannot read.
type Discarder interface {
	// Discard is Delete, wherever the log ends and whatever state the table is in. A missing table is no error.
	Discard(ctx context.Context, table string) error
}

// ReadLimit is the most entries that one Read returns.
const ReadLimit = 512

// A Head names the last entry of a log. The zero Head is that of a table that does not exist.
type Head struct {
	// Seq counts from 1, and goes on counting when the log is replaced.
	Seq int
	ID  uint64
}

// An Entry is what one append adds to a log.
type Entry struct {
	// ID is random, and not 0. It tells a repeat from a rival, and a rolled-back log from the one that was read.
	ID uint64
	// Data is JSON.
	Data []byte
}

// An Append adds an entry to a table's log, and sets all that follows from it.
type Append struct {
	Table string
	After Head
	Entry Entry
	// Replace drops all earlier entries.
	Replace bool
	// Deadline is kept to the millisecond. The zero time clears it.
	Deadline time.Time
	// Index replaces the table's index. If it is nil, that stays as it is.
	Index *Index
	// Quotas bound the lists that Index puts the table in.
	Quotas []Quota
}

// Head returns where the log ends after the append.
func (a Append) Head() Head { return Head{a.After.Seq + 1, a.Entry.ID} }

// An Index is how a table is found, other than by its code.
type Index struct {
	// Created, in milliseconds since 1970, orders the lists. It never changes.
	Created int64
	// Summary is the JSON that lists show.
	Summary []byte
	// Lists name the lists that the table is in.
	Lists []string
	// Claims are names that only one table may hold at a time.
	Claims []string
}

// A ClaimError refuses an append, because another table holds one of its claims.
type ClaimError struct{ Claim, Holder string }

func (e *ClaimError) Error() string { return "another table holds the claim " + e.Claim }

// A Tail is a stretch of a log.
type Tail struct {
	// FromStart is true if Entries begin the log, so that whatever was read before is void.
	FromStart bool
	Entries   []Entry
	// Head is that of the last of Entries, or the one asked for if there are none.
	Head Head
	// More is true if the log goes on.
	More bool
}

// Due is a table whose deadline has passed.
type Due struct {
	Table    string
	Deadline time.Time
}

// Backoff returns how far the nth claim in a row, from 1, moves a deadline: 2 s, doubling up to about four minutes.
func Backoff(n int) time.Duration { return time.Second << min(n, 8) }

// A Page asks for a part of a list. Its cost does not grow with the list.
type Page struct {
	List string
	// After is the next of the page before, or empty. It is safe in a URL, and tells nothing
	// but the last row's place. Text that no page gave yields some page, or an empty one.
	After       string
	Limit       int
	NewestFirst bool
}

// A Row is a table in a list.
type Row struct {
	Table   string
	Summary []byte
	// Watchers is the sum over all servers' presence.
	Watchers int
}
