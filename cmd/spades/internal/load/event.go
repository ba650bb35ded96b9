package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// An EventReport says how an event went.
type EventReport struct {
	Report
	Code string `json:"code"`
	// SeatingSeconds has, for each round, the time from the organiser's request until all tables were open.
	SeatingSeconds []float64 `json:"seatingSeconds"`
}

// rowsOnAPage is how much of the standings the browser client asks for.
const rowsOnAPage = 50

// RunEvent plays one event to its end, and checks its standings against what the entrants saw at their tables.
// Each entrant polls for their table as the browser client does. It stops after plan.For.
func RunEvent(ctx context.Context, plan Plan, entrants, rounds int) (EventReport, error) {
	plan.Tables = (entrants + 3) / 4
	transport := &http.Transport{MaxIdleConnsPerHost: seatingAtOnce, MaxConnsPerHost: seatingAtOnce}
	defer transport.CloseIdleConnections()
	r := &run{Plan: plan, http: &http.Client{Transport: transport, Timeout: requestTimeout}, seating: make(chan struct{}, seatingAtOnce)}
	ctx, stop := context.WithTimeoutCause(ctx, plan.For, errors.New("the event did not end in time"))
	defer stop()

	e := &eventRun{run: r, organiser: r.client(0), entrants: r.people(1, entrants), leads: map[string]int{}}
	if err := e.open(ctx, rounds); err != nil {
		return EventReport{}, seatingError(err)
	}
	r.tally.begin()
	report := EventReport{Code: e.code}
	for round := 1; round <= rounds; round++ {
		began := time.Now()
		if _, err := e.organiser.Event(e.code).StartRound(ctx, round); err != nil {
			return report, err
		}
		report.SeatingSeconds = append(report.SeatingSeconds, time.Since(began).Seconds())
		if err := e.playRound(ctx); err != nil {
			return report, fmt.Errorf("round %d: %w", round, err)
		}
	}
	err := e.checkStandings(ctx)
	report.Report = r.tally.report(&plan)
	report.Sockets = entrants
	return report, err
}

type eventRun struct {
	*run
	code      string
	organiser *client.Client
	entrants  []*client.Client

	mu     sync.Mutex
	tables map[string]*match // of this round
	leads  map[string]int    // the sum of each entrant's final leads, by id
}

// eachEntrant runs do for all at once, and stops them all at the first error.
func (e *eventRun) eachEntrant(ctx context.Context, do func(context.Context, *client.Client) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	for _, entrant := range e.entrants {
		running.Go(func() {
			if err := do(ctx, entrant); err != nil {
				stop(err)
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

func (e *eventRun) open(ctx context.Context, rounds int) (err error) {
	if err := register(ctx, e.organiser); err != nil {
		return err
	}
	e.code, err = e.organiser.NewEvent(ctx, protocol.NewEvent{Name: "Load test", Rounds: rounds, Deals: e.Deals, Settings: e.setup(e.Deals)})
	if err != nil {
		return err
	}
	return e.eachEntrant(ctx, func(ctx context.Context, entrant *client.Client) error {
		return e.inTurn(ctx, func() error {
			if err := register(ctx, entrant); err != nil {
				return err
			}
			_, err := entrant.Event(e.code).Enter(ctx, "")
			return err
		})
	})
}

// await polls until the event is as wanted. A busy server is asked again, as the browser client does.
func (e *eventRun) await(ctx context.Context, who *client.Client, until func(protocol.EventView) bool) (protocol.EventView, error) {
	for ctx.Err() == nil {
		event, err := who.Event(e.code).Top(ctx, rowsOnAPage)
		refusal, refused := errors.AsType[*protocol.Refusal](err)
		busy := refused && refusal.Reason == protocol.ServerBusy
		if err != nil && !busy || err == nil && until(event) {
			return event, err
		}
		pause(ctx, max(time.Second, time.Duration(event.PollMs)*time.Millisecond))
	}
	return protocol.EventView{}, context.Cause(ctx)
}

func (e *eventRun) playRound(ctx context.Context) error {
	e.tables = map[string]*match{}
	return e.eachEntrant(ctx, func(ctx context.Context, entrant *client.Client) error {
		event, err := e.await(ctx, entrant, func(event protocol.EventView) bool { return event.Table != nil })
		if err != nil {
			return err
		}
		if err := e.playAt(ctx, entrant, *event.Table); err != nil {
			return err
		}
		_, err = e.await(ctx, entrant, func(event protocol.EventView) bool { return event.Phase != protocol.EventPlaying })
		return err
	})
}

func (e *eventRun) matchAt(code string) *match {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.tables[code] == nil {
		e.tables[code] = e.newMatch(nil, protocol.Setup{})
	}
	return e.tables[code]
}

func (e *eventRun) playAt(ctx context.Context, entrant *client.Client, code string) error {
	m := e.matchAt(code)
	var socket *client.Table
	err := e.inTurn(ctx, func() (err error) {
		socket, err = entrant.Join(ctx, code, m.hooks(false))
		return err
	})
	if err != nil {
		return err
	}
	defer socket.Close()
	if err := m.playSeat(ctx, socket); err != nil {
		return err
	}
	view := socket.View()
	if view.You == nil {
		return errors.New("an entrant had no seat at their table")
	}
	// Every table has a person there.
	if *view.You == engine.North {
		e.tally.count(&e.tally.matches)
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.leads[*view.Seats[*view.You].Player] += view.Score.Of(view.Sides[*view.You]) - view.Score.Of(view.Sides[view.You.Left()])
	return nil
}

func (e *eventRun) checkStandings(ctx context.Context) error {
	event, err := e.organiser.Event(e.code).Get(ctx)
	if err != nil {
		return err
	}
	if event.Phase != protocol.EventFinished || len(event.Standings) != len(e.entrants) {
		return fmt.Errorf("the event is in its phase %s, with %d lines in the standings", event.Phase, len(event.Standings))
	}
	for _, line := range event.Standings {
		if seen := e.leads[line.Players[0].ID]; seen != line.Points {
			return fmt.Errorf("the standings give an entrant %d points, and their tables %d", line.Points, seen)
		}
	}
	return nil
}
