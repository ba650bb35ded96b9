package server

import (
	"bytes"
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/protocol"
)

// An arrival is what the upgrade request said.
type arrival struct {
	typed, token string
	locked       error
}

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// serve is a socket's whole life. It only waits for frames, which keeps its
// stack small, and has the crew take each one up before it reads the next.
func (k *socket) serve() {
	defer k.hangUp()
	if !k.server.limits.sockets.Take(k.address) {
		k.turnAway(errAddressSockets)
		return
	}
	defer k.server.limits.sockets.Give(k.address)

	var kind int
	var frame *bytes.Buffer
	var taken sync.WaitGroup
	take := func() {
		defer taken.Done()
		defer frames.Put(frame)
		k.take(kind, frame.Bytes())
	}
	for !k.closed.Load() {
		if kind, frame = k.read(); frame == nil {
			return
		}
		taken.Add(1)
		k.server.house.Crew.Go(take)
		taken.Wait()
	}
}

// read returns the next frame, or nil once the socket has ended.
func (k *socket) read() (kind int, frame *bytes.Buffer) {
	kind, reader, err := k.ws.NextReader()
	if err != nil {
		return 0, nil
	}
	frame = frames.Get().(*bytes.Buffer)
	frame.Reset()
	if _, err := frame.ReadFrom(reader); err != nil {
		return 0, nil
	}
	k.silent.Store(0)
	return kind, frame
}

func (k *socket) take(kind int, frame []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			k.server.metrics.rooms.Panics.Inc()
			k.server.settings.Log.Error("a socket panicked", "cause", cause, "stack", string(debug.Stack()))
			k.Close(protocol.CloseTryLater, nil)
		}
	}()
	cmd, err := decodeCommand(frame)
	switch {
	case err != nil:
	case kind != websocket.TextMessage:
		err = badMessage("send JSON in text frames")
	case k.visit != nil:
		k.obey(cmd)
	case cmd.Type != protocol.Hello:
		err = badMessage(`the first message must be {"type":"hello"}`)
	default:
		if err := k.greet(cmd); err != nil {
			k.turnAway(err)
		}
	}
	if err != nil && k.charge(cmd) {
		k.refuse(cmd.ID, err)
	}
}

// hangUp reads on for a moment, so that the client gets the last frames and not a reset.
func (k *socket) hangUp() {
	k.Close(protocol.CloseTryLater, nil)
	if k.visit != nil {
		k.pings.Swap(nil).Stop()
		k.visit.Leave()
		k.release()
	}
	k.out.Linger()
	_ = k.out.Close()
}

// greet brings the socket to its table.
func (k *socket) greet(hello *protocol.Command) error {
	from := k.arrival
	if k.arrival = nil; from.locked != nil {
		return from.locked
	}
	if hello.Again {
		k.server.metrics.reconnects.Inc()
	}
	_ = k.ws.SetReadDeadline(time.Time{})
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	if err := k.identify(ctx, hello.Token, from.token); err != nil {
		return err
	}
	return k.enter(ctx, from.typed)
}

// identify refuses a token that is unknown. A cookie that is, perhaps from before a restore, only makes a watcher.
func (k *socket) identify(ctx context.Context, said, carried string) error {
	token := said
	if token == "" {
		token = carried
	}
	if token == "" {
		return nil
	}
	profile, err := k.server.players.Identify(ctx, token)
	if err == nil {
		k.player = profile.ID
	} else if said == "" && errors.Is(err, player.ErrUnknown) {
		return nil
	}
	return err
}

func (k *socket) enter(ctx context.Context, typed string) error {
	s := k.server
	if k.player != "" && !s.sockets.ofPlayer.Take(k.player) {
		return errPlayerSockets
	}
	err := s.guess(k.address, typed, func(code string, admit func(seated bool) error) (err error) {
		k.code = code
		k.visit, err = s.house.Enter(ctx, code, k.player, k, func(seated bool) error {
			if !seated && s.sockets.count() > s.settings.MaxSockets {
				return errServerFull
			}
			return admit(seated)
		})
		return err
	})
	if err != nil {
		k.release()
		return err
	}
	k.keepAlive()
	return nil
}

func (k *socket) release() {
	if k.player != "" {
		k.server.sockets.ofPlayer.Give(k.player)
	}
}
