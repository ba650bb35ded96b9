package server

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// events are the logs of all events, and the parent of their tables.
type events struct {
	*backend
	logs    *runner.Simple[event.Event, event.Fact]
	tickets *runner.Simple[event.Ticket, event.Ticket]
	// policy says how long a new event is kept.
	policy table.Policy
}

// An eventDecision returns an event's next fact, or nil if it needs none.
type eventDecision = func(e event.Event, now time.Time) (*event.Fact, error)

var errNoEvent = protocol.Refuse(protocol.NotFound, "", "there is no event with that code")

func newEvents(b *backend, policy table.Policy) *events {
	all := &events{backend: b, policy: policy}
	all.logs = runner.NewSimple[event.Event, event.Fact](b.runner, event.Kind, errNoEvent, all.meetDeadline)
	all.tickets = runner.NewSimple[event.Ticket, event.Ticket](b.runner, event.TicketKind, errNoTicket, all.lookAtTicket)
	b.parents[table.OfEvent] = all
	return all
}

func eventKey(code string) string { return event.Kind + "/" + code }

func (all *events) read(ctx context.Context, code string) (event.Event, error) {
	e, _, err := all.logs.Read(ctx, code)
	return e, err
}

func (all *events) create(ctx context.Context, organiser string, asked protocol.NewEvent) (string, error) {
	first, err := event.Open(organiser, asked, all.policy, all.store.Now())
	if err != nil {
		return "", err
	}
	for {
		code := room.NewCode()
		if err := all.issueTicket(ctx, code, organiser); err != nil {
			return "", err
		}
		err := all.logs.Create(ctx, code, first)
		if !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

// change stores a fact, and has the tables follow it. If only that fails, the event's deadline sees to it.
func (all *events) change(ctx context.Context, code string, decide eventDecision) (event.Event, error) {
	e, err := all.logs.Change(ctx, code, decide)
	if task, _ := e.Due(); err != nil || task != event.Obey {
		return e, err
	}
	return all.tend(ctx, code, e, false)
}

func freshChance() (chance event.Chance) {
	for _, bits := range [][]byte{chance.Cards[:], chance.Bots[:], chance.Seating[:]} {
		_, _ = rand.Read(bits)
	}
	return chance
}

func (all *events) meetDeadline(ctx context.Context, code string, e event.Event) (err error) {
	task, _ := e.Due()
	switch task {
	case event.Obey, event.Check:
		_, err = all.tend(ctx, code, e, task == event.Check)
	case event.StartRound:
		_, err = all.change(ctx, code, func(e event.Event, now time.Time) (*event.Fact, error) { return e.EndBreak(freshChance(), now), nil })
	case event.TellClub:
		err = all.tellClub(ctx, code, e)
	case event.Expire:
		err = all.logs.Delete(ctx, code, func(latest event.Event) bool { return latest.Changed == e.Changed })
	case event.Nothing:
	}
	return err
}

// tellClub puts the event in its club's history, with its winners once it has them, and calls the members to a new one.
func (all *events) tellClub(ctx context.Context, code string, e event.Event) error {
	occasion := club.Occasion{Kind: club.Event, Code: code, Name: e.Plan.Name, Winners: e.View(code).Winners()}
	if err := all.clubs.note(ctx, e.Plan.Club, occasion); err != nil {
		return err
	}
	// A call is a courtesy, so a club that cannot be read gets none.
	if found, err := all.clubs.find(ctx, e.Plan.Club); err == nil && e.Phase() == protocol.EventWaiting && !e.Deserted() {
		all.notices.Send(push.Notice{Kind: push.ClubEvent, ID: code, Title: e.Plan.Name, Path: "e/" + code, From: e.Organisers[0]}, found.Members()...)
	}
	_, err := all.logs.Change(ctx, code, func(event.Event, time.Time) (*event.Fact, error) { return e.ToldClub(), nil })
	return err
}

// Report implements parent.
func (all *events) Report(ctx context.Context, outcome table.Outcome) error {
	news := event.News{Slot: event.SlotOf(outcome.Parent), Code: outcome.Code, Result: event.ResultOf(outcome)}
	_, err := all.learn(ctx, outcome.Parent.Code, event.Tended{News: []event.News{news}})
	if errors.Is(err, errNoEvent) {
		return nil
	}
	return err
}

func (all *events) learn(ctx context.Context, code string, tended event.Tended) (event.Event, error) {
	return all.logs.Change(ctx, code, func(e event.Event, _ time.Time) (*event.Fact, error) { return e.Learn(tended), nil })
}

// MayRead implements parent. A round's cards are open to all once it is over, and to nobody before, organisers included.
func (all *events) MayRead(ctx context.Context, of table.Parent, _ string) error {
	e, err := all.read(ctx, of.Code)
	switch {
	case errors.Is(err, errNoEvent):
		return nil
	case err != nil:
		return err
	case e.Sealed(event.SlotOf(of)):
		return table.ErrSealed
	default:
		return nil
	}
}
