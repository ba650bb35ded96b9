// Package stats adds finished matches up. It is pure, so a server and a browser count alike.
package stats

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Totals are a player's totals as they are stored. [protocol.Stats] says what each means.
type Totals struct {
	Matches       int `json:"matches"`
	Wins          int `json:"wins"`
	Streak        int `json:"streak"`
	BestStreak    int `json:"bestStreak"`
	Deals         int `json:"deals"`
	Contracts     int `json:"contracts"`
	ContractsMade int `json:"contractsMade"`
	Nils          int `json:"nils"`
	NilsMade      int `json:"nilsMade"`
	Bags          int `json:"bags"`
	RatedMatches  int `json:"ratedMatches"`
	Rating        int `json:"rating"`
}

// Shown returns the totals as the protocol has them.
func (stats *Totals) Shown() protocol.Stats { return protocol.Stats(*stats) }

// Count adds a match that the player began in seat.
func (stats *Totals) Count(outcome *table.Outcome, seat engine.Seat) {
	stats.Matches++
	if outcome.Rated {
		stats.RatedMatches++
	}
	if outcome.Match.Winner.Has(seat) {
		stats.Wins++
		stats.Streak++
		stats.BestStreak = max(stats.BestStreak, stats.Streak)
	} else {
		stats.Streak = 0
	}
	for _, deal := range outcome.Sheet {
		stats.Deals++
		for _, line := range deal.Lines {
			if !line.Side.Has(seat) {
				continue
			}
			// A bid of 0 need not be nil, but every nil wins or loses something.
			if line.NilPoints[seat] != 0 {
				stats.Nils++
			}
			if line.NilPoints[seat] > 0 {
				stats.NilsMade++
			}
			stats.Bags += line.NewBags
			if line.Contract > 0 {
				stats.Contracts++
			}
			if line.Contract > 0 && line.ContractPoints > 0 {
				stats.ContractsMade++
			}
		}
	}
}
