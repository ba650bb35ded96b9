package server

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/clublog"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) clubReadRoutes(api router) {
	api.ok("GET /me/clubs", s.asReader(s.myClubs))
	api.ok("GET /clubs/{code}", s.unlocked(s.clubPage))
	api.ok("GET /clubs/{code}/presence", s.inClub(s.whoIsAtClub))
	api.ok("GET /clubs/{code}/standings", s.inClub(s.clubStandings))
	api.ok("GET /clubs/{code}/places", s.unlocked(s.clubPlaces))
	api.ok("GET /clubs/{code}/head-to-head/{player}", s.inClub(s.clubHeadToHead))
	api.ok("GET /clubs/{code}/matches", s.inClub(s.clubMatches))
	api.ok("GET /clubs/{code}/occasions", s.inClub(s.clubOccasions))
}

// enterClub returns the club that a code stands for, and what the player, who may be "" for nobody, is to it.
// As with tables, a miss counts against the address, and after too many a hit is refused too, except to members.
func (s *Server) enterClub(c *call, typed, player string) (club.Club, protocol.ClubRole, error) {
	errGuessing := tooMany("wrong club codes from your address")
	code, err := clublog.ParseCode(typed)
	var found club.Club
	if err == nil {
		found, err = s.cachedClub(c, code)
	}
	if errors.Is(err, club.ErrNoClub) && !s.limits.guesses.Allow(c.address) {
		return club.Club{}, "", errGuessing
	}
	if err != nil {
		return club.Club{}, "", err
	}
	role, err := found.RoleOf(player, code)
	if role != protocol.ClubOwner && role != protocol.ClubMember && s.limits.guesses.Spent(c.address) {
		return club.Club{}, "", errGuessing
	}
	return found, role, err
}

func (s *Server) cachedClub(c *call, code string) (club.Club, error) {
	reader, err := s.reader(c)
	if err != nil {
		return club.Club{}, err
	}
	return readcache.Get(reader, "club/"+code, s.reads.personal, func(ctx context.Context) (club.Club, int, error) {
		found, err := s.clubs.Find(ctx, code)
		return found, found.Bytes(), err
	})
}

// readClub is enterClub for a route that only reads.
func (s *Server) readClub(c *call) (club.Club, protocol.ClubRole, error) {
	caller, err := s.caller(c)
	if err != nil {
		return club.Club{}, "", err
	}
	return s.enterClub(c, c.PathValue("code"), caller)
}

// inClub guards the routes that show a club's results.
func (s *Server) inClub(next func(c *call, id string) (any, error)) route {
	return s.unlocked(func(c *call) (any, error) {
		found, role, err := s.readClub(c)
		if err != nil {
			return nil, err
		}
		if err := club.CheckSees(role); err != nil {
			return nil, err
		}
		return next(c, found.ID)
	})
}

func (s *Server) myClubs(c *call, id string) (any, error) {
	return s.cached(c, "clubs/"+id, s.reads.personal, func(ctx context.Context) (any, error) {
		// Requests that race can take a player a little past the limit.
		listings, _, err := s.clubs.List(ctx, store.Page{List: club.MemberList(id), Limit: 2 * club.MostClubs, NewestFirst: true})
		shown := protocol.ClubList{Clubs: []protocol.ClubListing{}}
		for _, listing := range listings {
			if !listing.Closed || slices.Contains(listing.Owners, id) {
				shown.Clubs = append(shown.Clubs, listing)
			}
		}
		return shown, err
	})
}

func (s *Server) clubPage(c *call) (any, error) {
	found, role, err := s.readClub(c)
	if err != nil {
		return nil, err
	}
	return s.cached(c, fmt.Sprint("club-page/", found.ID, "/", found.Link, "/", role), s.reads.personal, func(ctx context.Context) (any, error) {
		return s.buildClubPage(ctx, found, role)
	})
}

// buildClubPage takes the club as it was when the role was judged.
func (b *backend) buildClubPage(ctx context.Context, entered club.Club, role protocol.ClubRole) (protocol.Club, error) {
	view, err := b.clubs.View(ctx, entered.ID)
	if err != nil {
		return protocol.Club{}, err
	}
	page := view.Page(role, b.store.Now())
	// The link may have been changed since, to shut out the very one who asks.
	page.Code = entered.Link
	if club.CheckSees(role) != nil {
		return page, nil
	}
	tables, err := b.list(ctx, store.Page{List: clublog.TableList(entered.ID), Limit: club.MostTables, NewestFirst: true})
	page.Tables = tables.Tables
	return page, err
}

// cachedView answers with a page of what show makes of a club. key must hold all else that it depends on.
func (s *Server) cachedView(c *call, id, key string, show func(view club.View, skip int) any) (any, error) {
	skip := 0
	if after := c.URL.Query().Get("after"); after != "" {
		number, err := strconv.ParseUint(after, 10, 16)
		if err != nil {
			return nil, badMessage("after is %.24q: it must be the next of the page before", after)
		}
		skip = int(number)
	}
	return s.cached(c, fmt.Sprint("club-view/", id, "/", skip, "/", key), s.reads.personal, func(ctx context.Context) (any, error) {
		view, err := s.clubs.View(ctx, id)
		if err != nil {
			return nil, err
		}
		return show(view, skip), nil
	})
}

// chooses reports whether a key of the query has its other value, and not the usual one.
func (c *call) chooses(key, usual, other string) (bool, error) {
	value := c.URL.Query().Get(key)
	if value != "" && value != usual && value != other {
		return false, badMessage("%s is %.24q: it must be %s or %s", key, value, usual, other)
	}
	return value == other, nil
}

func standingsOf(c club.Club, season bool) club.Standings {
	if season {
		return c.Season
	}
	return c.AllTime
}

func (s *Server) clubStandings(c *call, id string) (any, error) {
	season, err := c.chooses("span", "all", "season")
	if err != nil {
		return nil, err
	}
	pairs, err := c.chooses("by", "player", "partnership")
	if err != nil {
		return nil, err
	}
	return s.cachedView(c, id, fmt.Sprint("standings/", season, pairs), func(view club.View, skip int) any {
		standings := standingsOf(view.Club, season)
		if pairs {
			return view.Standings(standings.Partners, skip)
		}
		return view.Standings(standings.Players, skip)
	})
}

func (s *Server) clubPlaces(c *call) (any, error) {
	caller, err := s.caller(c)
	if err != nil {
		return nil, err
	}
	found, _, err := s.enterClub(c, c.PathValue("code"), caller)
	if err != nil {
		return nil, err
	}
	if err := found.CheckOwner(caller); err != nil {
		return nil, err
	}
	return s.cachedView(c, found.ID, "places", func(view club.View, skip int) any { return view.Places(skip) })
}

func (s *Server) clubHeadToHead(c *call, id string) (any, error) {
	season, err := c.chooses("span", "all", "season")
	if err != nil {
		return nil, err
	}
	player := c.PathValue("player")
	if len(player) > longestID {
		return nil, badMessage("a player's id is at most %d bytes long", longestID)
	}
	return s.cachedView(c, id, fmt.Sprint("rivals/", season, "/", player), func(view club.View, skip int) any {
		return view.HeadToHead(standingsOf(view.Club, season), player, skip)
	})
}

func (s *Server) clubOccasions(c *call, id string) (any, error) {
	return s.cachedView(c, id, "occasions", func(view club.View, skip int) any { return view.Occasions(skip) })
}

func (s *Server) clubMatches(c *call, id string) (any, error) {
	after := c.URL.Query().Get("after")
	return s.cached(c, "club-matches/"+id+"/"+after, s.reads.personal, func(ctx context.Context) (any, error) {
		return s.buildClubMatches(ctx, id, after)
	})
}

func (b *backend) buildClubMatches(ctx context.Context, id, after string) (protocol.ClubMatches, error) {
	rows, next, err := b.store.List(ctx, store.Page{List: table.ClubMatchList(id), After: after, Limit: tablesAPage, NewestFirst: true})
	if err != nil {
		return protocol.ClubMatches{}, err
	}
	page := protocol.ClubMatches{Matches: []protocol.ClubMatch{}}
	if next != "" {
		page.Next = &next
	}
	var people []*protocol.Player
	for _, row := range rows {
		match, err := table.ReadClubMatch(row.Summary)
		if err != nil {
			b.errorLog.Error("a club's past match is left out", store.Damaged("the summary of table "+row.Table, err))
			continue
		}
		page.Matches = append(page.Matches, match)
		for _, who := range match.Players {
			if who != nil {
				people = append(people, who)
			}
		}
	}
	return page, b.players.FillNames(ctx, people)
}

func (s *Server) whoIsAtClub(c *call, id string) (any, error) {
	here, err := s.clubs.Here(c.ctx, id)
	return protocol.ClubPresence{Here: append([]string{}, here...)}, err
}
