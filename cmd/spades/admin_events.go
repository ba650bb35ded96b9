package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
)

type adminEvents struct{}

func (*adminEvents) Run(ctx context.Context, parent *adminCommand) error {
	events, err := parent.admin().Events(ctx)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(out, "CODE\tPHASE\tROUND\tENTRANTS\tNAME")
	for _, e := range events {
		_, _ = fmt.Fprintf(out, "%s\t%s\t%d/%d\t%d\t%q\n", e.Code, cmp.Or(e.Phase, "unreadable"), e.Round, e.Rounds, e.Entrants, e.Name)
	}
	return out.Flush()
}

type eventArg struct {
	Code string `arg:"" help:"The event's code."`
}

func (a eventArg) printUnless(err error, outcome string) error {
	if err == nil {
		fmt.Println(strings.ToUpper(a.Code), outcome)
	}
	return err
}

type adminEndEvent struct{ eventArg }

func (c *adminEndEvent) Run(ctx context.Context, parent *adminCommand) error {
	return c.printUnless(parent.admin().EndEvent(ctx, c.Code), "is over")
}

type adminDeleteEvent struct{ eventArg }

func (c *adminDeleteEvent) Run(ctx context.Context, parent *adminCommand) error {
	return c.printUnless(parent.admin().DeleteEvent(ctx, c.Code), "is deleted")
}
