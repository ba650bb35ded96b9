package server

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

func (s *Server) replayRoutes(api router) {
	api.ok("GET /tables/{code}/record", s.atTable(s.record))
	api.ok("GET /tables/{code}/replay", s.atTable(s.replay))
}

// A snapshot is a cached copy of a table, with its people's names. It is current
// in all but the moves of the deal in play, which no record or replay shows.
type snapshot struct {
	*table.Table
	names map[string]string
	// id is this snapshot's alone. It begins the key of what is built from it, so that none of that outlives it.
	id string
}

var snapshotsTaken atomic.Uint64

// A table in memory takes about this much, and this much more for each finished deal.
const tableBytes, dealBytes = 4 << 10, 4 << 10

func (s *Server) snapshot(c *call, code string) (*snapshot, error) {
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	return readcache.Get(reader, "table/"+code, s.reads.match, func(ctx context.Context) (*snapshot, int, error) {
		readcache.DependOn(ctx, store.TableTopic(code))
		t, err := s.rooms.Table(ctx, code)
		if err != nil {
			return nil, 0, err
		}
		names, err := s.players.Names(ctx, t.PeopleInReplay()...)
		id := fmt.Sprint("snapshot/", snapshotsTaken.Add(1))
		return &snapshot{t, names, id}, tableBytes + dealBytes*t.FinishedDeals(), err
	})
}

// atTable guards the routes that are for whoever may read a table's finished deals. That is checked on every call, cached or not.
func (s *Server) atTable(next func(c *call, t *snapshot, caller string) (any, error)) route {
	return s.unlocked(func(c *call) (any, error) {
		caller, err := s.caller(c)
		if err != nil {
			return nil, err
		}
		t, err := s.readableTable(c, c.PathValue("code"), caller)
		if err != nil {
			return nil, err
		}
		return next(c, t, caller)
	})
}

// readableTable returns the table with the code that was typed, if the caller may read its finished deals.
func (s *Server) readableTable(c *call, typed, caller string) (t *snapshot, err error) {
	err = s.findByCode(c.address, typed, func(code string, admit func(seated bool) error) (err error) {
		t, err = s.snapshot(c, code)
		if err != nil {
			return err
		}
		_, seated := t.SeatOf(caller)
		return admit(seated)
	})
	if err != nil {
		return nil, err
	}
	return t, s.parents.mayRead(c.ctx, t.Table, caller)
}

func (s *Server) record(c *call, t *snapshot, _ string) (any, error) {
	return s.cached(c, t.id+"/record", s.reads.match, func(context.Context) (any, error) {
		return t.Record(t.names), nil
	})
}

func (s *Server) replay(c *call, t *snapshot, caller string) (any, error) {
	if !t.TookPart(caller) {
		caller = ""
	}
	return s.cached(c, t.id+"/replay/"+caller, s.reads.match, func(context.Context) (any, error) {
		return t.Replayed(t.names, caller)
	})
}
