package player

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A storedMatch is a row of a player's history. Its JSON is part of the stored format. No release rewrites a row.
type storedMatch struct {
	Code    string                        `json:"code"`
	Ended   int64                         `json:"ended"`
	Preset  string                        `json:"preset"`
	Seat    engine.Seat                   `json:"seat"`
	Score   engine.Tally                  `json:"score"`
	Winner  engine.Side                   `json:"winner"`
	Ending  string                        `json:"ending"`
	Players engine.BySeat[*storedStarter] `json:"players"`
	Rating  *storedRating                 `json:"rating"`
	// Deals is missing from the rows of the first release.
	Deals *int `json:"deals,omitempty"`
}

type storedStarter struct {
	ID string `json:"id"`
	// Name is always empty, since a name may change or be erased.
	Name string `json:"name"`
}

type storedRating struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

func matchOf(outcome *table.Outcome, seat engine.Seat) storedMatch {
	match := storedMatch{
		Code: outcome.Code, Ended: outcome.Ended.UnixMilli(), Preset: outcome.Match.Rules.Preset, Seat: seat,
		Score: outcome.Match.Score, Winner: outcome.Match.Winner, Ending: string(outcome.Ending), Deals: new(len(outcome.Sheet)),
	}
	for i, starter := range outcome.Starters {
		if starter.ID != "" {
			match.Players[i] = &storedStarter{ID: starter.ID}
		}
	}
	return match
}

func (m *storedMatch) people() (ids []string) {
	for _, who := range m.Players {
		if who != nil {
			ids = append(ids, who.ID)
		}
	}
	return ids
}

func (m *storedMatch) has(player string) bool { return slices.Contains(m.people(), player) }

func (m *storedMatch) shown(names map[string]string) protocol.PastMatch {
	past := protocol.PastMatch{
		Code: m.Code, Ended: m.Ended, Preset: m.Preset, Seat: m.Seat, Score: m.Score, Winner: m.Winner,
		Ending: protocol.Ending(m.Ending), Deals: m.Deals, Rating: m.Rating.shown(),
	}
	// Where the row has no count, a concession with no points on either side is taken to have come before the first score.
	if m.Deals == nil && past.Ending == protocol.Conceded && m.noPoints() {
		past.Deals = new(0)
	}
	for i, who := range m.Players {
		if who != nil {
			past.Players[i] = &protocol.Player{ID: who.ID, Name: names[who.ID]}
		}
	}
	return past
}

func (m *storedMatch) noPoints() bool {
	sides := slices.Concat(engine.Rules{Partners: true}.Sides(), engine.Rules{}.Sides())
	return !slices.ContainsFunc(sides, func(side engine.Side) bool { return m.Score.Of(side) != 0 })
}

func (r *storedRating) shown() *protocol.RatingChange {
	if r == nil {
		return nil
	}
	return &protocol.RatingChange{Before: r.Before, After: r.After}
}
