// Package room is a table on a runner, with the people at it: viewers, presence and chat.
//
// Every change takes one way: decide, append, apply, show. Nothing is shown or
// acknowledged before the store has it.
package room

import (
	"context"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Players is what rooms need to know of people.
type Players interface {
	// Names returns the names of those ids that exist.
	Names(ctx context.Context, ids ...string) (map[string]string, error)
	// Person returns a player who may sit down or speak, or a refusal.
	Person(ctx context.Context, id string) (table.Person, error)
	// Credit adds a match to its players' statistics. A second call has no second effect.
	Credit(ctx context.Context, outcome table.Outcome) (engine.BySeat[*protocol.RatingChange], error)
}

// Meters are what rooms report to. Durations are in seconds.
type Meters struct {
	Moves                        prometheus.Counter
	MoveToBroadcast, TimeToMatch prometheus.Observer
	Rooms                        prometheus.Gauge
}

// Config is what a Registry is built from.
type Config struct {
	Runner  *runner.Runner
	Bots    *botpool.Pool
	Store   store.Store
	Players Players
	// Report tells a table's parent how it ended. A second call has no second effect.
	Report func(ctx context.Context, outcome table.Outcome) error
	// Call, if set, calls a person to their turn. It must not block, and a repeat has no second effect.
	Call   func(code string, to table.Wait)
	Policy table.Policy
	Meters Meters
}

// A Registry is the way to any table. It opens a room for each that is in use on this server.
type Registry struct {
	config Config
	kind   runner.Kind
	// watcherJoins paces the arrival of watchers at all tables together.
	watcherJoins *rate.Limiter
	// lastReturn is when somebody last came back to a seat after downtime, in milliseconds since 1970.
	lastReturn atomic.Int64
}

// ErrNoTable is the refusal for a code that names no table.
var ErrNoTable = protocol.Refuse(protocol.NotFound, "", "there is no table with that code")

// NewRegistry registers tables with a runner that has yet to start.
func NewRegistry(config Config) *Registry {
	rooms := &Registry{config: config, watcherJoins: rate.NewLimiter(watcherJoinsASecond, watcherJoinsASecond)}
	rooms.kind = runner.Kind{
		Name: "table", BareKeys: true, NotFound: ErrNoTable, Remedy: "spades admin close deletes a damaged table",
		Open: func(log *runner.Log) runner.Machine { return newRoom(rooms, log) },
	}
	config.Runner.Register(&rooms.kind)
	return rooms
}

// call runs job in the table's room, and waits for it.
func (rooms *Registry) call(ctx context.Context, code string, job func(*room) error) error {
	return rooms.config.Runner.Call(ctx, &rooms.kind, code, func(log *runner.Log) error {
		return job(log.Machine().(*room))
	})
}

// Change has decide make a change to a table, and stores it. decide runs again if
// another server wrote first. The error is decide's, the runner's or the store's.
func (rooms *Registry) Change(ctx context.Context, code string, decide func(*table.Change) error) error {
	return rooms.call(ctx, code, func(r *room) error { return r.commit(decide, answer{}) })
}
