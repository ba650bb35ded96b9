// Package batch commits writes in groups, because the number of commits is most of a
// move's cost. It never answers a write before the commit that holds it has returned.
package batch

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

const (
	// Gap is how far apart commits are kept while several writers are at work.
	Gap = 5 * time.Millisecond
	// queueLimit is many seconds of moves. Only a store that has stalled reaches it.
	queueLimit = 1 << 15
)

var (
	// ErrClosed refuses a write after Close.
	ErrClosed = store.Unreachable(errors.New("it is closed"))
	// ErrBacklog refuses a write while too many others wait.
	ErrBacklog = store.Unreachable(errors.New("too many writes are waiting"))
)

// A Write is one request in a group. The commit sets its Err.
type Write[T any] struct {
	Request T
	Err     error

	done chan struct{}
}

// A Writer has one goroutine, which takes all waiting writes and commits them together.
type Writer[T any] struct {
	commit  func([]*Write[T])
	spare   sync.Pool
	wake    chan struct{}
	stopped chan struct{}

	mu      sync.Mutex
	waiting []*Write[T]
	closed  bool
}

// NewWriter starts a Writer. commit is never called twice at once, and may reorder its argument.
func NewWriter[T any](commit func([]*Write[T])) *Writer[T] {
	w := &Writer[T]{commit: commit, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	w.spare.New = func() any { return &Write[T]{done: make(chan struct{}, 1)} }
	go w.run()
	return w
}

// Do returns the outcome of request. If ctx ends first, the request may still be committed.
func (w *Writer[T]) Do(ctx context.Context, request T) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	write := w.spare.Get().(*Write[T])
	write.Request = request
	if err := w.enqueue(write); err != nil {
		return err
	}
	select {
	case <-write.done:
		err := write.Err
		*write = Write[T]{done: write.done}
		w.spare.Put(write)
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Close commits what waits, and ends the goroutine.
func (w *Writer[T]) Close() {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.wake)
	}
	w.mu.Unlock()
	<-w.stopped
}

func (w *Writer[T]) enqueue(write *Write[T]) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.closed:
		return ErrClosed
	case len(w.waiting) >= queueLimit:
		return ErrBacklog
	}
	w.waiting = append(w.waiting, write)
	if len(w.waiting) == 1 {
		w.wake <- struct{}{}
	}
	return nil
}

func (w *Writer[T]) run() {
	defer close(w.stopped)
	var group []*Write[T]
	var began time.Time
	for range w.wake {
		// A group of one means that nobody else is writing, so waiting would gather nothing.
		if len(group) > 1 {
			time.Sleep(Gap - time.Since(began))
		}
		began = time.Now()
		clear(group)
		w.mu.Lock()
		group, w.waiting = w.waiting, group[:0]
		w.mu.Unlock()

		w.commit(group)
		for _, write := range group {
			write.done <- struct{}{}
		}
	}
}
