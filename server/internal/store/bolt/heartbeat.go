package bolt

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// probeSize is more than a group of moves takes, so that a disk with room for a probe has room for play.
const probeSize = 32 << 10

var errStalled = store.Unreachable(errors.New("the disk has not finished a write for too long"))

// heartbeat knows when play was impossible. It lives in memory, as a restart is downtime
// anyway, and so an idle server leaves its disk alone.
type heartbeat struct {
	beating sync.Mutex
	// down is true from a restart or a bad write until the next good beat.
	down bool
	// failing is true if the last write failed.
	failing                     bool
	beaten, resumed, writeBegan time.Time
}

// Now implements store.Clock.
func (*Store) Now() time.Time { return time.Now() }

// Beat implements store.Clock.
func (s *Store) Beat(ctx context.Context) (time.Time, error) {
	failing, err := s.trouble()
	if failing && err == nil {
		err = s.writer.Do(ctx, request{other: func(b *writeBatch) error {
			b.add(change{kind: changeProbe, value: make([]byte, probeSize)})
			return nil
		}})
	}
	if err != nil {
		return time.Time{}, err
	}
	return s.beat(), nil
}

func (h *heartbeat) trouble() (failing bool, err error) {
	h.beating.Lock()
	defer h.beating.Unlock()
	if !h.writeBegan.IsZero() && time.Since(h.writeBegan) > store.BeatGap {
		return false, errStalled
	}
	return h.failing, nil
}

func (h *heartbeat) beat() (resumed time.Time) {
	h.beating.Lock()
	defer h.beating.Unlock()
	// Deadlines run on the wall clock, which unlike the monotonic one goes on while a laptop sleeps.
	now := time.Now().Round(0)
	if h.down || !h.beaten.IsZero() && now.Sub(h.beaten) > store.BeatGap {
		h.resumed = now
	}
	h.down, h.beaten = false, now
	return h.resumed
}

func (h *heartbeat) writing() {
	h.beating.Lock()
	defer h.beating.Unlock()
	h.writeBegan = time.Now()
}

func (h *heartbeat) wrote(err error) {
	h.beating.Lock()
	defer h.beating.Unlock()
	h.failing = err != nil
	h.down = h.down || h.failing || time.Since(h.writeBegan) > store.BeatGap
	h.writeBegan = time.Time{}
}
