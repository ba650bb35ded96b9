package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/protocol"
)

const (
	// answerWithin is how long a server that owes an answer may be silent before it counts as gone.
	answerWithin = 10 * time.Second
	// quietFor is the same when it owes none. It pings every 25 s.
	quietFor = 80 * time.Second

	firstRetry, longestRetry = 200 * time.Millisecond, 3 * time.Second
)

var writeBuffers sync.Pool

// dialer reaches the server in the way that the HTTP calls do.
func (c *Client) dialer() *websocket.Dialer {
	dialer := &websocket.Dialer{HandshakeTimeout: answerWithin, ReadBufferSize: 1024, WriteBufferPool: &writeBuffers}
	if transport, ok := cmp.Or(cmp.Or(c.HTTP, http.DefaultClient).Transport, http.DefaultTransport).(*http.Transport); ok {
		transport = transport.Clone()
		dialer.Proxy, dialer.NetDialContext, dialer.TLSClientConfig = transport.Proxy, transport.DialContext, transport.TLSClientConfig
		if dialer.TLSClientConfig != nil {
			dialer.TLSClientConfig.NextProtos = nil // a WebSocket cannot begin over HTTP/2
		}
	}
	return dialer
}

// connect dials, says hello, takes the state in, and sends again what is unanswered.
func (t *Table) connect(ctx context.Context, home string, again bool) (*websocket.Conn, error) {
	address := "ws" + strings.TrimPrefix(routeURL(home, "tables/"+url.PathEscape(t.code)+"/ws"), "http")
	conn, response, err := t.client.dialer().DialContext(ctx, address, t.client.header())
	if response != nil {
		defer func() { _ = response.Body.Close() }()
	}
	if errors.Is(err, websocket.ErrBadHandshake) {
		return nil, refusalIn(response)
	} else if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	conn.SetReadLimit(largestAnswer)
	_ = conn.SetReadDeadline(time.Now().Add(answerWithin))
	err = conn.WriteJSON(protocol.Command{Type: protocol.Hello, Token: t.client.Token, Again: again})
	for message := (protocol.Message{}); err == nil && message.Type != protocol.StateMessage; {
		message, err = t.receive(conn)
		if err == nil {
			err = refusalOf(message)
		}
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	conn.SetPingHandler(func(data string) error {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.expect(conn)
		return conn.WriteControl(websocket.PongMessage, []byte(data), time.Now().Add(answerWithin))
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	t.conn = conn
	t.expect(conn)
	for _, p := range t.pending {
		t.write(p.command)
	}
	return conn, nil
}

func (t *Table) stayConnected(conn *websocket.Conn) {
	defer close(t.done)
	homes := append([]string{t.client.URL}, t.client.Spares...)
	for tries := 0; ; {
		err := t.listen(conn)
		if t.hooks.Lost != nil && t.ctx.Err() == nil && !final(err) {
			t.hooks.Lost(err)
		}
		for pause := firstRetry; err != nil; pause = min(pause*3/2, longestRetry) {
			if final(err) {
				t.end(err)
			}
			select {
			case <-t.ctx.Done():
				return
			case <-time.After(pause/2 + rand.N(pause)): // or a restart would bring every client back at once
			}
			tries++
			conn, err = t.connect(t.ctx, homes[tries%len(homes)], true)
		}
	}
}

// final reports whether reconnecting would only be refused in the same way.
func final(err error) bool {
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	return refused && refusal.Code != protocol.Unavailable && refusal.Code != protocol.RateLimited ||
		websocket.IsCloseError(err, websocket.CloseMessageTooBig)
}

// listen reads until the connection ends, and returns why it did.
func (t *Table) listen(conn *websocket.Conn) error {
	defer context.AfterFunc(t.ctx, func() { _ = conn.Close() })()
	var last protocol.Message
	for {
		message, err := t.receive(conn)
		if err == nil {
			last = message
			continue
		}
		_ = conn.Close()
		t.mu.Lock()
		t.conn = nil
		t.mu.Unlock()
		refusal := refusalOf(last)
		if refusal != nil && websocket.IsCloseError(err, protocol.CloseRefused) {
			return refusal
		}
		return err
	}
}

func (t *Table) receive(conn *websocket.Conn) (message protocol.Message, err error) {
	_, frame, err := conn.ReadMessage()
	if err == nil {
		err = json.Unmarshal(frame, &message)
	}
	view := t.View()
	if err == nil {
		view, err = fold(view, message)
	}
	if err != nil {
		return message, err
	}
	if t.hooks.Message != nil {
		t.hooks.Message(message, view)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if message.View != nil {
		close(t.changed)
		t.view, t.changed = view, make(chan struct{})
	}
	for _, p := range t.pending {
		if p.command.ID == message.Re {
			select {
			case p.answer <- message:
			default:
			}
		}
	}
	t.expect(t.conn)
	return message, nil
}

func (t *Table) forget(p *pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pending = slices.DeleteFunc(t.pending, func(other *pending) bool { return other == p })
	t.expect(t.conn)
}

// write sends a command if there is a connection; if that fails, the next one will. t.mu is held.
func (t *Table) write(command protocol.Command) {
	if t.conn == nil {
		return
	}
	t.expect(t.conn)
	_ = t.conn.SetWriteDeadline(time.Now().Add(answerWithin))
	if t.conn.WriteJSON(command) != nil {
		_ = t.conn.Close()
	}
}

// expect sets how long the server may now be silent. t.mu is held.
func (t *Table) expect(conn *websocket.Conn) {
	switch {
	case conn == nil:
	case len(t.pending) > 0:
		_ = conn.SetReadDeadline(time.Now().Add(answerWithin))
	default:
		_ = conn.SetReadDeadline(time.Now().Add(quietFor))
	}
}
