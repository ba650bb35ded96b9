package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/push/pushtest"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func pushingTo(service *pushtest.Service) Config {
	return Config{PushServices: []string{service.Host()}, pushRoots: service.Roots(), turnNoticeDelay: time.Millisecond}
}

func (p *person) subscribe(device *pushtest.Device) *pushtest.Device {
	must(p.Subscribe(p.site.ctx, device.Subscription))
	return device
}

func (s *site) pushed(to *pushtest.Device) pushtest.Message {
	s.Helper()
	select {
	case message := <-to.Messages:
		return message
	case <-s.ctx.Done():
		s.Fatal("no notice came")
		return pushtest.Message{}
	}
}

// finishPushing waits until no server has a notice left to send.
func (s *site) finishPushing() {
	for _, server := range s.servers {
		s.eventually("the queue is empty", func() bool { return server.notices.Queued() == 0 })
	}
}

func (s *site) hasLog(key string) bool {
	_, err := s.servers[0].store.Read(s.ctx, key, store.Head{})
	return !errors.Is(err, store.ErrNotFound)
}

func (p *person) leave(t *tab) {
	t.Close()
	for _, server := range t.site.servers {
		t.site.eventually("the socket is gone", func() bool { return !must(server.rooms.Sees(t.site.ctx, t.code, p.id)) })
	}
}

func slowMatch() protocol.Setup {
	setup := short(2)
	setup.TurnSeconds = new(3600)
	return setup
}

// moveUntilTurnOf has a tab play until the table waits for another person.
func (t *tab) moveUntilTurnOf(other *person) {
	isOthers := func(v protocol.View) bool {
		return v.Turn != nil && v.Seats[v.Turn.Seat].Player != nil && *v.Seats[v.Turn.Seat].Player == other.id
	}
	for !isOthers(t.until(func(v protocol.View) bool { return onTurn(v) || isOthers(v) })) {
		t.move()
	}
}

func TestATurnIsPushedOnceToEachDeviceInItsLanguageAndNotToWhoeverIsAtTheTable(t *testing.T) {
	service := pushtest.New(t)
	onEachStore(t, pushingTo(service), func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		phone, laptop := ben.subscribe(service.Device("ru-RU")), ben.subscribe(service.Device("en"))
		annsPhone := ann.subscribe(service.Device("en"))
		host := ann.open(slowMatch())
		ben.leave(ben.sit(host.code))
		host.do(protocol.Start).moveUntilTurnOf(ben)

		key, path := must(ann.PushKey(s.ctx)), "t/"+host.code
		s.want("on the phone", s.pushed(phone), pushtest.Message{
			PushedNotice: protocol.PushedNotice{Title: "Спейдс", Body: "Ваш ход.", Language: "ru", Path: path}, SiteKey: key,
		})
		s.want("on the laptop", s.pushed(laptop).Body, "It is your turn.")
		s.want("whose turn it is", [][]string{must(ann.Turns(s.ctx)), must(ben.Turns(s.ctx))}, [][]string{{}, {host.code}})

		// Each server that opens the table offers the notice again.
		ann.leave(host)
		s.finishPushing()
		s.restart()
		for _, server := range s.servers {
			must(server.rooms.Table(s.ctx, host.code))
		}
		s.finishPushing()
		s.want("repeats", len(phone.Messages)+len(laptop.Messages), 0)

		host = ann.join(host.code)
		guest := ben.join(host.code)
		guest.moveUntilTurnOf(ann)
		s.want("whose turn it is", [][]string{must(ann.Turns(s.ctx)), must(ben.Turns(s.ctx))}, [][]string{{host.code}, {}})
		s.finishPushing()
		s.want("notices to those at the table", len(annsPhone.Messages)+len(phone.Messages), 0)

		// The socket of a phone that sleeps ends only after the turn has begun.
		ann.leave(host)
		s.want("the key after a restart", s.pushed(annsPhone).SiteKey, key)
	})
}

func TestATurnWhoseServerStoppedBeforeSendingIsPushedByTheNext(t *testing.T) {
	service := pushtest.New(t)
	config := pushingTo(service)
	config.turnNoticeDelay = time.Hour
	onEachStore(t, config, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		phone := ben.subscribe(service.Device("en"))
		host := ann.open(slowMatch())
		ben.leave(ben.sit(host.code))
		host.do(protocol.Start).moveUntilTurnOf(ben)
		ann.leave(host)
		s.config.turnNoticeDelay = time.Millisecond
		s.restart()
		s.want("the page", s.pushed(phone).Path, "t/"+host.code)
	})
}

func TestAPushServiceThatNeverAnswersHoldsUpNoMove(t *testing.T) {
	service := pushtest.New(t)
	s := embedded(t, pushingTo(service))
	ann, ben := s.player("Ann"), s.player("Ben")
	phone := ben.subscribe(service.Device("en", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	host := ann.open(slowMatch())
	ben.leave(ben.sit(host.code))
	host.do(protocol.Start).moveUntilTurnOf(ben)
	s.pushed(phone)
	s.playOut(host, ben.join(host.code))
}

func TestARoundIsPushedOnlyAfterAnOpenPageWouldHaveGoneToTheTable(t *testing.T) {
	service := pushtest.New(t)
	s := embedded(t, pushingTo(service))
	night := s.eventNight(protocol.NewEvent{}, 2)
	ann := s.player("Ann")
	night.enter(ann)
	phone := ann.subscribe(service.Device("en"))
	began := time.Now()
	first := night.start(1)[0]
	notice := s.pushed(phone)
	// If Ann is the first to bid, the notice of her turn comes before it.
	for !strings.HasPrefix(notice.Body, "Round 1") {
		notice = s.pushed(phone)
	}
	s.want("the page", notice.Path, "t/"+first.Code)
	s.want("it waited for a poll", time.Since(began).Milliseconds() > int64(night.now().PollMs), true)
}

var clubNight = push.Notice{Kind: push.Round, ID: "NIGHT/2", Title: "Sundays", Path: "e/NIGHT", Round: 2}

func TestServersThatRaceMakeOnePairOfKeysAndSendOneNotice(t *testing.T) {
	service := pushtest.New(t)
	onEachStore(t, pushingTo(service), func(s *site) {
		ann := s.player("Ann")
		phone := ann.subscribe(service.Device("en"))
		keys := make(chan string, 8)
		var asking []func() error
		for i := range cap(keys) {
			calls := s.servers[i%len(s.servers)].notices
			asking = append(asking, func() error {
				calls.Send(clubNight, ann.id)
				key, err := calls.PublicKey(s.ctx)
				keys <- key
				return err
			})
		}
		s.ok(errors.Join(race(asking...)...))
		message := s.pushed(phone)
		s.want("the words", message.Title+": "+message.Body, "Sundays: Round 2 is starting. Your seat is waiting.")
		for range cap(keys) {
			s.want("a key", <-keys, message.SiteKey)
		}
		s.finishPushing()
		s.want("repeats", len(phone.Messages), 0)
	})
}

func TestAServiceThatIsNotAllowedIsNeverContacted(t *testing.T) {
	allowed, other := pushtest.New(t), pushtest.New(t)
	config := pushingTo(allowed)
	config.PushServices = append(config.PushServices, other.Host())
	s := embedded(t, config)
	ann := s.player("Ann")
	elsewhere := ann.subscribe(other.Device("en"))
	s.config.PushServices = []string{allowed.Host()}
	s.restart()

	_, err := ann.Subscribe(s.ctx, other.Device("en").Subscription)
	s.refused(err, protocol.PushServiceUnknown)
	plain := allowed.Device("en").Subscription
	plain.Endpoint = strings.Replace(plain.Endpoint, "https", "http", 1)
	_, err = ann.Subscribe(s.ctx, plain)
	s.refused(err, protocol.BadMessage)

	moved := ann.subscribe(allowed.Device("en", http.RedirectHandler(elsewhere.Endpoint, http.StatusTemporaryRedirect).ServeHTTP))
	s.servers[0].notices.Send(clubNight, ann.id)
	s.pushed(moved)
	s.finishPushing()
	s.want("connections to the other", other.Connections.Load(), int64(0))
	s.want("the log names the refusal", strings.Contains(s.log.text(), "--push-services"), true)
	s.want("the log holds an endpoint", strings.Contains(s.log.text(), "/send/"), false)
}

func TestAnEndedSubscriptionIsDroppedAndABusyServiceIsTriedAgain(t *testing.T) {
	service := pushtest.New(t)
	s := embedded(t, pushingTo(service))
	ann := s.player("Ann")
	ann.subscribe(service.Device("en", pushtest.Status(http.StatusNotFound)))
	ann.subscribe(service.Device("en", pushtest.Status(http.StatusGone)))
	busy := ann.subscribe(service.Device("en", pushtest.Status(http.StatusTooManyRequests)))
	s.servers[0].notices.Send(clubNight, ann.id)
	s.finishPushing()
	s.want("tries", len(busy.Messages), 2)
	s.want("what is left", must(ann.Subscriptions(s.ctx)).Devices, []protocol.Subscription{busy.Subscription})
	s.want("what is left", len(must(ann.Unsubscribe(s.ctx, busy.Endpoint)).Devices), 0)

	for _, keys := range []protocol.SubscriptionKeys{{P256dh: busy.Keys.Auth, Auth: busy.Keys.Auth}, {P256dh: busy.Keys.P256dh, Auth: "short"}} {
		_, err := ann.Subscribe(s.ctx, protocol.Subscription{Endpoint: busy.Endpoint, Keys: keys})
		s.refused(err, protocol.BadMessage)
	}
}

func TestDevicesKeysAndBlocksSurviveAnExportAreInTheDownloadAndGoWithThePlayer(t *testing.T) {
	service := pushtest.New(t)
	onEachStore(t, pushingTo(service), func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		phone := ann.subscribe(service.Device("en"))
		must(ann.Block(s.ctx, ben.id))
		s.servers[0].notices.Send(clubNight, ann.id)
		key := s.pushed(phone).SiteKey

		var file bytes.Buffer
		moved := Storage{Data: s.TempDir()}
		s.ok(Admin{Storage: s.config.Storage}.Salvage(s.ctx, &file, func(f Finding) { s.Errorf("check found %+v", f) }, nil))
		s.ok(Admin{Storage: moved}.Import(s.ctx, &file, nil))
		next := siteOn(s.T, moved, 1, pushingTo(service))
		ann.URL = next.url()
		s.want("the key", must(ann.PushKey(s.ctx)), key)
		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		s.want("the download", []any{data.Push.Devices, data.Notices, data.Blocks.Players},
			[]any{[]protocol.Subscription{phone.Subscription}, []string{"round/NIGHT/2"}, []protocol.Player{{ID: ben.id, Name: "Ben"}}})

		ann.URL = s.url()
		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		s.want("a log is left", s.hasLog("push/"+ann.id) || s.hasLog("blocks/"+ann.id), false)
	})
}

func TestTheStoredFormsOfDevicesKeysAndBlocksOpen(t *testing.T) {
	const device = `{"endpoint":"https://push.example/1","p256dh":"BCVx","auth":"BTBZ","language":"ru"}`
	for key, facts := range map[string][]string{
		"push/p1":       {`{"whole":{"all":[` + device + `],"sent":["turn/A/1"]}}`, `{"added":` + device + `}`, `{"sent":"table/B"}`, `{"removed":"x"}`, `{}`},
		"pushkeys/site": {`{"public":"BCVx","private":"q1dX"}`},
		"blocks/p1":     {`{"blocked":["p2","p3"]}`, `{"unblocked":["p2"]}`, `{}`},
	} {
		log := store.WholeTable{Table: key}
		for _, fact := range facts {
			log.Entries = append(log.Entries, store.Entry{Data: json.RawMessage(`{"v":2,"at":1000,"fact":` + fact + `}`)})
		}
		if _, err := logcheck.Check(log); err != nil {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestATableInAClubCallsItsMembersButNotItsOpenerNorAnyoneWhoBlockedThem(t *testing.T) {
	service := pushtest.New(t)
	onEachStore(t, pushingTo(service), func(s *site) {
		ann, ben, cy := s.player("Ann"), s.player("Ben"), s.player("Cy")
		opener, member, blocker := ann.subscribe(service.Device("en")), ben.subscribe(service.Device("en")), cy.subscribe(service.Device("en"))
		must(cy.Block(s.ctx, ann.id))
		var club, table protocol.TableCode
		s.ok(ann.call(http.MethodPost, "clubs", protocol.Naming{Name: "Sundays"}, &club))
		for _, p := range []*person{ben, cy} {
			s.ok(p.call(http.MethodPost, "clubs/"+club.Code+"/members", struct{}{}, nil))
		}
		s.ok(ann.call(http.MethodPost, "clubs/"+club.Code+"/tables", struct{}{}, &table))
		got := s.pushed(member)
		s.want("the notice", []string{got.Title, got.Path}, []string{"Sundays", "t/" + table.Code})
		s.finishPushing()
		s.want("other notices", len(opener.Messages)+len(blocker.Messages), 0)
	})
}
