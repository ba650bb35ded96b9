package client

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A Table is a socket to one table, with the latest view. It is safe for concurrent use.
type Table struct {
	client   Client
	code     string
	hooks    Hooks
	idPrefix string

	ctx  context.Context // ends, with the cause, when the table can no longer be used
	end  context.CancelCauseFunc
	done chan struct{}

	mu      sync.Mutex
	conn    *websocket.Conn // nil while reconnecting
	view    protocol.View
	changed chan struct{} // closed when view changes
	sent    int
	pending []*pending
}

// Hooks let a program see what passes on a socket. They run on the goroutine that reads it, so they must not wait for the table.
type Hooks struct {
	// Message is called with each message, and the view after it.
	Message func(message protocol.Message, view protocol.View)
	// Lost is called when the connection is lost, before the table reconnects.
	Lost func(cause error)
}

type pending struct {
	command protocol.Command
	answer  chan protocol.Message
}

// ErrClosed is the error of a table after Close.
var ErrClosed = errors.New("the table has been closed")

// resendAfter is the pause before a command that met "unavailable" is sent again.
const resendAfter = 300 * time.Millisecond

// Join opens a socket to a table, and returns once it has the view. A player who
// has a seat there is in it; anyone else watches. ctx bounds only the joining.
func (c *Client) Join(ctx context.Context, code string, hooks Hooks) (*Table, error) {
	t := &Table{client: *c, code: code, hooks: hooks, idPrefix: rand.Text()[:8], done: make(chan struct{}), changed: make(chan struct{})}
	conn, err := t.connect(ctx, c.URL, false)
	if err != nil {
		return nil, err
	}
	t.ctx, t.end = context.WithCancelCause(context.WithoutCancel(ctx))
	go t.stayConnected(conn)
	return t, nil
}

// Close ends the socket. The player keeps their seat.
func (t *Table) Close() {
	t.end(ErrClosed)
	<-t.done
}

// View returns the latest view. Later messages do not change it.
func (t *Table) View() protocol.View {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.view
}

// Wait returns the latest view, once that is one for which until is true. It may skip views that pass quickly.
func (t *Table) Wait(ctx context.Context, until func(protocol.View) bool) (protocol.View, error) {
	for {
		t.mu.Lock()
		view, changed := t.view, t.changed
		t.mu.Unlock()
		if until(view) {
			return view, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return view, ctx.Err()
		case <-t.ctx.Done():
			return view, context.Cause(t.ctx)
		}
	}
}

// Do sends a command, with a fresh id unless it has one, and returns its answer.
// Success means that the effect is stored, and that the view shows it. Until ctx
// ends, Do sends the command again after a reconnect and after "unavailable".
func (t *Table) Do(ctx context.Context, command protocol.Command) (protocol.Message, error) {
	p := &pending{command, make(chan protocol.Message, 1)}
	t.await(p)
	defer t.forget(p)
	var resend <-chan time.Time
	for {
		select {
		case answer := <-p.answer:
			if answer.Code != protocol.Unavailable {
				return answer, refusalOf(answer)
			}
			resend = time.After(resendAfter)
		case <-resend:
			t.mu.Lock()
			t.write(p.command)
			t.mu.Unlock()
		case <-ctx.Done():
			return protocol.Message{}, ctx.Err()
		case <-t.ctx.Done():
			return protocol.Message{}, context.Cause(t.ctx)
		}
	}
}

func (t *Table) await(p *pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.sent++
	if p.command.ID == "" {
		p.command.ID = t.idPrefix + strconv.Itoa(t.sent)
	}
	t.pending = append(t.pending, p)
	t.write(p.command)
}

func refusalOf(message protocol.Message) error {
	if message.Type != protocol.ErrorMessage {
		return nil
	}
	return &protocol.Refusal{Code: message.Code, Reason: message.Reason, Message: message.Text}
}

// Move answers the turn with that id.
func (t *Table) Move(ctx context.Context, turn int, move engine.Move) error {
	command := protocol.Command{Turn: &turn}
	switch move.Kind {
	case engine.MoveBid:
		command.Type, command.Tricks = protocol.Bid, &move.Tricks
	case engine.MoveBlindNil:
		command.Type, command.Tricks, command.Blind = protocol.Bid, new(0), true
	case engine.MoveSay:
		command.Type, command.Sure, command.Possible = protocol.Say, &move.Say.Sure, &move.Say.Possible
	case engine.MoveGoBlind:
		command.Type = protocol.GoBlind
	case engine.MoveLook:
		command.Type = protocol.Look
	case engine.MovePass:
		command.Type, command.Cards = protocol.Pass, move.Cards
	case engine.MovePlay:
		command.Type, command.Card = protocol.PlayCard, &move.Card
	}
	_, err := t.Do(ctx, command)
	return err
}

// Play has choose make each of the player's moves until the match is finished, and
// returns the last view. choose gets views whose Legal is set. A move that came too late is let go.
func (t *Table) Play(ctx context.Context, choose func(protocol.View) engine.Move) (protocol.View, error) {
	for {
		view, err := t.Wait(ctx, func(v protocol.View) bool { return v.Legal != nil || v.Phase == protocol.Finished })
		if err != nil || view.Legal == nil {
			return view, err
		}
		err = t.Move(ctx, view.Turn.ID, choose(view))
		refusal, refused := errors.AsType[*protocol.Refusal](err)
		late := refused && (refusal.Code == protocol.StaleTurn || refusal.Reason == protocol.MatchPaused)
		if err != nil && !late {
			return view, err
		}
	}
}
