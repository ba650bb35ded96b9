package server

import (
	"context"
	"errors"

	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// mostPracticeTries bounds how often a request begins again because the same player's other requests were quicker.
const mostPracticeTries = 4

func (s *Server) practiceRoutes(api router) {
	api.created("POST /practice", s.asPlayer(s.openPractice))
}

func (s *Server) openPractice(c *call) (any, error) {
	var wish protocol.NewPractice
	if err := c.read(&wish); err != nil {
		return nil, err
	}
	source, err := s.readableTable(c, wish.Table, c.me.ID)
	if err != nil {
		return nil, err
	}
	wish.Table = source.Code()
	if err := s.mayOpen(c.address); err != nil {
		return nil, err
	}
	code, err := s.replacePractice(c.ctx, c.me.ID, wish, source.Record(nil))
	return protocol.TableCode{Code: code}, err
}

// replacePractice returns the player's one unfinished practice table, which is the one that they wish for.
func (s *Server) replacePractice(ctx context.Context, player string, wish protocol.NewPractice, source record.Record) (string, error) {
	open := func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenPractice(player, wish, source, secret)
	}
	for range mostPracticeTries {
		// The new table is tried first, so that a wish that is refused costs nobody their earlier practice.
		code, err := s.rooms.Create(ctx, open)
		held, ok := errors.AsType[*store.ClaimError](err)
		if !ok {
			return code, err
		}
		repeated, err := s.endPracticeUnlessWished(ctx, held.Holder, wish)
		if repeated || err != nil {
			return held.Holder, err
		}
	}
	return "", tooMany("practice tables at once")
}

func (s *Server) endPracticeUnlessWished(ctx context.Context, code string, wish protocol.NewPractice) (wished bool, err error) {
	// A copy may lag, and one that has missed a move would pass for untouched.
	earlier, err := s.rooms.Table(ctx, code)
	if err == nil && earlier.Fulfils(wish) {
		return true, nil
	}
	if err == nil {
		err = s.rooms.Change(ctx, code, func(change *table.Change) error {
			change.EndPractice()
			return nil
		})
	}
	switch {
	case errors.Is(err, store.ErrDamaged):
		// It can neither end nor expire, and would hold its player's claim for ever.
		return false, s.store.Discard(ctx, code)
	case errors.Is(err, room.ErrNoTable):
		return false, nil
	default:
		return false, err
	}
}
