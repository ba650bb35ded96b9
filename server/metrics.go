package server

import (
	"context"
	"errors"
	"math"
	"net/http"
	"net/http/pprof"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Every label takes its values from a short fixed list. None names a table, a player or a card.
type metrics struct {
	registry     *prometheus.Registry
	panics       prometheus.Counter
	runner       runner.Meters
	bots         botpool.Meters
	rooms        room.Meters
	reconnects   prometheus.Counter
	notices      *prometheus.CounterVec
	refusals     *prometheus.CounterVec
	storeSeconds *prometheus.HistogramVec
	storeErrors  *prometheus.CounterVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	quick := []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5}
	slow := []float64{.01, .1, .5, 1, 2, 5, 10, 15, 20, 30, 60, 300}
	counter := func(name, help string) prometheus.CounterOpts { return prometheus.CounterOpts{Name: name, Help: help} }
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	histogram := func(name, help string, buckets []float64) prometheus.HistogramOpts {
		return prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}
	}
	panics := with.NewCounter(counter("spades_panics_total", "Panics that were kept to one table, socket or bot."))
	m := &metrics{
		registry: registry,
		panics:   panics,
		runner: runner.Meters{
			Panics:      panics,
			DeadlineLag: with.NewHistogram(histogram("spades_deadline_lateness_seconds", "How long after their time deadlines were met.", slow)),
		},
		bots: botpool.Meters{
			Panics:   panics,
			Thinking: with.NewHistogramVec(histogram("spades_bot_thinking_seconds", "Time that the pool spent on one move.", quick), []string{"level"}),
			Haste:    gauge("spades_bot_haste", "How many times the budget of bots at people's tables is halved; at 8 they play by rule of thumb."),
		},
		rooms: room.Meters{
			Moves:           with.NewCounter(counter("spades_moves_total", "Moves that this server stored, by people and bots.")),
			MoveToBroadcast: with.NewHistogram(histogram("spades_move_to_broadcast_seconds", "From a room taking a move up until its players have been sent it.", quick)),
			TimeToMatch:     with.NewHistogram(histogram("spades_time_to_match_seconds", "How long quick matches waited before they started.", slow)),
			Rooms:           gauge("spades_rooms", "Tables that this server holds in memory."),
		},
		reconnects:   with.NewCounter(counter("spades_reconnects_total", "Sockets whose client had lost an earlier one.")),
		notices:      with.NewCounterVec(counter("spades_notices_total", "Web Push notices, by what came of them."), []string{"outcome"}),
		refusals:     with.NewCounterVec(counter("spades_refusals_total", "Refused requests and commands."), []string{"reason"}),
		storeSeconds: with.NewHistogramVec(histogram("spades_store_seconds", "How long the store took.", quick), []string{"operation"}),
		storeErrors:  with.NewCounterVec(counter("spades_store_errors_total", "Times that the store was out of reach."), []string{"operation"}),
	}
	// A series that begins at zero lets an alert see its first step.
	for _, code := range []protocol.Code{protocol.Unavailable, protocol.RateLimited} {
		m.refusals.WithLabelValues(string(code))
	}
	for _, reason := range countedReasons {
		m.refusals.WithLabelValues(string(reason))
	}
	for _, outcome := range push.Outcomes {
		m.notices.WithLabelValues(outcome)
	}
	for _, level := range []string{"normal", "strong", "coach"} {
		m.bots.Thinking.WithLabelValues(level)
	}
	return m
}

// countedReasons are counted by themselves, and not under their code, which would hide when the store is out of reach.
var countedReasons = []protocol.Reason{protocol.ServerFull, protocol.ServerBusy, protocol.Damaged, protocol.ServerError}

func (m *metrics) countRefusal(refusal *protocol.Refusal) {
	label := string(refusal.Code)
	if slices.Contains(countedReasons, refusal.Reason) {
		label = string(refusal.Reason)
	}
	m.refusals.WithLabelValues(label).Inc()
}

// handler serves /metrics and pprof. It is never on the public listener.
func (m *metrics) handler(s *Server) http.Handler {
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, labels prometheus.Labels, read func() float64) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: labels}, read)
	}
	gauge("spades_sockets", "Open WebSockets.", nil, func() float64 { return float64(s.sockets.count()) })
	gauge("spades_sockets_limit", "Open WebSockets at which the server is full.", nil, func() float64 { return float64(s.settings.MaxSockets) })
	gauge("spades_cache_bytes", "Memory that cached lists, records and replays take.", nil, func() float64 { return float64(s.cache.Bytes()) })
	gauge("spades_notices_queued", "Web Push notices that are waiting or on their way.", nil, func() float64 { return float64(s.notices.Queued()) })
	gauge("spades_ready", "1 while the server can play.", nil, func() float64 {
		if s.runner.Ready() && !s.draining.Load() {
			return 1
		}
		return 0
	})
	for _, phase := range []protocol.Phase{protocol.Waiting, protocol.Playing, protocol.Finished} {
		gauge("spades_tables", "Tables in the store. Servers that share one all report the same.", prometheus.Labels{"phase": string(phase)}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), time.Second)
			defer cancel()
			n, err := s.store.Count(ctx, table.PhaseList(phase))
			if err != nil {
				return math.NaN()
			}
			return float64(n)
		})
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}

// A measuredStore times the calls that play waits for.
type measuredStore struct {
	store.Store
	appends, reads, saves, beats storeMeter
}

type storeMeter struct {
	seconds prometheus.Observer
	errors  prometheus.Counter
}

func (m *metrics) measure(s store.Store) store.Store {
	meter := func(operation string) storeMeter {
		return storeMeter{m.storeSeconds.WithLabelValues(operation), m.storeErrors.WithLabelValues(operation)}
	}
	return &measuredStore{s, meter("append"), meter("read"), meter("save_player"), meter("beat")}
}

func (m storeMeter) done(began time.Time, err *error) {
	m.seconds.Observe(time.Since(began).Seconds())
	if *err == nil {
		return
	}
	for _, answer := range []error{store.ErrConflict, store.ErrNotFound, store.ErrCredited, context.Canceled} {
		if errors.Is(*err, answer) {
			return
		}
	}
	_, claimed := errors.AsType[*store.ClaimError](*err)
	_, full := errors.AsType[*store.QuotaError](*err)
	if !claimed && !full {
		m.errors.Inc()
	}
}

func (s *measuredStore) Append(ctx context.Context, a store.Append) (err error) {
	defer s.appends.done(time.Now(), &err)
	return s.Store.Append(ctx, a)
}

func (s *measuredStore) Read(ctx context.Context, code string, after store.Head) (_ store.Tail, err error) {
	defer s.reads.done(time.Now(), &err)
	return s.Store.Read(ctx, code, after)
}

func (s *measuredStore) SavePlayer(ctx context.Context, p store.Player, credit *store.Credit) (err error) {
	defer s.saves.done(time.Now(), &err)
	return s.Store.SavePlayer(ctx, p, credit)
}

func (s *measuredStore) Beat(ctx context.Context) (_ time.Time, err error) {
	defer s.beats.done(time.Now(), &err)
	return s.Store.Beat(ctx)
}
