package room

import (
	"sync"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

var changes = sync.Pool{New: func() any { return new(table.Change) }}

// commit is the way of every change: decide, append, apply, show. On success it has sent the answer.
func (r *room) commit(decide func(*table.Change) error, answer answer) error {
	began := r.log.Now()
	change := changes.Get().(*table.Change)
	defer changes.Put(change)
	stored, err := r.log.Commit(func() (runner.Draft, error) {
		change.Restart(r.table, r.log.Now())
		if r.presence.following {
			change.Offline = r.offline.since
		}
		if err := decide(change); err != nil {
			return runner.Draft{}, err
		}
		draft, err := draftOf(change)
		draft.Deadline = r.storedDeadline(&change.Table, draft.Deadline)
		return draft, err
	})
	if err != nil {
		return err
	}
	if !stored {
		r.acknowledge(answer)
		return nil
	}
	*r.table = change.Table
	r.show(update{onlyMoves: change.OnlyMoves(), answer: answer})
	r.callAbsent()
	r.measure(change, r.log.Now().Sub(began).Seconds())
	return nil
}

func draftOf(change *table.Change) (runner.Draft, error) {
	if change.Empty() {
		return runner.Draft{}, nil
	}
	entry, err := change.Entry()
	if err != nil {
		return runner.Draft{}, err
	}
	_, deadline := change.Deadline()
	draft := runner.Draft{Entry: entry, Replace: change.Replaces(), Deadline: deadline}
	if change.OnlyMoves() {
		return draft, nil
	}
	index := change.Index()
	summary, err := index.Summary()
	draft.Index = &store.Index{Created: index.Created.UnixMilli(), Summary: summary, Lists: index.Lists, Claims: index.Claims}
	return draft, err
}

func (r *room) measure(change *table.Change, seconds float64) {
	meters := &r.config.Meters
	if change.Moves() {
		meters.Moves.Inc()
		meters.MoveToBroadcast.Observe(seconds)
	}
	if waited, matched := change.Matched(); matched {
		meters.TimeToMatch.Observe(waited.Seconds())
	}
}
