package runner

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A Draft is an entry that is not yet stored, with all that follows from it. The zero Draft changes nothing.
type Draft struct {
	Entry []byte
	// Replace drops all earlier entries.
	Replace  bool
	Deadline time.Time
	// Index is nil if it stays as it is.
	Index *store.Index
}

func (d Draft) appendTo(key string, after store.Head) store.Append {
	// The id is never zero, which is the head of a log that does not exist.
	entry := store.Entry{ID: rand.Uint64() | 1, Data: d.Entry}
	return store.Append{Table: key, After: after, Entry: entry, Replace: d.Replace, Deadline: d.Deadline, Index: d.Index}
}

// mostRaces bounds how often one change is decided again because another server wrote first.
const mostRaces = 32

// Commit stores, in a job, what decide drafts from the machine's state. If another server
// wrote first, the machine catches up and decide runs again. The error is decide's, or the store's.
//
// The entry is not folded: if stored is true, the caller must give the machine the state that it drafted.
func (l *Log) Commit(decide func() (Draft, error)) (stored bool, err error) {
	justRead := false
	for range mostRaces {
		if l.stale {
			if err := l.CatchUp(); err != nil {
				return false, err
			}
			justRead = true
		}
		draft, refusal := decide()
		if refusal != nil || draft.Entry == nil {
			if justRead {
				return false, refusal
			}
			// A copy may lag, so it says neither no nor "already so" before it has caught up.
			l.stale = true
			continue
		}
		// Any failure leaves the copy stale, so after a conflict the next round catches up first.
		err := l.append(draft)
		if !errors.Is(err, store.ErrConflict) {
			return err == nil, err
		}
	}
	return false, ErrBusy
}

func (l *Log) append(draft Draft) error {
	next := draft.appendTo(l.key, l.head)
	if err := l.runner.store.Append(l.runner.ctx, next); err != nil {
		l.stale = true
		return err
	}
	l.head = next.Head()
	l.timer.ours = true
	l.timer.wrote = true
	return nil
}

// Delete removes the log from the store, in a job. It fails with store.ErrConflict if the copy lags.
func (l *Log) Delete() error {
	if err := l.runner.store.Delete(l.runner.ctx, l.key, l.head); err != nil {
		l.stale = true
		return err
	}
	l.drop(l.kind.NotFound)
	return nil
}

// Create stores a log's first entry. It fails with store.ErrConflict if the code is taken.
func (r *Runner) Create(ctx context.Context, kind *Kind, code string, first Draft) error {
	return r.store.Append(ctx, first.appendTo(kind.Key(code), store.Head{}))
}
