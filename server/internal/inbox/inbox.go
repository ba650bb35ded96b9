// Package inbox reads a WebSocket without keeping a goroutine for it while the peer is quiet.
//
// A socket is quiet nearly all of the time, and a goroutine that waits on each would be
// a third of a server's memory and half of every garbage collection. So a [Poller]
// waits for all of them at once. Once bytes have come, reads are ordinary blocking ones:
// a peer that sends half a frame holds one goroutine, and delays nobody else.
package inbox

import (
	"bufio"
	"bytes"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/gorilla/websocket"
)

// NoMessage is the kind that Read returns when only pings or pongs had come.
const NoMessage = 0

// NewBuffer returns a read buffer for one socket, which Hijack must hand to an Upgrader with
// no ReadBufferSize. Only so can an Inbox see whether gorilla holds bytes that it has yet to parse.
func NewBuffer() *bufio.Reader {
	return bufio.NewReaderSize(nil, 288) // gorilla takes over a buffer only if it is larger than 256 bytes
}

// An Inbox is the reading half of a WebSocket. SetDeadline may be called at any
// time, and the other methods by one goroutine at a time.
type Inbox struct {
	ws     *websocket.Conn
	buffer *bufio.Reader
	source source
	// betweenMessages is true while gorilla looks for the start of a message.
	betweenMessages bool

	mu          sync.Mutex
	watch       watch
	hasDeadline bool
}

// New takes over reading from ws, which has just been upgraded from conn with a buffer from NewBuffer.
func New(ws *websocket.Conn, conn net.Conn, buffer *bufio.Reader, poller *Poller) *Inbox {
	in := &Inbox{ws: ws, buffer: buffer, source: source{conn: conn}}
	buffer.Reset(&in.source)
	if direct, ok := conn.(syscall.Conn); ok {
		in.watch = poller.watch(direct)
	}
	answerPing := ws.PingHandler()
	ws.SetPingHandler(func(data string) error {
		in.afterControlFrame()
		return answerPing(data)
	})
	ws.SetPongHandler(func(string) error {
		in.afterControlFrame()
		return nil
	})
	return in
}

// Buffered reports whether bytes have come that Read has yet to return.
func (in *Inbox) Buffered() bool { return in.buffer.Buffered() > 0 }

// Notify has ready called once, when there is something to read, or the connection has ended, or
// its deadline has changed or passed. Call it only when nothing is Buffered. ready must not block.
func (in *Inbox) Notify(ready func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	// The poller knows no deadlines. They are rare and short, so a goroutine waits for those.
	if !in.hasDeadline && in.watch.start(ready) {
		return
	}
	go func() {
		_, _ = in.buffer.Peek(1) // Read meets any error again
		ready()
	}()
}

// SetDeadline bounds reads, or with the zero time lifts the bound. Whoever closes the connection
// must set a deadline afterwards, since the kernel tells a poller nothing of a closed one.
func (in *Inbox) SetDeadline(t time.Time) {
	in.mu.Lock()
	defer in.mu.Unlock()
	_ = in.source.conn.SetReadDeadline(t)
	in.hasDeadline = !t.IsZero()
	in.watch.interrupt()
}

// Read appends the next message to into, and returns gorilla's kind for it, or NoMessage. An error is final.
func (in *Inbox) Read(into *bytes.Buffer) (kind int, err error) {
	in.betweenMessages = true
	kind, message, err := in.ws.NextReader()
	in.betweenMessages = false
	if in.source.padded {
		in.source.padded = false
		return NoMessage, err
	}
	if err != nil {
		return NoMessage, err
	}
	_, err = into.ReadFrom(message)
	return kind, err
}

// afterControlFrame makes NextReader return if nothing else has come. It returns only with a
// message, so every socket that answers pings would otherwise keep a goroutine waiting in it.
func (in *Inbox) afterControlFrame() {
	if in.betweenMessages && !in.Buffered() {
		in.source.padded = true
	}
}

// emptyMessage is a whole binary message from a client, with no payload and a mask of zeros.
const emptyMessage = "\x82\x80\x00\x00\x00\x00"

// A source is what gorilla reads from: the connection or, while padded, an empty message.
type source struct {
	conn   net.Conn
	padded bool
}

func (s *source) Read(p []byte) (int, error) {
	if s.padded {
		return copy(p, emptyMessage), nil
	}
	return s.conn.Read(p)
}
