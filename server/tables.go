package server

import (
	"errors"
	"net/netip"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) tableRoutes(api router) {
	api.created("POST /tables", s.asPlayer(s.openTable))
	api.ok("POST /quick-match", s.asPlayer(s.quickMatch))
	api.mux.HandleFunc("GET /api/v1/tables/{code}/ws", s.upgrade)
}

func (s *Server) openTable(c *call) (any, error) {
	var setup protocol.Setup
	if err := c.read(&setup); err != nil {
		return nil, err
	}
	if err := s.mayOpen(c.address); err != nil {
		return nil, err
	}
	code, err := s.rooms.Create(c.ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.Open(c.me.ID, setup, secret)
	})
	return protocol.TableCode{Code: code}, err
}

// mayOpen holds the server's and the address's limits on a new table, however it is made. quotaStore holds the player's.
func (s *Server) mayOpen(address netip.Addr) error {
	if s.full() {
		return errServerFull
	}
	if !s.limits.tables.Allow(address) {
		return tooMany("new tables from your address")
	}
	return nil
}

// A finder looks for what a code names, and then asks admit, saying whether that knows the caller.
type finder func(code string, admit func(known bool) error) error

// findByCode is guardCode for a table, which knows the people who have a seat there.
func (s *Server) findByCode(address netip.Addr, typed string, find finder) error {
	return s.guardCode(address, typed, room.ErrNoTable, find)
}

// guardCode has find look for a table, a duplicate or an event, and counts a miss, whose error is notFound, against
// the address. Once it has missed too often, a hit gets the same answer as a miss, except for
// people who are known there: a guesser must not lock a housemate out of a match.
func (s *Server) guardCode(address netip.Addr, typed string, notFound error, find finder) error {
	errGuessing := tooMany("wrong codes from your address")
	code, err := room.ParseCode(typed)
	if err != nil {
		err = notFound
	} else {
		err = find(code, func(known bool) error {
			if !known && s.limits.guesses.Spent(address) {
				return errGuessing
			}
			return nil
		})
	}
	if errors.Is(err, notFound) && !s.limits.guesses.Allow(address) {
		return errGuessing
	}
	return err
}
