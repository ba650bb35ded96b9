package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// credited says that everyone's statistics hold the match.
type credited struct {
	Ratings engine.BySeat[*ratingChange] `json:"ratings,omitzero"`
}

func (f credited) apply(t *Table) error {
	t.credited, t.ratings = true, f.Ratings
	return nil
}

// An Outcome is a finished table, as statistics, ratings and its parent need it.
type Outcome struct {
	Code     string
	Created  time.Time
	Ended    time.Time
	Match    engine.Match
	Sheet    []protocol.ScoredDeal
	Rated    bool
	Ending   protocol.Ending
	Conceded engine.Side
	// Starters are whoever began the match in each seat, so that walking out dodges no loss.
	// A bot has no ID, nor has someone whom a rematch seated and who never came.
	Starters engine.BySeat[Person]
	// Absent has the seats where a bot played at the end for the person who began there.
	Absent []engine.Seat
	// Parent is zero if the table has none.
	Parent Parent
	// InStatistics is false if the match is not to be credited to its starters.
	InStatistics bool
}

// Outcome returns what is to be credited and reported.
func (t *Table) Outcome() Outcome {
	outcome := Outcome{Code: t.code, Ended: t.ended, Match: t.match, Sheet: t.sheet, Rated: t.rated, Ending: protocol.Ending(t.ending), Conceded: t.concededSide()}
	outcome.Created = t.created
	outcome.Parent, outcome.InStatistics = t.parent, t.kind.countsInStatistics()
	for _, seat := range engine.Seats() {
		starter, now := t.starters[seat], t.seats[seat]
		came := !starter.Carried || now.Player == starter.Player && now.arrived()
		if starter.person() && !now.present() {
			outcome.Absent = append(outcome.Absent, seat)
		}
		if came {
			outcome.Starters[seat] = Person{starter.Player, starter.Skill}
		}
	}
	return outcome
}

// Credited notes that the outcome is in everyone's statistics.
func (c *Change) Credited(ratings engine.BySeat[*protocol.RatingChange]) {
	if !c.counts() || c.credited {
		return
	}
	var f credited
	for seat, change := range ratings {
		if change != nil {
			f.Ratings[seat] = &ratingChange{change.Before, change.After}
		}
	}
	c.add(f)
}

// ratingChanges leaves out the change of someone whose seat another has taken, which would pass for theirs.
func (t *Table) ratingChanges() (shown engine.BySeat[*protocol.RatingChange]) {
	for seat, change := range t.ratings {
		if change != nil && t.seats[seat].Player == t.starters[seat].Player {
			shown[seat] = &protocol.RatingChange{Before: change.Before, After: change.After}
		}
	}
	return shown
}
