//go:build unix

package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A crowd is many tables of one to four scripted people, with bots and a watcher, spread over some servers.
// The people move only as the test lets them, so that on any machine every fault strikes in the thick of play.
type crowd struct {
	t       *testing.T
	servers []*server
	random  *rand.Rand
	deals   int
	tables  []*match

	// Each move takes a permit. moves is how many the people have to make in all, and made how many were answered.
	permits chan struct{}
	moves   int
	made    atomic.Int64

	leave   func()
	mu      sync.Mutex
	outages []outage
}

type match struct {
	ledger
	people  []*client.Client
	viewers []*client.Table
}

// An outage runs from the loss of a socket to the next state.
type outage struct {
	cause  error
	length time.Duration
}

func setup(t *testing.T, text string) (s protocol.Setup) {
	must(t, json.Unmarshal([]byte(text), &s))
	return s
}

func gather(t *testing.T, tables int, servers ...*server) *crowd {
	c := &crowd{t: t, servers: servers, random: rand.New(rand.NewPCG(*seed, 0)), deals: 1 + *rounds, permits: make(chan struct{}, 1<<20)}
	ctx, cancel := context.WithCancel(context.Background())
	var playing sync.WaitGroup
	c.leave = func() {
		cancel()
		playing.Wait()
		for _, m := range c.tables {
			for _, viewer := range m.viewers {
				viewer.Close()
			}
		}
	}
	t.Cleanup(c.leave)
	for n := range tables {
		m := &match{ledger: ledger{t: t, seen: map[slot]string{}, acknowledged: map[slot]bool{}}}
		c.tables = append(c.tables, m)
		c.seat(m, n)
		for i, table := range m.viewers[:len(m.people)] {
			c.moves += 14 * c.deals
			playing.Go(func() { c.play(ctx, m, table, rand.New(rand.NewPCG(*seed, uint64(1+4*n+i)))) })
		}
	}
	return c
}

// visitor returns a client of the nth server, with the others to fall back on.
func (c *crowd) visitor(n int) *client.Client {
	var urls []string
	for i := range c.servers {
		urls = append(urls, c.servers[(n+i)%len(c.servers)].url())
	}
	return &client.Client{URL: urls[0], Spares: urls[1:], HTTP: web}
}

func (c *crowd) seat(m *match, n int) {
	t := c.t
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for i := range 1 + n%4 {
		person := c.visitor(n + i)
		persist(t, func() error {
			_, err := person.Register(ctx, fmt.Sprint("Player ", n, "-", i))
			return err
		})
		m.people = append(m.people, person)
		var err error
		if i == 0 {
			m.code, err = person.OpenTable(ctx, setup(t, fmt.Sprintf(`{"rules":{"target":2000,"maxDeals":%d},"pace":"instant","botLevel":"easy"}`, c.deals)))
			must(t, err)
			c.join(ctx, m, person)
		} else {
			_, err = c.join(ctx, m, person).Do(ctx, protocol.Command{Type: protocol.Sit})
			must(t, err)
		}
	}
	_, err := m.viewers[0].Do(ctx, protocol.Command{Type: protocol.Start})
	must(t, err)
	c.join(ctx, m, c.visitor(n+2))
}

func (c *crowd) join(ctx context.Context, m *match, who *client.Client) *client.Table {
	var version int
	var lost error
	var lostAt time.Time
	hooks := client.Hooks{
		Lost: func(cause error) { lost, lostAt = cause, time.Now() },
		Message: func(message protocol.Message, view protocol.View) {
			if message.View == nil {
				return
			}
			if message.Version < version {
				m.fault("a viewer was taken back from version %d to %d", version, message.Version)
			}
			version = message.Version
			m.see(view)
			if lost != nil {
				c.mu.Lock()
				defer c.mu.Unlock()
				c.outages, lost = append(c.outages, outage{lost, time.Since(lostAt)}), nil
			}
		},
	}
	var table *client.Table
	persist(c.t, func() (err error) {
		table, err = who.Join(ctx, m.code, hooks)
		return err
	})
	m.viewers = append(m.viewers, table)
	return table
}

func onTurn(v protocol.View) bool { return v.Legal != nil }

func choose(v protocol.View, random *rand.Rand) engine.Move {
	if v.Phase == protocol.Bidding {
		return engine.Move{Kind: engine.MoveBid, Tricks: 2 + random.IntN(3)}
	}
	cards := slices.DeleteFunc(slices.Clone(v.Hand), func(card engine.Card) bool { return !v.Legal.Cards.Has(card) })
	return engine.Move{Kind: engine.MovePlay, Card: cards[random.IntN(len(cards))]}
}

// play goes on after the end of the match, which a restored backup may undo.
func (c *crowd) play(ctx context.Context, m *match, table *client.Table, random *rand.Rand) {
	for {
		view, err := table.Wait(ctx, onTurn)
		if err != nil {
			if ctx.Err() == nil {
				c.t.Errorf("table %s sent a player away: %v", m.code, err)
			}
			return
		}
		select {
		case <-c.permits:
		case <-ctx.Done():
			return
		}
		move := choose(view, random)
		if err := table.Move(ctx, view.Turn.ID, move); err == nil {
			m.acknowledge(view, move)
		} else if ctx.Err() == nil {
			m.fault("a legal move was refused: %v", err)
		}
		c.made.Add(1)
	}
}

func (c *crowd) forgive() {
	for _, m := range c.tables {
		m.forgive()
	}
}

// endure lets each fault strike early in a burst of moves, and then has the matches played out and checked.
func (c *crowd) endure(faults ...func()) {
	c.t.Helper()
	burst := c.moves / (len(faults) + 1)
	for i, strike := range faults {
		for range burst {
			c.permits <- struct{}{}
		}
		await(c.t, fmt.Sprint("play to go on before fault ", i+1), func() bool { return int(c.made.Load()) >= i*burst+burst/4 })
		strike()
	}
	close(c.permits)
	for _, m := range c.tables {
		c.check(m)
	}
	c.leave()
	for _, s := range c.servers {
		s.awaitIdle()
	}
}

func (c *crowd) check(m *match) {
	t := c.t
	t.Helper()
	for _, person := range m.people {
		await(t, "the match at "+m.code+" to be credited", func() bool {
			me, err := person.Me(t.Context())
			if me.Stats.Matches > 1 {
				t.Errorf("table %s was credited %d times", m.code, me.Stats.Matches)
			}
			return err == nil && me.Stats.Matches == 1 && len(me.Tables) == 0
		})
	}
	await(t, "the viewers at "+m.code+" to agree with its record", func() bool {
		r, err := m.people[0].Record(t.Context(), m.code)
		if err != nil {
			return false
		}
		sheet, err := r.Score()
		if err != nil || len(r.Deals) < c.deals {
			t.Fatalf("the record of %s has %d deals: %v", m.code, len(r.Deals), err)
		}
		m.compare(r)
		return !slices.ContainsFunc(m.viewers, func(viewer *client.Table) bool {
			v := viewer.View()
			return v.Phase != protocol.Finished || v.Score != sheet.Rows[len(sheet.Rows)-1].After.Score
		})
	})
}

// upTo returns a random time.
func (c *crowd) upTo(longest time.Duration) time.Duration {
	return time.Duration(c.random.Int64N(int64(longest)))
}
