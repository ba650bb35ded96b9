package server

import (
	"errors"
	"time"
	"unicode/utf8"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) eventRoutes(api router) {
	api.created("POST /events", s.asPlayer(s.makeEvent))
	api.ok("GET /me/events", s.asReader(s.myEvents))
	api.ok("GET /events/{code}", s.atEvent(s.showEvent))
	api.ok("GET /events/{code}/standings.csv", s.atEvent(s.eventCSV))
	api.ok("GET /events/{code}/delays", s.atEvent(s.eventDelays))

	api.ok("POST /events/{code}/entrants", s.changingEvent(s.enterEvent))
	api.ok("PATCH /events/{code}/entrants/{player}", s.changingEvent(setEntrantStatus))
	api.ok("DELETE /events/{code}/entrants/{player}/partner", s.changingEvent(aboutPlayer(event.Event.Part)))
	api.ok("PUT /events/{code}/organisers/{player}", s.changingEvent(aboutPlayer(event.Event.AddOrganiser)))
	api.ok("DELETE /events/{code}/organisers/{player}", s.changingEvent(aboutPlayer(event.Event.DropOrganiser)))
	api.ok("POST /events/{code}/rounds", s.changingEvent(startRound))
	api.ok("POST /events/{code}/stops", s.changingEvent(stopTables))
	api.ok("POST /events/{code}/corrections", s.changingEvent(correctResult))
	api.ok("POST /events/{code}/announcements", s.changingEvent(announce))
	api.ok("POST /events/{code}/end", s.changingEvent(endEvent))
}

var errTooManyEvents = protocol.Refuse(protocol.RateLimited, protocol.TooManyEvents,
	"a player may organise %d unfinished events: end one", event.MostOrganised)

func (s *Server) makeEvent(c *call) (_ any, err error) {
	asked := event.Usual()
	if err := c.read(&asked); err != nil {
		return nil, err
	}
	asked.Name, err = player.CleanLabel(asked.Name)
	if err != nil {
		return nil, err
	}
	if asked.Club != "" {
		if err := s.putInClub(c, &asked); err != nil {
			return nil, err
		}
	}
	organised, err := s.store.Count(c.ctx, event.OrganisedList(c.me.ID))
	if err != nil {
		return nil, err
	}
	if organised >= event.MostOrganised {
		return nil, errTooManyEvents
	}
	if err := s.mayOpen(c.address); err != nil {
		return nil, err
	}
	code, err := s.events.create(c.ctx, c.me.ID, asked)
	return protocol.TableCode{Code: code}, err
}

// putInClub gives an event its club's id, which lets no stranger in as its link would, and the club's settings.
func (s *Server) putInClub(c *call, asked *protocol.NewEvent) error {
	found, err := s.clubOfMember(c, asked.Club, c.me.ID)
	if err != nil {
		return err
	}
	setup, err := found.Setup(asked.Settings)
	// A club's tables may have no clock, and may take cards back. Others wait for an event's.
	setup.Undo = asked.Settings.Undo
	if setup.TurnSeconds != nil && *setup.TurnSeconds == 0 {
		setup.TurnSeconds = asked.Settings.TurnSeconds
	}
	asked.Club, asked.Settings = found.ID, setup
	return err
}

// eventByCode has find look for the event with a typed code. A miss counts as one at a table's does.
func (s *Server) eventByCode(c *call, typed, caller string, find func(code string) (event.Event, error)) error {
	err := s.findByCode(c.address, typed, func(code string, admit func(seated bool) error) error {
		e, err := find(code)
		if errors.Is(err, errNoEvent) {
			return room.ErrNoTable
		} else if err != nil {
			return err
		}
		return admit(e.Knows(caller))
	})
	if errors.Is(err, room.ErrNoTable) {
		return errNoEvent
	}
	return err
}

// An eventRequest reads a call that would change an event, and returns what it asks for.
type eventRequest func(c *call, code string, e event.Event) (eventDecision, error)

// changingEvent makes a route of a request. Its answer is the caller's part of the event afterwards.
func (s *Server) changingEvent(read eventRequest) route {
	return s.asPlayer(func(c *call) (any, error) {
		var code string
		var e event.Event
		err := s.eventByCode(c, c.PathValue("code"), c.me.ID, func(found string) (_ event.Event, err error) {
			code = found
			e, err = s.events.read(c.ctx, code)
			return e, err
		})
		if err != nil {
			return nil, err
		}
		if !s.limits.events.Allow(c.me.ID) {
			return nil, tooMany("changes to events")
		}
		decide, err := read(c, code, e)
		if err != nil {
			return nil, err
		}
		e, err = s.events.change(c.ctx, code, decide)
		if err != nil {
			return nil, err
		}
		return e.View(code).Own(c.me.ID, s.store.Now()), nil
	})
}

func (s *Server) enterEvent(c *call, code string, e event.Event) (eventDecision, error) {
	var body protocol.EventEntry
	if err := c.read(&body); err != nil {
		return nil, err
	}
	decide := func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Enter(c.me.ID, body.With) }
	// Whoever is going to be refused gets no ticket.
	if _, err := decide(e, time.Time{}); err != nil || e.Knows(c.me.ID) {
		return decide, err
	}
	return decide, s.events.issueTicket(c.ctx, code, c.me.ID)
}

// playerInPath returns the id that a route names. "me" stands for the caller's.
func playerInPath(c *call) string {
	if c.PathValue("player") == "me" {
		return c.me.ID
	}
	return c.PathValue("player")
}

func aboutPlayer(decide func(e event.Event, by, player string) (*event.Fact, error)) eventRequest {
	return func(c *call, _ string, _ event.Event) (eventDecision, error) {
		return func(e event.Event, _ time.Time) (*event.Fact, error) { return decide(e, c.me.ID, playerInPath(c)) }, nil
	}
}

func setEntrantStatus(c *call, _ string, _ event.Event) (eventDecision, error) {
	var body protocol.EntrantChange
	err := c.read(&body)
	return func(e event.Event, _ time.Time) (*event.Fact, error) {
		return e.SetStatus(c.me.ID, playerInPath(c), body.Status)
	}, err
}

func startRound(c *call, _ string, _ event.Event) (eventDecision, error) {
	var body protocol.EventRound
	err := c.read(&body)
	return func(e event.Event, now time.Time) (*event.Fact, error) {
		return e.StartRound(c.me.ID, body.Round, freshChance(), now)
	}, err
}

func stopTables(c *call, _ string, _ event.Event) (eventDecision, error) {
	var body protocol.EventStop
	err := c.read(&body)
	return func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Stop(c.me.ID, event.Slot(body)) }, err
}

func correctResult(c *call, _ string, _ event.Event) (eventDecision, error) {
	var body protocol.NewCorrection
	if err := c.read(&body); err != nil {
		return nil, err
	}
	if body.Score == nil {
		return nil, badMessage(`score is missing: send one such as {"NS":120,"EW":-40}`)
	}
	return func(e event.Event, now time.Time) (*event.Fact, error) {
		return e.Correct(c.me.ID, event.Slot{Round: body.Round, Table: body.Table}, *body.Score, now)
	}, nil
}

func announce(c *call, _ string, _ event.Event) (eventDecision, error) {
	var body protocol.NewAnnouncement
	if err := c.read(&body); err != nil {
		return nil, err
	}
	text := player.Clean(body.Text)
	if text == "" || utf8.RuneCountInString(text) > longestChat {
		return nil, badMessage("the text must have from 1 to %d characters", longestChat)
	}
	return func(e event.Event, now time.Time) (*event.Fact, error) { return e.Announce(c.me.ID, text, now) }, nil
}

func endEvent(c *call, _ string, _ event.Event) (eventDecision, error) {
	return func(e event.Event, _ time.Time) (*event.Fact, error) { return e.End(c.me.ID) }, c.read(&struct{}{})
}

// arrivesAtEvent lets a room full of people on one network take their names: past the address's
// limit on new players, those who name an event that they can enter have an allowance of their own.
func (s *Server) arrivesAtEvent(c *call) bool {
	typed := c.URL.Query().Get("event")
	if typed == "" {
		return false
	}
	found, err := s.findEvent(c, typed, "")
	return err == nil && found.TakesEntrants() && s.limits.entrants.Allow(c.address)
}
