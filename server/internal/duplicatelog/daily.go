package duplicatelog

import (
	"context"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/protocol"
)

const (
	// DailyDeals is how many a day has.
	DailyDeals = 5
	// DaysBack is how old a day may be, and still get its deals when it is first asked for.
	DaysBack = 30
)

// Today returns the day that it is on this server.
func (all *Logs) Today() duplicate.Day { return duplicate.DayOf(all.store.Now(), all.config.Zone) }

// findDaily returns the code of a day's deals, or "" if nobody has asked for them.
func (all *Logs) findDaily(ctx context.Context, day duplicate.Day) (string, error) {
	key, err := all.holder(ctx, duplicate.DayClaim(day))
	return all.logs.CodeOf(key), err
}

// Daily returns the code of a day's deals. Whichever server is asked first makes them.
func (all *Logs) Daily(ctx context.Context, day duplicate.Day) (string, error) {
	today := all.Today()
	if day > today {
		return "", protocol.Refuse(protocol.NotFound, "", "there are no deals for %s yet: on this server it is %s", day, today)
	}
	code, err := all.findDaily(ctx, day)
	if err != nil || code != "" {
		return code, err
	}
	if day < today.Add(-DaysBack) {
		return "", protocol.Refuse(protocol.NotFound, "", "this server has no deals for %s", day)
	}
	opening := FreshOpening(engine.Classic(), DailyDeals)
	opening.Day, opening.Closes = day, day.End(all.config.Zone).UnixMilli()
	return all.Create(ctx, opening)
}

// StandingToday returns how far a player is with today's deals. It makes no deals and asks for no marks, so that a server which nobody plays on does no work.
func (all *Logs) StandingToday(ctx context.Context, id string) (protocol.Daily, error) {
	today := all.Today()
	standing := protocol.Daily{Day: string(today)}
	code, err := all.findDaily(ctx, today)
	if err != nil || code == "" {
		return standing, err
	}
	d, err := all.Read(ctx, code)
	if err != nil {
		return standing, err
	}
	if own := d.Own(duplicate.Viewer{Player: id, Now: all.store.Now()}); own != nil {
		standing.Result = &own.TryResult
	}
	try, err := all.TableOf(ctx, code, d, id)
	if try != "" {
		standing.Table = &try
	}
	return standing, err
}
