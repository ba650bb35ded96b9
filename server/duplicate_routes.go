package server

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/duplicatelog"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	triesAPage = 30
	// dailyName stands for the code of today's deals.
	dailyName = "daily"
)

func (s *Server) duplicateRoutes(api router) {
	api.created("POST /duplicates", s.asPlayer(s.makeDuplicate))
	api.ok("POST /duplicates/{code}/play", s.asPlayer(s.playDuplicate))
	api.ok("GET /duplicates/{code}", s.atDuplicate(s.showDuplicate))
	api.ok("GET /duplicates/{code}/partings", s.atDuplicate(s.partings))
	api.ok("GET /daily", s.unlocked(s.showDaily))
	api.ok("GET /me/duplicates", s.asReader(s.myDuplicates))
}

func (s *Server) makeDuplicate(c *call) (any, error) {
	var body protocol.NewDuplicate
	if err := c.read(&body); err != nil {
		return nil, err
	}
	var code string
	var err error
	switch {
	case body.Table == "" && body.Seat != nil:
		err = badMessage(`"seat" needs a "table"`)
	case body.Table == "":
		code, err = s.freshDuplicate(c, body)
	case body.Deals != nil || body.Rules != nil:
		err = badMessage(`a finished match has its own deals and rules: send "table" without "deals" and "rules"`)
	default:
		code, err = s.duplicateOfMatch(c, body)
	}
	return protocol.TableCode{Code: code}, err
}

// freshDuplicate shuffles new cards for the caller.
func (s *Server) freshDuplicate(c *call, body protocol.NewDuplicate) (string, error) {
	rules, deals := engine.Classic(), duplicatelog.DailyDeals
	if body.Rules != nil {
		rules = *body.Rules
	}
	if body.Deals != nil {
		deals = *body.Deals
	}
	if deals < 1 || deals > duplicate.MostDeals {
		return "", badMessage("deals is %d: it must be from 1 to %d", deals, duplicate.MostDeals)
	}
	if err := s.mayMakeDuplicate(c); err != nil {
		return "", err
	}
	return s.duplicates.Create(c.ctx, duplicatelog.FreshOpening(rules, deals))
}

// mayMakeDuplicate is stricter than the limit on tables, since each sets three tables of bots playing.
func (s *Server) mayMakeDuplicate(c *call) error {
	if s.full() {
		return errServerFull
	}
	if !s.limits.duplicates.Allow(c.address) {
		return tooMany("new duplicates from your address")
	}
	return nil
}

// findDuplicate reads the duplicate that the call's path names: by its code, as today's, or by its day.
func (s *Server) findDuplicate(c *call, caller string) (code string, d duplicate.Duplicate, err error) {
	typed := c.PathValue("code")
	day, isDay := duplicate.ParseDay(typed)
	if typed == dailyName {
		day, isDay = s.duplicates.Today(), true
	}
	if isDay {
		code, err = s.duplicates.Daily(c.ctx, day)
		if err == nil {
			d, err = s.duplicates.Read(c.ctx, code)
		}
		return code, d, err
	}
	err = s.guardCode(c.address, typed, duplicatelog.ErrNoDuplicate, func(parsed string, admit func(known bool) error) (err error) {
		code = parsed
		d, err = s.duplicates.Read(c.ctx, code)
		if err != nil {
			return err
		}
		return admit(d.Day != "" || d.ResultOf(caller) != nil)
	})
	return code, d, err
}

func (s *Server) playDuplicate(c *call) (any, error) {
	var body protocol.PlayDuplicate
	if err := c.read(&body); err != nil {
		return nil, err
	}
	code, d, err := s.findDuplicate(c, c.me.ID)
	if err != nil {
		return nil, err
	}
	if err := s.duplicates.AskForMarks(c.ctx, code, d); err != nil {
		return nil, err
	}
	try, err := s.duplicates.TableOf(c.ctx, code, d, c.me.ID)
	if err != nil || try != "" {
		return protocol.TableCode{Code: try}, err
	}
	if err := s.mayOpen(c.address); err != nil {
		return nil, err
	}
	try, err = s.duplicates.OpenTry(c.ctx, code, d, c.me.ID, body.Pace)
	return protocol.TableCode{Code: try}, err
}

// A duplicateVisit is a duplicate as one caller has asked for it.
type duplicateVisit struct {
	duplicate.Duplicate
	code, caller string
	// table is that of the caller's try, or "".
	table string
}

// atDuplicate reads a duplicate for anyone who has its code. It has the caller's result as soon as their table has shown its end.
func (s *Server) atDuplicate(next func(*call, *duplicateVisit) (any, error)) route {
	return s.unlocked(func(c *call) (_ any, err error) {
		var v duplicateVisit
		v.caller, err = s.caller(c)
		if err != nil {
			return nil, err
		}
		v.code, v.Duplicate, err = s.findDuplicate(c, v.caller)
		if err != nil {
			return nil, err
		}
		if err := s.duplicates.AskForMarks(c.ctx, v.code, v.Duplicate); err != nil {
			return nil, err
		}
		v.table, err = s.duplicates.TableOf(c.ctx, v.code, v.Duplicate, v.caller)
		if err == nil && v.table != "" && v.ResultOf(v.caller) == nil {
			err = s.collectResult(c, &v)
		}
		if err != nil {
			return nil, err
		}
		return next(c, &v)
	})
}

// collectResult does not wait for a table that has just finished to report.
func (s *Server) collectResult(c *call, v *duplicateVisit) error {
	t, err := s.snapshot(c, v.table)
	if err != nil || t.Phase() != protocol.Finished {
		return err
	}
	if err := s.duplicates.AddResult(c.ctx, v.code, t.Outcome()); err != nil {
		return err
	}
	v.Duplicate, err = s.duplicates.Read(c.ctx, v.code)
	return err
}

func (s *Server) showDuplicate(c *call, v *duplicateVisit) (any, error) {
	shown := v.Shown(v.code, duplicate.Viewer{Player: v.caller, Now: s.store.Now(), After: c.URL.Query().Get("after")})
	if v.table != "" {
		shown.Table = &v.table
	}
	ids := []string{}
	for _, result := range shown.Results {
		ids = append(ids, result.Player.ID)
	}
	if shown.You != nil {
		ids = append(ids, v.caller)
	}
	names, err := s.namesOf(c, ids)
	if err != nil {
		return nil, err
	}
	for i, result := range shown.Results {
		shown.Results[i].Player.Name = names[result.Player.ID]
	}
	shown.Results = slices.DeleteFunc(shown.Results, func(result protocol.DuplicateResult) bool { return result.Player.Name == "" })
	if shown.You != nil {
		shown.You.Player.Name = names[v.caller]
	}
	return shown, nil
}

// namesOf returns players' present names, through the cache.
func (s *Server) namesOf(c *call, ids []string) (map[string]string, error) {
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	const bytesAName = 160
	return readcache.Get(reader, "names/"+strings.Join(ids, "/"), s.reads.personal, func(ctx context.Context) (map[string]string, int, error) {
		names, err := s.players.Names(ctx, ids...)
		return names, bytesAName * len(ids), err
	})
}

func (s *Server) partings(c *call, v *duplicateVisit) (any, error) {
	with := c.URL.Query().Get("with")
	yours, theirs := v.ResultOf(v.caller), cmp.Or(v.MarkOf(bot.Level(with)), v.ResultOf(with))
	switch {
	case yours == nil:
		return nil, table.ErrSealed
	case theirs == nil:
		return nil, protocol.Refuse(protocol.NotFound, "", "%.32q has no result here: send ?with= and a player's id or a bot's level", with)
	}
	yourTable, err := s.snapshot(c, yours.Table)
	if err != nil {
		return nil, err
	}
	theirTable, err := s.snapshot(c, theirs.Table)
	if err != nil {
		return nil, err
	}
	return s.cached(c, yourTable.id+"/partings/"+theirs.Table, s.reads.match, func(context.Context) (any, error) {
		partings, err := duplicate.Partings(yourTable.Record(nil), theirTable.Record(nil))
		// The match that the cards come from may be longer than the duplicate.
		partings.Deals = partings.Deals[:min(len(partings.Deals), v.Deals())]
		return partings, err
	})
}

func (s *Server) showDaily(c *call) (any, error) {
	caller, err := s.caller(c)
	if err != nil {
		return nil, err
	}
	if caller == "" {
		return protocol.Daily{Day: string(s.duplicates.Today())}, nil
	}
	return s.cached(c, "daily/"+caller, s.reads.unkept, func(ctx context.Context) (any, error) {
		return s.duplicates.StandingToday(ctx, caller)
	})
}

func (s *Server) myDuplicates(c *call, id string) (any, error) {
	after := c.URL.Query().Get("after")
	return s.cached(c, "tries/"+id+"/"+after, s.reads.unkept, func(ctx context.Context) (any, error) {
		return s.duplicates.History(ctx, id, after, triesAPage)
	})
}
