package server

import (
	"bytes"
	"io"
	"net"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/protocol"
)

// goroutinesOnSockets counts those that read a socket, or wait for one.
func goroutinesOnSockets() int {
	var stacks bytes.Buffer
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2)
	return strings.Count(stacks.String(), "inbox.(*Inbox).Read(") + strings.Count(stacks.String(), "inbox.(*Inbox).Notify.func")
}

func TestAQuietSocketHoldsNoGoroutineAlsoAfterAPong(t *testing.T) {
	s := embedded(t, Config{})
	w, _ := s.stranger().wire(must(s.player("Ann").OpenTable(s.ctx, short(1))))
	k := s.servers[0].sockets.list()[0]
	k.unansweredPings.Store(1)
	s.ok(w.WriteControl(websocket.PongMessage, nil, time.Time{}))
	s.eventually("the pong is read", func() bool { return k.unansweredPings.Load() == 0 })
	s.eventually("no goroutine is left on the socket", func() bool { return goroutinesOnSockets() == 0 })
	s.want("the next answer", w.ask(`{"type":"ping","id":"1"}`).Type, protocol.PongMessage)
}

func TestAQuietViewerWhoFallsBehindLeavesTheServer(t *testing.T) {
	s := embedded(t, Config{})
	s.stranger().wire(must(s.player("Ann").OpenTable(s.ctx, short(1))))
	all := s.servers[0].sockets
	k := all.list()[0]
	s.eventually("only the poller waits for the socket", func() bool { return goroutinesOnSockets() == 0 })
	for range 100 {
		k.Queue(make([]byte, 4<<10))
	}
	s.eventually("the socket is forgotten", func() bool { return all.count() == 0 })
}

func TestFramesSentBeforeTheUpgradeIsAnsweredEndTheConnection(t *testing.T) {
	s := embedded(t, Config{})
	conn := must(net.Dial("tcp", s.servers[0].Addr().String()))
	defer conn.Close()
	must(io.WriteString(conn, "GET /api/v1/tables/ANY/ws HTTP/1.1\r\nHost: spades\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\x81\x80\x00\x00\x00\x00"))
	answer, _ := io.ReadAll(conn)
	s.want("the answer", string(answer), "")
}
