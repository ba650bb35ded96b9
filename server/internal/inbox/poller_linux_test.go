package inbox

import (
	"runtime"
	"testing"

	"github.com/gorilla/websocket"
)

func TestQuietSocketsHoldNoGoroutinesAndAllWakeAtOnce(t *testing.T) {
	s := newSite(t, true)
	pairs := make([]*pair, 300) // more than the poller reads at a time
	for i := range pairs {
		pairs[i] = s.connect()
	}
	before := runtime.NumGoroutine()
	for _, p := range pairs {
		p.wait()
	}
	if more := runtime.NumGoroutine() - before; more > 10 {
		t.Errorf("%d waiting sockets take %d goroutines", len(pairs), more)
	}
	// The poller is held up meanwhile, so that the events pile up.
	poller := pairs[0].watch.poller
	poller.mu.Lock()
	for _, p := range pairs {
		p.send(frame(websocket.TextMessage, true, "hi"))
	}
	poller.mu.Unlock()
	for _, p := range pairs {
		p.awaitReady()
	}
}

func TestAnEventKeepsAllOfAnID(t *testing.T) {
	for _, id := range []uint64{1, 1<<31 + 5, 1<<32 + 7, 1<<63 + 1<<31} {
		if got := idOf(eventFor(id)); got != id {
			t.Errorf("got %d, want %d", got, id)
		}
	}
}
