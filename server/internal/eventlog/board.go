package eventlog

import (
	"context"
	"slices"

	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// tablesWatched is how many tables the organiser is told the delays of.
const tablesWatched = 20

// Board adds the scores of the tables in play, and everyone's present names.
func (all *Logs) Board(ctx context.Context, view *event.View, round, rows int) (board protocol.EventBoard, err error) {
	var live map[string]protocol.Listing
	if rows > 0 && view.Phase() == protocol.EventPlaying {
		live, err = all.inPlay(ctx, view.Code())
		if err != nil {
			return board, err
		}
	}
	board = view.Board(round, rows, live)
	return board, all.config.Players.FillNames(ctx, event.PlayersOn(&board))
}

// Delays says whom the tables that are furthest behind wait for.
func (all *Logs) Delays(ctx context.Context, view *event.View) (protocol.EventDelays, error) {
	live, err := all.inPlay(ctx, view.Code())
	if err != nil {
		return protocol.EventDelays{}, err
	}
	tables := slices.DeleteFunc(view.Board(0, event.AllRows, live).Tables, func(t protocol.EventTable) bool { return t.Finished || t.Code == "" })
	slices.SortStableFunc(tables, func(a, b protocol.EventTable) int { return a.Deal - b.Deal })
	delays := []protocol.EventDelay{}
	for _, shown := range tables[:min(len(tables), tablesWatched)] {
		t, err := all.config.Rooms.Table(ctx, shown.Code)
		if err != nil {
			continue // the round's own check sees to such a table
		}
		if id, end, waits := t.OnClock(); waits {
			seconds := view.Plan.TurnSeconds - int(end.Sub(all.store.Now()).Seconds())
			delays = append(delays, protocol.EventDelay{Table: shown.Number, Player: protocol.Player{ID: id}, Seconds: seconds})
		}
	}
	slices.SortStableFunc(delays, func(a, b protocol.EventDelay) int { return b.Seconds - a.Seconds })
	var players []*protocol.Player
	for i := range delays {
		players = append(players, &delays[i].Player)
	}
	return protocol.EventDelays{Delays: delays}, all.config.Players.FillNames(ctx, players)
}

// inPlay returns an event's unfinished tables by code, as the lists have them.
func (all *Logs) inPlay(ctx context.Context, code string) (map[string]protocol.Listing, error) {
	tables := map[string]protocol.Listing{}
	err := store.EachRow(ctx, all.store, table.Parent{Kind: table.OfEvent, Code: code}.List(), func(row store.Row) error {
		// One that cannot be read is shown without its score.
		if listing, err := table.ReadSummary(row.Summary); err == nil {
			tables[row.Table] = listing
		}
		return nil
	})
	return tables, err
}
