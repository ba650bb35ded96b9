package runner

import (
	"errors"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// readyFor is how long one good beat keeps a server ready.
const readyFor = 4 * time.Second

// A heartbeat is what a server has learnt from writing to the store twice a second.
type heartbeat struct {
	mu       sync.Mutex
	lastGood time.Time
	failing  bool
	resumed  time.Time
}

// Ready reports whether the store has just been written to.
func (r *Runner) Ready() bool {
	h := &r.heartbeat
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.failing && time.Since(h.lastGood) < readyFor
}

// ResumedAt returns when the last downtime ended: of the store, of all servers, or of this one.
func (r *Runner) ResumedAt() time.Time {
	h := &r.heartbeat
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.resumed
}

// Beat brings ResumedAt up to date. If that moves, every LiveMachine is told.
func (r *Runner) Beat() error {
	resumed, err := r.store.Beat(r.ctx)
	if err != nil {
		return err
	}
	if !r.heartbeat.record(resumed, r.store.Now()) {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.logs {
		l.raise(playResumed)
	}
	return nil
}

// record notes a good beat, and reports whether it ends a downtime.
func (h *heartbeat) record(resumed, storeNow time.Time) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	// The store sees no gap while another server beats, so a server that was frozen must notice that itself.
	if !h.lastGood.IsZero() && time.Since(h.lastGood) > store.BeatGap {
		resumed = storeNow
	}
	h.lastGood = time.Now()
	if !resumed.After(h.resumed) {
		return false
	}
	h.resumed = resumed
	return true
}

// setFailing reports whether that is news.
func (h *heartbeat) setFailing(failing bool) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	changed := h.failing != failing
	h.failing = failing
	return changed
}

func (r *Runner) beatAndReport() {
	err := r.Beat()
	changed := r.heartbeat.setFailing(err != nil)
	switch {
	case !changed || r.ctx.Err() != nil:
	case err == nil:
		r.logger.Info("the store is back")
	case errors.Is(err, store.ErrUnreachable):
		r.logger.Error("the store is out of reach", "error", err)
	default:
		r.logger.Error("the store cannot be written to", "error", err)
	}
}
