package server

import (
	"context"
	"fmt"

	"github.com/spades/spades/server/internal/table"
)

// A parent is a kind of log that has tables of its own: duplicates, clubs or events.
type parent interface {
	// Report records how one of its tables ended, once however often it is called. If the log is gone,
	// that is a success. It runs in the table's mailbox, so it must not wait for that table.
	Report(ctx context.Context, outcome table.Outcome) error
	// MayRead returns nil if the player, who may be "" for nobody, may see
	// the cards of a table that leaves this to its parent. Otherwise it returns the refusal.
	MayRead(ctx context.Context, of table.Parent, player string) error
}

// parents is filled before the runner starts, and only read from then on.
type parents map[table.ParentKind]parent

func (all parents) report(ctx context.Context, outcome table.Outcome) error {
	p, known := all[outcome.Parent.Kind]
	if !known {
		return fmt.Errorf("this server keeps no log of the kind %s", outcome.Parent.Kind)
	}
	return p.Report(ctx, outcome)
}

// mayRead guards every way to a table's finished deals.
func (all parents) mayRead(ctx context.Context, t *table.Table, player string) error {
	access, err := t.MayRead(player)
	if access != table.AskParent {
		return err
	}
	of, _ := t.Parent()
	p, known := all[of.Kind]
	if !known {
		return table.ErrSealed
	}
	return p.MayRead(ctx, of, player)
}
