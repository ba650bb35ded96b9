package room

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A room is one server's copy of a table: the runner.LiveMachine of its log.
type room struct {
	rooms  *Registry
	config *Config
	log    *runner.Log
	// watcherWork is what all who are not the table's own people may ask of it together.
	watcherWork *rate.Limiter
	flusher     flusher

	// Only jobs of the log touch the rest.
	table    *table.Table
	viewers  viewers
	presence presence
	offline  offlineTimes
	shown    frame.Shown
	botTurn  *botTurn
	// clockHeldUntil leaves a clock that has run out to the server that has its player.
	clockHeldUntil time.Time
}

var _ runner.LiveMachine = (*room)(nil)

func newRoom(rooms *Registry, log *runner.Log) *room {
	r := &room{rooms: rooms, config: &rooms.config, log: log, watcherWork: rate.NewLimiter(watcherWorkASecond, watcherWorkBurst)}
	r.table = r.blankTable()
	r.config.Meters.Rooms.Inc()
	return r
}

func (r *room) blankTable() *table.Table { return new(table.New(r.log.Code(), &r.config.Policy)) }

func (r *room) context() context.Context { return r.config.Runner.Context() }

// Fold implements runner.Machine, and shows the viewers what came of it.
func (r *room) Fold(entries []store.Entry, fromStart bool) error {
	t := r.table
	if fromStart {
		t = r.blankTable()
	}
	onlyMoves := true
	for _, entry := range entries {
		change, err := t.Replay(entry.Data)
		if errors.Is(err, table.ErrNewer) {
			return runner.ErrNewer
		}
		if err != nil {
			return err
		}
		t = &change.Table
		onlyMoves = onlyMoves && change.OnlyMoves()
	}
	r.table = t
	r.takeClock()
	r.show(update{onlyMoves: onlyMoves && !fromStart, stateForAll: fromStart})
	r.callAbsent()
	return nil
}

// Drop implements runner.Machine. It sends the viewers away, with the code that tells them whether to come back.
func (r *room) Drop(cause error) {
	switch {
	case errors.Is(cause, ErrNoTable):
		r.dismissAll(protocol.CloseRefused, ErrNoTable)
	case errors.Is(cause, runner.ErrClosed):
		r.dismissAll(protocol.CloseRestart, nil)
		r.config.Meters.Rooms.Dec()
	case errors.Is(cause, runner.ErrNewer):
		r.dismissAll(protocol.CloseRestart, nil) // another server may be able to read it
	default:
		r.dismissAll(protocol.CloseTryLater, nil)
	}
	r.table = r.blankTable()
	r.shown = frame.Shown{}
	r.offline = offlineTimes{}
	r.botTurn = nil
}

// HasViewers implements runner.LiveMachine.
func (r *room) HasViewers() bool { return !r.viewers.empty() }

// Notify implements runner.LiveMachine.
func (r *room) Notify(notice *store.Notice) {
	switch notice.Kind {
	case store.Told:
		r.receive(notice.Data)
	case store.PresenceChanged:
		r.lookElsewhere()
	case store.Missed:
		clear(r.presence.names)
		r.presence.announced = store.Presence{}
		r.lookElsewhere()
		r.show(update{})
	case store.Appended: // the runner's own
	}
}

// Maintain implements runner.LiveMachine.
func (r *room) Maintain(now time.Time) (next time.Time) {
	p := &r.presence
	if !now.Before(p.renewAt) {
		r.renewPresence(now)
	}
	if !p.recountAt.IsZero() && !now.Before(p.recountAt) {
		r.show(update{})
	}
	if !r.offline.dueAt.IsZero() && !now.Before(r.offline.dueAt) {
		r.stopWaiting(now)
	}
	return runner.Earliest(p.renewAt, runner.Earliest(p.recountAt, r.offline.dueAt))
}
