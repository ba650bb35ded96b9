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
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

const (
	// allRows is more than any list of an event has.
	allRows = 2 * event.MostEntrants
	// An event in memory takes about this much for each entrant in each round.
	entrantBytes = 128
	// tablesWatched is how many tables the organiser is told the delays of.
	tablesWatched = 20
)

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
	err = s.eventByCode(c, typed, caller, func(code string) (event.Event, error) {
		found, err = readcache.Get(reader, eventKey(code), s.reads.event, func(ctx context.Context) (eventSnapshot, int, error) {
			readcache.DependOn(ctx, store.TableTopic(eventKey(code)))
			e, err := s.events.read(ctx, code)
			id := fmt.Sprint("snapshot/", snapshotsTaken.Add(1))
			return eventSnapshot{e.View(code), id}, entrantBytes * (len(e.Entrants) + 1) * (len(e.Rounds) + 1), err
		})
		if err != nil {
			return event.Event{}, err
		}
		return found.Event, nil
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
	rows, rowsErr := numberInQuery(c, "rows", allRows, allRows)
	if err := cmp.Or(roundErr, rowsErr); err != nil {
		return nil, err
	}
	board, err := readcache.JSON(c.reader, fmt.Sprint(e.id, "/board/", round, "/", rows), s.reads.event, func(ctx context.Context) (any, error) {
		return s.events.board(ctx, e.View, round, rows)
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

// board adds the scores of the tables in play, and everyone's present names.
func (all *events) board(ctx context.Context, view *event.View, round, rows int) (board protocol.EventBoard, err error) {
	var live map[string]protocol.Listing
	if rows > 0 && view.Phase() == protocol.EventPlaying {
		live, err = all.inPlay(ctx, view.Code())
		if err != nil {
			return board, err
		}
	}
	board = view.Board(round, rows, live)
	return board, all.name(ctx, event.PlayersOn(&board))
}

func (all *events) name(ctx context.Context, players []*protocol.Player) error {
	ids := make([]string, len(players))
	for i, player := range players {
		ids[i] = player.ID
	}
	names, err := all.players.Names(ctx, ids...)
	for _, player := range players {
		player.Name = names[player.ID]
	}
	return err
}

// An attachment is an answer that is a file, and not JSON.
type attachment struct {
	name, kind string
	body       []byte
}

func (s *Server) eventCSV(c *call, e eventSnapshot, _ string) (any, error) {
	body, err := readcache.Get(c.reader, e.id+"/csv", s.reads.event, func(ctx context.Context) ([]byte, int, error) {
		board, err := s.events.board(ctx, e.View, 0, allRows)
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
	return s.cached(c, e.id+"/delays", policy, func(ctx context.Context) (any, error) { return s.events.delays(ctx, e.View) })
}

// delays says whom the tables that are furthest behind wait for.
func (all *events) delays(ctx context.Context, view *event.View) (protocol.EventDelays, error) {
	live, err := all.inPlay(ctx, view.Code())
	if err != nil {
		return protocol.EventDelays{}, err
	}
	tables := slices.DeleteFunc(view.Board(0, allRows, live).Tables, func(t protocol.EventTable) bool { return t.Finished || t.Code == "" })
	slices.SortStableFunc(tables, func(a, b protocol.EventTable) int { return a.Deal - b.Deal })
	delays := []protocol.EventDelay{}
	for _, shown := range tables[:min(len(tables), tablesWatched)] {
		t, err := all.rooms.Table(ctx, shown.Code)
		if err != nil {
			continue // the round's own check sees to such a table
		}
		if id, end, waits := t.OnClock(); waits {
			seconds := view.Plan.TurnSeconds - int(end.Sub(all.store.Now()).Seconds())
			delays = append(delays, protocol.EventDelay{Table: shown.Number, Player: protocol.Player{ID: id}, Seconds: seconds})
		}
	}
	slices.SortStableFunc(delays, func(a, b protocol.EventDelay) int { return b.Seconds - a.Seconds })
	var players []*protocol.Player
	for i := range delays {
		players = append(players, &delays[i].Player)
	}
	return protocol.EventDelays{Delays: delays}, all.name(ctx, players)
}

func (s *Server) myEvents(c *call, id string) (any, error) {
	return s.cached(c, "events/"+id, s.reads.event, func(ctx context.Context) (any, error) { return s.events.latestOf(ctx, id) })
}
