package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestFriendsAndBotsPlayAMatchWhileAnotherWatches(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		host := ann.open(short(2))
		friend := ben.sit(strings.ToLower(host.code))
		watcher := s.stranger().join(host.code)
		s.want("Ben's tables", ben.me().Tables[0].Code, host.code)
		host.do(protocol.Start)
		s.want("deals in the record during the first", len(must(ben.Record(s.ctx, host.code)).Deals), 0)

		last := s.playOut(host, friend)
		s.want("the watcher's score", watcher.until(finished).Score, last.Score)
		record := must(s.stranger().Record(s.ctx, host.code))
		match := engine.NewMatch(record.Rules)
		for _, deal := range record.Deals {
			done := must(deal.Replay(match, nil))
			match = match.Settle(done.Result())
		}
		s.want("the record's result", []any{match.Over, match.Score, match.Winner}, []any{true, last.Score, last.Winner})
		s.want("names", record.Names, engine.BySeat[string]{"Ben", "Maple", "Ann", "Aspen"})

		s.eventually("the match is credited", func() bool { return ann.me().Stats.Matches+ben.me().Stats.Matches == 2 })
		var history protocol.History
		s.ok(ben.call(http.MethodGet, "me/matches", nil, &history))
		s.want("history", []any{len(history.Matches), history.Matches[0].Code}, []any{1, host.code})
		s.want("unfinished tables", len(ben.me().Tables), 0)
		for _, unfit := range []string{"level=ERROR", ann.Token, host.code} {
			s.want("the log holds "+unfit, strings.Contains(s.log.text(), unfit), false)
		}
	})
}

func TestPatchesAddUpToTheStateThatANewSocketGets(t *testing.T) {
	rules := engine.Classic()
	rules.MaxDeals, rules.BlindNil, rules.BlindNilPass, rules.Deck = 1, engine.BlindNilAlways, 2, engine.JokersDeuces
	setup := short(1)
	setup.Rules = &rules
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		old := ann.open(setup).do(protocol.Start)
		for over := false; !over; {
			over = finished(old.until(func(v protocol.View) bool { return onTurn(v) || finished(v) }))
			fresh := ann.join(old.code)
			s.want("view", old.View(), fresh.View())
			fresh.Close()
			if !over {
				old.move()
			}
		}
	})
}

// One bot of each level sits at each table, for a deal with bids and any that comes before it.
func TestEveryPresetIsPlayedByEveryBotLevel(t *testing.T) {
	s := embedded(t, Config{})
	levels := map[engine.Seat]protocol.BotLevel{engine.North: protocol.Strong, engine.East: protocol.Normal, engine.West: protocol.Easy}
	for _, name := range engine.Presets() {
		setup, rules := short(1), must(engine.Preset(name))
		rules.MaxDeals = 1
		if rules.FirstDeal == engine.FirstDealBidsItself {
			rules.MaxDeals, rules.Boston = 2, engine.BostonOff
		}
		setup.Rules = &rules
		ann := s.player("Ann")
		table := ann.open(setup)
		for seat, level := range levels {
			s.ok(table.send(protocol.Command{Type: protocol.AddBot, Seat: &seat, Level: level}))
		}
		last := s.playOut(table.do(protocol.Start))
		for seat, level := range levels {
			s.want(name+": the bot at "+seat.String(), *last.Seats[seat].Bot, level)
		}
		sheet := must(must(ann.Record(s.ctx, table.code)).Score())
		s.want(name+": deals", len(sheet.Rows), rules.MaxDeals)
		s.want(name+": score", sheet.Match.Score, last.Score)
	}
	s.want("errors in the log", strings.Contains(s.log.text(), "level=ERROR"), false)
}

func TestBadInputGetsItsCodeAndChangesNothing(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	before := table.until(onTurn)
	w, _ := ann.wire(table.code)
	bid := func(tricks string) string {
		return fmt.Sprintf(`{"type":"bid","id":"x","turn":%d%s}`, before.Turn.ID, tricks)
	}
	for frame, want := range map[string]protocol.Code{
		bid(``): protocol.BadMessage, bid(`,"tricks":null`): protocol.BadMessage,
		bid(`,"tricks":2.5`): protocol.BadMessage, bid(`,"tricks":"3"`): protocol.BadMessage,
		bid(`,"tricks":-1`): protocol.IllegalBid, bid(`,"tricks":14`): protocol.IllegalBid,
		bid(`,"tricks":1e99`): protocol.BadMessage, bid(`,"tricks":3,"more":[[[[[[[[[]]]]]]]]]`): protocol.BadMessage,
		`{"type":"bid","id":"x","turn":-7,"tricks":3}`:  protocol.StaleTurn,
		`{"card":"1X","type":"play","id":"x","turn":1}`: protocol.BadMessage,
		`{"type":"play","id":"x","turn":1,"card":7}`:    protocol.BadMessage,
		`{"type":"sit","id":"x","seat":9}`:              protocol.BadMessage,
		`{"type":"sit","id":"x","seat":"Q"}`:            protocol.BadMessage,
		`{"type":"pass","id":"x","cards":["AS","AS"]}`:  protocol.BadMessage,
		`{"type":"shuffle","id":"x"}`:                   protocol.BadMessage,
		`{"type":"hello","id":"x"}`:                     protocol.BadMessage,
		`{"id":"x"}`:                                    protocol.BadMessage,
		`{"type":"start","id":"x"}`:                     protocol.Forbidden,
		`{"type":"stand"}`:                              protocol.BadMessage, `{"type":"stand","id":5}`: protocol.BadMessage,
		``: protocol.BadMessage, `{`: protocol.BadMessage, `null`: protocol.BadMessage, `[]`: protocol.BadMessage,
	} {
		answer := w.ask(frame)
		s.want(frame, []any{answer.Code, answer.Re == "x", answer.Text != ""}, []any{want, strings.Contains(frame, `"id":"x"`), true})
	}
	s.want("pong", w.ask(`{"type":"ping","id":"p"}`), protocol.Message{Type: protocol.PongMessage, Re: "p"})

	w.say(`{"type":"ping","id":"` + strings.Repeat("x", 1<<20) + `"}`)
	s.want("close code", w.closeCode(), websocket.CloseMessageTooBig)
	s.want("view", ann.join(table.code).View(), before)
}

func FuzzDecodeCommand(f *testing.F) {
	f.Add([]byte(`{"type":"play","id":"1","turn":3,"card":"AS"}`))
	f.Add([]byte(`{"type":"configure","id":"1","settings":{"rules":{"preset":"solo","target":200},"pace":"calm"}}`))
	f.Add([]byte(`{"type":"chat","id":"\"[[","text":"hi\u202e","cards":["2H"],"seat":"N"}`))
	f.Fuzz(func(t *testing.T, frame []byte) {
		cmd, err := decodeCommand(frame)
		if err != nil {
			if refusal, ok := err.(*protocol.Refusal); !ok || refusal.Code != protocol.BadMessage { //nolint:errorlint // it is sent as it is
				t.Fatalf("got %#v", err)
			}
			return
		}
		if cmd.Seat != nil && *cmd.Seat > engine.West || cmd.Card != nil && cmd.Card.String() == "??" {
			t.Fatalf("got a seat or card out of range: %+v", cmd)
		}
		if _, err := decodeCommand(must(json.Marshal(cmd))); err != nil {
			t.Fatalf("%+v does not read again: %v", cmd, err)
		}
	})
}

func TestARepeatOnAnotherSocketOrServerIsASuccessWithNoEffect(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		table := ann.open(short(1)).do(protocol.Start)
		var sent []string
		for {
			view := table.until(func(v protocol.View) bool { return onTurn(v) || finished(v) })
			if finished(view) {
				break
			}
			move := firstLegal(view)
			cmd := protocol.Command{Type: protocol.PlayCard, ID: "same", Turn: &view.Turn.ID, Card: &move.Card}
			if move.Kind == engine.MoveBid {
				cmd.Type, cmd.Tricks = protocol.Bid, &move.Tricks
			}
			s.ok(table.send(cmd))
			sent = append(sent, string(must(json.Marshal(cmd))))
		}
		s.restart()
		w, _ := ann.wire(table.code)
		for _, frame := range sent {
			answer := w.ask(frame)
			s.want(frame, []any{answer.Type, string(answer.View)}, []any{protocol.PatchMessage, "{}"})
		}
		s.want("with another id", w.ask(strings.Replace(sent[0], "same", "other", 1)).Code, protocol.StaleTurn)
	})
}

func TestTwoTabsBothWorkAndTheOldOnesCloseChangesNothing(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		old := ann.open(short(1)).do(protocol.Start)
		watcher := s.stranger().join(old.code)
		ann.URL = s.url()
		fresh := ann.join(old.code)
		played := old.move()
		fresh.until(func(v protocol.View) bool { return v.Turn.ID > played.Turn.ID })
		fresh.move()
		old.Close()
		fresh.move()
		view := fresh.until(onTurn)
		s.want("South", *view.Seats[engine.South], protocol.Occupant{Name: "Ann", Player: &ann.id, Online: true})
		_, losses := fresh.heard()
		s.want("lost sockets", losses, 0)

		fresh.Close()
		watcher.until(func(v protocol.View) bool { return !v.Seats[engine.South].Online })
		s.want("the way back", ann.me().Tables[0].Code, old.code)
		s.want("hand on return", ann.join(old.code).View().Hand, view.Hand)
	})
}

func TestAPhoneThatSleptThroughTheStartWakesInTheMatch(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ben := s.player("Ben")
		host := s.player("Ann").open(short(1))
		ben.sit(host.code).Close()
		host.do(protocol.Start)
		view := ben.join(host.code).View()
		s.want("phase and cards", []any{view.Phase, len(view.Hand)}, []any{protocol.Bidding, 13})
	})
}

func TestOfTwoWhoWantOneSeatOneGetsIt(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cat := s.player("Ann"), s.player("Ben"), s.player("Cat")
		for range 8 {
			code := must(ann.OpenTable(s.ctx, short(1)))
			tabs, sit := []*tab{ben.join(code), cat.join(code)}, protocol.Command{Type: protocol.Sit, Seat: new(engine.North)}
			errs := race(func() error { return tabs[0].send(sit) }, func() error { return tabs[1].send(sit) })
			if errs[0] != nil {
				errs[0], errs[1], tabs[0], tabs[1] = errs[1], errs[0], tabs[1], tabs[0]
			}
			s.ok(errs[0])
			s.refused(errs[1], protocol.SeatTaken)
			s.want("seats", []*engine.Seat{tabs[0].View().You, tabs[1].View().You}, []*engine.Seat{sit.Seat, nil})
		}
	})
}

func race(runners ...func() error) []error {
	errs := make([]error, len(runners))
	var running sync.WaitGroup
	for i, run := range runners {
		running.Go(func() { errs[i] = run() })
	}
	running.Wait()
	return errs
}

func TestStartAgainstLeaveEndsWithABotInTheSeat(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		for range 8 {
			host := ann.open(short(1))
			friend := ben.sit(host.code)
			s.want("errors", race(
				func() error { return host.send(protocol.Command{Type: protocol.Start}) },
				func() error { return friend.send(protocol.Command{Type: protocol.Stand}) },
			), []error{nil, nil})
			view := friend.until(func(v protocol.View) bool { return v.Phase != protocol.Waiting })
			s.want("North is a bot, and Ben's cards", []any{view.Seats[engine.North].Bot != nil, len(view.Hand)}, []any{true, 0})
		}
	})
}

func TestAClockAgainstAMoveMakesOneBid(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		setup := short(1)
		setup.TurnSeconds = new(5)
		var tables []func() error
		for i := range 12 {
			table := s.player("Ann").open(setup)
			tables = append(tables, func() error {
				view := table.do(protocol.Start).until(func(v protocol.View) bool {
					return onTurn(v) && v.Turn.MsLeft != nil || v.Bids[engine.South] != nil
				})
				if view.Bids[engine.South] != nil {
					return nil // the machine stalled for the whole clock, so this table has no race
				}
				// From just before the clock runs out to just after. No bot bids 13.
				time.Sleep(time.Duration(*view.Turn.MsLeft+int64(i*i*i/4-20)) * time.Millisecond)
				err := table.Move(s.ctx, view.Turn.ID, engine.BidMove(13))
				after := table.until(func(v protocol.View) bool { return v.Bids[engine.South] != nil })
				if mine := *after.Bids[engine.South] == 13; mine != (err == nil) || !mine && err.(*protocol.Refusal).Code != protocol.StaleTurn { //nolint:errorlint // the client's own
					return fmt.Errorf("the bid is %d after %w", *after.Bids[engine.South], err)
				}
				return nil
			})
		}
		s.want("errors", race(tables...), make([]error, len(tables)))
	})
}

func TestARestartClosesSocketsWithReconnectAndKeepsTheCards(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		table := s.player("Ann").open(short(1)).do(protocol.Start)
		table.move()
		before := table.until(onTurn)
		w, _ := s.stranger().wire(table.code)
		s.restart()
		s.want("close code", w.closeCode(), protocol.CloseRestart)
		s.want("hand", table.move().Hand, before.Hand)
		s.want("deals", len(s.playOut(table).Sheet), 1)
	})
}

func TestOldTablesAreArchivedAndThenDeleted(t *testing.T) {
	const soon = 200 * time.Millisecond
	onEachStore(t, Config{ArchiveAfter: soon, KeepFinished: time.Hour}, func(s *site) {
		ann := s.player("Ann")
		table := ann.open(short(1)).do(protocol.Start)
		last := s.playOut(table)
		record := must(ann.Record(s.ctx, table.code))
		s.eventually("the log is one entry", func() bool { return len(s.entries(table.code)) == 1 })
		s.restart()
		s.want("record", must(ann.Record(s.ctx, table.code)), record)
		s.want("sheet", ann.join(table.code).View().Sheet, last.Sheet)

		waiting, idle := ann.open(short(1)), ann.open(short(1)).do(protocol.Start)
		s.config.KeepWaiting, s.config.KeepIdle, s.config.KeepFinished = soon, soon, soon
		s.restart()
		for _, gone := range []*tab{table, waiting, idle} {
			s.refused(gone.ending(), protocol.NotFound)
		}
		s.want("tables, and matches counted", []int{len(ann.me().Tables), ann.me().Stats.Matches}, []int{0, 1})
	})
}

func TestTheCoachHintsAndReviews(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	// In a last deal a bid costs only the chance of winning, which a weak hand does not have.
	table := ann.open(short(100)).do(protocol.Start)
	watcher := s.stranger().join(table.code)
	view := table.until(onTurn)
	hint := must(table.Do(s.ctx, protocol.Command{Type: protocol.AskHint, Turn: &view.Turn.ID})).Hint
	s.want("a bid with a reason", hint.Bid != nil && hint.Text != "", true)
	watcher.until(func(v protocol.View) bool { return v.Hints[engine.South] == 1 })
	messages, _ := watcher.heard()
	for _, message := range messages {
		s.want("a watcher's hint", message.Hint, (*protocol.Hint)(nil))
	}

	var review protocol.Review
	route := "tables/" + table.code + "/review?deal=1"
	s.refused(ann.call(http.MethodGet, route, nil, &review), protocol.NotFound)
	s.ok(table.Move(s.ctx, view.Turn.ID, engine.BidMove(13)))
	for range 13 {
		table.move()
	}
	table.until(func(v protocol.View) bool { return len(v.Sheet) == 1 })
	s.eventually("the coach has time", func() bool { return ann.call(http.MethodGet, route, nil, &review) == nil })
	s.want("the bid is a finding", slices.ContainsFunc(review.Findings, func(f protocol.Finding) bool {
		return f.Made.Bid != nil && *f.Made.Bid == 13
	}), true)
	s.want("the worst comes first", slices.IsSortedFunc(review.Findings, func(a, b protocol.Finding) int { return b.Points - a.Points }), true)

	var replay protocol.Replay
	s.ok(ann.call(http.MethodGet, "tables/"+table.code+"/replay", nil, &replay))
	var taken engine.BySeat[int]
	for _, trick := range replay.Deals[0].Tricks {
		taken[trick.Winner]++
	}
	s.want("tricks in the replay", taken, table.View().Sheet[0].Tricks)
}
