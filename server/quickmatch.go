package server

import (
	"cmp"
	"context"
	"errors"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/lobby"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// tablesToTry is how many waiting tables, or running ones, the lobby looks at for one player.
const tablesToTry = 8

func presetNamed(name string) (string, error) {
	rules, err := engine.Preset(cmp.Or(name, engine.Classic().Preset))
	return rules.Preset, explain(err)
}

func (s *Server) quickMatch(c *call) (any, error) {
	var wish protocol.QuickMatch
	if err := c.read(&wish); err != nil {
		return nil, err
	}
	preset, err := presetNamed(wish.Preset)
	if err != nil {
		return nil, err
	}
	code, err := s.lobby.Match(c.ctx, preset, c.me.ID, func() error { return s.mayOpen(c.address) })
	return protocol.TableCode{Code: code}, err
}

// findPlayers moves one or two friends to people who are waiting already, or else opens their table to quick match.
func (k *socket) findPlayers(ctx context.Context, request *table.Request) error {
	s := k.server
	t, err := k.visit.Table(ctx)
	if err != nil {
		return err
	}
	if t.Queued(k.player) {
		return k.visit.Commit(ctx, request, func(*table.Change) error { return nil })
	}
	preset, party, err := t.Party(k.player)
	if err != nil {
		return err
	}
	if len(party) <= 2 {
		code, err := s.lobby.Place(ctx, preset, party...)
		if err != nil {
			return err
		}
		if code != "" {
			return k.visit.Commit(ctx, request, func(change *table.Change) error { change.MoveOn(code); return nil })
		}
	}
	people, err := s.people(ctx, party)
	if err != nil {
		return err
	}
	return k.visit.Commit(ctx, request, func(change *table.Change) error { return change.OpenToQuick(k.player, people) })
}

func (b *backend) people(ctx context.Context, ids []string) (people []table.Person, err error) {
	people = make([]table.Person, len(ids))
	for i, id := range ids {
		people[i], err = b.players.Person(ctx, id)
		if err != nil {
			return nil, err
		}
	}
	return people, nil
}

// quickTables gives the lobby its tables.
type quickTables struct{ *backend }

func (q quickTables) Seat(ctx context.Context, player string) (code, preset string, err error) {
	code, err = q.store.Holder(ctx, table.SeatClaim(player))
	if errors.Is(err, store.ErrNotFound) {
		return "", "", nil
	} else if err != nil {
		return "", "", err
	}
	t, err := q.rooms.Table(ctx, code)
	if err != nil {
		return "", "", raced(err)
	}
	return code, t.Rules().Preset, nil
}

func (q quickTables) Waiting(ctx context.Context, preset string) (codes []string, err error) {
	rows, _, err := q.store.List(ctx, store.Page{List: table.QuickList(preset), Limit: tablesToTry})
	for _, row := range rows {
		codes = append(codes, row.Table)
	}
	return codes, err
}

func (q quickTables) Join(ctx context.Context, code string, party ...string) error {
	people, err := q.people(ctx, party)
	if err != nil {
		return err
	}
	return raced(q.seatUnlessBlocked(ctx, party,
		func(change *table.Change) error { return change.JoinQuick(people) },
		func(decide decision) error { return q.rooms.Change(ctx, code, decide) }))
}

func (q quickTables) Open(ctx context.Context, preset, player string) (string, error) {
	rules, err := engine.Preset(preset)
	if err != nil {
		return "", err
	}
	person, err := q.players.Person(ctx, player)
	if err != nil {
		return "", err
	}
	code, err := q.rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
		change.OpenQuick(rules, person, secret)
		return nil
	})
	if q.shutOutOfFirst(ctx, preset, player, err) {
		code, err = q.rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
			change.OpenQuickApart(rules, person, secret)
			return nil
		})
	}
	return code, raced(err)
}

func (q quickTables) Leave(ctx context.Context, code, player string) error {
	return raced(q.rooms.Change(ctx, code, func(change *table.Change) error {
		if change.Phase() == protocol.Waiting {
			change.Unseat(player)
		}
		return nil
	}))
}

// raced turns the ways of losing a race into the lobby's one.
func raced(err error) error {
	if _, claimed := errors.AsType[*store.ClaimError](err); claimed || errors.Is(err, table.ErrFull) || errors.Is(err, room.ErrNoTable) {
		return lobby.ErrTaken
	}
	return err
}
