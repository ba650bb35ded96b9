package room

import (
	"context"
	"log/slog"
	"strconv"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unsynced leaves appends out of the measure. The stores have benchmarks of their own.
type unsynced struct {
	store.Store
	skip bool
}

func (s *unsynced) Append(ctx context.Context, a store.Append) error {
	if s.skip {
		return nil
	}
	return s.Store.Append(ctx, a)
}

type nowhere struct{}

func (nowhere) Queue([]byte)                          {}
func (nowhere) Flush()                                {}
func (nowhere) Refuse(_ *protocol.Command, err error) { panic(err) }
func (nowhere) Repeated()                             { panic("a repeat") }
func (nowhere) Close(int, error)                      {}

// atTable runs bench in the room of a match that four people have just begun.
func atTable(b *testing.B, bench func(*room, engine.BySeat[*Visit])) {
	ctx, kept := b.Context(), &unsynced{Store: must(bolt.Open(b.TempDir()))}
	defer kept.Close()
	players := player.Roster{Store: kept}
	logs := runner.New(runner.Config{Store: kept, Logger: slog.Default()})
	defer logs.Close()
	rooms := NewRegistry(Config{Runner: logs, Store: kept, Players: players, Meters: Meters{
		Moves: prometheus.NewCounter(prometheus.CounterOpts{}), Rooms: prometheus.NewGauge(prometheus.GaugeOpts{}),
		MoveToBroadcast: prometheus.NewHistogram(prometheus.HistogramOpts{}),
	}})

	var visits engine.BySeat[*Visit]
	var code string
	for _, seat := range []engine.Seat{engine.South, engine.North, engine.East, engine.West} {
		id := must(players.Register(ctx, "Ann")).Player.ID
		if code == "" {
			code = must(rooms.Create(ctx, func(c *table.Change, secret shuffle.Hash) error {
				return c.Open(id, protocol.Setup{TurnSeconds: new(60)}, secret)
			}))
		}
		visits[seat] = must(rooms.Enter(ctx, code, id, nowhere{}, func(bool) error { return nil }))
		visits[seat].Handle(&protocol.Command{Type: protocol.Sit, ID: "sit"}, (*Visit).Decide)
	}
	visits[engine.South].Handle(&protocol.Command{Type: protocol.Start, ID: "start"}, (*Visit).Decide)
	b.ReportAllocs()
	if err := rooms.call(ctx, code, func(r *room) error { kept.skip = true; bench(r, visits); return nil }); err != nil {
		b.Fatal(err)
	}
}

func nextMove(r *room, visits engine.BySeat[*Visit]) (*Visit, *table.Request) {
	turn := r.table.PlayView(r.log.Now()).Turn
	v := visits[turn.Seat]
	request := &table.Request{
		Command: protocol.Command{Type: protocol.Bid, ID: strconv.Itoa(turn.ID), Turn: &turn.ID, Tricks: new(3)}, From: table.Person{ID: v.player},
	}
	for card := range r.table.OwnView(turn.Seat, nil).Legal.Cards.All() {
		request.Type, request.Tricks, request.Card = protocol.PlayCard, nil, &card
	}
	return v, request
}

// BenchmarkMove is a move from its decoded command to four encoded frames, over whole deals.
func BenchmarkMove(b *testing.B) {
	atTable(b, func(r *room, visits engine.BySeat[*Visit]) {
		dealt := *r.table
		var movers []*Visit
		var moves []*table.Request
		for range 56 {
			v, request := nextMove(r, visits)
			movers, moves = append(movers, v), append(moves, request)
			must(0, v.decide(request))
		}
		for i := 0; b.Loop(); i = (i + 1) % len(moves) {
			if i == 0 {
				*r.table = dealt
			}
			must(0, movers[i].decide(moves[i]))
		}
	})
}

// BenchmarkView is the whole state that a player gets on joining.
func BenchmarkView(b *testing.B) {
	atTable(b, func(r *room, visits engine.BySeat[*Visit]) {
		for b.Loop() {
			r.sendState(visits[engine.South])
		}
	})
}
