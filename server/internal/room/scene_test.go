package room

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A watchedStore counts reads, and can pass for one that other servers share.
type watchedStore struct {
	store.Store
	reads atomic.Int64

	mu sync.Mutex
	// elsewhere is who other servers have announced, and othersBeat hides this server's downtime as they would.
	elsewhere  []string
	othersBeat bool
	// Beats, and reads, wait until these times.
	frozenUntil, slowUntil time.Time
}

func (s *watchedStore) set(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

func (s *watchedStore) Read(ctx context.Context, code string, after store.Head) (store.Tail, error) {
	s.reads.Add(1)
	var until time.Time
	s.set(func() { until = s.slowUntil })
	time.Sleep(time.Until(until))
	return s.Store.Read(ctx, code, after)
}

func (s *watchedStore) Elsewhere(context.Context, string) (there store.Presence, err error) {
	s.set(func() { there.Players = append(there.Players, s.elsewhere...) })
	return there, nil
}

func (s *watchedStore) Beat(ctx context.Context) (time.Time, error) {
	var until time.Time
	var hidden bool
	s.set(func() { until, hidden = s.frozenUntil, s.othersBeat })
	time.Sleep(time.Until(until))
	resumed, err := s.Store.Beat(ctx)
	if hidden {
		return time.Time{}, err
	}
	return resumed, err
}

// A scene is one server's rooms, on a fake clock.
type scene struct {
	*testing.T
	store  *watchedStore
	runner *runner.Runner
	rooms  *Registry
	bots   *botpool.Pool
}

func inScene(t *testing.T, test func(*scene)) {
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t, store: &watchedStore{Store: must(bolt.Open(t.TempDir()))}}
		defer s.store.Close()
		s.bots = botpool.New(botpool.Config{Logger: slog.Default(), LeastHaste: 7, Meters: botpool.Meters{
			Haste: prometheus.NewGauge(prometheus.GaugeOpts{}), Thinking: prometheus.NewHistogramVec(prometheus.HistogramOpts{}, []string{"level"}),
		}})
		defer s.bots.Close()
		s.start()
		defer func() { s.runner.Close() }()
		test(s)
	})
}

func (s *scene) start() {
	counter, histogram := prometheus.NewCounter(prometheus.CounterOpts{}), prometheus.NewHistogram(prometheus.HistogramOpts{})
	s.runner = runner.New(runner.Config{Store: s.store, Logger: slog.Default(), Meters: runner.Meters{Panics: counter, DeadlineLag: histogram}})
	s.rooms = NewRegistry(Config{
		Runner: s.runner, Bots: s.bots, Store: s.store, Players: player.Roster{Store: s.store},
		Policy: table.Policy{FillAfter: 15 * time.Second, Patience: time.Minute, ArchiveAfter: time.Hour},
		Meters: Meters{Moves: counter, MoveToBroadcast: histogram, TimeToMatch: histogram, Rooms: prometheus.NewGauge(prometheus.GaugeOpts{})},
	})
	s.runner.Start()
}

func (s *scene) pass(while time.Duration) {
	time.Sleep(while)
	synctest.Wait()
}

func (s *scene) player(name string) string {
	return must(player.Roster{Store: s.store}.Register(s.Context(), name)).Player.ID
}

// open makes a private table, and returns its host's tab.
func (s *scene) open(setup protocol.Setup) *tab {
	host := s.player("Ann")
	code := must(s.rooms.Create(s.Context(), func(c *table.Change, secret shuffle.Hash) error { return c.Open(host, setup, secret) }))
	return s.join(code, host)
}

func (s *scene) table(code string) *table.Table { return must(s.rooms.Table(s.Context(), code)) }

// A tab is a Socket that keeps the view that it is sent.
type tab struct {
	scene        *scene
	visit        *Visit
	code, player string
	sent         int

	mu     sync.Mutex
	keys   map[string]json.RawMessage
	frames int
	err    error // the last refusal, or why it was closed
}

func (s *scene) tryJoin(code, player string) (t *tab, err error) {
	t = &tab{scene: s, code: code, player: player}
	t.visit, err = s.rooms.Enter(s.Context(), code, player, t, func(bool) error { return nil })
	return t, err
}

func (s *scene) join(code, player string) *tab { return must(s.tryJoin(code, player)) }

func (t *tab) Queue(frame []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames++
	message := struct{ View *map[string]json.RawMessage }{&t.keys}
	must(0, json.Unmarshal(frame, &message))
}

func (t *tab) Flush()    {}
func (t *tab) Repeated() {}

func (t *tab) Refuse(_ *protocol.Command, err error) { t.Close(0, err) }

func (t *tab) Close(_ int, cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.err = cause
}

func (t *tab) takeError() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.err
	t.err = nil
	return err
}

func (t *tab) view() (view protocol.View) {
	synctest.Wait()
	t.mu.Lock()
	defer t.mu.Unlock()
	must(0, json.Unmarshal(must(json.Marshal(t.keys)), &view))
	return view
}

func (t *tab) send(cmd protocol.Command, handler Handler) error {
	t.sent++
	cmd.ID = strconv.Itoa(t.sent)
	t.visit.Handle(&cmd, handler)
	return t.takeError()
}

func (t *tab) do(kind protocol.CommandType) *tab {
	t.scene.Helper()
	if err := t.send(protocol.Command{Type: kind}, (*Visit).Decide); err != nil {
		t.scene.Fatalf("%s: %v", kind, err)
	}
	return t
}

// awaitTurn lets time pass until it is the tab's turn, which has then lasted 100 ms at most.
func (t *tab) awaitTurn() *tab {
	for t.view().Legal == nil {
		t.scene.pass(100 * time.Millisecond)
	}
	return t
}

func (s *scene) wantError(what string, got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
