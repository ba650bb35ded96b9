package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server"
	"github.com/spades/spades/server/protocol"
)

type adminCommand struct {
	storageFlags

	Tables adminTables `cmd:"" help:"List the unfinished tables, with their players' ids."`
	Check  adminCheck  `cmd:"" help:"Read the whole store, and say what is damaged. It changes nothing."`
	Close  adminClose  `cmd:"" help:"End a table. Its match counts for nobody. A damaged table is deleted."`
	Rename adminRename `cmd:"" help:"Give a player another name."`
	Ban    adminBan    `cmd:"" help:"Shut a player out, and give their seats to bots."`
	Unban  adminUnban  `cmd:"" help:"Let a banned player back in."`

	Events      adminEvents      `cmd:"" help:"List the events."`
	EndEvent    adminEndEvent    `cmd:"" help:"Stop an event's round where it stands, and make that the last."`
	DeleteEvent adminDeleteEvent `cmd:"" help:"End an event and delete its standings, also if it is damaged."`

	Clubs     adminClubs     `cmd:"" help:"List the clubs, with their owners' ids."`
	CloseClub adminCloseClub `cmd:"" help:"Delete a club and its standings at once. Its tables play on."`
	ClubOwner adminClubOwner `cmd:"" help:"Make a player an owner of a club."`
}

func (c *adminCommand) admin() server.Admin { return server.Admin{Storage: c.storage()} }

type adminTables struct {
	Finished bool `help:"List the finished ones instead."`
}

func (c *adminTables) Run(ctx context.Context, parent *adminCommand) error {
	phases := []protocol.Phase{protocol.Waiting, protocol.Playing}
	if c.Finished {
		phases = []protocol.Phase{protocol.Finished}
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(out, "CODE\tPHASE\tPUBLIC\tRULES\tDEAL\tWATCHERS\tPLAYERS")
	for _, phase := range phases {
		for page := (protocol.TableList{Next: new("")}); page.Next != nil; {
			var err error
			page, err = parent.admin().Tables(ctx, phase, *page.Next)
			if err != nil {
				return err
			}
			for _, t := range page.Tables {
				_, _ = fmt.Fprintf(out, "%s\t%s\t%t\t%s\t%d\t%d\t%s\n", t.Code, t.Phase, t.Settings.Public, t.Rules.Preset, t.Deal, t.Watchers, people(t))
			}
		}
	}
	return out.Flush()
}

func people(t protocol.Listing) string {
	var named []string
	for seat, who := range t.Seats {
		if who != nil && who.Player != nil {
			named = append(named, fmt.Sprintf("%s %s %q", engine.Seat(seat), *who.Player, who.Name))
		}
	}
	return strings.Join(named, ", ")
}

type adminClose struct {
	Code string `arg:"" help:"The table's code."`
}

func (c *adminClose) Run(ctx context.Context, parent *adminCommand) error {
	err := parent.admin().CloseTable(ctx, c.Code)
	if err == nil {
		fmt.Printf("%s is closed\n", strings.ToUpper(c.Code))
	}
	return err
}

type playerArg struct {
	Player string `arg:"" help:"The player's id, from the list of tables or the leaderboard."`
}

type adminRename struct {
	playerArg
	Name string `arg:"" help:"The new name."`
}

func (c *adminRename) Run(ctx context.Context, parent *adminCommand) error {
	player, err := parent.admin().Rename(ctx, c.Player, c.Name)
	return printPlayer("%s is now called %q\n", player, err)
}

type adminBan struct{ playerArg }

func (c *adminBan) Run(ctx context.Context, parent *adminCommand) error {
	player, err := parent.admin().Ban(ctx, c.Player, true)
	return printPlayer("%s %q is banned\n", player, err)
}

type adminUnban struct{ playerArg }

func (c *adminUnban) Run(ctx context.Context, parent *adminCommand) error {
	player, err := parent.admin().Ban(ctx, c.Player, false)
	return printPlayer("%s %q may play again\n", player, err)
}

// printPlayer prints what became of a player, unless there was an error.
func printPlayer(format string, player protocol.Player, err error) error {
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	if refused && refusal.Code == protocol.NotFound {
		return fmt.Errorf("%w: `spades admin tables` shows the id beside each name", err)
	}
	if err == nil {
		fmt.Printf(format, player.ID, player.Name)
	}
	return err
}
