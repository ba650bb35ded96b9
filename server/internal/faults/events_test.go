//go:build full && unix

package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/protocol"
)

const eventRounds = 2

// A festival is events side by side, whose people turn to another server when theirs fails.
type festival struct {
	t       *testing.T
	ctx     context.Context
	servers []*server
	// moves counts those of all the people.
	moves atomic.Int64
	// starting is told, if anyone listens, of the server that is being asked to start a round.
	starting chan *server
}

func TestEventsOfEverySizeEndWithTheRightStandingsUnderKills(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	f := &festival{t: t, ctx: ctx, servers: three(t, "--redis", redis.URL()), starting: make(chan *server)}
	var playing sync.WaitGroup
	defer playing.Wait()
	defer cancel()

	var codes []string
	var people int
	for size := 2; size <= 21; size++ {
		codes = append(codes, f.hold(&playing, size))
		people += size
	}
	over := make(chan struct{})
	go func() {
		playing.Wait()
		close(over)
	}()
	kills := f.killUntil(over, int64(people*eventRounds*14))
	if kills < 3 || t.Failed() {
		t.Fatalf("the events ended after %d kills", kills)
	}

	tables := 0
	for i, code := range codes {
		tables += f.check(code, i+2)
	}
	stored := redis.Do("ZCARD", "spades:list:phase/finished").(int64) + redis.Do("ZCARD", "spades:list:phase/playing").(int64)
	if stored != int64(tables) {
		t.Errorf("the store has %d tables, and the events %d", stored, tables)
	}
	t.Logf("%d tables, %d kills", tables, kills)
}

// killUntil kills a server as it seats a round, and whenever another eighth of the moves has been made.
func (f *festival) killUntil(over <-chan struct{}, moves int64) (kills int) {
	random := rand.New(rand.NewPCG(*seed, 0))
	step := moves / int64(8**rounds)
	for next := step; ; {
		victim := f.servers[random.IntN(len(f.servers))]
		select {
		case <-over:
			return kills
		case victim = <-f.starting:
			time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
		case <-time.After(10 * time.Millisecond):
			if f.moves.Load() < next {
				continue
			}
			next += step
		}
		victim.kill()
		victim.start()
		kills++
	}
}

// insist makes a call until some server answers it. It reports whether that was a success.
func (f *festival) insist(who *client.Client, call func(*client.Client, *server) error) bool {
	for turn := rand.IntN(len(f.servers)); f.ctx.Err() == nil; turn++ {
		at := f.servers[turn%len(f.servers)]
		here := &client.Client{URL: at.url(), Token: who.Token, HTTP: web}
		for _, spare := range f.servers {
			here.Spares = append(here.Spares, spare.url())
		}
		err := call(here, at)
		if refusal, refused := errors.AsType[*protocol.Refusal](err); refused && refusal.Code != protocol.Unavailable {
			f.t.Errorf("a call was refused: %v", err)
			return false
		}
		if err == nil {
			who.Token = here.Token
			return true
		}
		time.Sleep(20 * time.Millisecond)
	}
	f.t.Error("no server answered in time")
	return false
}

// hold makes an event, of a kind that its size decides, and has it played.
func (f *festival) hold(playing *sync.WaitGroup, size int) string {
	people := make([]*client.Client, size+1)
	for i := range people {
		people[i] = &client.Client{URL: f.servers[i%len(f.servers)].url(), HTTP: web}
		_, err := people[i].Register(f.ctx, fmt.Sprint("Player ", i))
		must(f.t, err)
	}
	asked := protocol.NewEvent{
		Name: fmt.Sprint("Size ", size), Rounds: eventRounds, Deals: 1, Duplicate: size%5 < 2, BreakSeconds: size % 7 % 2,
		Settings: setup(f.t, `{"pace":"instant","botLevel":"easy","turnSeconds":600}`),
	}
	if size%3 == 0 {
		asked.Partners = protocol.FixedPartners
	}
	code, err := people[0].NewEvent(f.ctx, asked)
	must(f.t, err)
	for _, person := range people[1:] {
		_, err := person.Event(code).Enter(f.ctx, "")
		must(f.t, err)
	}
	playing.Go(func() {
		for round := 1; round <= eventRounds; round++ {
			if round == 1 || asked.BreakSeconds == 0 {
				f.start(people[0], code, round)
			}
			f.await(people[0], code, func(e protocol.EventView) bool { return e.Round >= round })
			var seated sync.WaitGroup
			for _, person := range people[1:] {
				seated.Go(func() { f.play(person, code, round) })
			}
			seated.Wait()
			f.await(people[0], code, func(e protocol.EventView) bool { return e.Round > round || e.Phase != protocol.EventPlaying })
		}
	})
	return code
}

func (f *festival) start(organiser *client.Client, code string, round int) {
	f.insist(organiser, func(c *client.Client, at *server) error {
		select {
		case f.starting <- at:
		default:
		}
		_, err := c.Event(code).StartRound(f.ctx, round)
		return err
	})
}

func (f *festival) await(who *client.Client, code string, until func(protocol.EventView) bool) (e protocol.EventView) {
	get := func(c *client.Client, _ *server) (err error) {
		e, err = c.Event(code).Top(f.ctx, 0)
		return err
	}
	for f.insist(who, get) && !until(e) {
		time.Sleep(200 * time.Millisecond)
	}
	return e
}

func (f *festival) play(person *client.Client, code string, round int) {
	e := f.await(person, code, func(e protocol.EventView) bool { return e.Round == round && e.Table != nil })
	if e.Table == nil {
		return
	}
	random := rand.New(rand.NewPCG(*seed, uint64(round)))
	f.insist(person, func(c *client.Client, _ *server) error {
		table, err := c.Join(f.ctx, *e.Table, client.Hooks{})
		if err != nil {
			return err
		}
		defer table.Close()
		_, err = table.Play(f.ctx, func(v protocol.View) engine.Move {
			f.moves.Add(1)
			return choose(v, random)
		})
		return err
	})
}

type tally struct{ played, wins, points int }

// check compares an event's standings with those that follow from its tables' records, and returns how many tables it had.
func (f *festival) check(code string, size int) (tables int) {
	t := f.t
	visitor := &client.Client{URL: f.servers[0].url(), HTTP: web}
	want, got := map[string]tally{}, map[string]tally{}
	var e protocol.EventView
	for round := 1; round <= eventRounds; round++ {
		var err error
		e, err = visitor.Event(code).Round(f.ctx, round)
		must(t, err)
		for _, table := range e.Tables {
			tables++
			r, err := visitor.Record(f.ctx, table.Code)
			must(t, err)
			sheet, err := r.Score()
			must(t, err)
			score := sheet.Rows[len(sheet.Rows)-1].After.Score
			for _, seat := range engine.Seats() {
				lead := score.Of(e.Rules.SideOf(seat)) - score.Of(e.Rules.SideOf(seat.Left()))
				if name := r.Names[seat]; table.Seats[seat] != nil {
					want[name] = tally{want[name].played + 1, want[name].wins + min(max(lead, 0), 1), want[name].points + lead}
				}
			}
		}
	}
	for _, line := range e.Standings {
		for _, player := range line.Players {
			got[player.Name] = tally{eventRounds, line.Wins, line.Points}
		}
	}
	ranked := slices.IsSortedFunc(e.Standings, func(a, b protocol.EventStanding) int {
		return slices.Compare([]int{b.MatchPoints, b.Wins, b.Points}, []int{a.MatchPoints, a.Wins, a.Points})
	})
	if e.Phase != protocol.EventFinished || len(got) != size || !ranked || !reflect.DeepEqual(got, want) {
		t.Errorf("the event of %d is %s, with the standings %+v; its records give %v", size, e.Phase, e.Standings, want)
	}
	return tables
}
