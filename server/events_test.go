package server

import (
	"bytes"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/eventlog"
	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// An eventNight is an event of one-deal rounds, with its organiser's way to it.
type eventNight struct {
	client.Event
	site      *site
	code      string
	organiser *person
	people    map[string]*person
}

func (s *site) eventNight(asked protocol.NewEvent, entrants int) *eventNight {
	n := &eventNight{site: s, organiser: s.player("Olga"), people: map[string]*person{}}
	asked.Name, asked.Deals, asked.Settings = "Friday", 1, short(1)
	asked.Settings.TurnSeconds = new(600)
	n.code = must(n.organiser.NewEvent(s.ctx, asked))
	n.Event = n.organiser.Event(n.code)
	for i := range entrants {
		n.enter(s.player(fmt.Sprint("Player ", i)))
	}
	return n
}

func (n *eventNight) enter(p *person) {
	must(p.Event(n.code).Enter(n.site.ctx, ""))
	n.people[p.id] = p
}

func (n *eventNight) now() protocol.EventView { return must(n.Get(n.site.ctx)) }

func (n *eventNight) start(round int) []protocol.EventTable {
	must(n.StartRound(n.site.ctx, round))
	return n.now().Tables
}

func (n *eventNight) north(t protocol.EventTable) *person { return n.people[t.Seats[engine.North].ID] }

func (n *eventNight) play(t protocol.EventTable) {
	var tabs []*tab
	for _, who := range t.Seats {
		if who != nil {
			tabs = append(tabs, n.people[who.ID].join(t.Code))
		}
	}
	n.site.playOut(tabs...)
	n.site.eventually("the table's result", func() bool { return n.now().Tables[t.Number-1].Finished })
}

func errorIn[T any](_ T, err error) error { return err }

func TestARoundStartsOnceHoweverManyAsk(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		n := s.eventNight(protocol.NewEvent{}, 9)
		ask := func() error {
			return errorIn((&client.Client{URL: s.url(), Token: n.organiser.Token}).Event(n.code).StartRound(s.ctx, 1))
		}
		for _, err := range race(ask, ask, ask, ask) {
			s.ok(err)
		}
		s.want("tables in the store", must(s.servers[0].store.Count(s.ctx, "phase/playing")), 3)
		tables := n.now().Tables
		entrant := n.north(tables[1]).Event(n.code)
		s.want("an entrant's table", *must(entrant.Top(s.ctx, 0)).Table, tables[1].Code)
		s.refused(errorIn(entrant.StartRound(s.ctx, 2)), protocol.OrganiserOnly)
		s.refused(errorIn(entrant.Delays(s.ctx)), protocol.OrganiserOnly)
		s.refused(errorIn(n.StartRound(s.ctx, 2)), protocol.RoundInPlay)
		s.eventually("every table to wait for someone", func() bool { return len(must(n.Delays(s.ctx)).Delays) == 3 })

		must(n.SetStatus(s.ctx, n.north(tables[1]).id, protocol.EntrantRemoved))
		s.want("the removed player's tables", len(n.north(tables[1]).me().Tables), 0)
		must(n.End(s.ctx))
		s.want("phase", n.now().Phase, protocol.EventFinished)
	})
}

func TestNobodySeesAnotherTablesCardsUntilADuplicateRoundIsOver(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		n := s.eventNight(protocol.NewEvent{Duplicate: true}, 8)
		tables := n.start(1)
		n.play(tables[0])
		done, playing := n.north(tables[0]), n.north(tables[1])
		for _, peeker := range []*person{done, playing, n.organiser, s.stranger()} {
			for _, way := range []string{"record", "replay", "review?deal=1&seat=N", "chances?seat=N"} {
				s.refused(peeker.call(http.MethodGet, "tables/"+tables[0].Code+"/"+way, nil, nil), protocol.CardsSealed)
			}
			if peeker != done {
				s.refused(peeker.joinError(tables[0].Code), protocol.NoWatchers)
			}
		}
		for _, sender := range []*person{playing, done} {
			s.refused(sender.call(http.MethodPost, "duplicates", map[string]string{"table": tables[0].Code, "seat": "N"}, nil), protocol.CardsSealed)
		}
		s.refused(done.joinError(tables[1].Code), protocol.NoWatchers)

		n.play(tables[1])
		first, second := must(s.stranger().Record(s.ctx, tables[0].Code)), must(s.stranger().Record(s.ctx, tables[1].Code))
		s.want("the second table's hands", second.Deals[0].Hands, first.Deals[0].Hands)
		s.want("the deal has a proof", second.Deals[0].Proof != nil, true)
	})
}

func TestTheGoClientPairsSharesTheWorkAndCorrects(t *testing.T) {
	s := embedded(t, Config{})
	n := s.eventNight(protocol.NewEvent{Partners: protocol.FixedPartners}, 0)
	ann, ben := s.player("Ann"), s.player("Ben")
	n.enter(ann)
	must(ben.Event(n.code).Enter(s.ctx, ann.id))
	s.want("lines of a pair", len(n.now().Standings), 1)
	must(ann.Event(n.code).Part(s.ctx, "me"))
	s.want("lines once it has parted", len(n.now().Standings), 2)

	must(n.AddOrganiser(s.ctx, ann.id))
	n.start(1)
	must(ann.Event(n.code).Stop(s.ctx, protocol.EventStop{Round: 1, Table: 1}))
	must(n.DropOrganiser(s.ctx, ann.id))
	correction := protocol.NewCorrection{Round: 1, Table: 1, Score: new(engine.Tally{}.With(engine.NorthSouth, 120).With(engine.EastWest, -40))}
	s.refused(errorIn(ann.Event(n.code).Correct(s.ctx, correction)), protocol.OrganiserOnly)
	must(n.Correct(s.ctx, correction))
	s.want("the corrected score", n.now().Tables[0].Score, *correction.Score)
}

func TestATableThatIsClosedDamagedOrDeletedHoldsNoRoundUp(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		n, server := s.eventNight(protocol.NewEvent{}, 12), s.servers[0]
		tables := n.start(1)
		s.ok(server.closeTable(s.ctx, tables[0].Code))
		s.ok(server.store.Discard(s.ctx, tables[1].Code))
		s.eventually("the damage to be written", func() bool {
			log := must(logcheck.Read(s.ctx, server.store, tables[2].Code))
			return server.store.Append(s.ctx, store.Append{Table: log.Table, After: log.Head(), Entry: store.Entry{ID: 7, Data: []byte(`{"v":1}`)}}) == nil
		})
		// This is what the event's deadline does, without the wait for it.
		must(server.events.Tend(s.ctx, n.code, must(server.events.Read(s.ctx, n.code)), true))
		after := n.now()
		s.want("phase, and void tables", []any{after.Phase, after.Tables[0].Void, after.Tables[1].Void, after.Tables[2].Void}, []any{protocol.EventBreak, true, true, true})
		s.want("tables of the next round", len(n.start(2)), 3)
	})
}

func TestATableFinishesTheDealInPlayWhenItsRoundsTimeIsUp(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben := s.player("Ann"), s.player("Ben")
	asked := protocol.NewEvent{Name: "Friday", Rounds: 1, Deals: 3, Minutes: 5, Settings: short(3)}
	asked.Settings.TurnSeconds = new(600)
	n := &eventNight{site: s, code: must(ann.NewEvent(s.ctx, asked)), people: map[string]*person{}}
	n.Event = ann.Event(n.code)
	n.enter(ann)
	n.enter(ben)
	began := time.Now().Add(-5 * time.Minute)
	must(s.servers[0].events.Change(s.ctx, n.code, func(e event.Event, _ time.Time) (*event.Fact, error) {
		return e.StartRound(ann.id, 1, eventlog.FreshChance(), began)
	}))
	round := n.now()
	s.want("the end of the time", round.StopsAt, began.Add(5*time.Minute).UnixMilli())
	n.play(round.Tables[0])
	over := n.now()
	s.want("phase, deals and result", []any{over.Phase, over.Tables[0].Deal, over.Tables[0].Void}, []any{protocol.EventFinished, 1, false})
}

func TestAPlayerAtTheLimitOfTablesIsSeatedAndTheNextRoundStartsByItself(t *testing.T) {
	s := embedded(t, Config{})
	n, busy := s.eventNight(protocol.NewEvent{BreakSeconds: 1}, 1), s.player("Busy")
	for range tablesAPlayer {
		must(busy.OpenTable(s.ctx, protocol.Setup{}))
	}
	n.enter(busy)
	n.play(n.start(1)[0])
	s.eventually("the second round", func() bool {
		own := must(busy.Event(n.code).Get(s.ctx))
		return own.Round == 2 && own.Seated
	})
}

func TestAnEventObeysAPlayersDownloadAndDeletion(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		n := s.eventNight(protocol.NewEvent{}, 2)
		must(n.Announce(s.ctx, "Supper is at nine"))
		n.play(n.start(1)[0])
		var data protocol.PlayerData
		s.ok(n.organiser.call(http.MethodGet, "me/data", nil, &data))
		s.want("the download", data.Events[0].Announcements[0].Text, "Supper is at nine")

		gone := n.north(n.now().Tables[0])
		s.want("an entrant's events", must(gone.MyEvents(s.ctx)).Events[0].Code, n.code)
		name := gone.me().Player.Name
		s.want("named in the file", strings.Contains(string(must(n.CSV(s.ctx))), name), true)
		s.ok(gone.call(http.MethodDelete, "me", nil, nil))
		s.ok(n.organiser.call(http.MethodDelete, "me", nil, nil))
		left := s.stranger().Event(n.code)
		s.want("named in the file", strings.Contains(string(must(left.CSV(s.ctx))), name), false)
		after := must(left.Get(s.ctx))
		s.want("entrants, organisers and lines", []int{after.Entrants, len(after.Organisers), len(after.Standings)}, []int{1, 1, 2})
		log := must(logcheck.Read(s.ctx, s.servers[0].store, "event/"+n.code))
		s.want("the words in the log", strings.Contains(string(log.Entries[0].Data), "Supper") || len(log.Entries) > 1, false)
		s.want("tickets", must(s.servers[0].store.Count(s.ctx, "tickets/"+gone.id)), 0)

		admin := Admin{s.config.Storage}
		var counted Progress
		s.ok(admin.Check(s.ctx, func(found Finding) { s.Errorf("the check found %+v", found) }, func(p Progress) { counted = p }))
		s.want("tables, among the event's and the tickets' logs", counted.Tables, 1)
		s.want("the host's list", must(admin.Events(s.ctx))[0].Name, "Friday")
		s.ok(admin.DeleteEvent(s.ctx, n.code))
		s.refused(errorIn(left.Get(s.ctx)), protocol.NotFound)
	})
}

func TestAClubKeepsItsEventAndTheWinners(t *testing.T) {
	s := embedded(t, Config{})
	owner := s.player("Olga")
	var made protocol.TableCode
	s.ok(owner.call(http.MethodPost, "clubs", map[string]string{"name": "Sundays"}, &made))
	asked := protocol.NewEvent{Name: "Cup", Club: made.Code, Rounds: 1, Deals: 1, Settings: short(1)}
	s.refused(errorIn(s.player("Eve").NewEvent(s.ctx, asked)), protocol.Forbidden)
	n := &eventNight{site: s, code: must(owner.NewEvent(s.ctx, asked)), people: map[string]*person{}}
	n.Event = owner.Event(n.code)
	n.enter(owner)
	n.enter(s.player("Ben"))
	n.play(n.start(1)[0])
	over := n.now()
	s.want("the club's link is shown", over.Club == made.Code, false)
	s.eventually("the club to have the winners", func() bool {
		occasions := must(s.servers[0].clubs.Find(s.ctx, over.Club)).Occasions
		return len(occasions) == 1 && len(occasions[0].Winners) > 0 && occasions[0].Winners[0] == over.Standings[0].Players[0].ID
	})

	// A correction tells the club of the winners again, of whom one may have been deleted since.
	gone := s.player("Cat")
	s.ok(gone.call(http.MethodDelete, "me", nil, nil))
	s.ok(s.servers[0].clubs.Note(s.ctx, over.Club, club.Occasion{Kind: club.Event, Code: n.code, Winners: []string{gone.id}}))
	s.want("a deleted winner is in the club's log", bytes.Contains(s.clubLog(over.Club), []byte(gone.id)), false)
}

func TestARoomOnOneNetworkCanEnterPastTheLimitOnNewPlayers(t *testing.T) {
	s := embedded(t, Config{})
	n := s.eventNight(protocol.NewEvent{}, 0)
	register := func(query string) int { return s.status(http.MethodPost, "/api/v1/players"+query, `{"name":"Ann"}`) }
	for s.servers[0].limits.players.Allow(netip.MustParseAddr("127.0.0.1")) {
		s.ok(s.ctx.Err())
	}
	s.eventually("a refusal with no event's code", func() bool { return register("?event=23456789AB") == http.StatusTooManyRequests })
	for range 10 {
		s.want("with the event's code", register("?event="+n.code), http.StatusCreated)
	}
}

func TestABadEventIsRefusedByItsCause(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	for keys, cause := range map[string]string{
		`"rounds":0`: "rounds is 0", `"deals":21`: "deals is 21", `"partners":"any"`: "rotating or fixed", `"minutes":-1`: "minutes is -1",
		`"settings":{"turnSeconds":0}`: "need a clock", `"settings":{"pace":"slow"}`: "pace is", `"settings":{"rules":{"preset":"solo"}}`: "with partners",
	} {
		response, text := s.request(http.MethodPost, "/api/v1/events", `{"name":"Cup",`+keys+`}`, "Authorization", "Bearer "+ann.Token)
		if response.StatusCode != http.StatusBadRequest || !strings.Contains(text, cause) {
			t.Errorf("%s got %d %s", keys, response.StatusCode, text)
		}
	}
}
