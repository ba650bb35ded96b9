package server

import (
	"context"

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
