package server

import (
	"crypto/rand"
	"errors"
	"time"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/clublog"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) clubRoutes(api router) {
	s.clubReadRoutes(api)
	api.created("POST /clubs", s.asPlayer(s.foundClub))
	api.noContent("PATCH /clubs/{code}", s.asPlayer(s.editClub))
	api.noContent("DELETE /clubs/{code}", s.asPlayer(s.closeClub))
	api.created("POST /clubs/{code}/link", s.asPlayer(s.relinkClub))
	api.noContent("POST /clubs/{code}/seasons", s.asPlayer(s.beginSeason))
	api.ok("POST /clubs/{code}/members", s.asPlayer(s.joinClub))
	api.noContent("PUT /clubs/{code}/members/{player}", s.asPlayer(s.setClubRole))
	api.noContent("DELETE /clubs/{code}/members/{player}", s.asPlayer(s.removeFromClub))
	api.noContent("POST /clubs/{code}/members/{player}/place", s.asPlayer(s.givePlace))
	api.created("POST /clubs/{code}/tables", s.asPlayer(s.openClubTable))
	api.created("POST /clubs/{code}/duplicates", s.asPlayer(s.startClubDuplicate))
	api.noContent("POST /clubs/{code}/chat", s.asPlayer(s.chatInClub))
	api.ok("POST /clubs/{code}/presence", s.asReader(s.visitClub))
}

// clubOfMember returns the open club that a code stands for, if the player is one of its members.
func (s *Server) clubOfMember(c *call, code, player string) (club.Club, error) {
	found, _, err := s.enterClub(c, code, player)
	if err != nil {
		return club.Club{}, err
	}
	return found, found.CheckMember(player)
}

// changeClub stores what decide returns in the call's club. decide checks the caller's rights.
func (s *Server) changeClub(c *call, decide clublog.Decision) error {
	_, err := s.clubAfter(c, decide)
	return err
}

// clubAfter is changeClub that returns the club after the change.
func (s *Server) clubAfter(c *call, decide clublog.Decision) (club.Club, error) {
	found, _, err := s.enterClub(c, c.PathValue("code"), c.me.ID)
	if err != nil {
		return club.Club{}, err
	}
	if !s.limits.clubs.Allow(c.me.ID) {
		return club.Club{}, tooMany("changes to clubs")
	}
	return s.clubs.Change(c.ctx, found.ID, decide)
}

func (s *Server) foundClub(c *call) (any, error) {
	var body protocol.NewClub
	if err := c.read(&body); err != nil {
		return nil, err
	}
	name, err := player.CleanLabel(body.Name)
	if err != nil {
		return nil, err
	}
	if !s.limits.newClubs.Allow(c.address) {
		return nil, tooMany("new clubs from your address")
	}
	var setup protocol.Setup
	if body.Settings != nil {
		setup = *body.Settings
	}
	link, err := s.clubs.Create(c.ctx, c.me.ID, name, setup)
	return protocol.ClubCode{Code: link}, err
}

func (s *Server) editClub(c *call) (any, error) {
	var change protocol.ClubChange
	if err := c.read(&change); err != nil {
		return nil, err
	}
	if change.Name != nil {
		name, err := player.CleanLabel(*change.Name)
		if err != nil {
			return nil, err
		}
		change.Name = &name
	}
	if change.Line != nil {
		line, err := cleanText("line", *change.Line, club.LongestLine)
		if err != nil {
			return nil, err
		}
		change.Line = &line
	}
	return nil, s.changeClub(c, func(state club.Club, now time.Time) (*club.Fact, error) { return state.Change(c.me.ID, change, now) })
}

func (s *Server) closeClub(c *call) (any, error) {
	closing := protocol.ClubChange{Closed: new(true)}
	return nil, s.changeClub(c, func(state club.Club, now time.Time) (*club.Fact, error) { return state.Change(c.me.ID, closing, now) })
}

func (s *Server) relinkClub(c *call) (any, error) {
	link, err := clublog.WithFreeLink(func(link string) error {
		return s.changeClub(c, func(state club.Club, _ time.Time) (*club.Fact, error) { return state.Relink(c.me.ID, link) })
	})
	return protocol.ClubCode{Code: link}, err
}

func (s *Server) beginSeason(c *call) (any, error) {
	var season protocol.ClubSeason
	if err := c.read(&season); err != nil {
		return nil, err
	}
	return nil, s.changeClub(c, func(state club.Club, now time.Time) (*club.Fact, error) {
		return state.BeginSeason(c.me.ID, season.Number, now)
	})
}

func (s *Server) joinClub(c *call) (any, error) {
	if err := c.read(&struct{}{}); err != nil {
		return nil, err
	}
	noRoom := s.clubs.CheckRoomFor(c.ctx, c.me.ID)
	if noRoom != nil && !errors.Is(noRoom, clublog.ErrTooManyClubs) {
		return nil, noRoom
	}
	// clubAfter refuses a code that is none.
	code, _ := clublog.ParseCode(c.PathValue("code"))
	joined, err := s.clubAfter(c, func(state club.Club, now time.Time) (*club.Fact, error) {
		fact, err := state.Join(c.me.ID, code, now)
		if fact != nil && noRoom != nil {
			return nil, noRoom
		}
		return fact, err
	})
	if err != nil {
		return nil, err
	}
	role, err := joined.RoleOf(c.me.ID, code)
	return protocol.Membership{Role: role}, err
}

func (s *Server) setClubRole(c *call) (any, error) {
	var body protocol.Membership
	if err := c.read(&body); err != nil {
		return nil, err
	}
	return nil, s.changeClub(c, func(state club.Club, now time.Time) (*club.Fact, error) {
		return state.SetRole(c.me.ID, c.PathValue("player"), body.Role, now)
	})
}

func (s *Server) removeFromClub(c *call) (any, error) {
	return nil, s.changeClub(c, func(state club.Club, _ time.Time) (*club.Fact, error) {
		return state.Remove(c.me.ID, c.PathValue("player"))
	})
}

func (s *Server) givePlace(c *call) (any, error) {
	var former protocol.FormerPlayer
	if err := c.read(&former); err != nil {
		return nil, err
	}
	return nil, s.changeClub(c, func(state club.Club, _ time.Time) (*club.Fact, error) {
		return state.Merge(c.me.ID, club.Merger{From: former.Player, Into: c.PathValue("player")})
	})
}

func (s *Server) openClubTable(c *call) (any, error) {
	var override protocol.Setup
	if err := c.read(&override); err != nil {
		return nil, err
	}
	found, err := s.clubOfMember(c, c.PathValue("code"), c.me.ID)
	if err != nil {
		return nil, err
	}
	setup, err := found.Setup(override)
	if err != nil {
		return nil, err
	}
	if err := s.clubs.CheckRoomForTable(c.ctx, found.ID); err != nil {
		return nil, err
	}
	if err := s.mayOpen(c.address); err != nil {
		return nil, err
	}
	code, err := s.rooms.Create(c.ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenInClub(found.ID, c.me.ID, setup, secret)
	})
	if err != nil {
		return nil, err
	}
	s.tableOpenedIn(found, code, c.me.ID)
	return protocol.TableCode{Code: code}, nil
}

// tableOpenedIn is where a club's members are called to a table that one of them has opened. A rematch calls nobody.
func (b *backend) tableOpenedIn(in club.Club, code, opener string) {
	notice := push.Notice{Kind: push.ClubTable, ID: code, Title: in.Details.Name, Path: "t/" + code, Table: code, From: opener}
	b.notices.Send(notice, in.Members()...)
}

func (s *Server) startClubDuplicate(c *call) (any, error) {
	var body protocol.ClubDuplicate
	if err := c.read(&body); err != nil {
		return nil, err
	}
	found, err := s.clubOfMember(c, c.PathValue("code"), c.me.ID)
	if err != nil {
		return nil, err
	}
	setup, err := found.Setup(protocol.Setup{})
	if err != nil {
		return nil, err
	}
	code, err := s.freshDuplicate(c, protocol.NewDuplicate{Deals: body.Deals, Rules: setup.Rules})
	if err != nil {
		return nil, err
	}
	// If this fails, nobody has the duplicate's code, and it expires unplayed.
	return protocol.TableCode{Code: code}, s.clubs.Note(c.ctx, found.ID, club.Occasion{Kind: club.Duplicate, Code: code})
}

func (s *Server) chatInClub(c *call) (any, error) {
	var line protocol.ClubChat
	if err := c.read(&line); err != nil {
		return nil, err
	}
	text, err := spokenText(line.Text)
	switch {
	case err != nil:
		return nil, err
	case len(line.ID) > longestID:
		return nil, badMessage(`the "id" is longer than %d bytes`, longestID)
	case !s.limits.chat.Allow(c.me.ID):
		return nil, tooMany("lines of chat")
	case line.ID == "":
		line.ID = rand.Text()
	}
	return nil, s.changeClub(c, func(state club.Club, now time.Time) (*club.Fact, error) {
		return state.Say(c.me.ID, line.ID, text, now)
	})
}

func (s *Server) visitClub(c *call, id string) (any, error) {
	found, err := s.clubOfMember(c, c.PathValue("code"), id)
	if err != nil {
		return nil, err
	}
	here, err := s.clubs.Visit(c.ctx, found, id)
	return protocol.ClubPresence{Here: here}, err
}
