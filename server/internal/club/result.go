package club

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Result is how a match ended.
type Result struct {
	Table string `json:"table"`
	Ended int64  `json:"ended"`
	Sides []Side `json:"sides"`
}

// A Side is the people who began a match as one side, without its bots.
type Side struct {
	Players []string `json:"players,omitempty"`
	Won     bool     `json:"won,omitempty"`
	// Lead is its score, less the best of the others'.
	Lead int `json:"lead"`
}

// counted knows which matches are in the standings, in bounded room. A table reports
// until it has noted that it did, so after a crash the same result comes again.
type counted struct {
	Latest []countedMatch `json:"latest"`
	// Until is the latest end of a match that has dropped out of Latest. All that ended by then are taken for counted.
	Until int64 `json:"until,omitempty"`
}

type countedMatch struct {
	Table string `json:"table"`
	Ended int64  `json:"ended"`
}

func (c counted) has(match countedMatch) bool {
	return match.Ended <= c.Until || slices.Contains(c.Latest, match)
}

func (c counted) with(match countedMatch) counted {
	if len(c.Latest) >= mostCounted {
		c.Until = max(c.Until, c.Latest[0].Ended)
	}
	c.Latest = appendKeeping(c.Latest, match, mostCounted)
	return c
}

// Count returns the fact that counts a match, or nil if it has been counted or counts for nobody.
func (c Club) Count(outcome table.Outcome) *Fact {
	result := Result{Table: outcome.Code, Ended: outcome.Ended.UnixMilli()}
	counts := outcome.Ending == protocol.PlayedOut || outcome.Ending == protocol.Conceded
	if !counts || c.Counted.has(countedMatch{result.Table, result.Ended}) {
		return nil
	}
	var everyone []string
	for _, starter := range outcome.Starters {
		everyone = append(everyone, starter.ID)
	}
	match := outcome.Match
	for _, name := range match.Rules.Sides() {
		side := Side{Won: match.Winner == name, Lead: leadOf(match, name)}
		for _, seat := range engine.Seats() {
			id := outcome.Starters[seat].ID
			if id != "" && name.Has(seat) {
				side.Players = append(side.Players, id)
			}
		}
		side.Players = c.inherited(side.Players, everyone, outcome.Created.UnixMilli())
		everyone = append(everyone, side.Players...)
		result.Sides = append(result.Sides, side)
	}
	return &Fact{Result: &result}
}

func leadOf(match engine.Match, side engine.Side) int {
	best := math.MinInt
	for _, other := range match.Rules.Sides() {
		if other != side {
			best = max(best, match.Score.Of(other))
		}
	}
	return match.Score.Of(side) - best
}

func (c *Club) count(r Result) {
	c.Counted = c.Counted.with(countedMatch{r.Table, r.Ended})
	c.Matches++
	members := c.Members()
	c.AllTime = c.AllTime.with(r, members)
	// A result that a crash has held up may belong to the season before.
	if r.Ended >= c.SeasonBegan {
		c.Season = c.Season.with(r, members)
	}
	for _, side := range r.Sides {
		if slices.ContainsFunc(side.Players, c.isOwner) {
			c.OwnerSeen = max(c.OwnerSeen, r.Ended)
		}
	}
}
