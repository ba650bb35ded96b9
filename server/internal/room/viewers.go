package room

import (
	"slices"
	"sync"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/table"
)

// viewers are the visits at a room.
type viewers struct {
	seated []*Visit
	// watchers are in the order that they came. The slice is replaced, never changed in place: the flusher reads it.
	watchers []*Visit
}

func (vs *viewers) empty() bool { return len(vs.seated)+len(vs.watchers) == 0 }

func (vs *viewers) all() []*Visit { return slices.Concat(vs.seated, vs.watchers) }

// hasSeated reports whether the player is here, and has a seat.
func (vs *viewers) hasSeated(player string) bool {
	return slices.ContainsFunc(vs.seated, func(v *Visit) bool { return v.player == player })
}

func (vs *viewers) viewedSeats() (viewed engine.BySeat[bool]) {
	for _, v := range vs.seated {
		viewed[v.viewpoint.Seat] = true
	}
	return viewed
}

func (vs *viewers) add(v *Visit) {
	v.inside = true
	if v.viewpoint.Seated {
		vs.seated = append(vs.seated, v)
	} else {
		vs.watchers = append(slices.Clip(vs.watchers), v)
	}
}

func (vs *viewers) remove(v *Visit) {
	v.inside = false
	isV := func(other *Visit) bool { return other == v }
	if v.viewpoint.Seated {
		vs.seated = slices.DeleteFunc(vs.seated, isV)
	} else {
		vs.watchers = slices.DeleteFunc(slices.Clone(vs.watchers), isV)
	}
}

// regroup gives each visit the place that the table has for it.
func (vs *viewers) regroup(t *table.Table) {
	members := membersOf(t)
	everyone := vs.all()
	*vs = viewers{}
	for _, v := range everyone {
		v.place(t, members)
		if v.viewpoint.Seated {
			vs.seated = append(vs.seated, v)
		} else {
			vs.watchers = append(vs.watchers, v)
		}
	}
}

// A flusher flushes watchers' sockets off the room's goroutine, so that a
// thousand system calls do not hold up the next move. If it falls behind,
// several frames go out in one.
type flusher struct {
	mu      sync.Mutex
	due     []*Visit
	running bool
}

func (f *flusher) flush(watchers []*Visit, on *runner.Runner) {
	if len(watchers) == 0 {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.due = watchers
	if !f.running {
		f.running = true
		on.Go(f.run)
	}
}

func (f *flusher) run() {
	for due := f.take(); due != nil; due = f.take() {
		for _, v := range due {
			v.socket.Flush()
		}
	}
}

func (f *flusher) take() []*Visit {
	f.mu.Lock()
	defer f.mu.Unlock()
	due := f.due
	f.due = nil
	f.running = due != nil
	return due
}
