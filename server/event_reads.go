package server

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/eventlog"
	"github.com/spades/spades/server/internal/readcache"
)

// An event in memory takes about this much for each entrant in each round.
const entrantBytes = 128

// An eventSnapshot is a cached copy of an event. Its id begins the key of what is built from it.
type eventSnapshot struct {
	*event.View
	id string
}

func (s *Server) findEvent(c *call, typed, caller string) (found eventSnapshot, err error) {
	reader, err := s.reader(c)
	if err != nil {
		return found, err
	}
	err = s.guardCode(c.address, typed, eventlog.ErrNoEvent, func(code string, admit func(known bool) error) error {
		found, err = readcache.Get(reader, "event/"+code, s.reads.event, func(ctx context.Context) (eventSnapshot, int, error) {
			e, err := s.events.Read(ctx, code)
			id := fmt.Sprint("snapshot/", snapshotsTaken.Add(1))
			return eventSnapshot{e.View(code), id}, entrantBytes * (len(e.Entrants) + 1) * (len(e.Rounds) + 1), err
		})
		if err != nil {
			return err
		}
		return admit(found.Knows(caller))
	})
	return found, err
}

// atEvent guards the routes that are for whoever has an event's link.
func (s *Server) atEvent(next func(c *call, e eventSnapshot, caller string) (any, error)) route {
	return s.unlocked(func(c *call) (any, error) {
		caller, err := s.caller(c)
		if err != nil {
			return nil, err
		}
		e, err := s.findEvent(c, c.PathValue("code"), caller)
		if err != nil {
			return nil, err
		}
		return next(c, e, caller)
	})
}

func numberInQuery(c *call, key string, usual, most int) (int, error) {
	text := c.URL.Query().Get(key)
	if text == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, badMessage("%s is %.24q: it must be a number from 0 to %d", key, text, most)
	}
	return n, nil
}

// showEvent encodes the board once for all who ask, and puts each caller's own keys in front of it.
func (s *Server) showEvent(c *call, e eventSnapshot, caller string) (any, error) {
	round, roundErr := numberInQuery(c, "round", 0, len(e.Rounds))
	rows, rowsErr := numberInQuery(c, "rows", event.AllRows, event.AllRows)
	if err := cmp.Or(roundErr, rowsErr); err != nil {
		return nil, err
	}
	board, err := readcache.JSON(c.reader, fmt.Sprint(e.id, "/board/", round, "/", rows), s.reads.event, func(ctx context.Context) (any, error) {
		return s.events.Board(ctx, e.View, round, rows)
	})
	if err != nil {
		return nil, err
	}
	own, err := json.Marshal(e.Own(caller, s.store.Now()))
	if err != nil {
		return nil, err
	}
	return slices.Concat[json.RawMessage](own[:len(own)-1], []byte(","), board[1:]), nil
}

// An attachment is an answer that is a file, and not JSON.
type attachment struct {
	name, kind string
	body       []byte
}

func (s *Server) eventCSV(c *call, e eventSnapshot, _ string) (any, error) {
	body, err := readcache.Get(c.reader, e.id+"/csv", s.reads.event, func(ctx context.Context) ([]byte, int, error) {
		board, err := s.events.Board(ctx, e.View, 0, event.AllRows)
		if err != nil {
			return nil, 0, err
		}
		body, err := event.CSV(&board)
		return body, len(body), err
	})
	return attachment{"standings-" + e.Code() + ".csv", "text/csv; charset=utf-8", body}, err
}

func (s *Server) eventDelays(c *call, e eventSnapshot, caller string) (any, error) {
	if !e.Organises(caller) {
		return nil, event.ErrOrganiserOnly
	}
	// A move changes no topic, so only its age ends this answer.
	policy := readcache.Policy{Share: s.reads.event.Share, MaxAge: 2 * time.Second}
	return s.cached(c, e.id+"/delays", policy, func(ctx context.Context) (any, error) { return s.events.Delays(ctx, e.View) })
}

func (s *Server) myEvents(c *call, id string) (any, error) {
	return s.cached(c, "events/"+id, s.reads.event, func(ctx context.Context) (any, error) { return s.events.LatestOf(ctx, id) })
}
