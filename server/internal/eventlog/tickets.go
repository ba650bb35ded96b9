package eventlog

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

var errNoTicket = errors.New("the player has no ticket to that event")

// IssueTicket must come before a player enters an event. It is harmless when repeated.
func (all *Logs) IssueTicket(ctx context.Context, code, player string) error {
	err := all.tickets.Create(ctx, event.TicketCode(code, player), event.Ticket{Player: player, Created: all.store.Now().UnixMilli()})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// lookAtTicket deletes a ticket whose event is gone. Whatever else is wrong with that, the ticket waits for the next look.
func (all *Logs) lookAtTicket(ctx context.Context, code string, ticket event.Ticket) error {
	if _, err := all.Read(ctx, event.OfTicket(code)); errors.Is(err, ErrNoEvent) {
		return all.tickets.Discard(ctx, code)
	}
	_, err := all.tickets.Change(ctx, code, func(event.Ticket, time.Time) (*event.Ticket, error) { return &ticket, nil })
	return err
}

func isGoneOrDamaged(err error) bool {
	return errors.Is(err, ErrNoEvent) || errors.Is(err, store.ErrDamaged)
}

// ofTicket returns the event that a row of a player's tickets stands for, or nil if that does not know them.
func (all *Logs) ofTicket(ctx context.Context, row store.Row, player string) (*event.View, error) {
	code := event.OfTicket(row.Table)
	e, err := all.Read(ctx, code)
	switch {
	case isGoneOrDamaged(err):
		return nil, nil
	case err != nil || !e.Knows(player):
		return nil, err
	default:
		return e.View(code), nil
	}
}

// LatestOf lists the last events that a player has made or entered.
func (all *Logs) LatestOf(ctx context.Context, player string) (protocol.EventList, error) {
	list := protocol.EventList{Events: []protocol.EventListing{}}
	rows, _, err := all.store.List(ctx, store.Page{List: event.TicketList(player), Limit: event.MostOrganised, NewestFirst: true})
	for _, row := range rows {
		view, err := all.ofTicket(ctx, row, player)
		if err != nil {
			return list, err
		}
		if view != nil {
			list.Events = append(list.Events, view.Listing(view.Code()))
		}
	}
	return list, err
}

// DataOf returns what events keep of a player.
func (all *Logs) DataOf(ctx context.Context, player string) ([]protocol.PlayerEvent, error) {
	data := []protocol.PlayerEvent{}
	err := store.EachRow(ctx, all.store, event.TicketList(player), func(row store.Row) error {
		view, err := all.ofTicket(ctx, row, player)
		if view != nil {
			data = append(data, view.About(player))
		}
		return err
	})
	return data, err
}

// Ban takes a player who is banned out of their events. Their results stay, since others played against them.
func (all *Logs) Ban(ctx context.Context, player string) error {
	return store.EachRow(ctx, all.store, event.TicketList(player), func(row store.Row) error {
		code := event.OfTicket(row.Table)
		e, err := all.logs.Change(ctx, code, func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Erase(player), nil })
		if err == nil && e.Deserted() {
			err = all.logs.Delete(ctx, code, event.Event.Deserted)
		}
		if isGoneOrDamaged(err) {
			return nil
		}
		return err
	})
}

// Erase is Ban for a player who is deleted. Their tickets go too.
func (all *Logs) Erase(ctx context.Context, player string) error {
	if err := all.Ban(ctx, player); err != nil {
		return err
	}
	return store.EachRow(ctx, all.store, event.TicketList(player), func(row store.Row) error { return all.store.Discard(ctx, row.Table) })
}
