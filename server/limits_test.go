package server

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func TestATablePlaysOnWhileOthersFloodStallNeverReadAndSendGarbage(t *testing.T) {
	s := embedded(t, Config{})
	host := s.player("Ann").open(short(3))
	friend, eve := s.player("Ben").sit(host.code), s.player("Eve")

	for range 20 {
		stalled := must(net.Dial("tcp", s.servers[0].Addr().String()))
		defer stalled.Close()
		_, _ = stalled.Write([]byte("GET /api/v1/tables HTTP/1.1\r\nHost:"))
		must(s.dial(host.code, nil)) // never says hello
		s.stranger().wire(host.code) // never reads again
	}
	var flooding sync.WaitGroup
	for _, frame := range []string{`{"type":"ping","id":"1"}`, `{"type":"play","id":"1","turn":1,"card":"AS"}`, `{"type":"chat","id":"1","text":"hi"}`, `}{`} {
		w, _ := eve.wire(host.code)
		flooding.Go(func() {
			for i := 0; i < 20_000 && w.WriteMessage(websocket.TextMessage, []byte(frame)) == nil; i++ {
				continue
			}
		})
		flooding.Go(func() {
			if code := w.closeCode(); code != protocol.CloseTryLater {
				t.Errorf("a flood of %s is closed with %d", frame, code)
			}
		})
	}
	w, _ := eve.wire(host.code)
	_, _ = w.NetConn().Write([]byte("\xff\xff\xffnot a frame"))

	s.want("deals", len(s.playOut(host.do(protocol.Start), friend).Sheet), 3)
	flooding.Wait()
	for _, player := range []*tab{host, friend} {
		messages, losses := player.heard()
		s.want("lost sockets", losses, 0)
		for _, message := range messages {
			s.want("refusal", message.Code, protocol.Code(""))
		}
	}
}

func TestWatchersShareOneAllowanceOfCommandsThatPlayersNeverNeed(t *testing.T) {
	s := embedded(t, Config{NoRateLimits: true})
	table := s.player("Ann").open(short(1)).do(protocol.Start)
	eve, _ := s.player("Eve").wire(table.code)
	s.eventually("a watcher is told to slow down", func() bool {
		for range 100 {
			if eve.ask(`{"type":"concede","id":"x"}`).Code == protocol.RateLimited {
				return true
			}
		}
		return false
	})
	s.want("deals", len(s.playOut(table).Sheet), 1)
}

func TestAcceptedMovesNeverCountAgainstARate(t *testing.T) {
	s := embedded(t, Config{})
	table := s.player("Ann").open(short(1)).do(protocol.Start)
	for k := range s.servers[0].sockets.open {
		k.allowance.messages.SetLimit(0)
		k.allowance.messages.SetBurst(0)
	}
	s.refused(table.send(protocol.Command{Type: protocol.Ping}), protocol.RateLimited)
	s.want("deals", len(s.playOut(table).Sheet), 1)
}

func TestAFloodOfRepeatsIsCutOff(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	bid := protocol.Command{Type: protocol.Bid, ID: "x", Turn: &table.until(onTurn).Turn.ID, Tricks: new(3)}
	w, _ := ann.wire(table.code)
	for i := 0; i < 2000 && w.WriteJSON(bid) == nil; i++ {
		continue
	}
	s.want("close code", w.closeCode(), protocol.CloseTryLater)
}

func TestGuessingCodesIsCutOffButNotTheWayBackToASeat(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := must(ann.OpenTable(s.ctx, short(1)))
	refused := func(code string) bool { return s.status(http.MethodGet, "/api/v1/tables/"+code+"/record", "") == 429 }
	// The allowance grows back meanwhile, so a right guess may get through now and then.
	s.eventually("a right guess is refused, after wrong ones", func() bool { return refused("K7QM2XRD9F") && refused(code) })
	s.eventually("a stranger's socket is refused too", func() bool {
		if !refused("K7QM2XRD9F") {
			return false
		}
		refusal, _ := errors.AsType[*protocol.Refusal](s.stranger().joinError(code))
		return refusal != nil && refusal.Code == protocol.RateLimited
	})
	s.ok(ann.joinError(code))
}

func TestOneAddressAndOnePlayerHaveBounds(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	var code string
	for range tablesAPlayer {
		code = must(ann.OpenTable(s.ctx, short(1)))
	}
	_, err := ann.OpenTable(s.ctx, short(1))
	s.refused(err, protocol.TooManyTables)
	var last *tab
	for range socketsAPlayer {
		last = ann.join(code)
	}
	s.refused(ann.joinError(code), protocol.TooManySockets)
	last.Close()
	s.eventually("a closed socket makes room", func() bool { return ann.joinError(code) == nil })

	tries := 0
	for ; s.status(http.MethodPost, "/api/v1/players", `{"name":""}`) != 429; tries++ {
		s.want("tries without end", tries > 1000, false)
	}
	s.want("a club fits", tries >= 299, true)
}

func TestAFullServerRefusesNewcomersWhileMatchesGoOn(t *testing.T) {
	s := embedded(t, Config{MaxSockets: 2})
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	s.stranger().join(table.code)
	s.refused(s.stranger().joinError(table.code), protocol.ServerFull)
	_, err := ann.OpenTable(s.ctx, short(1))
	s.refused(err, protocol.ServerFull)
	_, err = ann.QuickMatch(s.ctx, "")
	s.refused(err, protocol.ServerFull)
	s.want("deals played from a second tab", len(s.playOut(ann.join(table.code)).Sheet), 1)
}

func TestASocketThatAnswersNoPingIsClosed(t *testing.T) {
	s := embedded(t, Config{PingEvery: 20 * time.Millisecond})
	w, _ := s.stranger().wire(must(s.player("Ann").OpenTable(s.ctx, short(1))))
	pings := 0
	w.SetPingHandler(func(string) error { pings++; return nil })
	s.want("close code and pings", []int{w.closeCode(), pings}, []int{protocol.CloseTryLater, mostUnansweredPings})
}

func TestAPanicAtOneTableTakesDownNoOther(t *testing.T) {
	s := embedded(t, Config{})
	hit, other := s.player("Ann").open(short(1)).do(protocol.Start), s.player("Ben").open(short(1)).do(protocol.Start)
	err := s.servers[0].rooms.Change(s.ctx, hit.code, func(*table.Change) error { panic("on purpose") })
	s.refused(refusalOf(err), protocol.Unavailable)
	s.playOut(hit, other)
	_, hitLosses := hit.heard()
	_, otherLosses := other.heard()
	s.want("lost sockets", []int{hitLosses, otherLosses}, []int{1, 0})
	s.want("logged", strings.Contains(s.log.text(), "on purpose"), true)
}

func TestATableFromANewerReleaseIsLeftAlone(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := must(ann.OpenTable(s.ctx, short(1)))
	w, _ := ann.wire(code)
	s.ok(s.servers[0].store.Append(s.ctx, store.Append{
		Table: code, After: store.Head{Seq: 1, ID: s.entries(code)[0].ID}, Entry: store.Entry{ID: 7, Data: []byte(`{"v":2}`)},
	}))
	w.say(`{"type":"start","id":"1"}`)
	s.want("close code, and entries", []int{w.closeCode(), len(s.entries(code))}, []int{protocol.CloseRestart, 2})
}

func TestClosingADamagedTableFreesQuickMatch(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		code := must(s.player("Ann").QuickMatch(s.ctx, "classic"))
		head := must(s.servers[0].store.Read(s.ctx, code, store.Head{})).Head
		s.ok(s.servers[0].store.Append(s.ctx, store.Append{Table: code, After: head, Entry: store.Entry{ID: 7, Data: []byte(`{"v":1,"facts":7}`)}}))
		ben := s.player("Ben")
		_, err := ben.QuickMatch(s.ctx, "classic")
		s.refused(err, protocol.Unavailable)
		s.want("the log names the table", strings.Contains(s.log.text(), code), true)
		s.ok(Admin{s.config.Storage}.CloseTable(s.ctx, code))
		s.want("a new table", must(ben.QuickMatch(s.ctx, "classic")) != code, true)
	})
}

func TestMetricsCountPlayAndNameNobody(t *testing.T) {
	s := embedded(t, Config{})
	metrics := s.servers[0].metrics.handler(s.servers[0])
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	s.refused(table.send(protocol.Command{Type: protocol.Start}), protocol.Forbidden)
	s.playOut(table)
	table.do(protocol.Back) // the room has counted the last move once it answers this
	scraped := httptest.NewRecorder()
	metrics.ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for text, want := range map[string]bool{
		"spades_moves_total 56\n": true, "spades_move_to_broadcast_seconds_count 56\n": true, "spades_sockets 1\n": true,
		`spades_tables{phase="finished"} 1`: true, `spades_refusals_total{reason="forbidden"} 1`: true,
		`spades_store_errors_total{operation="append"} 0`: true,
		ann.Token: false, ann.id: false, table.code: false,
	} {
		s.want(text, strings.Contains(scraped.Body.String(), text), want)
	}
}
