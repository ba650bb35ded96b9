package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spades/spades/server"
)

type adminCheck struct{}

func (*adminCheck) Run(ctx context.Context, parent *adminCommand) error {
	var found findings
	err := withProgress("readable", func(report func(server.Progress)) error {
		return parent.admin().Check(ctx, found.add, report)
	})
	found.print(os.Stdout)
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(found, func(f server.Finding) bool { return !f.Newer }):
		return errors.New("the store is damaged. `spades export --salvage FILE` saves all that is sound, for `spades import` into an empty store. `spades admin close`, `close-club` and `delete-event` delete a table, club or event that is left out")
	case len(found) > 0:
		fmt.Println("nothing is damaged: upgrade spades to use what is newer")
	default:
		fmt.Println("nothing is damaged")
	}
	return nil
}

// findings are kept until the end, so that they do not break into the progress bar.
type findings []server.Finding

func (all *findings) add(f server.Finding) { *all = append(*all, f) }

func (all *findings) print(to io.Writer) {
	for _, f := range *all {
		state := "damaged"
		if f.Newer {
			state = "newer"
		}
		// A damaged name may hold anything.
		_, _ = fmt.Fprintln(to, printable(fmt.Sprintf("%s: %s: %s", state, f.What, f.Why)))
	}
}
