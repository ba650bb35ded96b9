package room

import (
	"context"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

const (
	// callWithin is for how long after a turn has begun, or downtime has ended, its person is called if they are
	// away. It is longer than the socket of a sleeping phone can look open.
	callWithin = 2 * time.Minute
	// callAgainAfter is when a sweep opens a table whose person was called, in case that server died before it could send.
	callAgainAfter = 8 * time.Second
)

// absentOnTurn returns the turn of a slow match, if it is new and its person is not known to be at the table.
func (r *room) absentOnTurn(t *table.Table) (table.Wait, bool) {
	wait, waits := t.Waits()
	if !waits || r.presence.online[wait.Player] || !t.Slow() {
		return wait, false
	}
	return wait, r.log.Now().Sub(latest(wait.Since, r.config.Runner.ResumedAt())) < callWithin
}

// callAbsent may run any number of times for one turn, on any server.
func (r *room) callAbsent() {
	if wait, absent := r.absentOnTurn(r.table); absent && r.config.Call != nil {
		r.config.Call(r.log.Code(), wait)
	}
}

// storedDeadline brings a deadline forward if someone is to be called. Nothing
// is due then, but whichever server takes it up reads the log, and so calls them.
func (r *room) storedDeadline(t *table.Table, deadline time.Time) time.Time {
	if _, absent := r.absentOnTurn(t); !absent || r.config.Call == nil {
		return deadline
	}
	return runner.Earliest(deadline, r.log.Now().Add(callAgainAfter))
}

// Sees reports whether a player has a socket at a table, on any server.
func (rooms *Registry) Sees(ctx context.Context, code, player string) (bool, error) {
	var here bool
	err := rooms.call(ctx, code, func(r *room) error {
		here = slices.ContainsFunc(r.viewers.all(), func(v *Visit) bool { return v.player == player })
		return nil
	})
	if err != nil {
		return false, err
	}
	elsewhere, err := rooms.config.Store.Elsewhere(ctx, code)
	return here || slices.Contains(elsewhere.Players, player), err
}

// A TurnMark says who was on turn when a table's log ended at some entry.
type TurnMark struct {
	// Player is "" if play waited for no person.
	Player string
	head   store.Head
}

// OnTurn returns who is on turn. If the table has not changed since last, which may be zero, it costs one short read of the store.
func (rooms *Registry) OnTurn(ctx context.Context, code string, last TurnMark) (TurnMark, error) {
	if last.head != (store.Head{}) {
		tail, err := rooms.config.Runner.Read(ctx, &rooms.kind, code, last.head)
		if err != nil || tail.Head == last.head {
			return last, err
		}
	}
	snapshot, err := rooms.Read(ctx, code, Snapshot{})
	if err != nil {
		return TurnMark{}, err
	}
	mark := TurnMark{head: snapshot.Head}
	if wait, waits := snapshot.Table.Waits(); waits {
		mark.Player = wait.Player
	}
	return mark, nil
}
