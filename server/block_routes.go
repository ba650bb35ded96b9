package server

import (
	"context"
	"errors"
	"slices"

	"github.com/spades/spades/server/internal/blocklist"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) blockRoutes(api router) {
	api.ok("GET /me/blocks", s.asReader(s.myBlocks))
	api.ok("PUT /me/blocks/{player}", s.asPlayer(s.block))
	api.ok("DELETE /me/blocks/{player}", s.asPlayer(s.unblock))
}

func (s *Server) myBlocks(c *call, id string) (any, error) {
	return s.cached(c, "blocks/"+id, s.reads.unkept, func(ctx context.Context) (any, error) { return s.blocksOf(ctx, id) })
}

// blocksOf leaves out the players who have been deleted.
func (b *backend) blocksOf(ctx context.Context, id string) (protocol.Blocks, error) {
	list, err := b.blocks.Read(ctx, id)
	if err != nil {
		return protocol.Blocks{}, err
	}
	names, err := b.players.Names(ctx, list.Players...)
	shown := protocol.Blocks{Players: []protocol.Player{}}
	for _, blocked := range list.Players {
		if name, exists := names[blocked]; exists {
			shown.Players = append(shown.Players, protocol.Player{ID: blocked, Name: name})
		}
	}
	return shown, err
}

func (s *Server) block(c *call) (any, error) {
	me, other := c.me.ID, c.PathValue("player")
	switch {
	case !s.limits.blocks.Allow(me):
		return nil, tooMany("changes to your blocks")
	case other == me:
		return nil, badMessage("you cannot block yourself")
	case len(other) > longestID:
		return nil, badMessage("that is too long for a player's id")
	}
	if _, err := s.players.Profile(c.ctx, other); err != nil {
		return nil, err
	}
	deleted, err := s.deletedAmongBlocked(c.ctx, me)
	if err != nil {
		return nil, err
	}
	_, err = s.blocks.Change(c.ctx, me, func(list blocklist.List) (*blocklist.Fact, error) { return list.Block(other, deleted) })
	if err != nil {
		return nil, err
	}
	if err := s.keepApart(c.ctx, me, other); err != nil {
		return nil, err
	}
	return s.blocksOf(c.ctx, me)
}

func (b *backend) deletedAmongBlocked(ctx context.Context, id string) ([]string, error) {
	list, err := b.blocks.Read(ctx, id)
	if err != nil {
		return nil, err
	}
	names, err := b.players.Names(ctx, list.Players...)
	return slices.DeleteFunc(slices.Clone(list.Players), func(blocked string) bool { return names[blocked] != "" }), err
}

// keepApart sees to the quick matches that were about to seat the two together.
func (b *backend) keepApart(ctx context.Context, id, blocked string) error {
	return b.atTablesOf(ctx, id, func(code string) error {
		err := b.rooms.Change(ctx, code, func(change *table.Change) error {
			change.KeepApart(id, blocked)
			return nil
		})
		if errors.Is(err, room.ErrNoTable) || errors.Is(err, store.ErrDamaged) {
			return nil
		}
		return err
	})
}

func (s *Server) unblock(c *call) (any, error) {
	if !s.limits.blocks.Allow(c.me.ID) {
		return nil, tooMany("changes to your blocks")
	}
	other := c.PathValue("player")
	_, err := s.blocks.Change(c.ctx, c.me.ID, func(list blocklist.List) (*blocklist.Fact, error) { return list.Unblock(other), nil })
	if err != nil {
		return nil, err
	}
	return s.blocksOf(c.ctx, c.me.ID)
}
