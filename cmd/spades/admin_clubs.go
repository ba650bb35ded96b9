package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"
)

type adminClubs struct{}

func (adminClubs) Run(ctx context.Context, parent *adminCommand) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(out, "CODE\tID\tNAME\tMEMBERS\tTABLES\tUSED\tCLOSED\tOWNERS")
	for after := ""; ; {
		clubs, next, err := parent.admin().Clubs(ctx, after)
		if err != nil {
			return err
		}
		for _, c := range clubs {
			used := time.UnixMilli(c.Used).UTC().Format(time.DateOnly)
			_, _ = fmt.Fprintf(out, "%s\t%s\t%q\t%d\t%d\t%s\t%t\t%s\n", c.Code, c.ID, c.Name, c.Members, c.Tables, used, c.Closed, strings.Join(c.Owners, ", "))
		}
		if next == "" {
			return out.Flush()
		}
		after = next
	}
}

type clubArg struct {
	Club string `arg:"" help:"The club's code or id, from the list of clubs."`
}

type adminCloseClub struct{ clubArg }

func (c *adminCloseClub) Run(ctx context.Context, parent *adminCommand) error {
	err := parent.admin().CloseClub(ctx, c.Club)
	if err == nil {
		fmt.Printf("the club %s is deleted\n", strings.ToUpper(c.Club))
	}
	return err
}

type adminClubOwner struct {
	clubArg
	playerArg
}

func (c *adminClubOwner) Run(ctx context.Context, parent *adminCommand) error {
	player, err := parent.admin().AddClubOwner(ctx, c.Club, c.Player)
	return printPlayer("%s %q is an owner of the club\n", player, err)
}
