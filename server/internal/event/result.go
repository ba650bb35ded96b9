package event

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Result is how a table ended.
type Result struct {
	// Void is true of a table that was closed, lost, or ended before a deal was done. It counts for nobody.
	Void bool `json:"void,omitempty"`
	// Awarded is true of a score that an organiser gave to a void table.
	Awarded bool `json:"awarded,omitempty"`
	// Score is that of North and South, and then of East and West.
	Score  [2]int      `json:"score"`
	Winner engine.Side `json:"winner,omitempty"`
	// Leads has the lead of North and South after each deal.
	Leads []int `json:"leads,omitempty"`
	// Absent has the seats that a bot played at the end, for whoever began there.
	Absent []engine.Seat `json:"absent,omitempty"`
}

// Lost is the result of a table that is damaged or deleted.
func Lost() *Result { return &Result{Void: true} }

// ResultOf returns what an event keeps of a finished table.
func ResultOf(outcome table.Outcome) *Result {
	if outcome.Ending != protocol.PlayedOut || len(outcome.Sheet) == 0 {
		return Lost()
	}
	result := &Result{Score: scoreOf(outcome.Match.Score), Winner: outcome.Match.Winner, Absent: outcome.Absent}
	for _, deal := range outcome.Sheet {
		var score engine.Tally
		for _, line := range deal.Lines {
			score = score.With(line.Side, line.Score)
		}
		result.Leads = append(result.Leads, score.Of(sides[0])-score.Of(sides[1]))
	}
	return result
}

func scoreOf(tally engine.Tally) [2]int { return [2]int{tally.Of(sides[0]), tally.Of(sides[1])} }

func tallyOf(score [2]int) engine.Tally {
	return engine.Tally{}.With(sides[0], score[0]).With(sides[1], score[1])
}

func (r *Result) counts() bool { return r != nil && !r.Void }

// corrected returns the result with another final score.
func (r *Result) corrected(score [2]int) *Result {
	lead := score[0] - score[1]
	after := &Result{Score: score, Leads: append(slices.Clone(r.Leads[:max(len(r.Leads)-1, 0)]), lead)}
	if lead > 0 {
		after.Winner = sides[0]
	} else if lead < 0 {
		after.Winner = sides[1]
	}
	return after
}
