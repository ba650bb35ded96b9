package inbox

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// A pair is both ends of a socket, over TCP.
type pair struct {
	*Inbox
	t      *testing.T
	conn   net.Conn
	client *websocket.Conn
	ready  chan struct{}
}

// hijacker hands gorilla the connection and buffer that an inbox needs.
type hijacker struct {
	http.ResponseWriter
	conn   net.Conn
	buffer *bufio.Reader
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(h.buffer, bufio.NewWriter(h.conn)), nil
}

// A site makes pairs that share a poller.
type site struct {
	*httptest.Server
	t        *testing.T
	accepted chan *pair
}

// newSite with polled false hides the connections' descriptors, so they wait as where there is no epoll.
func newSite(t *testing.T, polled bool) *site {
	poller, err := NewPoller()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(poller.Close)
	s := &site{t: t, accepted: make(chan *pair, 1)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		if !polled {
			conn = struct{ net.Conn }{conn}
		}
		buffer := NewBuffer()
		ws, err := new(websocket.Upgrader).Upgrade(hijacker{w, conn, buffer}, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		s.accepted <- &pair{Inbox: New(ws, conn, buffer, poller), t: t, conn: conn, ready: make(chan struct{}, 2)}
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) connect() *pair {
	client, _, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.URL, "http"), nil)
	if err != nil {
		s.t.Fatal(err)
	}
	p := <-s.accepted
	p.client = client
	s.t.Cleanup(func() { _, _ = client.Close(), p.conn.Close() })
	return p
}

func bothWays(t *testing.T, test func(t *testing.T, s *site)) {
	t.Run("polled", func(t *testing.T) { test(t, newSite(t, true)) })
	t.Run("on a goroutine", func(t *testing.T) { test(t, newSite(t, false)) })
}

func (p *pair) wait() { p.Notify(func() { p.ready <- struct{}{} }) }

func (p *pair) awaitReady() {
	p.t.Helper()
	select {
	case <-p.ready:
	case <-time.After(time.Minute):
		p.t.Fatal("the inbox was never ready")
	}
}

// next reads as the server does: it waits only when nothing is buffered.
func (p *pair) next() (kind int, text string, err error) {
	p.t.Helper()
	if !p.Buffered() {
		p.wait()
		p.awaitReady()
	}
	var message bytes.Buffer
	kind, err = p.Read(&message)
	return kind, message.String(), err
}

func (p *pair) send(frames ...[]byte) { _, _ = p.client.NetConn().Write(slices.Concat(frames...)) }

// frame returns a client's frame of under 64 KB, with a mask of zeros.
func frame(opcode int, final bool, payload string) []byte {
	header := []byte{byte(opcode), 0x80 | byte(len(payload))}
	if len(payload) > 125 {
		header = []byte{byte(opcode), 0x80 | 126, byte(len(payload) >> 8), byte(len(payload))}
	}
	if final {
		header[0] |= 0x80
	}
	return slices.Concat(header, make([]byte, 4), []byte(payload))
}

const continuation = 0

func TestEveryMessageArrivesInOrderHoweverTheBytesAreCut(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		random := rand.New(rand.NewPCG(1, 2))
		var stream []byte
		var sent []string
		for i := range 1000 {
			text := strings.Repeat(fmt.Sprint(i, " "), random.IntN(1+random.IntN(200)))
			sent = append(sent, text)
			control := frame(websocket.PingMessage+random.IntN(2), true, "still there?")
			cut := random.IntN(len(text) + 1)
			switch random.IntN(3) {
			case 0:
				stream = append(stream, frame(websocket.TextMessage, true, text)...)
			case 1:
				stream = append(stream, slices.Concat(control, frame(websocket.TextMessage, true, text))...)
			case 2:
				stream = append(stream, slices.Concat(frame(websocket.TextMessage, false, text[:cut]), control, frame(continuation, true, text[cut:]))...)
			}
		}
		p := s.connect()
		go func() {
			for len(stream) > 0 {
				n := min(1+random.IntN(1+random.IntN(400)), len(stream))
				p.send(stream[:n])
				stream = stream[n:]
			}
		}()
		for len(sent) > 0 {
			kind, got, err := p.next()
			if err == nil && kind == NoMessage {
				continue
			}
			if err != nil || kind != websocket.TextMessage || got != sent[0] {
				t.Fatalf("got %q of kind %d (%v), want %q", got, kind, err, sent[0])
			}
			sent = sent[1:]
		}
	})
}

func TestAPingOrPongAloneEndsTheReadAndAPingIsAnswered(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		p := s.connect()
		for _, control := range []int{websocket.PongMessage, websocket.PingMessage} {
			p.send(frame(control, true, "hi"))
			if kind, _, err := p.next(); kind != NoMessage || err != nil || p.Buffered() {
				t.Fatalf("got the kind %d, %v", kind, err)
			}
		}
		pong := make([]byte, 4)
		if _, err := io.ReadFull(p.client.NetConn(), pong); err != nil || string(pong) != "\x8a\x02hi" {
			t.Errorf("the answer to the ping is %q, %v", pong, err)
		}
		p.send(frame(websocket.BinaryMessage, true, ""))
		if kind, _, err := p.next(); kind != websocket.BinaryMessage || err != nil {
			t.Errorf("the client's own empty message has the kind %d, %v", kind, err)
		}
	})
}

func TestAPingInTheMiddleOfAMessageLeavesItWhole(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		p := s.connect()
		go func() {
			p.send(frame(websocket.TextMessage, false, "sp"), frame(websocket.PingMessage, true, ""))
			_, _ = io.ReadFull(p.client.NetConn(), make([]byte, 2)) // the pong: all so far has been read
			p.send(frame(continuation, true, "ades"))
		}()
		if _, got, err := p.next(); got != "spades" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func TestHalfAFrameHoldsUpNoOtherSocket(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		slow, quick := s.connect(), s.connect()
		whole := frame(websocket.TextMessage, true, "slow")
		slow.send(whole[:3])
		slow.wait()
		slow.awaitReady()
		var message bytes.Buffer
		read := make(chan error)
		go func() {
			_, err := slow.Read(&message)
			read <- err
		}()
		quick.send(frame(websocket.TextMessage, true, "quick"))
		if _, got, err := quick.next(); got != "quick" {
			t.Errorf("got %q, %v", got, err)
		}
		slow.send(whole[3:])
		if err := <-read; err != nil || message.String() != "slow" {
			t.Errorf("got %q, %v", message.String(), err)
		}
	})
}

func TestAWaitEndsOnceWithTheConnection(t *testing.T) {
	for name, end := range map[string]func(p *pair){
		"the peer closes": func(p *pair) { _ = p.client.Close() },
		"the peer resets": func(p *pair) {
			_ = p.client.NetConn().(*net.TCPConn).SetLinger(0)
			_ = p.client.Close()
		},
		"the peer sends a close": func(p *pair) { p.send(frame(websocket.CloseMessage, true, "")) },
		"a deadline passes":      func(p *pair) { p.SetDeadline(time.Now().Add(time.Millisecond)) },
		"we close": func(p *pair) {
			_ = p.conn.Close()
			p.SetDeadline(time.Now())
		},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, func(t *testing.T, s *site) {
				during, before := s.connect(), s.connect()
				during.wait()
				end(during)
				end(before)
				before.wait()
				for _, p := range []*pair{during, before} {
					p.awaitReady()
					if _, err := p.Read(new(bytes.Buffer)); err == nil || len(p.ready) > 0 {
						t.Errorf("got %v, and was woken %d more times", err, len(p.ready))
					}
				}
			})
		})
	}
}

func TestADeadlineEndsAFrameThatIsNeverFinished(t *testing.T) {
	bothWays(t, func(t *testing.T, s *site) {
		p := s.connect()
		p.send(frame(websocket.TextMessage, true, "never")[:8])
		p.wait()
		p.awaitReady()
		p.SetDeadline(time.Now().Add(10 * time.Millisecond))
		_, err := p.Read(new(bytes.Buffer))
		timeout, _ := errors.AsType[net.Error](err)
		if timeout == nil || !os.IsTimeout(timeout) {
			t.Errorf("got %v", err)
		}
	})
}
