package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spades/spades/cmd/spades/internal/load"
	"github.com/spades/spades/server/protocol"
)

// playEvent is the load command with --event.
func (c *loadCommand) playEvent(ctx context.Context) error {
	plan := load.Plan{
		URLs: c.URL, Password: c.Password, BotLevel: protocol.BotLevel(c.BotLevel), Deals: c.Deals, Think: c.Think, Clock: c.Clock, For: longestLoad,
	}
	report, err := load.RunEvent(ctx, plan, c.Event, c.Rounds)
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(report)
	} else {
		for i, seconds := range report.SeatingSeconds {
			fmt.Printf("round %d of event %s was paired and seated in %.2f s\n", i+1, report.Code, seconds)
		}
		printLoad(report.Report, false)
	}
	if report.Errors > 0 {
		return fmt.Errorf("the run met %d errors", report.Errors)
	}
	return err
}
