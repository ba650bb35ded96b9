package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/duplicatelog"
	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (p *person) newDuplicate(deals int) string {
	return must(p.NewDuplicate(p.site.ctx, protocol.NewDuplicate{Deals: &deals}))
}

func (p *person) tryTable(code string) string {
	return must(p.PlayDuplicate(p.site.ctx, code, protocol.PlayDuplicate{Pace: new(protocol.Instant)}))
}

func (p *person) finishTry(code string) protocol.View {
	return p.site.playOut(p.join(p.tryTable(code)))
}

func (p *person) duplicate(code string) protocol.Duplicate {
	return must(p.Duplicate(p.site.ctx, code, ""))
}

// marked waits for the bots' three marks.
func (p *person) marked(code string) (shown protocol.Duplicate) {
	p.site.eventually("the bots have played", func() bool {
		shown = p.duplicate(code)
		return len(shown.Marks) == 3
	})
	return shown
}

func (p *person) dealsAt(code string) []record.Deal { return must(p.Record(p.site.ctx, code)).Deals }

func leadOf(view protocol.View) int {
	lead := view.Score.Of(engine.NorthSouth) - view.Score.Of(engine.EastWest)
	if engine.EastWest.Has(*view.You) {
		return -lead
	}
	return lead
}

func TestEachPlayerHasOneTryAndIsPlacedAmongTheBotsUntilDeleted(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		code := ann.newDuplicate(1)
		tables := make([]string, 4)
		var asking sync.WaitGroup
		for i := range tables {
			device := s.stranger()
			device.Token = ann.Token
			asking.Go(func() { tables[i] = device.tryTable(code) })
		}
		asking.Wait()
		s.want("tables", len(slices.Compact(tables)), 1)

		lead := leadOf(ann.finishTry(code))
		s.want("her result, at once", ann.duplicate(code).You.Points, lead)
		s.want("her table, asked for again", ann.tryTable(code), tables[0])
		ben.finishTry(code)
		shown := ben.marked(code)
		par := must(must(ben.Record(s.ctx, *shown.Marks[2].Table)).Score()).Match.Score
		s.want("par", *shown.Par, par.Of(engine.NorthSouth)-par.Of(engine.EastWest))
		s.want("names, and places among", []any{shown.Results[0].Player.Name, shown.Results[1].Player.Name, shown.You.Of}, []any{"Ann", "Ben", 5})
		s.want("partings of the same play", must(ben.Partings(s.ctx, code, ann.id)).Deals, []*protocol.Parting{nil})
		s.want("the seat that parts from par", must(ben.Partings(s.ctx, code, "strong")).Deals[0].Seat, engine.South)
		s.want("matches in her statistics", ann.me().Stats.Matches, 0)

		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		try := data.Duplicates.Tries[0]
		s.want("her download", []any{try.Code, try.Points, *try.Par}, []any{code, lead, *shown.Par})

		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		shown = ben.duplicate(code)
		s.want("what is left", []any{shown.Players, shown.You.Of, shown.Spread[0][0].Count, s.hasLog("tries/" + ann.id)}, []any{1, 4, 1, false})
	})
}

func TestNoBotFinishesTheTryOfSomeoneWhoIsBanned(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := ann.newDuplicate(1)
	try := ann.tryTable(code)
	must(s.servers[0].ban(s.ctx, ann.id, true))
	must(s.servers[0].ban(s.ctx, ann.id, false))
	s.want("ending", *ann.join(try).until(finished).Ending, protocol.Closed)
	s.want("results", ann.duplicate(code).Players, 0)
}

func TestATryThatFollowsOneWhoseTableIsGoneIsLate(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := ann.newDuplicate(1)
	first := ann.tryTable(code)
	s.ok(s.servers[0].store.Discard(s.ctx, first))
	s.want("the same table", ann.finishTry(code).Code == first, false)
	s.want("late, there and in her history", []bool{ann.duplicate(code).You.Late, must(ann.DuplicateHistory(s.ctx, "")).Tries[0].Late}, []bool{true, true})
}

func TestAResultGoesWithTheTryThatDropsOutOfItsPlayersLog(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	oldest := ann.newDuplicate(1)
	ann.finishTry(oldest)
	s.want("results", ann.duplicate(oldest).Players, 1)

	full := duplicate.Tries{Finished: []duplicate.Try{{Code: oldest}}}
	for number := range duplicate.MostTries - 1 {
		full.Finished = append(full.Finished, duplicate.Try{Code: fmt.Sprint("GONE", number)})
	}
	log := must(logcheck.Read(s.ctx, s.servers[0].store, duplicate.TriesKind+"/"+ann.id))
	entry := must(json.Marshal(map[string]any{"v": 2, "at": time.Now().UnixMilli(), "fact": full.Summary()}))
	s.ok(s.servers[0].store.Append(s.ctx, store.Append{Table: log.Table, After: log.Head(), Entry: store.Entry{ID: 7, Data: entry}}))

	newest := ann.newDuplicate(1)
	ann.finishTry(newest)
	s.want("results in the newest and the oldest", []int{ann.duplicate(newest).Players, s.stranger().duplicate(oldest).Players}, []int{1, 0})
}

func TestTheSameMovesGiveTheSameRecordOnAnIdleAndASaturatedServer(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben := s.player("Ann"), s.player("Ben")
	code := ann.newDuplicate(1)
	ann.marked(code)
	idle := ann.finishTry(code)

	// At full haste, the bots of every other table play by rule of thumb. On top of that, every queue is full.
	s.config.leastHaste = bot.FullHaste
	s.restart()
	pool := s.servers[0].bots
	jammed, release := context.WithCancel(s.ctx)
	defer release()
	for range runtime.GOMAXPROCS(0) {
		pool.Offer(botpool.Unhurried, "jam", func(int) { <-jammed.Done() })
	}
	for _, class := range []botpool.Class{botpool.Unhurried, botpool.UnhurriedAlone, botpool.Hint, botpool.Review} {
		for room := true; room; {
			room = pool.Offer(class, "jam", func(int) { <-jammed.Done() })
		}
	}
	s.want("room for an ordinary bot", pool.Offer(botpool.WithPeople, "jam", func(int) {}), false)
	saturated := ben.join(ben.tryTable(code))
	if onTurn(saturated.View()) {
		saturated.move()
	}
	// A whole ordinary match goes by meanwhile, and the try's bot still waits.
	waiting := saturated.until(func(v protocol.View) bool { return !onTurn(v) }).Turn.ID
	s.playOut(ann.open(short(1)).do(protocol.Start))
	s.want("the turn", saturated.View().Turn.ID, waiting)
	release()
	s.playOut(saturated)
	s.want("deals", ben.dealsAt(saturated.code), ann.dealsAt(idle.Code))
}

func TestServersMakeOneDailyBetweenThemAndOnlyWhenItIsAskedFor(t *testing.T) {
	// Noon is near in this zone, so the day does not end during the test.
	zone := "Etc/GMT" + time.Unix(0, 0).In(time.FixedZone("", (time.Now().UTC().Hour()-12)*3600)).Format("-07")
	zone = strings.NewReplacer("+0", "+", "-0", "-").Replace(zone)
	onEachStore(t, Config{TimeZone: zone}, func(s *site) {
		ann := s.player("Ann")
		standing := must(ann.Daily(s.ctx))
		_, err := s.servers[0].store.Holder(s.ctx, duplicate.DayClaim(duplicate.Day(standing.Day)))
		s.want("made by the home page's line", errors.Is(err, store.ErrNotFound), true)

		codes := make([]string, 6)
		var asking sync.WaitGroup
		for i := range codes {
			visitor := s.stranger()
			asking.Go(func() { codes[i] = visitor.duplicate("daily").Code })
		}
		asking.Wait()
		s.want("dailies", len(slices.Compact(codes)), 1)
		shown := ann.duplicate(standing.Day)
		closes := time.UnixMilli(*shown.Closes).In(must(time.LoadLocation(zone)))
		s.want("today's", []any{shown.Code, shown.Deals, shown.Over, closes.Format(time.TimeOnly)}, []any{codes[0], 5, false, "00:00:00"})
		s.want("under way", new(ann.tryTable("daily")), must(ann.Daily(s.ctx)).Table)

		for _, days := range []int{1, -duplicatelog.DaysBack - 1} {
			_, err = ann.Duplicate(s.ctx, string(duplicate.Day(standing.Day).Add(days)), "")
			s.refused(err, protocol.NotFound)
		}
	})
}

// shortDaily stores one deal as a day's, which spares the bots the other four.
func (s *site) shortDaily(day duplicate.Day, closes time.Time) string {
	opening := duplicatelog.FreshOpening(engine.Classic(), 1)
	opening.Day, opening.Closes = day, closes.UnixMilli()
	return must(s.servers[0].duplicates.Create(s.ctx, opening))
}

func TestAPastDayLiesOpenAndCountsAsLate(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	today := s.servers[0].duplicates.Today()
	past, present := s.shortDaily(today.Add(-1), time.Now().Add(-time.Hour)), s.shortDaily(today, time.Now().Add(time.Hour))
	late := ann.finishTry(past)
	s.want("late", ann.duplicate(past).You.Late, true)
	s.want("deals that a stranger reads", len(s.stranger().dealsAt(late.Code)), 1)
	s.want("streak", must(ann.DuplicateHistory(s.ctx, "")).BestStreak, 0)

	ann.finishTry(present)
	s.want("late", ann.duplicate(present).You.Late, false)
	s.want("streak", must(ann.DuplicateHistory(s.ctx, "")).Streak, 1)
}

func TestAFriendPlaysAFinishedMatchFromTheSameSeat(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben, cat := s.player("Ann"), s.player("Ben"), s.player("Cat")
	host := ann.open(short(2))
	east := ben.join(host.code)
	s.ok(east.send(protocol.Command{Type: protocol.Sit, Seat: new(engine.East)}))
	played := s.playOut(east, host.do(protocol.Start))
	code := must(ben.NewDuplicate(s.ctx, protocol.NewDuplicate{Table: host.code}))
	s.want("the link, made again", must(cat.NewDuplicate(s.ctx, protocol.NewDuplicate{Table: host.code, Seat: new(engine.East)})), code)

	original := cat.duplicate(code).Results[0]
	s.want("what she sees of his result", []any{original.Player.Name, original.Points, original.Table == nil}, []any{"Ben", leadOf(played), true})
	again := cat.finishTry(code)
	s.want("her seat", *again.You, engine.East)
	theirs, hers := ben.dealsAt(host.code), cat.dealsAt(again.Code)
	for i := range theirs {
		s.want("cards, dealer and proof", []any{hers[i].Hands, hers[i].Dealer, hers[i].Proof}, []any{theirs[i].Hands, theirs[i].Dealer, theirs[i].Proof})
	}
	for _, viewer := range []*person{cat, ben} {
		shown := viewer.duplicate(code)
		s.want("the comparison", []any{len(shown.Results), shown.Results[0].Table != nil, shown.Results[1].Table != nil}, []any{2, true, true})
	}
	s.want("partings", len(must(ben.Partings(s.ctx, code, cat.id)).Deals), 2)
	s.want("the link from her try", must(cat.NewDuplicate(s.ctx, protocol.NewDuplicate{Table: again.Code})), code)
}

func TestEveryDealOfADuplicateIsPlayedWhateverTheScore(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	rules := engine.Classic()
	rules.Target, rules.LosingScore, rules.SetsToLose = 100, -100, 2
	opening := duplicatelog.FreshOpening(rules, 3)
	opening.Bots = bot.Easy
	try := ann.join(must(s.servers[0].rooms.OpenAssigned(s.ctx, opening.Assignment("GONE", ann.id, new(protocol.Instant)))))
	_, err := try.Play(s.ctx, func(v protocol.View) engine.Move {
		if v.Phase == protocol.Bidding {
			return engine.BidMove(slices.Max(v.Legal.Bids))
		}
		return firstLegal(v)
	})
	s.ok(err)
	s.want("deals in a record that can be scored", len(must(must(ann.Record(s.ctx, try.code)).Score()).Rows), 3)
}

func TestADuplicateThatCannotBeMadeIsRefusedWithTheCause(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	for body, want := range map[string]string{
		`{"deals":0}`:                      "from 1 to 20",
		`{"deals":21}`:                     "from 1 to 20",
		`{"rules":{"bidding":"team"}}`:     "rules_clash",
		`{"seat":"S"}`:                     "needs a",
		`{"table":"K7QM2XRD9F","deals":2}`: "its own deals",
		`{"table":"K7QM2XRD9F"}`:           "no table",
	} {
		_, text := s.request(http.MethodPost, "/api/v1/duplicates", body, "Authorization", "Bearer "+ann.Token)
		s.want(body+" gave "+text, strings.Contains(text, want), true)
	}
	_, err := ann.Duplicate(s.ctx, "../tries", "")
	s.refused(err, protocol.NotFound)
	_, err = Start(s.ctx, Config{TimeZone: "Europe/Atlantis"})
	s.want("a wrong zone", errors.Is(err, ErrConfig), true)
}

func TestADuplicateThatNobodyAsksForCostsNoBotAndExpires(t *testing.T) {
	onEachStore(t, Config{KeepFinished: time.Millisecond}, func(s *site) {
		code := s.player("Ann").newDuplicate(1)
		s.eventually("it expires", func() bool { return !s.hasLog(duplicate.Kind + "/" + code) })
		s.want("tables", must(s.servers[0].store.Count(s.ctx, table.PhaseList(protocol.Playing))), 0)
	})
}

func TestDuplicatesAreCheckedAndMovedWithTheStore(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := s.shortDaily(s.servers[0].duplicates.Today(), time.Now().Add(time.Hour))
	ann.finishTry(code)
	before := ann.marked(code)
	s.ok(s.servers[0].Close())

	var export strings.Builder
	s.ok(Admin{s.config.Storage}.Salvage(s.ctx, &export, func(found Finding) { t.Errorf("found %+v", found) }, nil))
	s.config.Storage = Storage{Data: t.TempDir()}
	s.ok(Admin{s.config.Storage}.Import(s.ctx, strings.NewReader(export.String()), nil))
	s.restart()
	s.want("the day's deals", ann.duplicate(*before.Day), before)
	s.want("tries", len(must(ann.DuplicateHistory(s.ctx, "")).Tries), 1)
}
