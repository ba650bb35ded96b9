package server

import (
	"crypto/tls"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

func TestACloseCodeArrivesAlthoughTheReaderHangsUpMeanwhile(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	w, _ := ann.wire(must(ann.OpenTable(s.ctx, short(1))))
	k := s.servers[0].sockets.list()[0]

	// The close is held up before its first frame, and a message wakes the reader to find the socket closed.
	k.sending.Lock()
	go k.Close(protocol.CloseRefused, errServerFull)
	s.eventually("the close has begun", k.closed.Load)
	w.say(`{"type":"ping"}`)
	time.Sleep(100 * time.Millisecond)
	k.sending.Unlock()
	s.want("close code", w.closeCode(), protocol.CloseRefused)
}

func TestTheGoClientJoinsThroughAFrontThatSpeaksHTTP2(t *testing.T) {
	s := embedded(t, Config{})
	front := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(must(url.Parse(s.url()))))
	front.EnableHTTP2, front.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	front.StartTLS()
	t.Cleanup(front.Close)
	ann := s.stranger()
	ann.URL, ann.HTTP = front.URL, front.Client()
	must(ann.Register(s.ctx, "Ann"))
	s.want("phase", ann.open(short(1)).View().Phase, protocol.Waiting)
}
