package room

import (
	"context"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// A Snapshot is a copy of a table, and the last entry that it holds.
type Snapshot struct {
	Table *table.Table
	Head  store.Head
}

// Table returns a copy of a table, no older than what was stored at the call.
func (rooms *Registry) Table(ctx context.Context, code string) (*table.Table, error) {
	snapshot, err := rooms.Read(ctx, code, Snapshot{})
	return snapshot.Table, err
}

// Read returns a snapshot no older than what was stored at the call. If last, which may be zero, is
// still that, it costs one short read of the store. A room in use waits for no read that it does not need itself.
func (rooms *Registry) Read(ctx context.Context, code string, last Snapshot) (Snapshot, error) {
	if last.Table == nil {
		inUse := false
		err := rooms.call(ctx, code, func(r *room) (err error) {
			inUse = r.log.Current()
			last, err = r.snapshot(!inUse)
			return err
		})
		if err != nil || !inUse {
			return last, err
		}
	}
	tail, err := rooms.config.Runner.Read(ctx, &rooms.kind, code, last.Head)
	if err != nil {
		return Snapshot{}, err
	}
	if tail.Head == last.Head {
		return last, nil
	}
	var latest Snapshot
	err = rooms.call(ctx, code, func(r *room) (err error) {
		head := r.log.Head()
		hasTail := head == tail.Head || head.Seq > tail.Head.Seq && !tail.FromStart
		latest, err = r.snapshot(!hasTail)
		return err
	})
	return latest, err
}

func (r *room) snapshot(catchUp bool) (Snapshot, error) {
	if catchUp {
		if err := r.log.CatchUp(); err != nil {
			return Snapshot{}, err
		}
	}
	return Snapshot{new(*r.table), r.log.Head()}, nil
}
