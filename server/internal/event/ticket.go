package event

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// TicketKind names the logs of tickets.
const TicketKind = "ticket"

// A Ticket is how a player's events are found. It is a log of its own, because an event's index
// is written with every entry, and could not name a thousand lists. It is stored before the
// player enters, so there may be one for an event that does not know them, but never none.
type Ticket struct {
	Player  string `json:"player"`
	Created int64  `json:"created"`
	checked time.Time
}

// TicketCode returns the code of a player's ticket to an event.
func TicketCode(event, player string) string { return event + "-" + player }

// OfTicket returns the code of the event, from a ticket's code or its key in the store.
func OfTicket(ticket string) string {
	event, _, _ := strings.Cut(strings.TrimPrefix(ticket, TicketKind+"/"), "-")
	return event
}

// TicketList has a player's tickets.
func TicketList(player string) string { return "tickets/" + player }

// Apply returns the ticket after a fact, which is the whole ticket again.
func (Ticket) Apply(fact Ticket, at time.Time) (Ticket, error) {
	fact.checked = at
	return fact, nil
}

// Deadline returns when to look whether the event is still kept.
func (t Ticket) Deadline() time.Time { return t.checked.Add(30 * 24 * time.Hour) }

// Index puts the ticket in its player's list.
func (t Ticket) Index() *store.Index {
	return &store.Index{Created: t.Created, Summary: json.RawMessage("{}"), Lists: []string{TicketList(t.Player)}}
}

// Summary returns the one fact that gives this ticket.
func (t Ticket) Summary() Ticket { return t }
