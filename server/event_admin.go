package server

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Events returns all events, newest first. One that cannot be read has only its code.
func (a Admin) Events(ctx context.Context) ([]protocol.EventListing, error) {
	response, err := a.run(ctx, adminRequest{Command: "events"})
	return response.Events, err
}

// EndEvent stops an event's round where it stands, and makes that the last.
func (a Admin) EndEvent(ctx context.Context, code string) error {
	_, err := a.run(ctx, adminRequest{Command: "end-event", Target: code})
	return err
}

// DeleteEvent ends an event and deletes its standings, also if it is damaged. Its tables are kept as any others.
func (a Admin) DeleteEvent(ctx context.Context, code string) error {
	_, err := a.run(ctx, adminRequest{Command: "delete-event", Target: code})
	return err
}

func (all *events) listAll(ctx context.Context) (listed []protocol.EventListing, err error) {
	err = all.eachRow(ctx, event.AllList, func(row store.Row) error {
		code := strings.TrimPrefix(row.Table, eventKey(""))
		listing := protocol.EventListing{Code: code}
		if e, err := all.read(ctx, code); err == nil {
			listing = e.Listing(code)
		}
		listed = append(listed, listing)
		return nil
	})
	return listed, err
}

func (all *events) endForHost(ctx context.Context, typed string, andDelete bool) error {
	code, err := room.ParseCode(typed)
	if err != nil {
		return errNoEvent
	}
	_, err = all.change(ctx, code, func(e event.Event, _ time.Time) (*event.Fact, error) { return e.End("") })
	switch {
	case andDelete && errors.Is(err, store.ErrDamaged):
		return all.store.Discard(ctx, eventKey(code))
	case andDelete && err == nil:
		return all.logs.Delete(ctx, code, func(event.Event) bool { return true })
	default:
		return err
	}
}
