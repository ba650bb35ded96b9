package clublog

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// ErrTooManyClubs refuses a player one more.
var ErrTooManyClubs = protocol.Refuse(protocol.Forbidden, protocol.TooManyClubs, "a player may be in %d clubs: leave one", club.MostClubs)

// CheckRoomFor returns nil if the player may be in one more club.
func (all *Logs) CheckRoomFor(ctx context.Context, player string) error {
	joined, err := all.store.Count(ctx, club.MemberList(player))
	if err != nil {
		return err
	}
	asked, err := all.store.Count(ctx, club.ApplicantList(player))
	if err == nil && joined+asked >= club.MostClubs {
		return ErrTooManyClubs
	}
	return err
}

// each calls do with the id of every club that keeps anything of a player. It passes over one that is
// damaged, which must not keep a player from their download, or from being deleted or banned.
func (all *Logs) each(ctx context.Context, player string, do func(id string) error) error {
	for _, list := range []string{club.MemberList(player), club.ApplicantList(player), club.TraceList(player)} {
		err := store.EachRow(ctx, all.store, list, func(row store.Row) error {
			err := do(all.logs.CodeOf(row.Table))
			if errors.Is(err, store.ErrDamaged) || errors.Is(err, club.ErrNoClub) {
				return nil
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Ban takes a player whom the server's host has banned out of every club.
func (all *Logs) Ban(ctx context.Context, player string) error {
	return all.tellEach(ctx, player, club.Club.Ban)
}

// Erase removes all that clubs keep of a player.
func (all *Logs) Erase(ctx context.Context, player string) error {
	return all.tellEach(ctx, player, club.Club.Erase)
}

func (all *Logs) tellEach(ctx context.Context, player string, decide func(club.Club, string) *club.Fact) error {
	return all.each(ctx, player, func(id string) error {
		return all.tell(ctx, id, func(c club.Club, _ time.Time) *club.Fact { return decide(c, player) })
	})
}

// DataOf returns all that clubs keep of a player.
func (all *Logs) DataOf(ctx context.Context, player string) ([]protocol.ClubData, error) {
	data := []protocol.ClubData{}
	err := all.each(ctx, player, func(id string) error {
		view, err := all.View(ctx, id)
		if err == nil {
			data = append(data, view.DataOf(player))
		}
		return err
	})
	return data, err
}

// Appoint makes a player an owner, for the server's host.
func (all *Logs) Appoint(ctx context.Context, code, player string) (protocol.Player, error) {
	profile, err := all.players.Profile(ctx, player)
	if err != nil {
		return protocol.Player{}, err
	}
	if profile.Banned {
		return protocol.Player{}, fmt.Errorf("%s is banned: unban them first", player)
	}
	id, err := all.idOf(ctx, code)
	if err != nil {
		return protocol.Player{}, err
	}
	_, err = all.logs.Change(ctx, id, func(c club.Club, now time.Time) (*club.Fact, error) { return c.Appoint(player, now) })
	return profile.Player(), err
}
