package server

import (
	"context"
	"errors"

	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// rename changes a name, and has the player's tables show it.
func (b *backend) rename(ctx context.Context, id, name string) (protocol.Player, error) {
	profile, err := b.players.Rename(ctx, id, name)
	if err != nil {
		return protocol.Player{}, err
	}
	return profile.Player(), b.atTablesOf(ctx, id, func(code string) error { return b.rooms.Renamed(ctx, code, id) })
}

func (b *backend) ban(ctx context.Context, id string, banned bool) (protocol.Player, error) {
	profile, err := b.players.Ban(ctx, id, banned)
	if err != nil {
		return protocol.Player{}, err
	}
	if banned {
		err = errors.Join(b.unseat(ctx, id), b.clubs.Ban(ctx, id), b.events.Ban(ctx, id))
	}
	return profile.Player(), err
}

// erase deletes a player. Logs name people only by id, so nothing else holds their name.
func (b *backend) erase(ctx context.Context, id string) error {
	// Events come first, or one could seat the player again.
	if err := b.events.Erase(ctx, id); err != nil {
		return err
	}
	if err := b.unseat(ctx, id); err != nil {
		return err
	}
	if err := errors.Join(b.ruleBooks.Erase(ctx, id), b.blocks.Erase(ctx, id), b.figures.Erase(ctx, id), b.notices.Erase(ctx, id)); err != nil {
		return err
	}
	if err := b.duplicates.Erase(ctx, id); err != nil {
		return err
	}
	if err := b.clubs.Erase(ctx, id); err != nil {
		return err
	}
	return b.store.DeletePlayer(ctx, id)
}

func (b *backend) unseat(ctx context.Context, id string) error {
	return b.atTablesOf(ctx, id, func(code string) error {
		err := b.rooms.Change(ctx, code, func(change *table.Change) error {
			change.Unseat(id)
			return nil
		})
		// Nobody can play at a damaged table, so it must not keep a player from being deleted or banned.
		if errors.Is(err, room.ErrNoTable) || errors.Is(err, store.ErrDamaged) {
			return nil
		} else if err != nil {
			return err
		}
		return b.rooms.Gone(ctx, code, id)
	})
}

// atTablesOf calls do for each unfinished table where a player sits, waits for a seat, or is host.
func (b *backend) atTablesOf(ctx context.Context, id string, do func(code string) error) error {
	for _, list := range []string{table.SeatList(id), table.UnseatedList(id)} {
		if err := store.EachRow(ctx, b.store, list, func(row store.Row) error { return do(row.Table) }); err != nil {
			return err
		}
	}
	return nil
}
