package room

import (
	"context"
	"errors"
	"slices"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Rematch carries out that command, as a Handler does; mayOpen can refuse the new table. That is made first, so
// that the old one never points at nothing. Of two people who ask at once, the second meets the first one's claim.
func (v *Visit) Rematch(ctx context.Context, request *table.Request, mayOpen func() error) error {
	old, err := v.Table(ctx)
	if err != nil {
		return err
	}
	if err := old.CheckRematch(v.player); err != nil {
		return err
	}
	code := old.Next()
	if code == "" {
		if err := mayOpen(); err != nil {
			return err
		}
		code, err = v.openRematch(ctx, old)
		if err != nil {
			return err
		}
	}
	return v.Commit(ctx, request, func(change *table.Change) error {
		change.MoveOn(code)
		return nil
	})
}

func (v *Visit) openRematch(ctx context.Context, old *table.Table) (string, error) {
	rooms := v.room.rooms
	gone, err := rooms.whoMayNotPlay(ctx, membersOf(old))
	if err != nil {
		return "", err
	}
	host := v.player
	err = v.call(ctx, func() error {
		if v.room.presence.online[old.Host()] && !slices.Contains(gone, old.Host()) {
			host = old.Host()
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	for {
		code, err := rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
			change.OpenRematch(old, host, gone, secret)
			return nil
		})
		if claimed, ok := errors.AsType[*store.ClaimError](err); ok {
			return claimed.Holder, nil
		}
		full, ok := errors.AsType[*store.QuotaError](err)
		if !ok {
			return code, err
		}
		// Someone has all the tables that they may. That must not keep the others from their rematch.
		player := table.OwnerOf(full.List)
		switch {
		case player == v.player || slices.Contains(gone, player):
			return "", err
		case player == host:
			host = v.player
		default:
			gone = append(gone, player)
		}
	}
}

// whoMayNotPlay returns those of the players who have been banned or deleted.
func (rooms *Registry) whoMayNotPlay(ctx context.Context, players []string) (gone []string, err error) {
	for _, id := range players {
		_, err := rooms.config.Players.Person(ctx, id)
		_, refused := errors.AsType[*protocol.Refusal](err)
		switch {
		case refused:
			gone = append(gone, id)
		case err != nil:
			return nil, err
		}
	}
	return gone, nil
}
