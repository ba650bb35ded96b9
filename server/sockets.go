package server

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/spades/spades/server/internal/inbox"
	"github.com/spades/spades/server/internal/limit"
	"github.com/spades/spades/server/internal/workerpool"
	"github.com/spades/spades/server/protocol"
)

// sockets are the open WebSockets, which http.Server knows nothing of.
type sockets struct {
	ofPlayer    *limit.Count[string]
	poller      *inbox.Poller
	workers     *workerpool.Pool
	stopWorkers chan struct{}
	unfinished  sync.WaitGroup // counts the open ones

	mu     sync.Mutex
	open   map[*socket]struct{}
	closed bool
}

func newSockets() (*sockets, error) {
	poller, err := inbox.NewPoller()
	if err != nil {
		return nil, fmt.Errorf("cannot wait for sockets: %w", err)
	}
	stop := make(chan struct{})
	return &sockets{
		ofPlayer: limit.NewCount[string](socketsAPlayer), poller: poller,
		workers: workerpool.New(stop), stopWorkers: stop, open: map[*socket]struct{}{},
	}, nil
}

// add counts a new socket, and reports false if the server is stopping.
func (all *sockets) add(k *socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closed {
		return false
	}
	all.open[k] = struct{}{}
	all.unfinished.Add(1)
	return true
}

func (all *sockets) remove(k *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.open, k)
	all.unfinished.Done()
}

func (all *sockets) count() int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return len(all.open)
}

// closeAll lets no more sockets in, and tells those that are open to reconnect.
func (all *sockets) closeAll() {
	all.mu.Lock()
	all.closed = true
	all.mu.Unlock()
	for _, k := range all.list() {
		k.Close(protocol.CloseRestart, nil)
	}
}

// wait gives clients until ctx ends to answer the close, and then cuts them off. It follows closeAll.
func (all *sockets) wait(ctx context.Context) {
	cancelCutOff := context.AfterFunc(ctx, func() {
		for _, k := range all.list() {
			_ = k.out.Conn.Close()
		}
	})
	defer cancelCutOff()
	all.unfinished.Wait()
	all.poller.Close()
	close(all.stopWorkers)
}

func (all *sockets) list() []*socket {
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Collect(maps.Keys(all.open))
}
