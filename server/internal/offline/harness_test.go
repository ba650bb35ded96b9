package offline

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

var errFull = errors.New("the storage is full")

// A memory is a [Store]. Its JSON is that of the fixtures.
type memory struct {
	Logs map[string][]string `json:"logs"`
	Text string              `json:"shelf"`
	// full fails writes, and blocked fails reads too.
	full, blocked bool
}

func newMemory() *memory { return &memory{Logs: map[string][]string{}} }

func (m *memory) Entries(code string, from int) ([]string, error) {
	if m.blocked {
		return nil, errFull
	}
	log := m.Logs[code]
	return slices.Clone(log[min(from, len(log)):]), nil
}

func (m *memory) Shelf() (string, error) {
	if m.blocked {
		return "", errFull
	}
	return m.Text, nil
}

func (m *memory) Write(w Write) error {
	switch {
	case m.full || m.blocked:
		return errFull
	case w.Shelf != "" && w.ShelfWas != m.Text, len(w.Entries) > 0 && len(m.Logs[w.Code]) != w.At:
		return ErrConflict
	}
	if len(w.Entries) > 0 {
		m.Logs[w.Code] = append(m.Logs[w.Code], w.Entries...)
	}
	maps.DeleteFunc(m.Logs, func(code string, _ []string) bool { return w.DropAll || slices.Contains(w.Drop, code) })
	if w.Shelf != "" {
		m.Text = w.Shelf
	}
	return nil
}

// An exchange is an input, its time, and all that came of it.
type exchange struct {
	At      int64    `json:"at"`
	Input   string   `json:"input"`
	Outputs []string `json:"outputs"`
}

const socket = 1

// A tab is a page with a device of its own, and one socket.
type tab struct {
	*testing.T
	device *Device
	now    time.Time
	due    time.Time
	lastID int

	code    string
	view    protocol.View
	keys    map[string]json.RawMessage
	closed  *protocol.Refusal
	unsaved bool
	answers map[int]Output
	replies map[string]protocol.Message
	history []exchange
}

func newTab(t *testing.T, store Store, seed byte) *tab {
	p := &tab{
		T: t, now: time.UnixMilli(1_800_000_000_000), lastID: 1000 * int(seed),
		answers: map[int]Output{}, replies: map[string]protocol.Message{},
	}
	p.device = New(Config{Store: store, Now: func() time.Time { return p.now }, Seed: [32]byte{seed}, Post: p.receive})
	p.input(Input{Kind: Rename, Name: "Ann"})
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func text(value any) string { return string(must(json.Marshal(value))) }

func (p *tab) input(in Input) {
	p.history = append(p.history, exchange{p.now.UnixMilli(), text(in), []string{}})
	p.due = p.device.Handle(in)
}

func (p *tab) receive(out Output) {
	last := &p.history[len(p.history)-1]
	last.Outputs = append(last.Outputs, text(out))
	p.unsaved = out.Unsaved
	switch {
	case out.ID != socket:
		p.answers[out.ID] = out
		return
	case out.Refusal != nil:
		p.closed = out.Refusal
		return
	}
	var message protocol.Message
	must(0, json.Unmarshal(out.Body, &message))
	p.replies[message.Re] = message
	if message.Type == protocol.StateMessage {
		p.keys = nil
	}
	if message.View != nil {
		must(0, json.Unmarshal(message.View, &p.keys))
		p.view = protocol.View{}
		must(0, json.Unmarshal([]byte(text(p.keys)), &p.view))
	}
}

func (p *tab) tick() {
	p.Helper()
	if p.due.IsZero() {
		p.Fatalf("nothing is due in phase %s", p.view.Phase)
	}
	if p.due.After(p.now) {
		p.now = p.due
	}
	p.input(Input{Kind: Tick})
}

func (p *tab) request(route, body string) Output {
	p.lastID++
	in := Input{Kind: Request, ID: p.lastID, Route: route}
	if body != "" {
		in.Body = []byte(body)
	}
	p.input(in)
	for p.answers[in.ID].ID == 0 {
		p.tick()
	}
	return p.answers[in.ID]
}

func get[T any](p *tab, path string) (value T) {
	p.Helper()
	out := p.request("GET "+path, "")
	if out.Refusal != nil {
		p.Fatalf("GET %s: %v", path, out.Refusal)
	}
	must(0, json.Unmarshal(out.Body, &value))
	return value
}

func (p *tab) matches() protocol.DeviceMatches { return get[protocol.DeviceMatches](p, "matches") }

func (p *tab) open(code string) {
	p.code, p.closed, p.view = code, nil, protocol.View{}
	p.input(Input{Kind: Send, ID: socket, Code: code, Body: []byte(`{"type":"hello"}`)})
}

func (p *tab) try(cmd protocol.Command) protocol.Message {
	p.lastID++
	cmd.ID = fmt.Sprint(p.lastID)
	p.input(Input{Kind: Send, ID: socket, Code: p.code, Body: []byte(text(cmd))})
	return p.replies[cmd.ID]
}

func (p *tab) send(cmd protocol.Command) protocol.Message {
	p.Helper()
	reply := p.try(cmd)
	if reply.Type != protocol.PatchMessage {
		p.Fatalf("%s is answered by %s", text(cmd), text(reply))
	}
	return reply
}

// begin starts a match, and waits for the player's first turn.
func (p *tab) begin(setup string) string {
	p.Helper()
	out := p.request("POST tables", setup)
	if out.Refusal != nil {
		p.Fatal(out.Refusal)
	}
	var made protocol.TableCode
	must(0, json.Unmarshal(out.Body, &made))
	p.open(made.Code)
	p.send(protocol.Command{Type: protocol.Entropy, Bytes: "000102030405060708090a0b0c0d0e0f"})
	p.send(protocol.Command{Type: protocol.Start})
	p.await()
	return made.Code
}

func (p *tab) finished() bool { return p.view.Phase == protocol.Finished }

// await lets the bots play until the player is on turn, or the match is over.
func (p *tab) await() {
	for p.view.Legal == nil && !p.finished() {
		p.tick()
	}
}

// choice returns a legal move.
func (p *tab) choice() protocol.Command {
	legal, cmd := p.view.Legal, protocol.Command{Turn: new(p.view.Turn.ID)}
	switch {
	case legal.BlindNil || legal.BlindContract || len(p.view.Hand) == 0:
		cmd.Type = protocol.Look
	case legal.Say:
		cmd.Type, cmd.Sure, cmd.Possible = protocol.Say, new(2), new(1)
	case legal.Pass > 0:
		cmd.Type, cmd.Cards = protocol.Pass, engine.CardsOf(p.view.Hand[:legal.Pass]...)
	case len(legal.Bids) > 0:
		cmd.Type, cmd.Tricks = protocol.Bid, new(legal.Bids[min(2, len(legal.Bids)-1)])
	default:
		cmd.Type, cmd.Card = protocol.PlayCard, new(p.view.Hand[slices.IndexFunc(p.view.Hand, legal.Cards.Has)])
	}
	return cmd
}

func (p *tab) play(turns int) {
	p.Helper()
	for range turns {
		p.send(p.choice())
		p.await()
	}
}

func (p *tab) playDeals(deals int) {
	p.Helper()
	for len(p.view.Sheet) < deals && !p.finished() {
		p.play(1)
	}
}

func (p *tab) want(what string, got, want any) {
	p.Helper()
	if text(got) != text(want) {
		p.Errorf("%s:\n got %s\nwant %s", what, text(got), text(want))
	}
}
