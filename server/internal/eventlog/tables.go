package eventlog

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// choresAtOnce lets many tables share one sync of the disk.
const choresAtOnce = 32

// Tend does the chores at an event's tables, and stores what came of them. With everyTable, it also finds
// those that will never report. Any number of servers may do it at once, and it may stop at any point.
func (all *Logs) Tend(ctx context.Context, code string, e event.Event, everyTable bool) (event.Event, error) {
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

func (all *Logs) doChore(ctx context.Context, chore event.Chore) (news event.News, err error) {
	news = event.News{Slot: chore.Slot, Code: chore.Code}
	if news.Code == "" {
		news.Code, err = all.config.Rooms.OpenAssigned(ctx, chore.Open)
		if err != nil || !chore.Stop && chore.Expel == nil {
			return news, err
		}
	}
	err = all.config.Rooms.Change(ctx, news.Code, func(change *table.Change) error {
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

func (all *Logs) callToRound(code string, e event.Event, chore event.Chore, tableCode string) {
	var people []string
	for _, player := range chore.Open.Players {
		if player != "" {
			people = append(people, player)
		}
	}
	// A page that is open takes its player to the table by itself, and they then need no notice.
	const toReachTheTable = 2 * time.Second
	all.config.Notices.Send(push.Notice{
		Kind: push.Round, ID: fmt.Sprint(code, "/", chore.Slot.Round), Title: e.Plan.Name, Round: chore.Slot.Round,
		Path: "t/" + tableCode, Table: tableCode, Delay: e.PollEvery() + toReachTheTable,
	}, people...)
}
