package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/spades/spades/cmd/spades/internal/load"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

type loadCommand struct {
	URL      []string      `name:"url" required:"" help:"A server of your own, started with --no-rate-limits. Give it again for each server on the same store."`
	Tables   int           `default:"100" help:"Tables that play at once."`
	Watchers int           `default:"0" help:"Watchers at the first table."`
	Bots     int           `default:"0" help:"Bots at each table, up to 3."`
	BotLevel string        `default:"normal" enum:"easy,normal,strong" help:"easy, normal or strong."`
	Deals    int           `default:"10" help:"The most deals in a match. When one ends, its people open a new table."`
	Think    time.Duration `default:"500ms" help:"The mean time that a person takes over a move."`
	Clock    time.Duration `default:"0s" help:"The time for a turn, from 5s. By default it is a minute more than the longest thought."`
	Duration time.Duration `default:"30s" aliases:"for" help:"How long to measure, once all are seated."`
	Password string        `env:"SPADES_PASSWORD" help:"That of a private site."`
	JSON     bool          `name:"json" help:"Report as JSON."`

	HomePages int     `default:"0" help:"Home pages that stay open, and poll as the real one does."`
	Records   float64 `default:"0" help:"Requests a second for the record of a finished match."`
	Replays   float64 `default:"0" help:"Requests a second for its replay."`
	Reviews   float64 `default:"0" help:"Requests a second for a review of one of its deals."`
	ReadDeals int     `default:"15" help:"The deals in that match, which is played first."`
	BotTables int     `default:"0" help:"Tables of strong bots alone, which move with no pause."`

	Event  int `default:"0" help:"Instead of --tables for a --duration, play one event with this many entrants to its end."`
	Rounds int `default:"3" help:"The rounds of that event, each of --deals deals."`
}

const (
	mostLoadTables        = 100_000
	mostLoadEntrants      = 1000
	leastReads, mostReads = 0.001, 10_000
	longestLoad           = 24 * time.Hour
)

// The generator's own garbage collections would be counted as the server's delay, so it spends memory to have few.
const loadGCPercent = 500

func (c *loadCommand) Validate() error {
	for _, address := range c.URL {
		u, err := url.Parse(address)
		if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return fmt.Errorf("--url %q must look like http://127.0.0.1:8080", address)
		}
	}
	switch {
	case c.Tables < 1 || c.Tables > mostLoadTables || c.Watchers < 0 || c.Watchers > mostLoadTables:
		return fmt.Errorf("--tables must be from 1, and --watchers from 0, to %d", mostLoadTables)
	case c.Event < 0 || c.Event == 1 || c.Event > mostLoadEntrants || c.Rounds < 1:
		return fmt.Errorf("--event must be from 2 to %d, and --rounds from 1", mostLoadEntrants)
	case c.Bots < 0 || c.Bots > 3:
		return errors.New("--bots must be from 0 to 3")
	case c.Deals < 1 || c.Deals > engine.MostDeals:
		return fmt.Errorf("--deals must be from 1 to %d", engine.MostDeals)
	case c.Think < 0 || c.Think > time.Hour:
		return errors.New("--think must be from 0 to 1h")
	case c.Duration <= 0 || c.Duration > longestLoad:
		return errors.New("--duration must be above 0, and at most 24h")
	case c.Clock != 0 && (c.Clock < 5*time.Second || c.Clock > 24*time.Hour):
		return errors.New("--clock must be from 5s to 24h")
	}
	return c.validateOtherWork()
}

// validateOtherWork checks the flags for what goes on beside the moves.
func (c *loadCommand) validateOtherWork() error {
	for _, rate := range []float64{c.Records, c.Replays, c.Reviews} {
		inRange := rate >= leastReads && rate <= mostReads
		if rate != 0 && !inRange {
			return fmt.Errorf("--records, --replays and --reviews must be 0, or from %v to %d a second", leastReads, mostReads)
		}
	}
	switch {
	case c.HomePages < 0 || c.HomePages > mostLoadTables || c.BotTables < 0 || c.BotTables > mostLoadTables:
		return fmt.Errorf("--home-pages and --bot-tables must be from 0 to %d", mostLoadTables)
	case c.ReadDeals < 1 || c.ReadDeals > engine.MostDeals:
		return fmt.Errorf("--read-deals must be from 1 to %d", engine.MostDeals)
	}
	return nil
}

func (c *loadCommand) Run(ctx context.Context) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(loadGCPercent)
	}
	if c.Event > 0 {
		return c.playEvent(ctx)
	}
	shown := &loadProgress{plan: c, seating: progress{what: "tables seated"}}
	report, err := load.Run(ctx, load.Plan{
		URLs: c.URL, Password: c.Password, Tables: c.Tables, Watchers: c.Watchers, Bots: c.Bots,
		BotLevel: protocol.BotLevel(c.BotLevel), Deals: c.Deals, Think: c.Think, Clock: c.Clock, For: c.Duration,
		HomePages: c.HomePages, Records: c.Records, Replays: c.Replays, Reviews: c.Reviews, ReadDeals: c.ReadDeals, BotTables: c.BotTables,
	}, shown)
	shown.seating.end()
	shown.playing.end()
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(report)
	} else {
		printLoad(report, c.Think > 0)
	}
	if report.Errors > 0 {
		return fmt.Errorf("the run met %d errors", report.Errors)
	}
	return err
}

type loadProgress struct {
	plan             *loadCommand
	seating, playing progress
}

func (p *loadProgress) Seated() { p.seating.set(p.seating.done+1, p.plan.Tables) }

func (p *loadProgress) Measured(soFar load.Report) {
	p.playing.what = fmt.Sprintf("seconds: %.0f moves a second, %d errors", soFar.MovesPerSecond, soFar.Errors)
	p.playing.set(p.playing.done+1, int((p.plan.Duration+time.Second-1)/time.Second))
}

func printLoad(r load.Report, paced bool) {
	fmt.Printf("%d moves in %.0f s over %d sockets: %.0f a second", r.Moves, r.Seconds, r.Sockets, r.MovesPerSecond)
	if paced {
		fmt.Printf(", %.1f%% of the offered load", 100*r.ShareOfOfferedLoad)
	}
	fmt.Printf("\n\n%-22s %8s %8s %8s %8s\n", "ms from a move to", "p50", "p90", "p99", "max")
	printPercentiles("its answer", r.Answer)
	printPercentiles("the other seats", r.Arrival)
	printPercentiles("the watchers", r.Watcher)
	printRequests(r.Requests)
	if r.BotMatches > 0 {
		fmt.Printf("\n%d matches of bots alone finished\n", r.BotMatches)
	}
	fmt.Printf("\n%d matches finished and checked, %d reconnects, %d errors\n", r.Matches, r.Reconnects, r.Errors)
	for _, cause := range slices.Sorted(maps.Keys(r.Causes)) {
		fmt.Printf("%8d × %s\n", r.Causes[cause], printable(cause))
	}
}

func printPercentiles(what string, p load.Percentiles) {
	if p.Max > 0 {
		fmt.Println(percentilesRow(what, p))
	}
}

func printRequests(requests map[string]load.Requests) {
	if len(requests) == 0 {
		return
	}
	fmt.Printf("\n%-22s %8s %8s %8s %8s %8s %8s\n", "ms to answer", "p50", "p90", "p99", "max", "served", "refused")
	for _, kind := range slices.Sorted(maps.Keys(requests)) {
		these := requests[kind]
		fmt.Printf("%s %8d %8d\n", percentilesRow(kind, these.Answer), these.Served, these.Refused)
	}
}

func percentilesRow(what string, p load.Percentiles) string {
	return fmt.Sprintf("%-22s %8.1f %8.1f %8.1f %8.1f", what, p.P50, p.P90, p.P99, p.Max)
}
