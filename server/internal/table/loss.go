package table

import (
	"slices"

	"github.com/spades/spades/server/protocol"
)

// noteLoss keeps what a player has lost at the hands of others, so that they can be told when they come back.
func (t *Table) noteLoss(player string, what protocol.LostThing, why protocol.LossCause) {
	if player == "" {
		return
	}
	t.forgetLoss(player, what)
	t.losses = remembering(t.losses, protocol.Loss{Player: player, What: what, Why: why, At: t.changed.UnixMilli()})
}

func (t *Table) forgetLoss(player string, what protocol.LostThing) {
	t.losses = without(t.losses, isLoss(player, what))
}

func (t *Table) hasLost(player string, what protocol.LostThing) bool {
	return slices.ContainsFunc(t.losses, isLoss(player, what))
}

func isLoss(player string, what protocol.LostThing) func(protocol.Loss) bool {
	return func(loss protocol.Loss) bool { return loss.Player == player && loss.What == what }
}
