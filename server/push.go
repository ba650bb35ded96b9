package server

import (
	"context"
	"errors"

	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) pushRoutes(api router) {
	api.ok("GET /push/key", s.asPlayer(s.pushKey))
	api.ok("GET /me/push", s.asReader(s.mySubscriptions))
	api.ok("PUT /me/push", s.asPlayer(s.subscribe))
	api.ok("DELETE /me/push", s.asPlayer(s.unsubscribe))
}

func (s *Server) pushKey(c *call) (any, error) {
	key, err := s.notices.PublicKey(c.ctx)
	return protocol.PushKey{Key: key}, err
}

func (s *Server) mySubscriptions(c *call, id string) (any, error) {
	return s.cached(c, "push/"+id, s.reads.unkept, func(ctx context.Context) (any, error) {
		devices, err := s.notices.Devices(ctx, id)
		return devices.Shown(), err
	})
}

func (s *Server) subscribe(c *call) (any, error) {
	var subscription protocol.Subscription
	if err := c.read(&subscription); err != nil {
		return nil, err
	}
	if !s.limits.devices.Allow(c.me.ID) {
		return nil, tooMany("changes to your notifications")
	}
	devices, err := s.notices.Subscribe(c.ctx, c.me.ID, subscription)
	return devices.Shown(), err
}

func (s *Server) unsubscribe(c *call) (any, error) {
	endpoint := c.URL.Query().Get("endpoint")
	if endpoint == "" {
		return nil, badMessage("name the device: ?endpoint=ADDRESS")
	}
	devices, err := s.notices.Unsubscribe(c.ctx, c.me.ID, endpoint)
	return devices.Shown(), err
}

// needsNotice spares whoever caused a notice or has blocked that player, and whoever is at its table.
func (b *backend) needsNotice(ctx context.Context, n push.Notice, player string) (bool, error) {
	if n.From != "" {
		blocked, err := b.anyHasBlocked(ctx, []string{player}, []string{n.From})
		if err != nil || blocked || n.From == player {
			return false, err
		}
	}
	if n.Table == "" {
		return true, nil
	}
	sees, err := b.rooms.Sees(ctx, n.Table, player)
	switch {
	case err != nil || sees:
		return false, err
	case n.Kind == push.Turn:
		return b.stillWaits(ctx, n, player)
	default:
		return true, nil
	}
}

func (b *backend) stillWaits(ctx context.Context, n push.Notice, player string) (bool, error) {
	t, err := b.rooms.Table(ctx, n.Table)
	if errors.Is(err, room.ErrNoTable) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	wait, waits := t.Waits()
	return waits && wait.Player == player && wait.Turn == n.Turn, nil
}
