package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A match is one table, with its people's sockets and then its watchers'.
type match struct {
	*run
	people  []*client.Client
	setup   protocol.Setup
	think   time.Duration
	bid     int // what each person bids
	code    string
	sockets []*client.Table

	mu    sync.Mutex
	sent  map[int]time.Time // by turn
	cards []playedCard      // that were acknowledged
}

// keepTable has one group of people play match after match, and says on seated how the first seating went.
func (r *run) keepTable(ctx context.Context, number int, seated chan<- error, begin <-chan struct{}) {
	people := r.people(number, 4-r.Bots)
	setup := r.setup(r.Deals)
	setup.Public = new(r.HomePages > 0 && number < listedTables)
	watchers := 0
	if number == 0 {
		watchers = r.Watchers
	}
	for first := true; first || ctx.Err() == nil; first = false {
		m := r.newMatch(people, setup)
		err := m.seat(ctx, watchers)
		if first {
			seated <- err
			waitFor(ctx, begin)
		}
		if err == nil {
			err = m.play(ctx)
		}
		if err == nil {
			r.tally.count(&r.tally.matches)
		}
		m.close()
		r.backOff(ctx, err)
	}
}

func (r *run) setup(deals int) protocol.Setup {
	rules := engine.Classic()
	rules.MaxDeals = deals
	// There is a clock, as at a public table. Unless the plan names one, it outlasts the longest thought.
	clock := cmp.Or(r.Clock, time.Minute+2*r.Think)
	return protocol.Setup{Rules: &rules, Pace: new(protocol.Instant), TurnSeconds: new(int(clock.Seconds())), BotLevel: &r.BotLevel}
}

func (r *run) newMatch(people []*client.Client, setup protocol.Setup) *match {
	return &match{run: r, people: people, setup: setup, think: r.Think, bid: 3, sent: map[int]time.Time{}}
}

func (m *match) close() {
	for _, socket := range m.sockets {
		socket.Close()
	}
}

func (m *match) seat(ctx context.Context, watchers int) error {
	return m.inTurn(ctx, func() error {
		if err := m.open(ctx); err != nil {
			return err
		}
		for _, guest := range m.people[1:] {
			socket, err := m.join(ctx, guest)
			if err != nil {
				return err
			}
			if _, err := socket.Do(ctx, protocol.Command{Type: protocol.Sit}); err != nil {
				return err
			}
		}
		for i := range watchers {
			if _, err := m.join(ctx, m.client(i)); err != nil {
				return err
			}
		}
		return nil
	})
}

// open registers those who are new, and has the first of them open the table and join it.
func (m *match) open(ctx context.Context) (err error) {
	for _, person := range m.people {
		if err := register(ctx, person); err != nil {
			return err
		}
	}
	host := m.people[0]
	m.code, err = host.OpenTable(ctx, m.setup)
	if err != nil {
		return err
	}
	_, err = m.join(ctx, host)
	return err
}

func (m *match) join(ctx context.Context, who *client.Client) (*client.Table, error) {
	socket, err := who.Join(ctx, m.code, m.hooks(who.Token == ""))
	if err == nil {
		m.sockets = append(m.sockets, socket)
	}
	return socket, err
}

// hooks check each view, and time each move's arrival at those who did not make it.
func (m *match) hooks(watcher bool) client.Hooks {
	var version, turn int
	return client.Hooks{
		Lost: func(error) { m.tally.count(&m.tally.reconnects) },
		Message: func(message protocol.Message, view protocol.View) {
			if message.Code == protocol.Unavailable {
				m.tally.fail(errors.New(message.Text))
			}
			if message.View == nil {
				return
			}
			if message.Type == protocol.PatchMessage && message.Version < version {
				m.tally.fail(errors.New("a patch had an older version than the view"))
			}
			if err := checkView(&view, watcher); err != nil {
				m.tally.fail(err)
			}
			before := turn
			version, turn = message.Version, 0
			if view.Turn != nil {
				turn = view.Turn.ID
			}
			m.mu.Lock()
			sent, byPerson := m.sent[before]
			m.mu.Unlock()
			if byPerson && turn != before && message.Re == "" && message.Type == protocol.PatchMessage {
				m.tally.arrived(time.Since(sent), watcher)
			}
		},
	}
}

func (m *match) play(ctx context.Context) error {
	if _, err := m.sockets[0].Do(ctx, protocol.Command{Type: protocol.Start}); err != nil {
		return err
	}
	seats, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var playing sync.WaitGroup
	for _, socket := range m.sockets[:len(m.people)] {
		playing.Go(func() {
			if err := m.playSeat(seats, socket); err != nil {
				stop(err)
			}
		})
	}
	playing.Wait()
	if seats.Err() != nil {
		return context.Cause(seats)
	}
	record, err := m.people[0].Record(ctx, m.code)
	if err != nil {
		return err
	}
	return checkRecord(record, m.sockets[0].View(), m.cards)
}

func (m *match) playSeat(ctx context.Context, socket *client.Table) error {
	for {
		view, err := socket.Wait(ctx, func(v protocol.View) bool { return v.Legal != nil || v.Phase == protocol.Finished })
		if err != nil || view.Legal == nil {
			return err
		}
		pause(ctx, m.think/2+rand.N(m.think+1))
		move, began := engine.BidMove(m.bid), time.Now()
		cards := slices.Collect(view.Legal.Cards.All())
		if len(cards) > 0 {
			move = engine.PlayMove(cards[rand.IntN(len(cards))])
		}
		m.mu.Lock()
		m.sent[view.Turn.ID] = began
		m.mu.Unlock()
		if err := socket.Move(ctx, view.Turn.ID, move); err != nil {
			return fmt.Errorf("a legal move failed: %w", err)
		}
		m.tally.answered(time.Since(began))
		if move.Kind == engine.MovePlay {
			m.mu.Lock()
			m.cards = append(m.cards, playedCard{view.Deal, cardsPlayed(&view), move.Card})
			m.mu.Unlock()
		}
	}
}
