package duplicatelog

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// OpenTry returns the table of a player's try, which it opens if there is none. The pace may be nil.
func (all *Logs) OpenTry(ctx context.Context, code string, d duplicate.Duplicate, id string, pace *protocol.Pace) (string, error) {
	table, err := all.config.Rooms.OpenAssigned(ctx, d.Assignment(code, id, pace))
	if err != nil {
		return "", err
	}
	start := duplicate.Start{Code: code, Table: table}
	_, err = all.tries.Change(ctx, id, func(tries duplicate.Tries) (*duplicate.TriesFact, error) { return tries.Begin(start), nil })
	return table, unlessDamaged(err)
}

// unlessDamaged lets a player whose own log is damaged play, and have a result, all the same.
func unlessDamaged(err error) error {
	if errors.Is(err, store.ErrDamaged) {
		return nil
	}
	return err
}

// noteResult adds a result to its player's own log, and marks it late if that knows of an earlier try.
func (all *Logs) noteResult(ctx context.Context, code string, d duplicate.Duplicate, result *duplicate.Result, ended time.Time) error {
	tries, err := all.tries.Read(ctx, result.Player)
	if err != nil {
		return unlessDamaged(err)
	}
	// A result that the log no longer names could not be found when the player is deleted.
	if err := all.removeResults(ctx, result.Player, tries.DisplacedBy(code)); err != nil {
		return err
	}
	result.Late = result.Late || tries.Late(duplicate.Start{Code: code, Table: result.Table})
	try := d.TryFor(code, result, ended)
	_, err = all.tries.Change(ctx, result.Player, func(tries duplicate.Tries) (*duplicate.TriesFact, error) { return tries.Finish(try), nil })
	return unlessDamaged(err)
}

// History returns a page of a player's tries.
func (all *Logs) History(ctx context.Context, id, after string, limit int) (protocol.DuplicateHistory, error) {
	tries, err := all.tries.Read(ctx, id)
	page := tries.Page(all.Today(), after, limit)
	for i, try := range page.Tries {
		if try.Par != nil {
			continue
		}
		// The player was quicker than the bot. If the duplicate cannot be read, par stays unknown.
		if d, err := all.Read(ctx, try.Code); err == nil {
			page.Tries[i].Par = d.Par()
		}
	}
	return page, err
}

// Erase removes a player's results, and then their tries.
func (all *Logs) Erase(ctx context.Context, id string) error { return all.tries.Erase(ctx, id) }

// removeResults takes a player out of the duplicates of some tries. A damaged one must not keep them from being deleted.
func (all *Logs) removeResults(ctx context.Context, id string, tries []duplicate.Try) error {
	for _, try := range tries {
		_, err := all.logs.Change(ctx, try.Code, func(d duplicate.Duplicate, _ time.Time) (*duplicate.Fact, error) {
			if d.ResultOf(id) == nil {
				return nil, nil
			}
			return &duplicate.Fact{Removed: id}, nil
		})
		if err != nil && !errors.Is(err, ErrNoDuplicate) && !errors.Is(err, store.ErrDamaged) {
			return err
		}
	}
	return nil
}
