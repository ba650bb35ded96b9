package server

import (
	"context"

	"github.com/spades/spades/server/protocol"
)

func (s *Server) playerRoutes(api router) {
	api.created("POST /players", s.unlocked(s.register))
	api.created("POST /sessions", s.unlocked(s.redeem))
	api.ok("PATCH /me", s.asPlayer(s.renameMe))
	api.noContent("DELETE /me", s.asPlayer(s.deleteMe))
	api.created("POST /me/link", s.asPlayer(s.newKey(s.players.NewLink)))
	api.created("POST /me/recovery-key", s.asPlayer(s.newKey(s.players.NewRecoveryKey)))
}

func (s *Server) register(c *call) (any, error) {
	var naming protocol.Naming
	if err := c.read(&naming); err != nil {
		return nil, err
	}
	if !s.limits.players.Allow(c.address) && !s.arrivesAtEvent(c) {
		return nil, tooMany("new players from your address")
	}
	identity, err := s.players.Register(c.ctx, naming.Name)
	if err == nil {
		s.setCookie(c.w, c.Request, tokenCookie, identity.Token)
	}
	return identity, err
}

func (s *Server) redeem(c *call) (any, error) {
	var key protocol.Key
	if err := c.read(&key); err != nil {
		return nil, err
	}
	if !s.limits.changes.Allow(c.address) {
		return nil, tooMany("keys from your address")
	}
	identity, err := s.players.Redeem(c.ctx, key.Key)
	if err == nil {
		s.setCookie(c.w, c.Request, tokenCookie, identity.Token)
	}
	return identity, err
}

func (s *Server) renameMe(c *call) (any, error) {
	var naming protocol.Naming
	if err := c.read(&naming); err != nil {
		return nil, err
	}
	if !s.limits.changes.Allow(c.address) {
		return nil, tooMany("changes from your address")
	}
	return s.rename(c.ctx, c.me.ID, naming.Name)
}

func (s *Server) deleteMe(c *call) (any, error) {
	err := s.erase(c.ctx, c.me.ID)
	if err == nil {
		s.setCookie(c.w, c.Request, tokenCookie, "")
	}
	return nil, err
}

func (s *Server) newKey(issue func(ctx context.Context, id string) (string, error)) route {
	return func(c *call) (any, error) {
		if !s.limits.changes.Allow(c.address) {
			return nil, tooMany("keys from your address")
		}
		key, err := issue(c.ctx, c.me.ID)
		return protocol.Key{Key: key}, err
	}
}
