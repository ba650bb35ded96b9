package server

import (
	"context"

	"github.com/spades/spades/server/protocol"
)

func (k *socket) obey(cmd *protocol.Command) {
	limits := &k.server.limits
	switch {
	case k.closed.Load():
	case cmd.Type.IsMove():
		k.visit.Do(cmd)
	case !k.charge(cmd):
	case cmd.Type == protocol.Ping:
		k.send(protocol.Message{Type: protocol.PongMessage, Re: cmd.ID})
	case cmd.Type == protocol.Hello:
		k.refuse(cmd.ID, badMessage("hello comes only once"))
	case cmd.Type == protocol.Chat && k.player != "" && !limits.chat.Allow(k.player):
		k.refuse(cmd.ID, tooMany("lines of chat"))
	case cmd.Type == protocol.AskHint && k.player != "" && !limits.hints.Allow(k.player):
		k.refuse(cmd.ID, tooMany("hints"))
	case cmd.Type == protocol.Rematch:
		k.visit.Errand(cmd, func(ctx context.Context) error {
			return k.visit.Rematch(ctx, cmd, func() error { return k.server.mayOpen(ctx, k.address, k.player) })
		})
	case cmd.Type == protocol.FindPlayers:
		k.visit.Errand(cmd, func(ctx context.Context) error { return k.findPlayers(ctx, cmd) })
	default:
		k.visit.Do(cmd)
	}
}
