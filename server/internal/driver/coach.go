package driver

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/coach"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	mostFindings = 5
	// reviewHaste gives each decision of a review half the work that a hint is weighed with, at most.
	reviewHaste = 1
	// mostHaste is the most that a review is hurried. Past it, noise would hide mistakes and flatter the figures.
	mostHaste = 3
)

// Hint returns the coach's advice for a position from [table.Table.HintPosition].
func Hint(position *engine.Position, seed uint64, haste int) protocol.Hint {
	return coach.Hint(bot.Bot{Level: bot.Strong, Seed: seed, Haste: haste}, position)
}

// A Job is work of the coach's that is done in short steps, so that other work can come between.
type Job interface {
	Done() bool
	// Step does one more. Each step of haste halves its work, down to some least.
	Step(haste int)
	// Answer returns what goes on the wire, once it is done.
	Answer() any
}

// A Review judges a seat's moves in a finished deal, one a step.
type Review struct {
	steps     []table.Step
	judged    int
	decisions []protocol.Decision
}

// NewReview begins the review of steps from [table.Table.Steps].
func NewReview(steps []table.Step) *Review {
	return &Review{steps: steps, decisions: []protocol.Decision{}}
}

// Done reports whether every move has been judged.
func (r *Review) Done() bool { return r.judged == len(r.steps) }

// Step judges one more move.
func (r *Review) Step(haste int) {
	step := &r.steps[r.judged]
	// The seed is fixed, so that a review reads the same each time that it is made in the same haste.
	judge := bot.Bot{Level: bot.Strong, Seed: uint64(r.judged), Haste: reviewHaste + min(haste, mostHaste), ForPoints: step.ForPoints}
	r.judged++
	if decision, chose := coach.Judge(judge, &step.Position, step.Move); chose {
		r.decisions = append(r.decisions, decision)
	}
}

// Answer returns the [protocol.Review].
func (r *Review) Answer() any {
	review := protocol.Review{Findings: []protocol.Finding{}, Decisions: r.decisions}
	for _, d := range r.decisions {
		if d.Mistake {
			review.Findings = append(review.Findings, protocol.Finding{Play: d.Play, Made: d.Made, Better: d.Best, Points: d.Lost})
		}
		if d.Play == 0 {
			mark(&review.Bidding, &d, bidHalfMarks)
		} else {
			mark(&review.Play, &d, cardHalfMarks)
		}
	}
	slices.SortStableFunc(review.Findings, func(a, b protocol.Finding) int { return b.Points - a.Points })
	review.Findings = review.Findings[:min(len(review.Findings), mostFindings)]
	return review
}

// A decision's mark is 100, halved for each time that it gives away so many points.
const bidHalfMarks, cardHalfMarks = 12, 3

// mark adds a decision's mark. A move that cannot be told from the best gives nothing away.
func mark(marks *protocol.Marks, d *protocol.Decision, halfMarks float64) {
	lost := float64(d.Lost)
	if d.Good {
		lost = 0
	}
	marks.Sum += int(math.Round(100 * math.Exp2(-lost/halfMarks)))
	marks.Count++
}
