// Package outbox makes a connection's writes never block, so that a viewer who
// cannot keep up never stalls a table.
//
// Bytes go straight to the kernel when it has room, which is nearly always. A
// writer goroutine and a buffer exist only while bytes wait.
package outbox

import (
	"errors"
	"io"
	"net"
	"sync"
	"syscall"
	"time"
)

const (
	// Limit is how many bytes may wait. The state of the longest match is about 60 KB.
	Limit = 256 << 10
	// stallTimeout is how long a peer may take to accept what waits.
	stallTimeout = 20 * time.Second
	// largestRecycled keeps the rare large buffer out of the pool.
	largestRecycled = 8 << 10
)

var errBehind = errors.New("the peer has fallen too far behind")

// A Conn is a connection whose Write never blocks. It closes itself if the peer falls behind.
type Conn struct {
	net.Conn
	raw syscall.RawConn // nil if the connection has no descriptor

	mu      sync.Mutex
	waiting *[]byte
	held    bool
	writing bool // the writer goroutine runs
	closing bool
	dropped func()

	// These carry a try to the kernel and back without allocating.
	try     func(fd uintptr) bool
	trying  []byte
	written int
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// New wraps conn.
func New(conn net.Conn) *Conn {
	c := &Conn{Conn: conn, dropped: func() {}}
	if direct, ok := conn.(syscall.Conn); ok {
		c.raw, _ = direct.SyscallConn()
	}
	c.try = func(fd uintptr) bool {
		c.written = writeNow(fd, c.trying)
		return true
	}
	return c
}

// OnDrop has dropped called after the connection has closed itself. dropped must not block or write.
func (c *Conn) OnDrop(dropped func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dropped = dropped
}

// drop gives up on the peer. c.mu is held.
func (c *Conn) drop() {
	c.closing = true
	_ = c.Conn.Close()
	c.dropped()
}

// Hold keeps what is written from now on until Flush.
func (c *Conn) Hold() {
	c.mu.Lock()
	c.held = true
	c.mu.Unlock()
}

// Write queues p, and sends it unless it is held.
func (c *Conn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing {
		return 0, net.ErrClosed
	}
	if c.waiting == nil {
		c.waiting = buffers.Get().(*[]byte)
	}
	if len(*c.waiting)+len(p) > Limit {
		c.drop()
		return 0, errBehind
	}
	*c.waiting = append(*c.waiting, p...)
	if !c.held {
		c.send()
	}
	return len(p), nil
}

// Flush sends what was held.
func (c *Conn) Flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held = false
	c.send()
}

func (c *Conn) send() {
	if c.waiting == nil || c.writing {
		return
	}
	c.trying, c.written = *c.waiting, 0
	if c.raw != nil {
		_ = c.raw.Write(c.try) // the writer meets the same error, and closes
	}
	c.trying = nil
	if c.written == len(*c.waiting) {
		recycle(c.waiting)
		c.waiting = nil
		return
	}
	*c.waiting = append((*c.waiting)[:0], (*c.waiting)[c.written:]...)
	c.writing = true
	go c.drain()
}

func (c *Conn) drain() {
	for {
		c.mu.Lock()
		next, closing := c.waiting, c.closing
		c.waiting, c.writing = nil, next != nil
		if next == nil {
			_ = c.Conn.SetWriteDeadline(time.Time{})
		}
		c.mu.Unlock()
		if next == nil {
			if closing {
				_ = c.Conn.Close()
			}
			return
		}
		_ = c.Conn.SetWriteDeadline(time.Now().Add(stallTimeout))
		if _, err := c.Conn.Write(*next); err != nil {
			c.mu.Lock()
			c.drop()
			c.mu.Unlock()
		}
		recycle(next)
	}
}

func recycle(buffer *[]byte) {
	if cap(*buffer) <= largestRecycled {
		*buffer = (*buffer)[:0]
		buffers.Put(buffer)
	}
}

// Close closes the connection once what waits has been sent.
func (c *Conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closing = true
	c.send()
	if c.writing {
		return nil
	}
	return c.Conn.Close()
}

// SetWriteDeadline does nothing, since no write waits.
func (c *Conn) SetWriteDeadline(time.Time) error { return nil }

// Linger tells the peer that no more is coming, and discards what it still sends until
// it closes or the read deadline passes. Closing with bytes unread would reset the
// connection, and the peer could lose the last frames.
func (c *Conn) Linger() {
	c.mu.Lock()
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok && !c.writing {
		_ = half.CloseWrite()
	}
	c.mu.Unlock()
	_, _ = io.Copy(io.Discard, c.Conn)
}
