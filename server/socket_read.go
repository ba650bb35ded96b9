package server

import (
	"bytes"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/internal/inbox"
	"github.com/spades/spades/server/protocol"
)

// This file is a socket's reading half. A socket has no goroutine of its own: when bytes
// come, a worker handles them, and then leaves the socket to wait again. So one
// goroutine at a time reads a socket, and its commands are handled in order.

var frameBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// begin counts the socket against its address, and waits for hello.
func (k *socket) begin() {
	read := k.readAvailable
	k.wake = func() { k.server.sockets.workers.Go(read) }
	k.addressCounted = k.server.limits.sockets.Take(k.address)
	if !k.addressCounted {
		k.turnAway(errAddressSockets)
		k.wake()
		return
	}
	k.in.Notify(k.wake)
}

// readAvailable handles the frames that have come. Then it waits for more, or ends the socket.
func (k *socket) readAvailable() {
	for !k.closed.Load() && k.readFrame() {
		if !k.closed.Load() && !k.in.Buffered() {
			k.in.Notify(k.wake)
			return
		}
	}
	k.hangUp()
}

// readFrame handles one frame, and reports false if the connection has ended instead.
func (k *socket) readFrame() bool {
	frame := frameBuffers.Get().(*bytes.Buffer)
	defer frameBuffers.Put(frame)
	frame.Reset()
	kind, err := k.in.Read(frame)
	if err != nil {
		return false
	}
	k.unansweredPings.Store(0)
	if kind != inbox.NoMessage {
		k.handleFrame(kind, frame.Bytes())
	}
	return true
}

func (k *socket) handleFrame(kind int, frame []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			k.server.metrics.panics.Inc()
			k.server.settings.Log.Error("a socket panicked", "cause", cause, "stack", string(debug.Stack()))
			k.Close(protocol.CloseTryLater, nil)
		}
	}()
	cmd, err := decodeCommand(frame)
	if err == nil {
		err = k.checkFrame(kind, cmd)
	}
	switch {
	case err != nil:
		if k.charge(cmd) {
			k.refuse(cmd.ID, err)
		}
	case k.visit != nil:
		k.dispatch(cmd)
	default:
		if err := k.handleHello(cmd); err != nil {
			k.turnAway(err)
		}
	}
}

// checkFrame refuses a command that is not sent as text, or comes before hello.
func (k *socket) checkFrame(kind int, cmd *protocol.Command) error {
	switch {
	case kind != websocket.TextMessage:
		return badMessage("send JSON in text frames")
	case k.visit == nil && cmd.Type != protocol.Hello:
		return badMessage(`the first message must be {"type":"hello"}`)
	default:
		return nil
	}
}

// hangUp leaves the table and frees the socket. It reads on for a moment, so that the client gets the last frames and not a reset.
func (k *socket) hangUp() {
	k.Close(protocol.CloseTryLater, nil)
	if k.visit != nil {
		k.pingTimer.Swap(nil).Stop()
		k.visit.Leave()
		k.uncountPlayer()
	}
	if k.addressCounted {
		k.server.limits.sockets.Give(k.address)
	}
	k.in.SetDeadline(time.Now().Add(closeTimeout))
	k.out.Linger()
	_ = k.out.Close()
	k.server.sockets.remove(k)
}
