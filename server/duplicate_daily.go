package server

import (
	"context"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/protocol"
)

const (
	// dailyName stands for the code of today's deals.
	dailyName  = "daily"
	dailyDeals = 5
	// daysBack is how old a day may be, and still get its deals when it is first asked for.
	daysBack = 30
)

func (all *duplicates) today() duplicate.Day { return duplicate.DayOf(all.store.Now(), all.zone) }

// findDaily returns the code of a day's deals, or "" if nobody has asked for them.
func (all *duplicates) findDaily(ctx context.Context, day duplicate.Day) (string, error) {
	key, err := all.holder(ctx, duplicate.DayClaim(day))
	return codeOfDuplicate(key), err
}

// daily returns the code of a day's deals. Whichever server is asked first makes them.
func (all *duplicates) daily(ctx context.Context, day duplicate.Day) (string, error) {
	today := all.today()
	if day > today {
		return "", protocol.Refuse(protocol.NotFound, "", "there are no deals for %s yet: on this server it is %s", day, today)
	}
	code, err := all.findDaily(ctx, day)
	if err != nil || code != "" {
		return code, err
	}
	if day < today.Add(-daysBack) {
		return "", protocol.Refuse(protocol.NotFound, "", "this server has no deals for %s", day)
	}
	opening := freshOpening(engine.Classic(), dailyDeals)
	opening.Day, opening.Closes = day, day.End(all.zone).UnixMilli()
	return all.create(ctx, opening)
}

// standingToday makes no deals and asks for no marks, so that a server which nobody plays on does no work.
func (all *duplicates) standingToday(ctx context.Context, id string) (protocol.Daily, error) {
	today := all.today()
	standing := protocol.Daily{Day: string(today)}
	code, err := all.findDaily(ctx, today)
	if err != nil || code == "" {
		return standing, err
	}
	d, err := all.read(ctx, code)
	if err != nil {
		return standing, err
	}
	if own := d.Own(duplicate.Viewer{Player: id, Now: all.store.Now()}); own != nil {
		standing.Result = &own.TryResult
	}
	try, err := all.tableOf(ctx, code, d, id)
	if try != "" {
		standing.Table = &try
	}
	return standing, err
}
