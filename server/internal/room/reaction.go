package room

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var reactions = []protocol.Reaction{
	protocol.ReactionNice, protocol.ReactionLaugh, protocol.ReactionWow, protocol.ReactionOuch, protocol.ReactionHmm,
}

// React is the Handler of that command.
func (v *Visit) React(ctx context.Context, request *table.Request) error {
	if !slices.Contains(reactions, request.Reaction) {
		return protocol.Refuse(protocol.BadMessage, "", `the command needs a "reaction" out of %v`, reactions)
	}
	t, err := v.Table(ctx)
	if err != nil {
		return err
	}
	seat, seated := t.SeatOf(v.player)
	if !seated {
		return protocol.Refuse(protocol.Forbidden, protocol.NotSeated, "a reaction shows at a seat, and you have none")
	}
	r := v.room
	reaction := protocol.SeatReaction{Seat: seat, Player: v.player, Reaction: request.Reaction}
	if err := r.rooms.tell(ctx, r.log.Code(), notice{Reaction: &reaction}); err != nil {
		return err
	}
	return r.log.Call(ctx, runner.Normal, func() error {
		r.acknowledge(v.answerTo(request))
		return nil
	})
}

func (r *room) sendReaction(reaction *protocol.SeatReaction) {
	message, _ := json.Marshal(protocol.Message{Type: protocol.ReactionMessage, Reaction: reaction}) // the type has nothing that can fail
	for _, v := range r.viewers.seated {
		v.socket.Queue(message)
		v.socket.Flush()
	}
	for _, v := range r.viewers.watchers {
		v.socket.Queue(message)
	}
	r.flusher.flush(r.viewers.watchers, r.config.Runner)
}
