package player

import (
	"github.com/spades/spades/server/internal/stats"
	"github.com/spades/spades/server/protocol"
)

// Stats are a player's totals as they are stored.
type Stats = stats.Totals

// ShownStats returns the totals as the protocol has them.
func (p *Profile) ShownStats() protocol.Stats { return p.Stats.Shown() }
