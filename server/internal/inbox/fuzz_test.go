package inbox

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// A recording is a connection on which some bytes arrive, a few at a time, and then its end.
type recording struct {
	net.Conn
	rest   []byte
	atOnce int
}

func (r *recording) Read(p []byte) (int, error) {
	if len(r.rest) == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.rest[:min(r.atOnce, len(r.rest))])
	r.rest = r.rest[n:]
	return n, nil
}

func (*recording) Write(p []byte) (int, error)      { return len(p), nil }
func (*recording) SetDeadline(time.Time) error      { return nil }
func (*recording) SetWriteDeadline(time.Time) error { return nil }

func upgraded(t *testing.T, conn net.Conn, buffer *bufio.Reader) *websocket.Conn {
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header = http.Header{
		"Connection": {"upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	ws, err := new(websocket.Upgrader).Upgrade(hijacker{httptest.NewRecorder(), conn, buffer}, request, nil)
	if err != nil {
		t.Fatal(err)
	}
	ws.SetReadLimit(1000)
	return ws
}

// FuzzFrames wants an inbox to yield the messages that gorilla does by itself, whatever the bytes, and however they are cut.
func FuzzFrames(f *testing.F) {
	ping, text := frame(websocket.PingMessage, true, "hi"), frame(websocket.TextMessage, true, "spades")
	for _, atOnce := range []uint8{0, 7, 255} {
		f.Add(slices.Concat(ping, text, frame(websocket.PongMessage, true, ""), []byte(emptyMessage), text[:5]), atOnce)
		f.Add(slices.Concat(frame(websocket.TextMessage, false, "sp"), ping, frame(continuation, true, "ades"), ping), atOnce)
		f.Add(slices.Concat(ping, frame(continuation, true, "x"), frame(websocket.CloseMessage, true, "")), atOnce)
	}
	f.Fuzz(func(t *testing.T, stream []byte, atOnce uint8) {
		var got, want []string
		plain := &recording{rest: stream, atOnce: len(stream)}
		for ws := upgraded(t, plain, bufio.NewReader(plain)); ; {
			kind, message, err := ws.ReadMessage()
			if err != nil {
				break
			}
			want = append(want, fmt.Sprint(kind, message))
		}

		cut, buffer := &recording{rest: stream, atOnce: int(atOnce) + 1}, NewBuffer()
		for in := New(upgraded(t, cut, buffer), cut, buffer, nil); ; {
			var message bytes.Buffer
			kind, err := in.Read(&message)
			if err != nil {
				break
			}
			if kind != NoMessage {
				got = append(got, fmt.Sprint(kind, message.Bytes()))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
