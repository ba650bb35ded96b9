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

// A player has no log of tries until they have finished one.
var errNoTries = errors.New("the player has finished no duplicate")

func (all *duplicates) triesOf(ctx context.Context, id string) (duplicate.Tries, error) {
	tries, _, err := all.tries.Read(ctx, id)
	if errors.Is(err, errNoTries) {
		err = nil
	}
	return tries, err
}

func (all *duplicates) noteTry(ctx context.Context, id string, try duplicate.Try) error {
	err := all.tries.Create(ctx, id, duplicate.TriesFact{Finished: &try})
	if errors.Is(err, store.ErrConflict) {
		_, err = all.tries.Change(ctx, id, func(tries duplicate.Tries, _ time.Time) (*duplicate.TriesFact, error) {
			return tries.Finish(try), nil
		})
	}
	return err
}

// history returns a page of a player's tries.
func (all *duplicates) history(ctx context.Context, id, after string, limit int) (protocol.DuplicateHistory, error) {
	tries, err := all.triesOf(ctx, id)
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

// lookAtTries erases what a try added while its player was being deleted.
func (all *duplicates) lookAtTries(ctx context.Context, id string, _ duplicate.Tries) error {
	gone, err := all.isGone(ctx, id)
	if err != nil {
		return err
	}
	if gone {
		return all.erase(ctx, id)
	}
	_, err = all.tries.Change(ctx, id, func(duplicate.Tries, time.Time) (*duplicate.TriesFact, error) {
		return &duplicate.TriesFact{}, nil
	})
	return err
}

// erase removes a player's results, and then their tries. What is damaged must not keep a player from being deleted.
func (all *duplicates) erase(ctx context.Context, id string) error {
	tries, err := all.triesOf(ctx, id)
	if errors.Is(err, store.ErrDamaged) {
		return all.store.Discard(ctx, duplicate.TriesKind+"/"+id)
	}
	if err != nil || len(tries.Finished) == 0 {
		return err
	}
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
	return all.tries.Delete(ctx, id, func(duplicate.Tries) bool { return true })
}
