// Package workerpool runs short jobs on goroutines that are used again.
//
// A new goroutine starts with a small stack, and pays for growing it. With a new
// one for each frame and each move, that is an eighth of the server's processor time.
package workerpool

import "sync/atomic"

// mostIdle is how many goroutines wait for a job. More are started as needed, and end after theirs.
const mostIdle = 128

// A Pool never makes a job wait, so it bounds nothing: its callers do.
type Pool struct {
	jobs chan func()
	stop <-chan struct{}
	idle atomic.Int32
}

// New returns a pool whose idle goroutines end when stop is closed. It still runs jobs after that.
func New(stop <-chan struct{}) *Pool { return &Pool{jobs: make(chan func()), stop: stop} }

// Go starts job.
func (p *Pool) Go(job func()) {
	select {
	case p.jobs <- job:
	default:
		go p.work(job)
	}
}

func (p *Pool) work(job func()) {
	for job != nil {
		job()
		job = p.next()
	}
}

// next waits for a job, or returns nil if this goroutine should end.
func (p *Pool) next() func() {
	idle := p.idle.Add(1)
	defer p.idle.Add(-1)
	if idle > mostIdle {
		return nil
	}
	select {
	case job := <-p.jobs:
		return job
	case <-p.stop:
		return nil
	}
}
