// Package offline plays matches against bots with no server: the same table, bots and coach,
// behind the socket's own messages and a few of the routes. The folder wasm makes a browser's program of it.
//
// As on a server, a match is its log, and a move is stored before it is shown. The package
// uses no clock, network, file, goroutine or random source: its [Config] has those.
package offline

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/spades/spades/server/protocol"
)

// Config is all that a [Device] has of the world.
type Config struct {
	Store Store
	Now   func() time.Time
	// Seed is 256 fresh random bits. Every code, shuffle and bot's seed comes from it.
	Seed [32]byte
	// Post sends to the page.
	Post func(Output)
}

// An Input is a message from the page. Its Kind says which other fields it has.
type Input struct {
	Kind InputKind `json:"kind"`
	// ID is the page's number for a socket or a request.
	ID   int    `json:"id,omitempty"`
	Code string `json:"code,omitempty"`
	Name string `json:"name,omitempty"`
	// Route is a method and a path, such as "GET tables/CODE/record".
	Route string          `json:"route,omitempty"`
	Body  json.RawMessage `json:"body,omitempty"`
}

// An InputKind says what an [Input] asks for.
type InputKind string

// The kinds, each with its fields.
const (
	// Send (ID, Code, Body) is a command on a socket. A hello opens the socket.
	Send InputKind = "send"
	// Close (ID) ends a socket.
	Close InputKind = "close"
	// Request (ID, Route, Body) gets one answer.
	Request InputKind = "request"
	// Rename (Name) says what the player is called. That is never stored.
	Rename InputKind = "rename"
	// Changed says that another tab has written to the store.
	Changed InputKind = "changed"
	// Tick does one piece of the work that is due.
	Tick InputKind = "tick"
)

// An Output is a message to the page.
type Output struct {
	// ID is that of a socket or a request, or 0 if only Unsaved has changed.
	ID int `json:"id"`
	// Body is a socket's message, or a request's answer.
	Body json.RawMessage `json:"body,omitempty"`
	// Refusal fails the request, or ends the socket.
	Refusal *protocol.Refusal `json:"refusal,omitempty"`
	// Unsaved is true while the store lacks something that the page was shown.
	Unsaved bool `json:"unsaved,omitempty"`
}

// A Device is one tab's program. Several may share a store. It is not safe for concurrent use.
type Device struct {
	config Config
	random *rand.ChaCha8
	name   string
	// matches has those that a socket looks at, and those that the store lacks a part of.
	matches map[string]*match
	sockets map[int]*match
	reviews []review
	// toldUnsaved is what the page last heard.
	toldUnsaved bool
}

// New returns a device that has read nothing yet.
func New(config Config) *Device {
	return &Device{config: config, random: rand.NewChaCha8(config.Seed), matches: map[string]*match{}, sockets: map[int]*match{}}
}

// Handle carries out an input. It returns when a [Tick] is next due, or the zero time if none is.
func (d *Device) Handle(in Input) time.Time {
	switch in.Kind {
	case Send:
		d.receive(in)
	case Close:
		delete(d.sockets, in.ID)
	case Request:
		d.serve(in)
	case Rename:
		d.name = in.Name
		for _, m := range d.inMemory() {
			d.show(m, answer{})
		}
	case Changed:
		for _, m := range d.inMemory() {
			// A failure has closed the match's sockets, or will be met again by its next move.
			_ = d.catchUp(m)
		}
	case Tick:
		d.tick()
	}
	maps.DeleteFunc(d.matches, func(_ string, m *match) bool { return !m.unsaved() && len(d.socketsAt(m)) == 0 })
	if d.unsaved() != d.toldUnsaved {
		d.post(Output{})
	}
	return d.nextTick()
}

// inMemory has a fixed order, so that the same inputs give the same outputs.
func (d *Device) inMemory() (all []*match) {
	for _, code := range slices.Sorted(maps.Keys(d.matches)) {
		all = append(all, d.matches[code])
	}
	return all
}

func (d *Device) unsaved() bool { return slices.ContainsFunc(d.inMemory(), (*match).unsaved) }

func (d *Device) names() map[string]string { return map[string]string{protocol.DevicePlayer: d.name} }

func (d *Device) post(out Output) {
	d.toldUnsaved = d.unsaved()
	out.Unsaved = d.toldUnsaved
	d.config.Post(out)
}

// answer posts a value, or else the refusal that err stands for.
func (d *Device) answer(id int, value any, err error) {
	var body []byte
	if err == nil {
		body, err = json.Marshal(value)
	}
	d.post(Output{ID: id, Body: body, Refusal: refusalOf(err)})
}

func refusalOf(err error) *protocol.Refusal {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		return refusal
	}
	// Not Unavailable, after which the page would send the same again for ever.
	return protocol.Refuse(protocol.Forbidden, protocol.DeviceFailed, "%v", err)
}

func badMessage(format string, args ...any) error {
	return protocol.Refuse(protocol.BadMessage, "", format, args...)
}
