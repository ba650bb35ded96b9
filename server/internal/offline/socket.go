package offline

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// An answer is the reply that a socket is owed for a command. The zero one is owed to nobody.
type answer struct {
	socket int
	reply  frame.Reply
}

var errOnlyBots = protocol.Refuse(protocol.Forbidden, "", "a match on a device is one person's, against bots")

func (d *Device) socketsAt(m *match) []int {
	ids := slices.Sorted(maps.Keys(d.sockets))
	return slices.DeleteFunc(ids, func(id int) bool { return d.sockets[id] != m })
}

// receive carries out a command. Its socket gets exactly one answer.
func (d *Device) receive(in Input) {
	var cmd protocol.Command
	err := json.Unmarshal(in.Body, &cmd)
	m := d.sockets[in.ID]
	switch {
	case err != nil:
		var named struct{ ID string }
		_ = json.Unmarshal(in.Body, &named)
		cmd.ID, err = named.ID, badMessage("%v", err)
	case cmd.Type == protocol.Hello:
		d.handleHello(in.ID, in.Code)
	case cmd.Type == protocol.Ping:
		d.answer(in.ID, protocol.Message{Type: protocol.PongMessage, Re: cmd.ID}, nil)
	case m == nil:
		err = badMessage("hello comes first")
	default:
		request := &table.Request{Command: cmd, From: table.Person{ID: protocol.DevicePlayer}}
		err = d.dispatch(m, request, answer{in.ID, frame.Reply{ID: cmd.ID}})
	}
	if refusal := refusalOf(err); refusal != nil {
		d.answer(in.ID, protocol.Message{Type: protocol.ErrorMessage, Re: cmd.ID, Code: refusal.Code, Reason: refusal.Reason, Text: refusal.Message}, nil)
	}
}

func (d *Device) handleHello(socket int, code string) {
	delete(d.sockets, socket)
	m, err := d.find(code)
	if err != nil {
		d.answer(socket, nil, err)
		return
	}
	// Later patches are made against what was last shown.
	d.show(m, answer{})
	d.sockets[socket] = m
	d.post(Output{ID: socket, Body: frame.State(d.moment(m), m.viewpoint())})
}

func (d *Device) dispatch(m *match, request *table.Request, to answer) error {
	// Word of another tab's move may be on its way still, and must not get a good command refused.
	if err := d.catchUp(m); err != nil {
		return err
	}
	switch request.Type {
	case protocol.Sit, protocol.Stand, protocol.Arrange, protocol.Remove, protocol.Configure:
		return errOnlyBots
	case protocol.Rematch:
		return d.rematch(m, to)
	case protocol.AskHint:
		position, err := m.table.HintPosition(request)
		if err != nil {
			return err
		}
		to.reply.Hint = new(driver.Hint(&position, d.random.Uint64(), 0))
	}
	return d.commit(m, to, func(change *table.Change) error { return change.Command(request) })
}

// rematch makes the new table first, so that the old one never points at nothing.
func (d *Device) rematch(m *match, to answer) error {
	err := m.table.CheckRematch(protocol.DevicePlayer)
	code := m.table.Next()
	if err == nil && code == "" {
		code, err = d.create(func(change *table.Change, secret shuffle.Hash) error {
			change.OpenRematch(&m.table, protocol.DevicePlayer, nil, secret)
			return nil
		})
	}
	if err != nil {
		return err
	}
	return d.commit(m, to, func(change *table.Change) error {
		change.MoveOn(code)
		return nil
	})
}

func (d *Device) moment(m *match) frame.Moment {
	now := d.config.Now()
	presence := table.Presence{Names: d.names(), Online: map[string]bool{protocol.DevicePlayer: true}}
	return frame.Moment{Table: &m.table, Version: len(m.entries), Now: now, View: new(m.table.TableView(now, &presence))}
}

// show sends the match's sockets what has changed.
func (d *Device) show(m *match, to answer) {
	own := m.viewpoint()
	var shown engine.BySeat[bool]
	shown[own.Seat] = true
	var patch frame.Patch
	patch.Diff(&m.shown, d.moment(m), shown)
	for _, socket := range d.socketsAt(m) {
		var reply *frame.Reply
		if socket == to.socket {
			reply = &to.reply
		}
		if message := patch.For(own, own, reply); message != nil {
			d.post(Output{ID: socket, Body: bytes.Clone(message)})
		}
	}
}
