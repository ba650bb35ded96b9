package server

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// noteTry adds to a player's own log. If that is damaged, their result counts all the same.
func (all *duplicates) noteTry(ctx context.Context, id string, try duplicate.Try) error {
	_, err := all.tries.Change(ctx, id, func(tries duplicate.Tries) (*duplicate.TriesFact, error) { return tries.Finish(try), nil })
	if errors.Is(err, store.ErrDamaged) {
		return nil
	}
	return err
}

// history returns a page of a player's tries.
func (all *duplicates) history(ctx context.Context, id, after string, limit int) (protocol.DuplicateHistory, error) {
	tries, err := all.tries.Read(ctx, id)
	page := tries.Page(all.today(), after, limit)
	for i, try := range page.Tries {
		if try.Par != nil {
			continue
		}
		// The player was quicker than the bot. If the duplicate cannot be read, par stays unknown.
		if d, err := all.read(ctx, try.Code); err == nil {
			page.Tries[i].Par = d.Par()
		}
	}
	return page, err
}

// erase removes a player's results, and then their tries.
func (all *duplicates) erase(ctx context.Context, id string) error { return all.tries.Erase(ctx, id) }

// isGone is false of a player whose profile is only damaged.
func (all *duplicates) isGone(ctx context.Context, id string) (bool, error) {
	_, err := all.players.Profile(ctx, id)
	switch {
	case errors.Is(err, player.ErrMissing):
		return true, nil
	case errors.Is(err, store.ErrDamaged):
		return false, nil
	default:
		return false, err
	}
}

// removeResults takes a player out of every duplicate. A damaged one must not keep them from being deleted.
func (all *duplicates) removeResults(ctx context.Context, id string, tries duplicate.Tries) error {
	for _, try := range tries.Finished {
		_, err := all.logs.Change(ctx, try.Code, func(d duplicate.Duplicate, _ time.Time) (*duplicate.Fact, error) {
			if d.ResultOf(id) == nil {
				return nil, nil
			}
			return &duplicate.Fact{Removed: id}, nil
		})
		if err != nil && !errors.Is(err, errNoDuplicate) && !errors.Is(err, store.ErrDamaged) {
			return err
		}
	}
	return nil
}
