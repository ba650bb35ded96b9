package readcache

import (
	"errors"
	"net/netip"
	"sync"
	"time"
)

// ErrBusy refuses a build for which a share has no time.
var ErrBusy = errors.New("the share of the server for this kind of work is used up")

// docs/limits.md states these.
const (
	mostWaiting = 1024
	mostInALine = 128
	longestWait = 2 * time.Second
	// longestRest is below longestWait, so that someone who reads alone is never refused.
	longestRest = time.Second
	// savedRest is how much idle time counts as rest, so that a few small builds in a row need none.
	savedRest = 200 * time.Millisecond
)

// A Share is a bounded part of the server's time. It has some workers, and each
// rests after a build in proportion to how long that took. The time is the
// clock's, so builds get less of the processor just when it is busy with play.
//
// Each client waits in a line of its own, and the lines take turns. So one who asks for too much mostly delays itself.
type Share struct {
	oneIn int
	// workers holds, for each idle worker, when it has rested enough.
	workers chan time.Time

	mu      sync.Mutex
	waiting int
	lines   map[line]*queue
}

// A line is a client's, or that of a common answer.
type line struct {
	client netip.Addr
	common string
}

func commonLine(key string) line { return line{common: key} }

type queue struct {
	length int
	// front is held by the one build of the line that may wait for a worker, or have one.
	front chan struct{}
}

// NewShare returns a share in which each of the workers builds for one part in oneIn of the time.
func NewShare(workers, oneIn int) *Share {
	s := &Share{oneIn: oneIn, workers: make(chan time.Time, workers), lines: map[line]*queue{}}
	for range workers {
		s.workers <- time.Time{}
	}
	return s
}

// acquire waits for a rested worker. Call release when the build is done.
func (s *Share) acquire(l line) (release func(), err error) {
	q := s.join(l)
	if q == nil {
		return nil, ErrBusy
	}
	tooLate := time.NewTimer(longestWait)
	defer tooLate.Stop()
	select {
	case q.front <- struct{}{}:
	case <-tooLate.C:
		s.leave(l)
		return nil, ErrBusy
	}
	stepOut := func() {
		<-q.front
		s.leave(l)
	}
	var rested time.Time
	select {
	case rested = <-s.workers:
	case <-tooLate.C:
		stepOut()
		return nil, ErrBusy
	}
	time.Sleep(time.Until(rested))
	began := time.Now()
	return func() {
		s.workers <- s.restedAfter(rested, began)
		stepOut()
	}, nil
}

// restedAfter returns when a worker may build again, which was rested at that time and has built from began until now.
func (s *Share) restedAfter(rested, began time.Time) time.Time {
	saved := min(began.Sub(rested), savedRest)
	owed := time.Since(began) * time.Duration(s.oneIn-1)
	return time.Now().Add(min(owed-saved, longestRest))
}

// join returns nil if there is no room in the line.
func (s *Share) join(l line) *queue {
	s.mu.Lock()
	defer s.mu.Unlock()
	q := s.lines[l]
	if s.waiting >= mostWaiting || q != nil && q.length >= mostInALine {
		return nil
	}
	if q == nil {
		q = &queue{front: make(chan struct{}, 1)}
		s.lines[l] = q
	}
	q.length++
	s.waiting++
	return q
}

func (s *Share) leave(l line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting--
	s.lines[l].length--
	if s.lines[l].length == 0 {
		delete(s.lines, l)
	}
}
