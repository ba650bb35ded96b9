// Package eventlog keeps events in the store: it stores what package event decides, has a round's tables follow that,
// and is their parent. It checks nobody's rights.
package eventlog

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/clublog"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Config is what the Logs are built from.
type Config struct {
	Runner  *runner.Runner
	Players player.Roster
	Rooms   *room.Registry
	Clubs   *clublog.Logs
	Notices *push.Sender
	// Policy says how long a new event is kept.
	Policy table.Policy
}

// Logs are the logs of all events, and of the tickets by which a player's are found.
type Logs struct {
	config  Config
	store   store.Store
	logs    *runner.Simple[event.Event, event.Fact]
	tickets *runner.Simple[event.Ticket, event.Ticket]
}

// A Decision returns an event's next fact, or nil if it needs none. It may run again.
type Decision = func(e event.Event, now time.Time) (*event.Fact, error)

// ErrNoEvent is the answer to a code that names none.
var ErrNoEvent = protocol.Refuse(protocol.NotFound, "", "there is no event with that code")

// New registers the logs with a runner that has yet to start.
func New(config Config) *Logs {
	all := &Logs{config: config, store: config.Players.Store}
	all.logs = runner.NewSimple[event.Event, event.Fact](config.Runner, event.Kind, ErrNoEvent, all.meetDeadline)
	all.tickets = runner.NewSimple[event.Ticket, event.Ticket](config.Runner, event.TicketKind, errNoTicket, all.lookAtTicket)
	return all
}

// Read returns an event as it is now.
func (all *Logs) Read(ctx context.Context, code string) (event.Event, error) {
	readcache.DependOn(ctx, store.TableTopic(all.logs.Key(code)))
	return all.logs.Read(ctx, code)
}

// Create makes an event, and returns its code.
func (all *Logs) Create(ctx context.Context, organiser string, asked protocol.NewEvent) (string, error) {
	first, err := event.Open(organiser, asked, all.config.Policy, all.store.Now())
	if err != nil {
		return "", err
	}
	for {
		code := room.NewCode()
		if err := all.IssueTicket(ctx, code, organiser); err != nil {
			return "", err
		}
		err := all.logs.Create(ctx, code, first)
		if !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

// Change stores a fact, and has the tables follow it. If only that fails, the event's deadline sees to it.
func (all *Logs) Change(ctx context.Context, code string, decide Decision) (event.Event, error) {
	e, err := all.logs.Change(ctx, code, decide)
	if task, _ := e.Due(); err != nil || task != event.Obey {
		return e, err
	}
	return all.Tend(ctx, code, e, false)
}

// FreshChance returns the random bits for a round.
func FreshChance() (chance event.Chance) {
	for _, bits := range [][]byte{chance.Cards[:], chance.Bots[:], chance.Seating[:]} {
		_, _ = rand.Read(bits)
	}
	return chance
}

func (all *Logs) meetDeadline(ctx context.Context, code string, e event.Event) (err error) {
	task, _ := e.Due()
	switch task {
	case event.Obey, event.Check:
		_, err = all.Tend(ctx, code, e, task == event.Check)
	case event.StartRound:
		_, err = all.Change(ctx, code, func(e event.Event, now time.Time) (*event.Fact, error) { return e.EndBreak(FreshChance(), now), nil })
	case event.TellClub:
		err = all.tellClub(ctx, code, e)
	case event.Expire:
		err = all.logs.Delete(ctx, code, func(latest event.Event) bool { return latest.Changed == e.Changed })
	case event.Nothing:
	}
	return err
}

// tellClub puts the event in its club's history, with its winners once it has them, and calls the members to a new one.
func (all *Logs) tellClub(ctx context.Context, code string, e event.Event) error {
	winners := e.View(code).Winners()
	occasion := club.Occasion{Kind: club.Event, Code: code, Name: e.Plan.Name, Winners: winners, Over: e.Phase() == protocol.EventFinished}
	if err := all.config.Clubs.Note(ctx, e.Plan.Club, occasion); err != nil {
		return err
	}
	// A call is a courtesy, so a club that cannot be read gets none.
	if found, err := all.config.Clubs.Find(ctx, e.Plan.Club); err == nil && e.Phase() == protocol.EventWaiting && !e.Deserted() {
		all.config.Notices.Send(push.Notice{Kind: push.ClubEvent, ID: code, Title: e.Plan.Name, Path: "e/" + code, From: e.Organisers[0]}, found.Members()...)
	}
	_, err := all.logs.Change(ctx, code, func(latest event.Event, _ time.Time) (*event.Fact, error) {
		if !slices.Equal(latest.View(code).Winners(), winners) {
			return nil, nil // the deadline stands, and the club is told again
		}
		return e.ToldClub(), nil
	})
	return err
}

// Report stores the result of one of an event's tables, once however often it is called.
func (all *Logs) Report(ctx context.Context, outcome table.Outcome) error {
	news := event.News{Slot: event.SlotOf(outcome.Parent), Code: outcome.Code, Result: event.ResultOf(outcome)}
	_, err := all.learn(ctx, outcome.Parent.Code, event.Tended{News: []event.News{news}})
	if errors.Is(err, ErrNoEvent) {
		return nil
	}
	return err
}

func (all *Logs) learn(ctx context.Context, code string, tended event.Tended) (event.Event, error) {
	return all.logs.Change(ctx, code, func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Learn(tended), nil })
}

// MayRead opens a round's cards to all once it is over, and to nobody before, organisers included.
func (all *Logs) MayRead(ctx context.Context, of table.Parent, _ string) error {
	e, err := all.Read(ctx, of.Code)
	switch {
	case errors.Is(err, ErrNoEvent):
		return nil
	case err != nil:
		return err
	case e.Sealed(event.SlotOf(of)):
		return table.ErrSealed
	default:
		return nil
	}
}
