package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"strconv"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) openTable(c *call) (any, error) {
	var setup protocol.Setup
	if err := c.read(&setup); err != nil {
		return nil, err
	}
	if err := s.mayOpen(c.ctx, s.addressOf(c.Request), c.me.ID); err != nil {
		return nil, err
	}
	code, err := s.house.Create(c.ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.Open(c.me.ID, setup, secret)
	})
	return protocol.TableCode{Code: code}, err
}

// mayOpen holds the limits on a new table, however it is made.
func (s *Server) mayOpen(ctx context.Context, address netip.Addr, player string) error {
	if s.full() {
		return errServerFull
	}
	if !s.limits.tables.Allow(address) {
		return tooMany("new tables from your address")
	}
	for _, list := range []string{table.OpenedList(player), table.SeatList(player)} {
		if n, err := s.store.Count(ctx, list); err != nil {
			return err
		} else if n >= tablesAPlayer {
			return protocol.Refuse(protocol.RateLimited, protocol.TooManyTables, "you have %d unfinished tables: finish one, or throw it away", n)
		}
	}
	return nil
}

func (s *Server) publicTables(c *call) (any, error) {
	return s.list(c.ctx, store.Page{List: table.PublicList, After: c.URL.Query().Get("after"), Limit: tablesAPage, NewestFirst: true})
}

// list reads a page of tables, and adds their people's present names.
func (b *backend) list(ctx context.Context, page store.Page) (list protocol.TableList, err error) {
	rows, next, err := b.store.List(ctx, page)
	if err != nil {
		return list, err
	}
	if list.Tables = make([]protocol.Listing, len(rows)); next != "" {
		list.Next = &next
	}
	var people []*protocol.Occupant
	var ids []string
	for i, row := range rows {
		if err := json.Unmarshal(row.Summary, &list.Tables[i]); err != nil {
			return list, err
		}
		list.Tables[i].Watchers = row.Watchers
		for _, who := range list.Tables[i].Seats {
			if who != nil && who.Player != nil {
				people, ids = append(people, who), append(ids, *who.Player)
			}
		}
	}
	names, err := b.players.Names(ctx, ids...)
	for _, who := range people {
		who.Name, who.Online = names[*who.Player], !who.Away
	}
	return list, err
}

// atTable guards the routes that are for whoever may watch a table.
func (s *Server) atTable(next func(c *call, t *table.Table, caller string) (any, error)) route {
	return s.unlocked(func(c *call) (any, error) {
		caller, err := s.caller(c)
		if err != nil {
			return nil, err
		}
		var t *table.Table
		err = s.guess(s.addressOf(c.Request), c.PathValue("code"), func(code string, admit func(seated bool) error) (err error) {
			if t, err = s.house.Table(c.ctx, code); err != nil {
				return err
			}
			_, seated := t.SeatOf(caller)
			return admit(seated)
		})
		if err == nil {
			err = t.MayView(caller)
		}
		if err != nil {
			return nil, err
		}
		return next(c, t, caller)
	})
}

// guess has find look for a table, and counts a miss against the address. Once
// it has missed too often, a hit gets the same answer as a miss, except for
// people with a seat there: a guesser must not lock a housemate out of a match.
func (s *Server) guess(address netip.Addr, typed string, find func(code string, admit func(seated bool) error) error) error {
	errGuessing := tooMany("wrong table codes from your address")
	code, err := room.ParseCode(typed)
	if err == nil {
		err = find(code, func(seated bool) error {
			if !seated && s.limits.guesses.Spent(address) {
				return errGuessing
			}
			return nil
		})
	}
	if errors.Is(err, room.ErrNoTable) && !s.limits.guesses.Allow(address) {
		return errGuessing
	}
	return err
}

func (s *Server) record(c *call, t *table.Table, _ string) (any, error) {
	names, err := s.players.Names(c.ctx, t.People()...)
	return t.Record(names), err
}

func (s *Server) replay(c *call, t *table.Table, caller string) (any, error) {
	names, err := s.players.Names(c.ctx, t.People()...)
	if err != nil {
		return nil, err
	}
	return t.Replayed(names, caller)
}

func (s *Server) review(c *call, t *table.Table, caller string) (any, error) {
	query := c.URL.Query()
	deal, err := strconv.Atoi(query.Get("deal"))
	if err != nil {
		return nil, badMessage("a review needs the number of a deal: ?deal=1")
	}
	var seat engine.Seat
	if mine, seated := t.SeatOf(caller); seated && !query.Has("seat") {
		seat = mine
	} else if err := seat.UnmarshalText([]byte(query.Get("seat"))); err != nil {
		return nil, explain(err)
	}
	steps, err := t.Steps(deal, seat)
	if err != nil {
		return nil, err
	}
	if !s.limits.reviews.Allow(s.addressOf(c.Request)) {
		return nil, tooMany("reviews from your address")
	}
	return s.house.Review(c.ctx, steps)
}
