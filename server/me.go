package server

import (
	"context"
	"slices"

	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) meRoutes(api router) {
	api.ok("GET /me", s.asReader(s.showMe))
	api.ok("GET /me/matches", s.asReader(s.myMatches))
	api.ok("GET /me/turns", s.asReader(s.myTurns))
	api.ok("GET /me/data", s.asReader(s.myData))
}

func (s *Server) showMe(c *call, id string) (any, error) {
	s.renewCookies(c.w, c.Request)
	return s.cached(c, "me/"+id, s.reads.personal, func(ctx context.Context) (any, error) {
		profile, err := s.players.Caller(ctx, id)
		if err != nil {
			return nil, err
		}
		return s.me(ctx, profile)
	})
}

// me lists every seat, since a player of the first release may have more than the limit.
func (b *backend) me(ctx context.Context, p *player.Profile) (protocol.Me, error) {
	seats, err := b.wholeList(ctx, table.SeatList(p.ID))
	return protocol.Me{Player: p.Player(), Tables: seats, Stats: p.ShownStats(), HasRecoveryKey: p.Recovery != ""}, err
}

func (s *Server) myMatches(c *call, id string) (any, error) {
	after := c.URL.Query().Get("after")
	return s.cached(c, "matches/"+id+"/"+after, s.reads.personal, func(ctx context.Context) (any, error) {
		return s.players.History(ctx, id, after)
	})
}

func (s *Server) myData(c *call, id string) (any, error) {
	data, err := s.cached(c, "data/"+id, s.reads.download, func(ctx context.Context) (any, error) {
		return s.playerData(ctx, id)
	})
	if err == nil {
		c.w.Header().Set("Content-Disposition", `attachment; filename="spades-data.json"`)
	}
	return data, err
}

func (b *backend) playerData(ctx context.Context, id string) (protocol.PlayerData, error) {
	profile, err := b.players.Caller(ctx, id)
	if err != nil {
		return protocol.PlayerData{}, err
	}
	data := protocol.PlayerData{Created: profile.Created, Devices: len(profile.Tokens), Mu: profile.Skill.Mu, Sigma: profile.Skill.Sigma}
	data.Me, err = b.me(ctx, profile)
	if err != nil {
		return data, err
	}
	data.Unseated, err = b.wholeList(ctx, table.UnseatedList(id))
	if err != nil {
		return data, err
	}
	data.Matches, err = b.players.WholeHistory(ctx, id)
	if err != nil {
		return data, err
	}
	data.Rules, err = b.ruleBookOf(ctx, id)
	if err != nil {
		return data, err
	}
	devices, err := b.notices.Devices(ctx, id)
	if err != nil {
		return data, err
	}
	data.Push, data.Notices = devices.Shown(), append([]string{}, devices.Sent...)
	data.Blocks, err = b.blocksOf(ctx, id)
	if err != nil {
		return data, err
	}
	data.Figures, err = b.figuresOf(ctx, id)
	if err != nil {
		return data, err
	}
	data.Duplicates, err = b.duplicates.History(ctx, id, "", duplicate.MostTries)
	if err != nil {
		return data, err
	}
	data.Events, err = b.events.DataOf(ctx, id)
	if err != nil {
		return data, err
	}
	data.Clubs, err = b.clubs.DataOf(ctx, id)
	if err != nil {
		return data, err
	}
	data.Chat, err = b.rooms.LinesOf(ctx, id, latestTables(&data))
	for _, chat := range data.Chat {
		for i := range chat.Lines {
			chat.Lines[i].Name = profile.Name
		}
	}
	return data, err
}

// latestTables returns where a player may have spoken through a server of the first release, which notes no speakers.
func latestTables(data *protocol.PlayerData) (codes []string) {
	for _, listing := range slices.Concat(data.Tables, data.Unseated) {
		codes = append(codes, listing.Code)
	}
	for _, match := range data.Matches[:min(len(data.Matches), tablesAPlayer)] {
		codes = append(codes, match.Code)
	}
	return codes
}
