package push

import (
	"context"
	"sync"
	"time"
)

// docs/limits.md states these.
const (
	mostQueued = 10_000
	workers    = 32
	jobTimeout = 10 * time.Second
	// lastJobs is how long a closing queue goes on with the jobs that are due.
	lastJobs = 500 * time.Millisecond
)

// A queue runs jobs off their callers' goroutines. It has a goroutine only while jobs are due.
type queue struct {
	ctx     context.Context
	cancel  context.CancelFunc
	working sync.WaitGroup

	mu sync.Mutex
	// pending has each job from when it is added until it has run, with its timer if it has a delay.
	pending map[string]*time.Timer
	due     []job
	busy    int
	closing bool
}

type job struct {
	key string
	run func(context.Context)
}

func newQueue() *queue {
	q := &queue{pending: map[string]*time.Timer{}}
	q.ctx, q.cancel = context.WithCancel(context.Background())
	return q
}

// add has run called after a delay, unless a job with that key is pending. It returns false if there is no room.
func (q *queue) add(key string, delay time.Duration, run func(context.Context)) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	_, repeat := q.pending[key]
	// While the queue closes, only the workers that remain can take up a job.
	tooLate := q.closing && (delay > 0 || q.busy == 0)
	switch {
	case repeat:
	case tooLate || len(q.pending) >= mostQueued:
		return false
	case delay == 0:
		q.pending[key] = nil
		q.start(job{key, run})
	default:
		q.pending[key] = time.AfterFunc(delay, func() {
			q.mu.Lock()
			defer q.mu.Unlock()
			q.start(job{key, run})
		})
	}
	return true
}

// start is called with the lock held.
func (q *queue) start(next job) {
	q.due = append(q.due, next)
	if q.busy < workers && !q.closing {
		q.busy++
		q.working.Go(q.work)
	}
}

func (q *queue) work() {
	for next, more := q.take(""); more; next, more = q.take(next.key) {
		ctx, cancel := context.WithTimeout(q.ctx, jobTimeout)
		next.run(ctx)
		cancel()
	}
}

// take forgets the job that is done, and returns the next. If there is none, the worker must end.
func (q *queue) take(done string) (next job, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.pending, done)
	if len(q.due) == 0 || q.ctx.Err() != nil {
		q.busy--
		return job{}, false
	}
	next = q.due[0]
	q.due[0] = job{}
	q.due = q.due[1:]
	return next, true
}

func (q *queue) close() {
	q.mu.Lock()
	q.closing = true
	for _, timer := range q.pending {
		if timer != nil {
			timer.Stop()
		}
	}
	q.mu.Unlock()
	limit := time.AfterFunc(lastJobs, q.cancel)
	q.working.Wait()
	limit.Stop()
	q.cancel()
}

func (q *queue) size() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.pending)
}
