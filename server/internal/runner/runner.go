// Package runner keeps one server's copies of logs up to date, and meets their deadlines.
//
// No server owns a log. Each one that needs it keeps a copy, whose jobs run one at a
// time. A change names the entry that it follows, so the loser of a race reads what it
// missed, and decides again. Nothing counts as done before the store has it.
//
// The package never looks inside an entry: a [Machine] gives entries their meaning.
// A kind of log with no viewers needs no Machine of its own: see [Simple].
package runner

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/workerpool"
)

var (
	// ErrBusy means that a job could not be done just now, and may be tried again.
	ErrBusy = errors.New("the server is busy or stopping")
	// ErrNewer means that a later release wrote to the log, which is therefore left alone.
	ErrNewer = errors.New("written by a newer version: upgrade this server")
	// ErrClosed is why a copy is dropped when nobody needs it, or the runner closes.
	ErrClosed = errors.New("the copy is closed")
)

// Meters are what a runner reports to.
type Meters struct {
	Panics prometheus.Counter
	// DeadlineLag is in seconds.
	DeadlineLag prometheus.Observer
}

// Config is what a Runner is built from.
type Config struct {
	Store  store.Store
	Meters Meters
	Logger *slog.Logger
}

// A Kind is a kind of log.
type Kind struct {
	// Name is what a log of this kind is called in errors. With a slash, it begins the log's key in the store.
	Name string
	// BareKeys makes a log's code its whole key. One kind at most has them, and its codes have no slash.
	BareKeys bool
	// NotFound is the error for a code that names no log.
	NotFound error
	// Remedy tells the server's host what to do about a damaged log.
	Remedy string
	// Open returns the machine for a new copy. It must not block, or use the log yet.
	Open func(*Log) Machine
}

// Key returns the name under which the store keeps a log.
func (k *Kind) Key(code string) string {
	if k.BareKeys {
		return code
	}
	return k.Name + "/" + code
}

// A Runner holds the copies that one server has open.
type Runner struct {
	workers *workerpool.Pool // runs the logs' jobs
	store   store.Store
	meters  Meters
	logger  *slog.Logger

	kinds map[string]*Kind // by name, and the one with bare keys by ""
	// started is false in a runner that changes logs when asked, and leaves all deadlines to the servers.
	started bool

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	heartbeat heartbeat
	loads     loadQueue
	reported  reportFilter

	mu   sync.Mutex
	logs map[string]*Log // by key
}

// New returns a runner. Register its kinds, then Start it, and Close it before its store.
func New(config Config) *Runner {
	r := &Runner{
		store: config.Store, meters: config.Meters, logger: config.Logger,
		kinds: map[string]*Kind{}, logs: map[string]*Log{},
	}
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.workers = workerpool.New(r.ctx.Done())
	r.loads.slots = make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))
	return r
}

// Register lets the sweep find the logs of a kind. It must come before Start.
func (r *Runner) Register(kind *Kind) {
	if kind.BareKeys {
		r.kinds[""] = kind
	} else {
		r.kinds[kind.Name] = kind
	}
}

// KindOf returns the kind and the code that a key stands for. The kind is nil if only a later release knows it.
func (r *Runner) KindOf(key string) (kind *Kind, code string) {
	name, code, named := strings.Cut(key, "/")
	if !named {
		return r.kinds[""], key
	}
	return r.kinds[name], code
}

// Start begins to beat, and to meet deadlines. It must come before any log is opened.
// A runner that is never started changes logs when asked, and leaves their deadlines to other servers.
func (r *Runner) Start() {
	r.started = true
	r.beatAndReport()
	r.every(store.BeatEvery, r.beatAndReport)
	r.every(sweepEvery, r.sweep)
}

// Close drops every copy, and waits for what they are doing.
func (r *Runner) Close() {
	r.mu.Lock()
	r.stop()
	for _, l := range r.logs {
		l.raise(closing)
	}
	r.mu.Unlock()
	r.running.Wait()
}

// Context returns a context that ends when the runner closes.
func (r *Runner) Context() context.Context { return r.ctx }

// Go runs a goroutine that Close waits for. Only a job of a log may call it.
func (r *Runner) Go(work func()) { r.running.Go(work) }

// Hold returns the copy of a log, which stays open until [Log.Release].
func (r *Runner) Hold(kind *Kind, code string) (*Log, error) {
	key := kind.Key(code)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil, ErrBusy
	}
	l := r.logs[key]
	if l == nil {
		l = newLog(r, kind, code)
		r.logs[key] = l
		r.running.Add(1)
	}
	l.holds++
	return l, nil
}

// Release undoes one Hold.
func (l *Log) Release() {
	l.runner.mu.Lock()
	l.holds--
	last := l.holds == 0
	l.runner.mu.Unlock()
	if last {
		l.Wake()
	}
}

// retire forgets a copy, unless somebody holds it.
func (r *Runner) retire(l *Log) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if l.holds > 0 {
		return false
	}
	delete(r.logs, l.key)
	return true
}

// Call runs job in the mailbox of a log, and waits for it.
func (r *Runner) Call(ctx context.Context, kind *Kind, code string, job func(*Log) error) error {
	l, err := r.Hold(kind, code)
	if err != nil {
		return err
	}
	defer l.Release()
	return l.Call(ctx, Normal, func() error { return job(l) })
}

func (r *Runner) every(period time.Duration, do func()) {
	r.running.Go(func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				do()
			case <-r.ctx.Done():
				return
			}
		}
	})
}
