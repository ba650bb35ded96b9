package server

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/protocol"
)

// A handshake is what the upgrade request said, kept until hello.
type handshake struct {
	// typedCode is the table's code as the visitor wrote it, and token is from a cookie or a header.
	typedCode, token string
	pass             pass
}

// handleHello brings the socket to its table.
func (k *socket) handleHello(hello *protocol.Command) error {
	request := k.handshake
	k.handshake = nil
	if hello.Again {
		k.server.metrics.reconnects.Inc()
	}
	k.in.SetDeadline(time.Time{})
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	if err := k.server.checkPassword(ctx, k.address, request.pass, cmp.Or(hello.Token, request.token)); err != nil {
		return err
	}
	if err := k.identify(ctx, hello.Token, request.token); err != nil {
		return err
	}
	return k.enter(ctx, request.typedCode)
}

// identify refuses an unknown token in hello. One in the request, such as a cookie from before a restore, only makes a watcher.
func (k *socket) identify(ctx context.Context, inHello, inRequest string) error {
	token := cmp.Or(inHello, inRequest)
	if token == "" {
		return nil
	}
	profile, err := k.server.players.Identify(ctx, token)
	if inHello == "" && errors.Is(err, player.ErrUnknown) {
		return nil
	}
	if err != nil {
		return err
	}
	k.player = profile.ID
	return nil
}

func (k *socket) enter(ctx context.Context, typed string) error {
	s := k.server
	if k.player != "" && !s.sockets.ofPlayer.Take(k.player) {
		return errPlayerSockets
	}
	err := s.findByCode(k.address, typed, func(code string, admit func(seated bool) error) (err error) {
		k.code = code
		k.visit, err = s.rooms.Enter(ctx, code, k.player, k, func(seated bool) error {
			if !seated && s.sockets.count() > s.settings.MaxSockets {
				return errServerFull
			}
			return admit(seated)
		})
		return err
	})
	if err != nil {
		k.uncountPlayer()
		return err
	}
	k.keepAlive()
	return nil
}

func (k *socket) uncountPlayer() {
	if k.player != "" {
		k.server.sockets.ofPlayer.Give(k.player)
	}
}
