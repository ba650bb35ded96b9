package room

import (
	"context"
	"encoding/json"

	"github.com/spades/spades/server/protocol"
)

// A notice is what rooms tell each other over the side channel. One field is set.
type notice struct {
	// Line has no name, so that a name can be changed or erased.
	Line     *protocol.ChatLine     `json:"line,omitempty"`
	Reaction *protocol.SeatReaction `json:"reaction,omitempty"`
	Renamed  string                 `json:"renamed,omitempty"`
	// Gone is a player who has been banned or deleted.
	Gone string `json:"gone,omitempty"`
}

var errPlayerGone = protocol.Refuse(protocol.Unauthorized, "", "this player can no longer play here")

// Renamed has a table's viewers shown a player's new name.
func (rooms *Registry) Renamed(ctx context.Context, code, player string) error {
	return rooms.tell(ctx, code, notice{Renamed: player})
}

// Gone closes the sockets that a banned or deleted player has at a table.
func (rooms *Registry) Gone(ctx context.Context, code, player string) error {
	return rooms.tell(ctx, code, notice{Gone: player})
}

// tell keeps a line of chat for those who come later.
func (rooms *Registry) tell(ctx context.Context, code string, told notice) error {
	data, err := json.Marshal(told)
	if err != nil {
		return err
	}
	return rooms.config.Store.Tell(ctx, code, data, told.Line != nil)
}

func (r *room) receive(data []byte) {
	var told notice
	if err := json.Unmarshal(data, &told); err != nil {
		r.log.Report(err)
		return
	}
	if told.Line != nil {
		r.sendNewLine(*told.Line)
		return
	}
	if told.Reaction != nil {
		r.sendReaction(told.Reaction)
		return
	}
	for _, v := range r.viewers.all() {
		if told.Gone != "" && v.player == told.Gone {
			r.dismiss(v, protocol.CloseRefused, errPlayerGone)
		}
	}
	clear(r.presence.names)
	r.show(update{})
}
