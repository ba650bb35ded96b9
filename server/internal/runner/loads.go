package runner

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/store"
)

const (
	// A fold of more entries than longFold waits its turn in the loadQueue.
	longFold = 32
	// A wait of longWait there means that the server is congested.
	longWait = 250 * time.Millisecond
)

// A loadQueue gives the folding of long logs half of the processors. After a restart thousands are opened at
// once. Side by side they would all finish late; in turn, each is in use as soon as it can be, with room to run.
type loadQueue struct {
	slots     chan struct{}
	congested atomic.Int64 // the store's time at the end of the last long wait, in milliseconds since 1970
}

func (q *loadQueue) enter(ctx context.Context, clock store.Clock) error {
	began := time.Now()
	select {
	case q.slots <- struct{}{}:
	case <-ctx.Done():
		return ErrBusy
	}
	if time.Since(began) >= longWait {
		q.congested.Store(clock.Now().UnixMilli())
	}
	return nil
}

func (q *loadQueue) leave() { <-q.slots }

// CongestedAt returns when a log last had to wait long to be opened.
func (r *Runner) CongestedAt() time.Time { return time.UnixMilli(r.loads.congested.Load()) }
