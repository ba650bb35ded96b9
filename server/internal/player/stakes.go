package player

import (
	"context"
	"math"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
)

// meetingsCount is how long a rated match with someone lowers the weight of the next against them.
const meetingsCount = 24 * time.Hour

// skillAfter returns a player's skill after a rated match in that seat.
func (r Roster) skillAfter(ctx context.Context, p *Profile, outcome *table.Outcome, seat engine.Seat) (table.Skill, error) {
	meetings, err := r.meetings(ctx, p.ID, outcome, seat)
	weight := math.Pow(0.5, float64(meetings))
	// The match is judged by the skills that it began with. Others may have been credited since.
	began, after := outcome.Starters[seat].Skill, skillsAfter(outcome)[seat]
	return table.Skill{
		Mu:    p.Skill.Mu + weight*(after.Mu-began.Mu),
		Sigma: weight*after.Sigma + (1-weight)*p.Skill.Sigma,
	}, err
}

// meetings counts the player's recent rated matches with whichever of these opponents was in most of them, on either side.
// It reads the history, which every release writes, so the profile holds nothing that an older server would drop.
func (r Roster) meetings(ctx context.Context, id string, outcome *table.Outcome, seat engine.Seat) (int, error) {
	recent, err := r.matchesSince(ctx, id, outcome.Ended.Add(-meetingsCount).UnixMilli())
	most := 0
	for _, other := range engine.Seats() {
		opponent := outcome.Starters[other].ID
		if opponent == "" || outcome.Match.Rules.SideOf(seat).Has(other) {
			continue
		}
		met := 0
		for _, match := range recent {
			if match.Rating != nil && match.has(opponent) {
				met++
			}
		}
		most = max(most, met)
	}
	return most, err
}

func skillsAfter(outcome *table.Outcome) (skills engine.BySeat[table.Skill]) {
	sides := outcome.Match.Rules.Sides()
	teams := make([]team, len(sides))
	for i, side := range sides {
		for _, rival := range sides {
			if finishOrder(outcome, rival) > finishOrder(outcome, side) {
				teams[i].rank++
			}
		}
	}
	// Sides take turns round the table, so a seat's number tells both its side and its place in it.
	for seat, starter := range outcome.Starters {
		side := &teams[seat%len(sides)]
		side.skills = append(side.skills, table.Skill{Mu: starter.Skill.Mu, Sigma: math.Hypot(starter.Skill.Sigma, tau)})
	}
	after := rate(teams)
	for seat := range skills {
		skills[seat] = after[seat%len(sides)][seat/len(sides)]
	}
	return skills
}

// finishOrder is higher for a side that finished better: the winner, the rest by score, and last whoever conceded.
func finishOrder(outcome *table.Outcome, side engine.Side) int {
	switch side {
	case outcome.Match.Winner:
		return math.MaxInt
	case outcome.Conceded:
		return math.MinInt
	default:
		return outcome.Match.Score.Of(side)
	}
}
