package server

import (
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/eventlog"
	"github.com/spades/spades/server/internal/player"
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
	code, err := s.events.Create(c.ctx, c.me.ID, asked)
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

// An eventRequest reads a call that would change an event, and returns what it asks for.
type eventRequest func(c *call, code string, e event.Event) (eventlog.Decision, error)

// changingEvent makes a route of a request. Its answer is the caller's part of the event afterwards.
func (s *Server) changingEvent(read eventRequest) route {
	return s.asPlayer(func(c *call) (any, error) {
		var code string
		var e event.Event
		err := s.guardCode(c.address, c.PathValue("code"), eventlog.ErrNoEvent, func(found string, admit func(known bool) error) (err error) {
			code = found
			e, err = s.events.Read(c.ctx, code)
			if err != nil {
				return err
			}
			return admit(e.Knows(c.me.ID))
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
		e, err = s.events.Change(c.ctx, code, decide)
		if err != nil {
			return nil, err
		}
		return e.View(code).Own(c.me.ID, s.store.Now()), nil
	})
}

func (s *Server) enterEvent(c *call, code string, e event.Event) (eventlog.Decision, error) {
	var body protocol.EventEntry
	if err := c.read(&body); err != nil {
		return nil, err
	}
	decide := func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Enter(c.me.ID, body.With) }
	if e.Knows(c.me.ID) {
		return decide, nil
	}
	// The ticket is another log, and must come first. Whoever is going to be refused gets none.
	if _, err := e.Enter(c.me.ID, body.With); err != nil {
		return nil, err
	}
	return decide, s.events.IssueTicket(c.ctx, code, c.me.ID)
}

// playerInPath returns the id that a route names. "me" stands for the caller's.
func playerInPath(c *call) string {
	if c.PathValue("player") == "me" {
		return c.me.ID
	}
	return c.PathValue("player")
}

func aboutPlayer(decide func(e event.Event, by, player string) (*event.Fact, error)) eventRequest {
	return func(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
		return func(e event.Event, _ time.Time) (*event.Fact, error) { return decide(e, c.me.ID, playerInPath(c)) }, nil
	}
}

func setEntrantStatus(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
	var body protocol.EntrantChange
	err := c.read(&body)
	return func(e event.Event, _ time.Time) (*event.Fact, error) {
		return e.SetStatus(c.me.ID, playerInPath(c), body.Status)
	}, err
}

func startRound(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
	var body protocol.EventRound
	err := c.read(&body)
	return func(e event.Event, now time.Time) (*event.Fact, error) {
		return e.StartRound(c.me.ID, body.Round, eventlog.FreshChance(), now)
	}, err
}

func stopTables(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
	var body protocol.EventStop
	err := c.read(&body)
	return func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Stop(c.me.ID, event.Slot(body)) }, err
}

func correctResult(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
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

func announce(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
	var body protocol.NewAnnouncement
	if err := c.read(&body); err != nil {
		return nil, err
	}
	text, err := spokenText(body.Text)
	if err != nil {
		return nil, err
	}
	return func(e event.Event, now time.Time) (*event.Fact, error) { return e.Announce(c.me.ID, text, now) }, nil
}

func endEvent(c *call, _ string, _ event.Event) (eventlog.Decision, error) {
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
