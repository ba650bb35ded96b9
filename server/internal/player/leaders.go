package player

import (
	"context"

	"github.com/spades/spades/server/protocol"
)

const leaders = 100

// Leaderboard returns the best rated of those who have played a rated match, less those whose profiles cannot be read.
func (r Roster) Leaderboard(ctx context.Context) (protocol.Leaderboard, error) {
	best, err := r.Store.Leaders(ctx, leaders)
	if err != nil {
		return protocol.Leaderboard{}, err
	}
	board := protocol.Leaderboard{Leaders: make([]protocol.Leader, 0, len(best))}
	for _, stored := range best {
		p, err := profileOf(stored)
		if err != nil {
			r.Errors.Error("a player is left off the leaderboard", err)
			continue
		}
		board.Leaders = append(board.Leaders, protocol.Leader{Player: p.Player(), Rating: p.Stats.Rating, RatedMatches: p.Stats.RatedMatches})
	}
	return board, nil
}
