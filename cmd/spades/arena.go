package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spades/spades/cmd/spades/internal/arena"
	"github.com/spades/spades/engine"
)

const mostArenaMatches, mostArenaWorkers = 10_000_000, 1024

type arenaCommand struct {
	A       string        `arg:"" help:"A bot: easy, normal, strong, random, or exec:COMMAND for one that speaks the bot protocol."`
	B       string        `arg:"" help:"The bot that it plays against."`
	Matches int           `default:"100" help:"How many matches. Each two have the same deals, with the sides swapped."`
	Rules   string        `default:"classic" help:"A preset, or rules as JSON."`
	Seed    uint64        `default:"1" help:"The seed of the deals and of the built-in bots."`
	Workers int           `help:"How many matches to play at once. Default: one for each core."`
	Timeout time.Duration `default:"10s" help:"How long an exec: bot may take over a move, its start included."`
	JSON    bool          `help:"Write the report as JSON."`
}

// Run plays the matches. If it is interrupted, it reports those that were finished.
func (c *arenaCommand) Run(ctx context.Context) error {
	contest, err := c.contest()
	if err != nil {
		return usageError{err}
	}
	shown := progress{what: "matches"}
	contest.Progress = func(played int) { shown.set(played, c.Matches) }
	report, err := contest.Run(ctx)
	shown.end()
	switch {
	case err != nil && ctx.Err() == nil:
		return err
	case err != nil:
		err = fmt.Errorf("interrupted after %d of %d matches", report.Matches, c.Matches)
	}
	switch {
	case report.Matches == 0:
		return err
	case c.JSON:
		return errors.Join(err, json.NewEncoder(os.Stdout).Encode(report))
	default:
		return errors.Join(err, report.Write(os.Stdout))
	}
}

func (c *arenaCommand) contest() (arena.Contest, error) {
	contest := arena.Contest{Matches: c.Matches, Seed: c.Seed, Workers: cmp.Or(c.Workers, runtime.GOMAXPROCS(0))}
	switch {
	case c.Matches < 1 || c.Matches > mostArenaMatches:
		return contest, fmt.Errorf("--matches is %d: it must be from 1 to %d", c.Matches, mostArenaMatches)
	case c.Workers < 0 || c.Workers > mostArenaWorkers:
		return contest, fmt.Errorf("--workers is %d: it must be from 1 to %d", c.Workers, mostArenaWorkers)
	case c.Timeout <= 0:
		return contest, fmt.Errorf("--timeout is %v: it must be more than 0", c.Timeout)
	}
	var err error
	if strings.HasPrefix(strings.TrimSpace(c.Rules), "{") {
		err = json.Unmarshal([]byte(c.Rules), &contest.Rules)
	} else {
		contest.Rules, err = engine.Preset(c.Rules)
	}
	if err != nil {
		return contest, fmt.Errorf("--rules: %w", err)
	}
	contest.A, err = arena.Enter(c.A, c.Timeout, os.Stderr)
	if err != nil {
		return contest, err
	}
	contest.B, err = arena.Enter(c.B, c.Timeout, os.Stderr)
	return contest, err
}
