package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A spiedStore calls before ahead of each read of a list or of players, and fails the read if that does.
type spiedStore struct {
	store.Store
	before func() error
}

func (s spiedStore) List(ctx context.Context, page store.Page) ([]store.Row, string, error) {
	if err := s.before(); err != nil {
		return nil, "", err
	}
	return s.Store.List(ctx, page)
}

func (s spiedStore) Players(ctx context.Context, ids ...string) (map[string]store.Player, error) {
	if err := s.before(); err != nil {
		return nil, err
	}
	return s.Store.Players(ctx, ids...)
}

func (s spiedStore) PlayerByKey(ctx context.Context, key string) (store.Player, error) {
	if err := s.before(); err != nil {
		return store.Player{}, err
	}
	return s.Store.PlayerByKey(ctx, key)
}

func (s spiedStore) Leaders(ctx context.Context, limit int) ([]store.Player, error) {
	if err := s.before(); err != nil {
		return nil, err
	}
	return s.Store.Leaders(ctx, limit)
}

// spy covers what routes and sockets read themselves, and not what rooms do.
func (s *site) spy(before func() error) {
	for _, server := range s.servers {
		server.store = spiedStore{server.store, before}
		server.players.Store = server.store
	}
}

// keepAnswers stops cached answers from ageing, so that only a change can make one be built again.
func (s *site) keepAnswers() {
	for _, server := range s.servers {
		for _, policy := range []*readcache.Policy{&server.reads.commonList, &server.reads.personal, &server.reads.match} {
			policy.MaxAge = patience
		}
	}
}

// throughEach returns what a person reads at a route through each server, which must be the same.
func throughEach[T any](p *person, route string) (answer T, err error) {
	s := p.site
	s.Helper()
	for i, server := range s.servers {
		there := s.stranger()
		there.URL, there.Token = "http://"+server.Addr().String(), p.Token
		var got T
		var keys map[string]json.RawMessage
		gotErr := there.call(http.MethodGet, route, nil, &keys)
		delete(keys, "activity") // each server learns the others' count of people a moment later
		s.ok(json.Unmarshal(must(json.Marshal(keys)), &got))
		if i > 0 {
			s.want(route+" through another server", []any{got, gotErr}, []any{answer, err})
		}
		answer, err = got, gotErr
	}
	return answer, err
}

func TestWhatIsAskedAgainIsNotReadFromTheStoreAgain(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s.keepAnswers()
		ann := s.player("Ann")
		played := ann.open(short(1)).do(protocol.Start)
		s.playOut(played)
		s.eventually("the match is credited", func() bool {
			task, _ := must(s.servers[0].rooms.Table(s.ctx, played.code)).Deadline()
			return task != table.Credit
		})
		must(ann.OpenTable(s.ctx, protocol.Setup{Public: new(true)}))
		routes := []string{"site", "me", "me/matches", "tables", "leaderboard", "quick-match/offer"}
		for _, page := range []string{"record", "replay", "review?deal=1"} {
			routes = append(routes, "tables/"+played.code+"/"+page)
		}
		var reads atomic.Int64
		s.spy(func() error { reads.Add(1); return nil })
		for _, route := range routes {
			must(throughEach[any](ann, route))
		}
		first := reads.Load()
		s.want("some reads at first", first >= 8, true)
		for range 3 {
			for _, route := range routes {
				must(throughEach[any](ann, route))
			}
		}
		s.want("reads since", reads.Load()-first, int64(0))
	})
}

func TestEveryChangeShowsAtOnceThroughEveryServer(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s.keepAnswers()
		ann, ben, stranger := s.player("Ann"), s.player("Ben"), s.stranger()
		listed := func() []protocol.Listing { return must(throughEach[protocol.TableList](stranger, "tables")).Tables }
		mine := func(p *person) []protocol.Listing { return must(throughEach[protocol.Me](p, "me")).Tables }
		s.want("at first", []int{len(listed()), len(mine(ann)), len(mine(ben))}, []int{0, 0, 0})

		host := ann.open(short(2))
		replay := func(p *person) (protocol.Replay, error) {
			return throughEach[protocol.Replay](p, "tables/"+host.code+"/replay")
		}
		configure := func(setup protocol.Setup) {
			s.ok(host.send(protocol.Command{Type: protocol.Configure, Settings: &setup}))
		}
		s.want("opened", []int{len(listed()), len(mine(ann))}, []int{0, 1})
		configure(protocol.Setup{Public: new(true)})
		s.want("made public", len(listed()), 1)
		friend := ben.sit(host.code)
		s.want("sat down", []any{len(mine(ben)), listed()[0].Seats[engine.North].Name}, []any{1, "Ben"})
		friend.do(protocol.Stand).Close()
		s.want("stood up", len(mine(ben)), 0)
		host.do(protocol.Start)
		s.want("started", []protocol.Phase{listed()[0].Phase, mine(ann)[0].Phase}, []protocol.Phase{protocol.Playing, protocol.Playing})

		s.want("before the first score", len(must(replay(stranger)).Deals), 0)
		for len(host.until(onTurn).Sheet) == 0 {
			host.move()
		}
		s.want("a deal finished", len(must(replay(stranger)).Deals), 1)
		s.want("whose replay it is", []*engine.Seat{must(replay(ann)).You, must(replay(ben)).You}, []*engine.Seat{new(engine.South), nil})

		s.ok(ann.call(http.MethodPatch, "me", protocol.Naming{Name: "Anna"}, nil))
		names := []string{listed()[0].Seats[engine.South].Name, mine(ann)[0].Seats[engine.South].Name, must(replay(stranger)).Names[engine.South]}
		s.want("renamed", names, []string{"Anna", "Anna", "Anna"})

		configure(protocol.Setup{Spectators: new(false)})
		for _, page := range []string{"record", "replay", "review?deal=1&seat=S"} {
			must(throughEach[any](ann, "tables/"+host.code+"/"+page))
			_, err := throughEach[any](ben, "tables/"+host.code+"/"+page)
			s.refused(err, protocol.NoWatchers)
		}
		configure(protocol.Setup{Spectators: new(true)})
		s.playOut(host)
		s.want("finished", []any{len(listed()), len(mine(ann)), must(replay(stranger)).Names[engine.South]}, []any{0, 0, "Anna"})

		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		_, err := throughEach[any](ann, "me")
		s.refused(err, protocol.Unauthorized)
		s.want("deleted", must(replay(stranger)).Names[engine.South], "")
		must(Admin{s.config.Storage}.Ban(s.ctx, ben.id, true))
		_, err = throughEach[any](ben, "me")
		s.refused(err, protocol.Banned)
	})
}

func TestPastItsShareReadingIsRefusedByNameWhilePlayGoesOn(t *testing.T) {
	s := embedded(t, Config{})
	s.keepAnswers()
	ann, reader := s.player("Ann"), s.stranger()
	match := ann.open(short(1)).do(protocol.Start)
	s.ok(reader.call(http.MethodGet, "leaderboard", nil, nil))

	entered, proceed := make(chan struct{}), make(chan struct{})
	s.servers[0].reads.laterList.Share = readcache.NewShare(1, 4)
	s.spy(sync.OnceValue(func() error {
		close(entered)
		<-proceed
		return nil
	}))
	slow := make(chan error)
	go func() { slow <- reader.call(http.MethodGet, "tables?after=1", nil, nil) }()
	<-entered
	response, body := s.request(http.MethodGet, "/api/v1/tables?after=2", "")
	s.want("the refusal", []any{response.StatusCode, response.Header.Get("Retry-After"), strings.Contains(body, `"server_busy"`)}, []any{503, "2", true})
	s.ok(reader.call(http.MethodGet, "leaderboard", nil, nil))
	s.want("deals played", len(s.playOut(match).Sheet), 1)
	close(proceed)
	s.ok(<-slow)
}

func TestADamagedProfileOrSummaryTakesNothingElseWithIt(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		kept := s.servers[0].store
		ann, ben := s.player("Ann"), s.player("Ben")
		setup := short(1)
		setup.Public = new(true)
		host := ann.open(setup)
		friend := ben.sit(host.code)
		profile := must(kept.Players(s.ctx, ben.id))[ben.id]
		profile.Profile = []byte(`{"name":7}`)
		s.ok(kept.SavePlayer(s.ctx, profile, nil))
		// One table has lost only its summary, and another its log too.
		for code, log := range map[string][]byte{"AAAAAAAAAA": s.entries(host.code)[0].Data, "BBBBBBBBBB": []byte(`{"v":1,"facts":7}`)} {
			s.ok(kept.Append(s.ctx, store.Append{
				Table: code, Entry: store.Entry{ID: 1, Data: log},
				Index: &store.Index{Created: 1, Summary: []byte(`{"seats":7}`), Lists: []string{table.PublicList}},
			}))
		}

		listed := must(throughEach[protocol.TableList](ann, "tables")).Tables
		s.want("tables", []any{len(listed), listed[1].Code}, []any{2, "AAAAAAAAAA"})
		s.want("names", []string{listed[0].Seats[engine.South].Name, listed[0].Seats[engine.North].Name}, []string{"Ann", ""})
		s.refused(ben.call(http.MethodGet, "me", nil, nil), protocol.Damaged)
		s.playOut(host.do(protocol.Start), friend)
		s.eventually("the match counts for Ann", func() bool { return ann.me().Stats.Matches == 1 })
		for _, route := range []string{"me/data", "tables/" + host.code + "/replay"} {
			s.ok(ann.call(http.MethodGet, route, nil, nil))
		}
		host.do(protocol.Rematch)
		for _, named := range []string{"the profile of " + ben.id, "the summary of table AAAAAAAAAA", "the summary of table BBBBBBBBBB"} {
			s.want("the log names "+named, strings.Contains(s.log.text(), named), true)
		}
	})
}

func TestADamagedTableDoesNotKeepItsPlayerFromBeingDeleted(t *testing.T) {
	s := embedded(t, Config{})
	ann, kept := s.player("Ann"), s.servers[0].store
	code := must(ann.OpenTable(s.ctx, short(1)))
	head := must(kept.Read(s.ctx, code, store.Head{})).Head
	s.ok(kept.Append(s.ctx, store.Append{Table: code, After: head, Entry: store.Entry{ID: 7, Data: []byte(`{"v":1,"facts":7}`)}}))
	s.ok(ann.call(http.MethodDelete, "me", nil, nil))
	s.refused(ann.call(http.MethodGet, "me", nil, nil), protocol.Unauthorized)
}
