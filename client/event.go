package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/spades/spades/server/protocol"
)

// NewEvent makes an event that the player organises, and returns its code.
func (c *Client) NewEvent(ctx context.Context, event protocol.NewEvent) (string, error) {
	var made protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "events", event, &made)
	return made.Code, err
}

// MyEvents returns the latest events that the player organises or has entered.
func (c *Client) MyEvents(ctx context.Context) (list protocol.EventList, err error) {
	err = c.Call(ctx, http.MethodGet, "me/events", nil, &list)
	return list, err
}

// An Event calls the routes of one event. Each change returns the player's own part of the event after it.
type Event struct {
	client *Client
	route  string
}

// Event returns the way to the event with that code. It makes no request.
func (c *Client) Event(code string) Event { return Event{c, "events/" + url.PathEscape(code)} }

// Get returns the whole event, with the tables of its last round.
func (e Event) Get(ctx context.Context) (protocol.EventView, error) { return e.get(ctx, "") }

// Round is [Event.Get] with the tables of another round.
func (e Event) Round(ctx context.Context, round int) (protocol.EventView, error) {
	return e.get(ctx, fmt.Sprint("?round=", round))
}

// Top is [Event.Get] with at most that many tables and lines of the standings. With 0, it is the cheap way to find one's table.
func (e Event) Top(ctx context.Context, rows int) (protocol.EventView, error) {
	return e.get(ctx, fmt.Sprint("?rows=", rows))
}

func (e Event) get(ctx context.Context, query string) (event protocol.EventView, err error) {
	err = e.client.Call(ctx, http.MethodGet, e.route+query, nil, &event)
	return event, err
}

// CSV returns the standings for a spreadsheet.
func (e Event) CSV(ctx context.Context) ([]byte, error) {
	return e.client.fetch(ctx, http.MethodGet, e.route+"/standings.csv", nil)
}

// Delays tells an organiser whom the tables wait for.
func (e Event) Delays(ctx context.Context) (delays protocol.EventDelays, err error) {
	err = e.client.Call(ctx, http.MethodGet, e.route+"/delays", nil, &delays)
	return delays, err
}

func (e Event) change(ctx context.Context, method, route string, body any) (own protocol.EventOwn, err error) {
	err = e.client.Call(ctx, method, e.route+route, body, &own)
	return own, err
}

// Enter has the player seated from the next round on. with is "", or the id of an entrant who is to be their fixed partner.
func (e Event) Enter(ctx context.Context, with string) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/entrants", protocol.EventEntry{With: with})
}

// SetStatus has an entrant sit out, come back, leave, or be removed. The player is an id, or "me".
func (e Event) SetStatus(ctx context.Context, player string, status protocol.EntrantStatus) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPatch, "/entrants/"+url.PathEscape(player), protocol.EntrantChange{Status: status})
}

// Part ends an entrant's fixed pair, if it has not played.
func (e Event) Part(ctx context.Context, player string) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodDelete, "/entrants/"+url.PathEscape(player)+"/partner", nil)
}

// AddOrganiser makes one of an entrant.
func (e Event) AddOrganiser(ctx context.Context, player string) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPut, "/organisers/"+url.PathEscape(player), nil)
}

// DropOrganiser undoes [Event.AddOrganiser].
func (e Event) DropOrganiser(ctx context.Context, player string) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodDelete, "/organisers/"+url.PathEscape(player), nil)
}

// StartRound returns once that round's tables are open. A repeat has no second effect.
func (e Event) StartRound(ctx context.Context, round int) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/rounds", protocol.EventRound{Round: round})
}

// Stop ends a table, or a whole round, where it stands.
func (e Event) Stop(ctx context.Context, stop protocol.EventStop) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/stops", stop)
}

// Correct gives a finished table another final score.
func (e Event) Correct(ctx context.Context, correction protocol.NewCorrection) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/corrections", correction)
}

// Announce says something to all.
func (e Event) Announce(ctx context.Context, text string) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/announcements", protocol.NewAnnouncement{Text: text})
}

// End stops the round in play, and makes it the last.
func (e Event) End(ctx context.Context) (protocol.EventOwn, error) {
	return e.change(ctx, http.MethodPost, "/end", nil)
}
