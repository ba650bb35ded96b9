package server

import (
	"encoding/json"
	"errors"
	"math"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/internal/inbox"
	"github.com/spades/spades/server/internal/outbox"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/protocol"
)

// A socket is one viewer's WebSocket. This file is its sending half, which never blocks, and socket_read.go its reading half.
type socket struct {
	server    *Server
	ws        *websocket.Conn
	in        *inbox.Inbox
	out       *outbox.Conn
	address   netip.Addr
	allowance allowance

	// These belong to the goroutine that is reading.
	wake           func() // has a worker read what has come
	addressCounted bool
	handshake      *handshake // until hello
	code, player   string
	visit          *room.Visit

	sending         sync.Mutex // gorilla allows one writer
	closing         sync.Once
	closed          atomic.Bool
	pingTimer       atomic.Pointer[time.Timer]
	unansweredPings atomic.Int32 // sent since the client was last heard
}

const (
	// A socket that leaves more than mostUnansweredPings unanswered counts as dead.
	mostUnansweredPings = 3
	// closeTimeout is how long a client has to answer a close. Closing at once could make its kernel drop what it has yet to read.
	closeTimeout = time.Second
)

// Queue implements room.Socket.
func (k *socket) Queue(frame []byte) {
	k.sending.Lock()
	defer k.sending.Unlock()
	k.out.Hold()
	_ = k.ws.WriteMessage(websocket.TextMessage, frame) // the reader meets any failure too, and cleans up
}

// Flush implements room.Socket.
func (k *socket) Flush() { k.out.Flush() }

func (k *socket) send(message protocol.Message) {
	frame, _ := json.Marshal(message)
	k.Queue(frame)
	k.Flush()
}

// Refuse implements room.Socket. A move is charged to the allowance only here, so an accepted one never is.
func (k *socket) Refuse(cmd *protocol.Command, err error) {
	isBadMove := cmd.Type.IsMove() && refusalOf(err).Code != protocol.Unavailable
	if isBadMove && !k.charge(cmd) {
		return // charge has answered
	}
	k.refuse(cmd.ID, err)
}

// charge takes a message from the allowance. If there is none left, it refuses the command.
func (k *socket) charge(cmd *protocol.Command) bool {
	if k.allowance.messages.Allow() {
		return true
	}
	k.refuse(cmd.ID, tooMany("messages"))
	k.overdraw()
	return false
}

// Repeated implements room.Socket.
func (k *socket) Repeated() {
	if !k.allowance.messages.Allow() {
		k.overdraw()
	}
}

// overdraw counts a message past the allowance, and closes a socket that goes on regardless.
func (k *socket) overdraw() {
	if !k.allowance.excess.Allow() {
		k.Close(protocol.CloseTryLater, nil)
	}
}

func (k *socket) refuse(id string, err error) {
	refusal := k.server.refusal(err)
	k.send(protocol.Message{Type: protocol.ErrorMessage, Re: id, Code: refusal.Code, Reason: refusal.Reason, Text: refusal.Message})
}

// Close implements room.Socket. A second call waits for the first, or the reader could hang up before the code is sent.
func (k *socket) Close(code int, cause error) {
	k.closing.Do(func() {
		k.closed.Store(true)
		if cause != nil {
			k.refuse("", cause)
		}
		_ = k.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Time{})
		k.Flush()
		k.in.SetDeadline(time.Now().Add(closeTimeout))
	})
}

// turnAway closes with the code that tells whether to come back.
func (k *socket) turnAway(err error) {
	refusal, code := refusalOf(err), protocol.CloseRefused
	if refusal.Code == protocol.Unavailable || refusal.Code == protocol.RateLimited {
		code = protocol.CloseTryLater
	}
	k.Close(code, err)
}

// keepAlive pings, which keeps proxies from cutting a quiet table and finds dead peers.
func (k *socket) keepAlive() {
	// The timer starts only once it is stored, since ping sets it again.
	timer := time.AfterFunc(math.MaxInt64, k.ping)
	k.pingTimer.Store(timer)
	timer.Reset(k.server.settings.PingEvery)
}

func (k *socket) ping() {
	if k.unansweredPings.Add(1) > mostUnansweredPings {
		k.Close(protocol.CloseTryLater, nil)
		return
	}
	err := k.ws.WriteControl(websocket.PingMessage, nil, time.Time{})
	timer := k.pingTimer.Load() // nil once the socket has hung up
	if err == nil && timer != nil {
		timer.Reset(k.server.settings.PingEvery)
	}
}

// chargeControlFrames counts the WebSocket's own pings, and pongs that nobody asked for, like messages.
func (k *socket) chargeControlFrames() {
	answerPing, notePong := k.ws.PingHandler(), k.ws.PongHandler()
	k.ws.SetPingHandler(func(data string) error {
		return errors.Join(k.chargeControlFrame(), answerPing(data))
	})
	k.ws.SetPongHandler(func(data string) error {
		if k.unansweredPings.Swap(0) > 0 {
			return notePong(data)
		}
		return errors.Join(k.chargeControlFrame(), notePong(data))
	})
}

var errFlooded = errors.New("too many pings or pongs")

func (k *socket) chargeControlFrame() error {
	if k.allowance.messages.Allow() || k.allowance.excess.Allow() {
		return nil
	}
	return errFlooded
}
