package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/spades/spades/engine"
)

// mostInFlight bounds the unanswered requests of one reader, which waits at that many.
const mostInFlight = 256

// highestTarget is the most that the rules allow.
const highestTarget = 2000

// A finishedMatch is what the readers ask about.
type finishedMatch struct {
	code  string
	deals int
}

// playForReaders plays one match to its end, as fast as the server answers.
func (r *run) playForReaders(ctx context.Context) (finishedMatch, error) {
	m := r.newMatch(r.people(0, 4), r.setup(r.ReadDeals))
	m.think = 0
	// Contracts of eight mostly fail, so no side reaches the target and ends the match early.
	m.bid = 4
	m.setup.Rules.Target, m.setup.Rules.LosingScore = highestTarget, 0
	m.setup.TurnSeconds = new(0)
	defer m.close()
	if err := m.seat(ctx, 0); err != nil {
		return finishedMatch{}, err
	}
	if err := m.play(ctx); err != nil {
		return finishedMatch{}, err
	}
	return finishedMatch{m.code, m.sockets[0].View().Deal}, nil
}

// startReaders starts a reader for each kind of request that the plan has a rate for.
func (r *run) startReaders(ctx context.Context, running *sync.WaitGroup, read finishedMatch) {
	table := "tables/" + read.code
	start := func(kind string, perSecond float64, route func() string) {
		if perSecond > 0 {
			running.Go(func() { r.keepReading(ctx, kind, perSecond, route) })
		}
	}
	start(recordRequest, r.Records, func() string { return table + "/record" })
	start(replayRequest, r.Replays, func() string { return table + "/replay" })
	start(reviewRequest, r.Reviews, func() string {
		seat := engine.Seats()[rand.IntN(4)]
		return fmt.Sprintf("%s/review?deal=%d&seat=%v", table, 1+rand.IntN(read.deals), seat)
	})
}

// keepReading asks at a steady rate without waiting for answers, so that a slow server does not lighten its own load.
func (r *run) keepReading(ctx context.Context, kind string, perSecond float64, route func() string) {
	transport := &http.Transport{MaxIdleConnsPerHost: mostInFlight}
	defer transport.CloseIdleConnections()
	connections := &http.Client{Transport: transport, Timeout: requestTimeout}
	var asking sync.WaitGroup
	defer asking.Wait()
	inFlight := make(chan struct{}, mostInFlight)
	ticks := time.NewTicker(time.Duration(float64(time.Second) / perSecond))
	defer ticks.Stop()
	for asked := 0; ctx.Err() == nil; asked++ {
		inFlight <- struct{}{}
		reader := r.client(asked)
		reader.HTTP = connections
		asking.Go(func() {
			r.fetch(ctx, reader, kind, route(), "")
			<-inFlight
		})
		select {
		case <-ticks.C:
		case <-ctx.Done():
		}
	}
}
