package eventlog

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// List returns all events, newest first. One that cannot be read has only its code.
func (all *Logs) List(ctx context.Context) (listed []protocol.EventListing, err error) {
	err = store.EachRow(ctx, all.store, event.AllList, func(row store.Row) error {
		code := all.logs.CodeOf(row.Table)
		listing := protocol.EventListing{Code: code}
		if e, err := all.Read(ctx, code); err == nil {
			listing = e.Listing(code)
		}
		listed = append(listed, listing)
		return nil
	})
	return listed, err
}

// End stops an event's round and makes that the last, for the server's host.
func (all *Logs) End(ctx context.Context, typed string) error {
	_, err := all.end(ctx, typed)
	return err
}

// Delete is End that also removes the event, even one that is damaged.
func (all *Logs) Delete(ctx context.Context, typed string) error {
	code, err := all.end(ctx, typed)
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		return err
	}
	return all.logs.Discard(ctx, code)
}

func (all *Logs) end(ctx context.Context, typed string) (code string, err error) {
	code, err = room.ParseCode(typed)
	if err != nil {
		return "", ErrNoEvent
	}
	_, err = all.Change(ctx, code, func(e event.Event, _ time.Time) (*event.Fact, error) { return e.End("") })
	return code, err
}
