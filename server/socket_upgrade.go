package server

import (
	"bufio"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/internal/inbox"
	"github.com/spades/spades/server/internal/outbox"
	"github.com/spades/spades/server/protocol"
)

var writeBuffers sync.Pool

// A hijacker hands gorilla the connection inside an outbox, and the read buffer that an inbox needs.
type hijacker struct {
	http.ResponseWriter
	out        *outbox.Conn
	readBuffer *bufio.Reader
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.out = outbox.New(conn)
	// If the client has sent frames before its handshake was answered, gorilla must see them, and refuses it.
	if buffered.Reader.Buffered() == 0 {
		h.readBuffer = inbox.NewBuffer()
		buffered.Reader = h.readBuffer
	}
	return h.out, buffered, nil
}

// socketsKeptForSeats is how far past MaxSockets the server goes, so that people can get back to their matches when it is full.
func (s *Server) socketsKeptForSeats() int {
	const oneTable = 4
	return s.settings.MaxSockets/10 + oneTable
}

// upgrade refuses over HTTP only what must be cheap. A browser cannot read that, so the rest is refused on the socket.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	err := s.admit(r, true)
	if err == nil && s.sockets.count() >= s.settings.MaxSockets+s.socketsKeptForSeats() {
		err = errServerFull
	}
	if err != nil {
		s.refuse(w, err)
		return
	}
	upgrader := websocket.Upgrader{
		WriteBufferPool: &writeBuffers,
		CheckOrigin:     func(*http.Request) bool { return true }, // admit has checked it
		Error: func(w http.ResponseWriter, _ *http.Request, _ int, cause error) {
			s.refuse(w, badMessage("this route needs a WebSocket, which a proxy must pass on (%v)", cause))
		},
	}
	wrapped := &hijacker{ResponseWriter: w}
	ws, err := upgrader.Upgrade(wrapped, r, nil)
	if err != nil {
		return
	}
	ws.SetReadLimit(largestFrame)
	k := &socket{
		server: s, ws: ws, out: wrapped.out, in: inbox.New(ws, wrapped.out.Conn, wrapped.readBuffer, s.sockets.poller),
		address: s.addressOf(r), allowance: s.limits.newAllowance(),
		// Clones, or the socket would keep the request's whole first line and headers.
		handshake: &handshake{
			typedCode: strings.Clone(r.PathValue("code")), token: strings.Clone(tokenOf(r)), pass: passOf(r),
		},
	}
	k.chargeControlFrames()
	k.out.OnDrop(func() { k.in.SetDeadline(time.Now()) })
	k.in.SetDeadline(time.Now().Add(helloTimeout))
	if !s.sockets.add(k) {
		k.Close(protocol.CloseRestart, nil)
		_ = k.out.Close()
		return
	}
	k.begin()
}
