// Package botpool is where bots, hints and reviews think.
//
// It leaves one processor to people's moves. The bots at people's tables go first, and all other
// work shares what is left. When work of a class waits, that class is hurried, and no other.
package botpool

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/engine/bot"
)

// A Class says who waits for a piece of work.
type Class uint8

const (
	// WithPeople is a bot's move at a table with people. It goes before all others.
	WithPeople Class = iota
	// BotsAlone is a move at a table of bots alone.
	BotsAlone
	// Hint is advice on a person's turn.
	Hint
	// Review is the judging of one move of a finished deal.
	Review
	// Unhurried is a move that must come out the same on any server: it is never hurried or refused, and waits.
	Unhurried
	// UnhurriedAlone is the same at a table of bots alone. It gives way to Unhurried.
	UnhurriedAlone

	classes
)

// ErrBusy means that the pool did not do the work: it had too much, or was not given the time.
var ErrBusy = errors.New("the bots are too busy")

// Meters are what a pool reports to.
type Meters struct {
	Panics prometheus.Counter
	// Thinking is in seconds, by the label that work is given.
	Thinking prometheus.ObserverVec
	// Haste is that of WithPeople.
	Haste prometheus.Gauge
}

// Config is what a Pool is built from.
type Config struct {
	Meters Meters
	Logger *slog.Logger
	// LeastHaste is the haste in an idle pool.
	LeastHaste int
}

// A Pool is safe for concurrent use.
type Pool struct {
	config  Config
	queues  [classes]chan task
	hastes  [classes]haste
	closed  chan struct{}
	workers sync.WaitGroup
}

type task struct {
	class  Class
	label  string
	queued time.Time
	think  func(haste int)
}

// queueSize is for each class.
const queueSize = 256

// New starts a pool.
func New(config Config) *Pool {
	p := &Pool{config: config, closed: make(chan struct{})}
	for class := range classes {
		p.queues[class] = make(chan task, queueSize)
		p.hastes[class].least = config.LeastHaste
		p.hastes[class].most = bot.FullHaste
	}
	// At full haste a bot weighs nothing, and so has no advice to give.
	p.hastes[Hint].most = bot.FullHaste - 1
	p.hastes[Review].most = bot.FullHaste - 1
	p.hastes[Unhurried].most = 0
	p.hastes[UnhurriedAlone].most = 0
	for range max(runtime.GOMAXPROCS(0)-1, 1) {
		p.workers.Go(p.work)
	}
	return p
}

// Close waits for the work that has begun, and drops the rest.
func (p *Pool) Close() {
	close(p.closed)
	p.workers.Wait()
}

// Offer queues think, which is told how much to hurry, and never blocks. It
// returns false if the class is so far behind that the rule of thumb must do.
func (p *Pool) Offer(class Class, label string, think func(haste int)) bool {
	if p.hasteOf(class, 0) == bot.FullHaste {
		return false
	}
	select {
	case p.queues[class] <- task{class, label, time.Now(), think}:
		return true
	default:
		return false
	}
}

// Do has think run in the pool, and waits for it. After an error, think may still be running.
func (p *Pool) Do(ctx context.Context, class Class, label string, think func(haste int)) error {
	done := make(chan error, 1)
	work := task{class, label, time.Now(), func(haste int) {
		err := ErrBusy // stands if think panics, or nobody waits for it any more
		defer func() { done <- err }()
		if ctx.Err() == nil {
			think(haste)
			err = nil
		}
	}}
	if !p.enqueue(ctx, work) {
		return ErrBusy
	}
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	case <-p.closed:
	}
	return ErrBusy
}

func (p *Pool) enqueue(ctx context.Context, work task) bool {
	select {
	case p.queues[work.class] <- work:
		return true
	default:
	}
	if work.class != Unhurried && work.class != UnhurriedAlone {
		return false
	}
	select {
	case p.queues[work.class] <- work:
		return true
	case <-ctx.Done():
	case <-p.closed:
	}
	return false
}

func (p *Pool) work() {
	// lastOther is when this worker last finished work of another class than WithPeople.
	var lastOther time.Time
	for {
		next, open := p.next()
		if !open {
			return
		}
		if next.class == WithPeople && next.queued.Before(lastOther) {
			// A wait behind other work is no sign that people's bots are too many.
			next.queued = lastOther
		}
		p.run(next)
		if next.class != WithPeople {
			lastOther = time.Now()
		}
	}
}

func (p *Pool) next() (next task, open bool) {
	select {
	case <-p.closed:
		return task{}, false
	default:
	}
	select {
	case next = <-p.queues[WithPeople]:
		return next, true
	default:
	}
	unhurriedAlone := p.queues[UnhurriedAlone]
	if len(p.queues[Unhurried]) > 0 {
		unhurriedAlone = nil
	}
	// select picks evenly among the queues that have work, so that no class starves another.
	select {
	case next = <-p.queues[WithPeople]:
	case next = <-p.queues[BotsAlone]:
	case next = <-p.queues[Hint]:
	case next = <-p.queues[Review]:
	case next = <-p.queues[Unhurried]:
	case next = <-unhurriedAlone:
	case <-p.closed:
		return task{}, false
	}
	return next, true
}

func (p *Pool) run(work task) {
	began := time.Now()
	defer func() {
		p.config.Meters.Thinking.WithLabelValues(work.label).Observe(time.Since(began).Seconds())
		if cause := recover(); cause != nil {
			p.config.Meters.Panics.Inc()
			p.config.Logger.Error("a bot panicked", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	work.think(p.hasteOf(work.class, began.Sub(work.queued)))
}

func (p *Pool) hasteOf(class Class, waited time.Duration) int {
	level := p.hastes[class].adjust(time.Now(), waited)
	if class == WithPeople {
		p.config.Meters.Haste.Set(float64(level))
	}
	return level
}
