// Package load plays real matches against servers, checks what it sees, and
// measures how they keep up. It stops by itself.
package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/server/protocol"
)

// A Plan is the load to offer.
type Plan struct {
	// URLs are servers on one store. Each table's people are spread over them.
	URLs     []string
	Password string
	Tables   int
	// Watchers all watch the first table.
	Watchers int
	// Bots sit at each table, and people in its other seats.
	Bots     int
	BotLevel protocol.BotLevel
	// Deals is the length of a match. When one ends, its people open a new table.
	Deals int
	// Think is the mean time that a person takes over a move.
	Think time.Duration
	// Clock is the time for a turn, or 0 for one that never runs out on a thought.
	Clock time.Duration
	// HomePages are open all the while, and poll as the browser client does.
	HomePages int
	// Records, Replays and Reviews are requests a second, all about one finished match of ReadDeals deals.
	Records, Replays, Reviews float64
	ReadDeals                 int
	// BotTables have strong bots alone, which move with no pause.
	BotTables int
	// For is how long to measure, once all are seated.
	For time.Duration
}

// Progress is told of each table that is seated, and then of each second measured.
type Progress interface {
	Seated()
	Measured(soFar Report)
}

const (
	// seatingAtOnce bounds how many tables and home pages are being set up at a time.
	seatingAtOnce  = 32
	requestTimeout = 30 * time.Second
)

type run struct {
	Plan
	http    *http.Client
	seating chan struct{}
	tally   tally
}

// Run offers the load, and reports on it. If ctx ends while it measures, it reports on the time so far.
func Run(ctx context.Context, plan Plan, progress Progress) (Report, error) {
	transport := &http.Transport{MaxIdleConnsPerHost: seatingAtOnce}
	defer transport.CloseIdleConnections()
	r := &run{Plan: plan, http: &http.Client{Transport: transport, Timeout: requestTimeout}, seating: make(chan struct{}, seatingAtOnce)}

	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	if err := r.start(ctx, &running, progress); err != nil {
		return Report{}, seatingError(err)
	}
	pause(ctx, 2*plan.Think) // for the tables to fall out of step

	r.tally.begin()
	for left := plan.For; left > 0 && ctx.Err() == nil; left -= time.Second {
		pause(ctx, min(left, time.Second))
		progress.Measured(r.tally.report(&plan))
	}
	return r.tally.report(&plan), nil
}

// start sets everyone up, and then lets them all begin at once.
func (r *run) start(ctx context.Context, running *sync.WaitGroup, progress Progress) (err error) {
	var read finishedMatch
	if r.Records+r.Replays+r.Reviews > 0 {
		read, err = r.playForReaders(ctx)
		if err != nil {
			return err
		}
	}
	begin := make(chan struct{})
	opened := make(chan error, r.HomePages)
	for i := range r.HomePages {
		running.Go(func() { r.keepHomePage(ctx, i, opened, begin) })
	}
	for range r.HomePages {
		if err := <-opened; err != nil {
			return err
		}
	}
	seated := make(chan error, r.Tables)
	for i := range r.Tables {
		running.Go(func() { r.keepTable(ctx, i, seated, begin) })
	}
	for range r.Tables {
		if err := <-seated; err != nil {
			return err
		}
		progress.Seated()
	}
	close(begin)
	r.startReaders(ctx, running, read)
	for i := range r.BotTables {
		running.Go(func() { r.keepBotTable(ctx, i) })
	}
	return nil
}

// inTurn runs setUp once fewer than seatingAtOnce others do.
func (r *run) inTurn(ctx context.Context, setUp func() error) error {
	select {
	case r.seating <- struct{}{}:
		defer func() { <-r.seating }()
		return setUp()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// client returns a visitor. Their numbers spread visitors over the servers.
func (r *run) client(number int) *client.Client {
	home := number % len(r.URLs)
	return &client.Client{URL: r.URLs[home], Spares: slices.Concat(r.URLs[home+1:], r.URLs[:home]), Password: r.Password, HTTP: r.http}
}

func (r *run) people(first, count int) []*client.Client {
	people := make([]*client.Client, count)
	for i := range people {
		people[i] = r.client(first + i)
	}
	return people
}

// register makes a visitor a player, unless they are one.
func register(ctx context.Context, visitor *client.Client) error {
	if visitor.Token != "" {
		return nil
	}
	_, err := visitor.Register(ctx, "Load test")
	return err
}

// backOff counts a match's error, if it had one, and waits before the next match.
func (r *run) backOff(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		r.tally.fail(err)
		pause(ctx, time.Second)
	}
}

func seatingError(err error) error {
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok && refusal.Code == protocol.RateLimited {
		return fmt.Errorf("the tables could not be seated: %w (start the server with --no-rate-limits)", err)
	}
	return fmt.Errorf("the tables could not be seated: %w", err)
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

func waitFor(ctx context.Context, event <-chan struct{}) {
	select {
	case <-event:
	case <-ctx.Done():
	}
}
