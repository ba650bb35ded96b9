package server

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// choresAtOnce lets many tables share one sync of the disk.
const choresAtOnce = 32

// tend does the chores at an event's tables, and stores what came of them. With everyTable, it also finds
// those that will never report. Any number of servers may do it at once, and it may stop at any point.
func (all *events) tend(ctx context.Context, code string, e event.Event, everyTable bool) (event.Event, error) {
	chores := e.Chores(code, everyTable)
	news, errs := make([]event.News, len(chores)), make([]error, len(chores))
	var doing sync.WaitGroup
	turns := make(chan struct{}, choresAtOnce)
	for i, chore := range chores {
		turns <- struct{}{}
		doing.Go(func() {
			defer func() { <-turns }()
			news[i], errs[i] = all.doChore(ctx, chore)
		})
	}
	doing.Wait()

	var tended event.Tended
	var failure error
	for i, chore := range chores {
		if errs[i] != nil {
			failure = errs[i]
			continue
		}
		tended.News = append(tended.News, news[i])
		if chore.Code == "" && news[i].Result == nil {
			all.callToRound(code, e, chore, news[i].Code)
		}
	}
	if failure == nil {
		tended.Obeyed, tended.Checked = e.Orders, everyTable
	}
	e, err := all.learn(ctx, code, tended)
	if err != nil {
		return e, err
	}
	return e, failure
}

func (all *events) doChore(ctx context.Context, chore event.Chore) (news event.News, err error) {
	news = event.News{Slot: chore.Slot, Code: chore.Code}
	if news.Code == "" {
		news.Code, err = all.openSlot(ctx, chore.Open)
		if err != nil || !chore.Stop && chore.Expel == nil {
			return news, err
		}
	}
	err = all.rooms.Change(ctx, news.Code, func(change *table.Change) error {
		if chore.Stop {
			change.Stop()
		}
		for _, player := range chore.Expel {
			change.Expel(player)
		}
		news.Result = nil
		if change.Phase() == protocol.Finished {
			news.Result = event.ResultOf(change.Outcome())
		}
		return nil
	})
	if errors.Is(err, room.ErrNoTable) || errors.Is(err, store.ErrDamaged) {
		news.Result, err = event.Lost(), nil
	}
	return news, err
}

// openSlot returns the code of the one table that has the assignment's slot, which it opens if nobody has.
func (all *events) openSlot(ctx context.Context, assignment table.Assignment) (string, error) {
	code, err := all.rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenAssigned(assignment, secret)
	})
	if taken, ok := errors.AsType[*store.ClaimError](err); ok {
		return taken.Holder, nil
	}
	return code, err
}

func (all *events) callToRound(code string, e event.Event, chore event.Chore, tableCode string) {
	var people []string
	for _, player := range chore.Open.Players {
		if player != "" {
			people = append(people, player)
		}
	}
	all.notices.Send(push.Notice{
		Kind: push.Round, ID: fmt.Sprint(code, "/", chore.Slot.Round), Title: e.Plan.Name, Path: "e/" + code, Round: chore.Slot.Round, Table: tableCode,
	}, people...)
}

// inPlay returns an event's unfinished tables by code, as the lists have them.
func (all *events) inPlay(ctx context.Context, code string) (map[string]protocol.Listing, error) {
	tables := map[string]protocol.Listing{}
	err := all.eachRow(ctx, table.Parent{Kind: table.OfEvent, Code: code}.List(), func(row store.Row) error {
		// One that cannot be read is shown without its score.
		if listing, err := table.ReadSummary(row.Summary); err == nil {
			tables[row.Table] = listing
		}
		return nil
	})
	return tables, err
}

// eachRow calls do for a whole list, newest first, until it fails.
func (all *events) eachRow(ctx context.Context, list string, do func(store.Row) error) error {
	page := store.Page{List: list, Limit: event.MostEntrants / 4, NewestFirst: true}
	for {
		rows, next, err := all.store.List(ctx, page)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := do(row); err != nil {
				return err
			}
		}
		if next == "" {
			return nil
		}
		page.After = next
	}
}
