package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestFortyPeopleAskingAtOnceMakeTenTables(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		people, codes := make([]*person, 40), make([]string, 40)
		var asking []func() error
		for i := range people {
			people[i] = s.player("Ann")
			asking = append(asking, func() (err error) {
				codes[i], err = people[i].QuickMatch(s.ctx, "classic")
				if err == nil {
					_, err = people[i].tryJoin(codes[i])
				}
				return err
			})
		}
		s.want("errors", race(asking...), make([]error, len(asking)))
		seats := map[string]int{}
		for i, p := range people {
			tables := p.me().Tables
			s.want("tables of one person", []any{len(tables), tables[0].Code}, []any{1, codes[i]})
			seats[codes[i]]++
		}
		s.want("tables", len(seats), 10)
		s.want("rated", people[0].join(codes[0]).until(func(v protocol.View) bool { return v.Deal == 1 }).Rated, true)
	})
}

func TestAskingAgainGivesTheSameTableAndStandingFreesTheSeat(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		elsewhere := *ann.Client
		elsewhere.URL = s.url()
		var codes [2]string
		s.want("errors", race(
			func() (err error) { codes[0], err = ann.QuickMatch(s.ctx, "classic"); return err },
			func() (err error) { codes[1], err = elsewhere.QuickMatch(s.ctx, ""); return err },
		), []error{nil, nil})
		s.want("the second table", codes[1], codes[0])

		ben := s.player("Ben")
		solo := must(ben.QuickMatch(s.ctx, "solo"))
		s.refused(ann.join(solo).send(protocol.Command{Type: protocol.Sit}), protocol.AlreadyQueued)
		s.want("table after changing preset", ben.quick().do(protocol.Stand).code, codes[0])
		s.want("Ben's tables", len(ben.me().Tables), 0)
		_, err := ben.QuickMatch(s.ctx, "bridge")
		s.refused(err, protocol.BadMessage)
	})
}

func TestBotsFillAQuickMatchWhoseSeatsAreThenOffered(t *testing.T) {
	onEachStore(t, Config{FillAfter: 100 * time.Millisecond}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		code := ann.quick().code
		offered := func(to *person) *protocol.Listing {
			var offer protocol.Offer
			s.ok(to.call(http.MethodGet, "quick-match/offer?preset=classic", nil, &offer))
			return offer.Table
		}
		s.eventually("the match is offered to a stranger", func() bool { return offered(ben) != nil })
		s.want("offers to Ben and Ann", []any{offered(ben).Code, offered(ann) == nil}, []any{code, true})
		view := ben.sit(code).View()
		s.want("rated, admitted, cards", []any{view.Rated, view.Latecomers[0].Admitted, len(view.Hand)}, []any{false, true, 0})
	})
}

func TestARatedMatchCountsForWhoeverWalkedOut(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		people := []*person{s.player("Ann"), s.player("Ben"), s.player("Cat"), s.player("Dan")}
		var tabs engine.BySeat[*tab]
		var seated engine.BySeat[*person]
		var queued []*tab
		for _, p := range people {
			queued = append(queued, p.quick())
		}
		for i, p := range people {
			tab := queued[i]
			seat := *tab.until(func(v protocol.View) bool { return v.Deal == 1 }).You
			tabs[seat], seated[seat] = tab, p
		}
		for view := tabs[engine.East].View(); len(view.Sheet) == 0; {
			moved := tabs[view.Turn.Seat].move().Turn.ID
			view = tabs[engine.East].until(func(v protocol.View) bool { return v.Turn == nil || v.Turn.ID > moved })
		}
		tabs[engine.North].do(protocol.Stand)
		tabs[engine.South].do(protocol.Concede)
		changes := tabs[engine.East].until(func(v protocol.View) bool { return v.RatingChanges[engine.East] != nil }).RatingChanges
		s.want("East's change", *changes[engine.East], protocol.RatingChange{Before: 1500, After: 1559})
		s.want("the rating of who walked out", seated[engine.North].me().Stats.Rating, 1441)
		var board protocol.Leaderboard
		s.ok(s.stranger().call(http.MethodGet, "leaderboard", nil, &board))
		s.want("leaders", []int{len(board.Leaders), board.Leaders[1].Rating, board.Leaders[2].Rating}, []int{4, 1559, 1441})
	})
}

func TestFriendsWhoOpenToQuickMatchMeetOtherFriendsAsPartners(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cat, dan := s.player("Ann"), s.player("Ben"), s.player("Cat"), s.player("Dan")
		first, second := ann.open(protocol.Setup{}), cat.open(protocol.Setup{})
		s.refused(ben.sit(first.code).send(protocol.Command{Type: protocol.FindPlayers}), protocol.HostOnly)
		follower := dan.sit(second.code)
		first.do(protocol.FindPlayers)
		second.do(protocol.FindPlayers)
		s.want("where Dan is sent", *follower.until(func(v protocol.View) bool { return v.Next != nil }).Next, first.code)
		cat.join(first.code)
		dan.join(first.code)
		view := first.until(func(v protocol.View) bool { return v.Deal == 1 })
		s.want("Ann's partner, and rated", []any{view.Seats[view.You.Opposite()].Name, view.Rated}, []any{"Ben", true})
		s.want("Dan's tables", len(dan.me().Tables), 1)
	})
}

func TestTheListIsPagedAndCurrentAndHasNoPrivateTable(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, stranger := s.player("Ann"), s.stranger()
		must(ann.OpenTable(s.ctx, protocol.Setup{}))
		var public []string
		for range tablesAPage + 3 {
			public = append(public, must(ann.OpenTable(s.ctx, protocol.Setup{Public: new(true)})))
		}
		all := func() map[string]protocol.Listing {
			listed := map[string]protocol.Listing{}
			first := must(stranger.Tables(s.ctx, ""))
			second := must(stranger.Tables(s.ctx, *first.Next))
			s.want("first page, and what follows the second", []any{len(first.Tables), second.Next == nil}, []any{tablesAPage, true})
			for _, listing := range slices.Concat(first.Tables, second.Tables) {
				listed[listing.Code] = listing
			}
			return listed
		}
		s.want("tables", len(all()), len(public))

		host := ann.join(public[0]).do(protocol.Start)
		stranger.join(host.code)
		s.stranger().join(host.code)
		s.ok(ann.call(http.MethodPatch, "me", protocol.Naming{Name: "Anna"}, nil))
		host.until(func(v protocol.View) bool { return v.Watchers == 2 && v.Seats[engine.South].Name == "Anna" })
		listing := all()[host.code]
		s.want("listing", []any{listing.Phase, listing.Watchers, listing.Seats[engine.South].Name}, []any{protocol.Playing, 2, "Anna"})
		host.do(protocol.Discard)
		s.want("tables after one has ended", len(all()), len(public)-1)
	})
}

func TestLockingWatchersOutClosesTheirSocketsAndTheRecord(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		host := s.player("Ann").open(short(1))
		friend, eve := s.player("Ben").sit(host.code), s.player("Eve")
		watcher := eve.join(host.code)
		host.do(protocol.Start)
		s.ok(host.send(protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Spectators: new(false)}}))
		s.refused(watcher.ending(), protocol.NoWatchers)
		s.refused(eve.joinError(host.code), protocol.NoWatchers)
		_, err := eve.Record(s.ctx, host.code)
		s.refused(err, protocol.NoWatchers)

		friend.do(protocol.Stand)
		s.refused(friend.ending(), protocol.NoWatchers)
	})
}

func TestAnOfflineHostCanBeRelievedAndAnOnlineOneCannot(t *testing.T) {
	onEachStore(t, Config{Patience: 100 * time.Millisecond}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		host := ann.open(short(1))
		friend := ben.sit(host.code)
		take := protocol.Command{Type: protocol.TakeHost}
		s.refused(friend.send(take), protocol.TooSoon)
		host.Close()
		friend.until(func(v protocol.View) bool { return v.TakeHostIn != nil })
		s.eventually("Ben is host", func() bool { return friend.send(take) == nil })
		s.want("host", *friend.View().Host, ben.id)
	})
}

func TestTwoWhoAskForARematchAtOnceGetOneTable(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		host := ann.open(short(1))
		friend := ben.sit(host.code)
		host.do(protocol.Start).do(protocol.Concede)
		friend.do(protocol.Concede)
		rematch := protocol.Command{Type: protocol.Rematch}
		s.want("errors", race(func() error { return host.send(rematch) }, func() error { return friend.send(rematch) }), []error{nil, nil})
		next := *host.View().Next
		s.want("Ben's tables", []any{*friend.View().Next, len(ben.me().Tables)}, []any{next, 1})
		view := ben.join(next).View()
		s.want("seat, host and tally", []any{*view.You, *view.Host, view.Evening}, []any{engine.North, ann.id, 1})
	})
}

func (t *tab) chat() (said []string) {
	messages, _ := t.heard()
	for _, message := range messages {
		for _, line := range message.Lines {
			said = append(said, line.Name+": "+line.Text+string(line.Phrase))
		}
	}
	return said
}

func TestWatchersTalkOnlyAmongThemselves(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, eve := s.player("Ann"), s.player("Eve")
		host := ann.open(short(1)).do(protocol.Start)
		watcher, silent := eve.join(host.code), s.stranger().join(host.code)
		say := func(t *tab, text string) error { return t.send(protocol.Command{Type: protocol.Chat, Text: text}) }
		s.refused(say(silent, "hi"), protocol.NameNeeded)
		s.refused(say(host, strings.Repeat("я", longestChat+1)), protocol.BadMessage)
		s.refused(say(host, "\u202e"), protocol.BadMessage)
		s.ok(say(watcher, "lead\nspades"))
		s.ok(say(host, "<b>hi</b>"))
		hears := func(t *tab, want ...string) {
			s.eventually("the last line is heard", func() bool { return slices.Contains(t.chat(), "Ann: <b>hi</b>") })
			s.want("chat", t.chat(), want)
		}
		hears(host, "Ann: <b>hi</b>")
		hears(ann.join(host.code), "Ann: <b>hi</b>")
		hears(silent, "Eve: lead spades", "Ann: <b>hi</b>")
		hears(s.stranger().join(host.code), "Eve: lead spades", "Ann: <b>hi</b>")

		s.ok(eve.call(http.MethodDelete, "me", nil, nil))
		hears(s.stranger().join(host.code), "Ann: <b>hi</b>")
	})
}

func TestAPublicTableChatsInPhrasesAtABoundedRate(t *testing.T) {
	s := embedded(t, Config{})
	host := s.player("Ann").open(protocol.Setup{Public: new(true)})
	s.refused(host.send(protocol.Command{Type: protocol.Chat, Text: "buy now"}), protocol.PhrasesOnly)
	s.refused(host.send(protocol.Command{Type: protocol.Chat, Phrase: "buy now"}), protocol.BadMessage)
	var err error
	for range 50 {
		err = host.send(protocol.Command{Type: protocol.Chat, Phrase: protocol.PhraseHello})
		if err != nil {
			break
		}
	}
	s.refused(err, protocol.RateLimited)
	s.want("first line", host.chat()[0], "Ann: hello")
}

func TestWhatFriendsTypedIsNotShownOnceTheirTableIsPublic(t *testing.T) {
	s := embedded(t, Config{})
	host := s.player("Ann").open(short(1))
	s.ok(host.send(protocol.Command{Type: protocol.Chat, Text: "my door code is 1234"}))
	s.ok(host.send(protocol.Command{Type: protocol.Chat, Phrase: protocol.PhraseHello}))
	s.ok(host.send(protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Public: new(true)}}))
	stranger := s.stranger().join(host.code)
	s.eventually("the recent lines come", func() bool { return len(stranger.chat()) > 0 })
	s.want("lines", stranger.chat(), []string{"Ann: hello"})
}

func TestARecoveryKeyBringsTheSeatBackAtOnce(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		var key protocol.Key
		s.ok(ann.call(http.MethodPost, "me/recovery-key", nil, &key))
		table := ann.open(short(1)).do(protocol.Start)
		hand := table.until(onTurn).Hand
		table.do(protocol.Cover).Close()

		cleared := s.stranger()
		var identity protocol.Identity
		s.ok(cleared.call(http.MethodPost, "sessions", key, &identity))
		cleared.Token = identity.Token
		view := cleared.join(cleared.me().Tables[0].Code).do(protocol.Back).View()
		s.want("hand, and on turn", []any{view.Hand, onTurn(view)}, []any{hand, true})
	})
}

func TestDeletingAPlayerErasesTheNameEverywhere(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		done := ann.open(short(1)).do(protocol.Start)
		s.playOut(done)
		var data protocol.PlayerData
		s.eventually("the download has the match", func() bool {
			s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
			return len(data.Matches) == 1
		})
		running := ben.open(short(1))
		seat := ann.sit(running.code)
		running.do(protocol.Start)

		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		s.refused(seat.ending(), protocol.Unauthorized)
		running.until(func(v protocol.View) bool { return v.Seats[engine.North].Bot != nil })
		s.refused(ann.call(http.MethodGet, "me", nil, nil), protocol.Unauthorized)
		s.want("name in an old record", must(ben.Record(s.ctx, done.code)).Names[engine.South], "")
		s.want("name in an old view", ben.join(done.code).View().Seats[engine.South].Name, "")
	})
}
