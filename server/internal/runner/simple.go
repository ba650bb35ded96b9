package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A State is what the facts of a simple log add up to. It is a value, whose zero comes before the first fact.
// A fact, F, is stored as JSON. A key that F does not have makes the log "newer".
type State[S, F any] interface {
	// Apply returns the state after a fact. It must leave the receiver as it is: others may be reading it.
	Apply(fact F, at time.Time) (S, error)
	// Deadline returns when something is next due, or the zero time.
	Deadline() time.Time
	// Index returns how the log is found other than by its code, or nil if it never is.
	Index() *store.Index
}

// A Summarizer is a State whose log may grow for years. Now and then its Summary replaces all its entries.
type Summarizer[F any] interface {
	// Summary returns one fact that, applied to the zero state, gives this one.
	Summary() F
}

// An Eraser is a fact that may remove something personal from a [Summarizer].
type Eraser interface {
	// Erases is true if the summary is to replace the earlier entries at once.
	Erases() bool
}

// A Lingerer is a State that may take long to fold.
type Lingerer interface {
	// Linger returns how long its copy stays open after it was last used, if that is longer than usual.
	Linger() time.Duration
}

// Simple is the logs of one kind that has no viewers. A pure package gives it a [State].
type Simple[S State[S, F], F any] struct {
	runner *Runner
	kind   Kind
	due    func(ctx context.Context, code string, state S) error
}

const (
	// simpleVersion is in every entry. It is above 1, so that a first-release
	// server, which takes every log for its one kind, finds it newer and leaves it alone.
	simpleVersion = 2
	summaryEvery  = 256
	// keepRead is how long a copy stays open after it was last used.
	keepRead   = 20 * time.Second
	dueTimeout = time.Minute
)

type simpleEntry[F any] struct {
	Version int   `json:"v"`
	At      int64 `json:"at"`
	Fact    F     `json:"fact"`
}

// NewSimple registers a kind of log. notFound is the error for a code that names none.
//
// due is called once a state's deadline has passed, and must move that on with Change, or Delete the log. It runs
// outside any mailbox, so it may use other logs. It is tried until it succeeds, perhaps on two servers at once.
func NewSimple[S State[S, F], F any](r *Runner, name string, notFound error, due func(ctx context.Context, code string, state S) error) *Simple[S, F] {
	logs := &Simple[S, F]{runner: r, due: due}
	logs.kind = Kind{
		Name: name, NotFound: notFound, Remedy: "spades admin check says what is sound",
		Open: func(l *Log) Machine { return &simpleMachine[S, F]{logs: logs, log: l} },
	}
	r.Register(&logs.kind)
	return logs
}

// Create begins a log. It fails with store.ErrConflict if the code is taken, or with a *store.ClaimError.
func (s *Simple[S, F]) Create(ctx context.Context, code string, first F) error {
	var blank S
	_, draft, err := draftFact(blank, first, s.runner.store.Now(), false)
	if err != nil {
		return err
	}
	if err := s.runner.Create(ctx, &s.kind, code, draft); err != nil {
		return err
	}
	if !draft.Deadline.IsZero() {
		// Opening the copy sets a timer. If that fails, the sweep meets the deadline.
		_, err := s.Read(ctx, code)
		s.runner.Report(&s.kind, code, err)
	}
	return nil
}

// Key returns the name under which the store keeps a log.
func (s *Simple[S, F]) Key(code string) string { return s.kind.Key(code) }

// CodeOf undoes Key.
func (s *Simple[S, F]) CodeOf(key string) string { return strings.TrimPrefix(key, s.Key("")) }

// Read returns a state no older than what was stored at the call.
func (s *Simple[S, F]) Read(ctx context.Context, code string) (state S, err error) {
	err = s.call(ctx, code, func(m *simpleMachine[S, F]) error {
		err := m.log.CatchUp()
		state = m.state
		return err
	})
	return state, err
}

// Change stores the fact that decide returns, or nothing for nil, and returns the state
// after it. decide runs again if another server wrote first, and must not use other logs.
func (s *Simple[S, F]) Change(ctx context.Context, code string, decide func(state S, now time.Time) (*F, error)) (state S, err error) {
	err = s.call(ctx, code, func(m *simpleMachine[S, F]) error {
		err := m.commit(decide)
		state = m.state
		return err
	})
	return state, err
}

// Delete removes a log, if its state at that moment is one that may go.
func (s *Simple[S, F]) Delete(ctx context.Context, code string, mayGo func(S) bool) error {
	return s.call(ctx, code, func(m *simpleMachine[S, F]) error {
		if err := m.log.CatchUp(); err != nil || !mayGo(m.state) {
			return err
		}
		return m.log.Delete()
	})
}

// Discard removes a log whatever it holds, also if it is damaged.
func (s *Simple[S, F]) Discard(ctx context.Context, code string) error {
	err := s.Delete(ctx, code, func(S) bool { return true })
	if errors.Is(err, store.ErrDamaged) {
		return s.runner.store.Discard(ctx, s.Key(code))
	}
	return err
}

func (s *Simple[S, F]) call(ctx context.Context, code string, job func(*simpleMachine[S, F]) error) error {
	return s.runner.Call(ctx, &s.kind, code, func(l *Log) error {
		m := l.machine.(*simpleMachine[S, F])
		err := job(m)
		if !l.stale {
			l.keepFor(m.keptFor())
		}
		return err
	})
}

func (m *simpleMachine[S, F]) keptFor() time.Duration {
	if lingerer, can := any(m.state).(Lingerer); can {
		return max(lingerer.Linger(), keepRead)
	}
	return keepRead
}

// draftFact returns the state after a fact, and the entry that stores it.
func draftFact[S State[S, F], F any](before S, fact F, now time.Time, summarize bool) (after S, draft Draft, err error) {
	entry := simpleEntry[F]{Version: simpleVersion, At: now.UnixMilli(), Fact: fact}
	after, err = before.Apply(fact, time.UnixMilli(entry.At))
	if err != nil {
		return after, Draft{}, err
	}
	draft = Draft{Deadline: after.Deadline(), Index: after.Index()}
	if eraser, can := any(fact).(Eraser); can && eraser.Erases() {
		summarize = true
	}
	if summarizer, can := any(after).(Summarizer[F]); can && summarize {
		entry.Fact = summarizer.Summary()
		draft.Replace = true
	}
	draft.Entry, err = json.Marshal(entry)
	return after, draft, err
}

func decodeEntry[F any](data []byte) (entry simpleEntry[F], err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&entry)
	// encoding/json has no type for this error.
	unknownKey := err != nil && strings.HasPrefix(err.Error(), "json: unknown field")
	if unknownKey || entry.Version > simpleVersion {
		return entry, ErrNewer
	}
	return entry, err
}

// A simpleMachine is the Machine of one simple log.
type simpleMachine[S State[S, F], F any] struct {
	logs    *Simple[S, F]
	log     *Log
	state   S
	meeting bool // due is running
}

func (m *simpleMachine[S, F]) commit(decide func(S, time.Time) (*F, error)) error {
	var after S
	stored, err := m.log.Commit(func() (draft Draft, err error) {
		now := m.log.Now()
		fact, err := decide(m.state, now)
		if err != nil || fact == nil {
			return Draft{}, err
		}
		after, draft, err = draftFact(m.state, *fact, now, m.log.head.Seq%summaryEvery == 0)
		return draft, err
	})
	if stored {
		m.state = after
	}
	return err
}

func (m *simpleMachine[S, F]) Fold(entries []store.Entry, fromStart bool) error {
	var state S
	if !fromStart {
		state = m.state
	}
	state, err := FoldSimple[S, F](state, entries)
	if err != nil {
		return err
	}
	m.state = state
	return nil
}

func (m *simpleMachine[S, F]) Deadline() (time.Time, bool) { return m.state.Deadline(), !m.meeting }

func (m *simpleMachine[S, F]) Drop(error) {
	var blank S
	m.state = blank
}

var errStillDue = errors.New("its deadline was met, and did not move")

// Meet starts due on a goroutine of its own: two logs that waited for each other in their mailboxes would wait for ever.
func (m *simpleMachine[S, F]) Meet() error {
	// With no subscription, only a read tells whether another server has met the deadline.
	if err := m.log.CatchUp(); err != nil {
		return err
	}
	at := m.state.Deadline()
	if at.IsZero() || at.After(m.log.Now()) {
		return nil
	}
	r := m.logs.runner
	held, err := r.Hold(&m.logs.kind, m.log.code)
	if err != nil {
		return err
	}
	m.meeting = true
	state, head := m.state, m.log.head
	r.Go(func() {
		defer held.Release()
		err := m.runDue(state)
		// Post fails only when the runner closes.
		_ = held.Post(r.ctx, Normal, func() { m.met(head, err) })
	})
	return nil
}

func (m *simpleMachine[S, F]) runDue(state S) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			m.log.reportPanic(cause)
			err = fmt.Errorf("%w: it panicked", ErrBusy)
		}
	}()
	ctx, cancel := context.WithTimeout(m.logs.runner.ctx, dueTimeout)
	defer cancel()
	return m.logs.due(ctx, m.log.code, state)
}

func (m *simpleMachine[S, F]) met(before store.Head, err error) {
	m.meeting = false
	if err == nil && m.log.head == before {
		err = errStillDue
	}
	if err != nil {
		m.log.retryLater(err)
	}
}
