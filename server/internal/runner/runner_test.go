package runner

import (
	"bytes"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A logBuffer is what a runner has logged.
type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) count(words string) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Count(b.text.String(), words)
}

func newRunner(t *testing.T, kept store.Store) (*Runner, *logBuffer) {
	logged := new(logBuffer)
	r := New(Config{Store: kept, Logger: slog.New(slog.NewTextHandler(logged, nil)), Meters: Meters{
		Panics: prometheus.NewCounter(prometheus.CounterOpts{}), DeadlineLag: prometheus.NewHistogram(prometheus.HistogramOpts{}),
	}})
	t.Cleanup(r.Close)
	return r, logged
}

func embedded(t *testing.T) store.Store {
	kept := must(bolt.Open(t.TempDir()))
	t.Cleanup(func() { check(t, kept.Close()) })
	return kept
}

var errNoAlarm = errors.New("there is no such alarm")

// An alarm is a Machine whose last entry is its deadline.
type alarm struct {
	bench *bench
	log   *Log
	at    time.Time
}

func (a *alarm) Fold(entries []store.Entry, _ bool) error {
	time.Sleep(a.bench.foldTakes)
	return a.at.UnmarshalJSON(entries[len(entries)-1].Data)
}

func (a *alarm) Deadline() (time.Time, bool) { return a.at, true }

func (a *alarm) Meet() error {
	if err := a.bench.noteRing(); err != nil {
		return err
	}
	return a.set(time.Time{})
}

func (a *alarm) Drop(error) { a.at = time.Time{} }

func alarmDraft(at time.Time) Draft { return Draft{Entry: must(at.MarshalJSON()), Deadline: at} }

func (a *alarm) set(at time.Time) error {
	stored, err := a.log.Commit(func() (Draft, error) { return alarmDraft(at), nil })
	if stored {
		a.at = at
	}
	return err
}

// A bench is a runner of alarms, on a fake clock.
type bench struct {
	*testing.T
	runner    *Runner
	logged    *logBuffer
	kind      Kind
	began     time.Time
	foldTakes time.Duration

	mu       sync.Mutex
	rings    []time.Duration // since began
	failures []error         // of the next rings
}

func onBench(t *testing.T, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bench{T: t, began: time.Now()}
		b.runner, b.logged = newRunner(t, embedded(t))
		b.kind = Kind{Name: "alarm", NotFound: errNoAlarm, Open: func(l *Log) Machine { return &alarm{bench: b, log: l} }}
		b.runner.Register(&b.kind)
		b.runner.Start()
		check(t, b.runner.Create(t.Context(), &b.kind, "A", alarmDraft(time.Time{})))
		test(b)
	})
}

func (b *bench) noteRing() (err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.rings = append(b.rings, time.Since(b.began))
	if len(b.failures) > 0 {
		err, b.failures = b.failures[0], b.failures[1:]
	}
	return err
}

// ringsAfter lets that much time pass, and returns all rings so far.
func (b *bench) ringsAfter(wait time.Duration) []time.Duration {
	time.Sleep(wait)
	synctest.Wait()
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.rings
}

func (b *bench) call(code string, job func(*alarm) error) error {
	return b.runner.Call(b.Context(), &b.kind, code, func(l *Log) error { return job(l.Machine().(*alarm)) })
}

func (b *bench) setAlarm(in time.Duration) {
	check(b.T, b.call("A", func(a *alarm) error { return a.set(time.Now().Add(in)) }))
}

func (b *bench) hold() *Log {
	l := must(b.runner.Hold(&b.kind, "A"))
	b.Cleanup(l.Release)
	return l
}

func (b *bench) openCopies() int {
	synctest.Wait()
	b.runner.mu.Lock()
	defer b.runner.mu.Unlock()
	return len(b.runner.logs)
}

// block keeps the log busy until the result is called.
func (b *bench) block(l *Log) (unblock func()) {
	gate := make(chan struct{})
	check(b.T, l.Post(b.Context(), Normal, func() { <-gate }))
	synctest.Wait()
	return func() {
		close(gate)
		synctest.Wait()
	}
}
