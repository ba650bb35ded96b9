package server

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A move changes no index, so whose turn it is must be read from each table's log.
// The cache keeps a mark for each table, with which that is one short read unless somebody has moved.
type turnMark = atomic.Pointer[room.TurnMark]

const (
	keepTurnMark  = time.Hour
	turnMarkBytes = 128
)

func (s *Server) myTurns(c *call, id string) (any, error) {
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	codes, err := readcache.Get(reader, "playing/"+id, s.reads.personal, func(ctx context.Context) ([]string, int, error) {
		codes, err := s.matchesOf(ctx, id)
		return codes, len(codes) * turnMarkBytes, err
	})
	if err != nil {
		return nil, err
	}
	marks := make([]*turnMark, len(codes))
	for i, code := range codes {
		marks[i], err = readcache.Get(reader, "turn/"+code, readcache.Policy{MaxAge: keepTurnMark}, newTurnMark)
		if err != nil {
			return nil, err
		}
	}
	return s.cached(c, "turns/"+id, s.reads.download, func(ctx context.Context) (any, error) {
		return s.turnsOf(ctx, id, codes, marks)
	})
}

func newTurnMark(context.Context) (*turnMark, int, error) {
	mark := new(turnMark)
	mark.Store(new(room.TurnMark))
	return mark, turnMarkBytes, nil
}

// matchesOf returns the newest tables where a player sits.
func (b *backend) matchesOf(ctx context.Context, id string) (codes []string, err error) {
	rows, _, err := b.store.List(ctx, store.Page{List: table.SeatList(id), Limit: tablesAPlayer, NewestFirst: true})
	for _, row := range rows {
		codes = append(codes, row.Table)
	}
	return codes, err
}

func (b *backend) turnsOf(ctx context.Context, id string, codes []string, marks []*turnMark) (protocol.Turns, error) {
	turns := protocol.Turns{Tables: []string{}}
	for i, code := range codes {
		mark, err := b.rooms.OnTurn(ctx, code, *marks[i].Load())
		if errors.Is(err, room.ErrNoTable) || errors.Is(err, store.ErrDamaged) || errors.Is(err, runner.ErrNewer) {
			continue
		} else if err != nil {
			return turns, err
		}
		marks[i].Store(&mark)
		if mark.Player == id {
			turns.Tables = append(turns.Tables, code)
		}
	}
	return turns, nil
}
