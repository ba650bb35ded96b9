package driver

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const mostFindings = 5

// Hint returns the coach's advice for a position from [table.Table.HintPosition].
func Hint(position *engine.Position, seed uint64, haste int) protocol.Hint {
	coach := bot.Bot{Level: bot.Strong, Seed: seed, Haste: haste}
	return hintOf(coach.Advise(position))
}

func hintOf(move engine.Move, reason bot.Reason) protocol.Hint {
	return protocol.Hint{Choice: protocol.ChoiceOf(move), Reason: string(reason), Text: reason.Text()}
}

// A Review judges a seat's moves in a finished deal one at a time, so that other work can come between.
type Review struct {
	steps    []table.Step
	judged   int
	findings []protocol.Finding
}

// NewReview begins the review of steps from [table.Table.Steps].
func NewReview(steps []table.Step) *Review {
	return &Review{steps: steps, findings: []protocol.Finding{}}
}

// Done reports whether every move has been judged.
func (r *Review) Done() bool { return r.judged == len(r.steps) }

// JudgeNext judges one more move.
func (r *Review) JudgeNext(haste int) {
	step := &r.steps[r.judged]
	// The seed is fixed, so that a review reads the same each time. At full haste the coach would find nothing.
	coach := bot.Bot{Level: bot.Strong, Seed: uint64(r.judged), Haste: min(haste, bot.FullHaste-1), ForPoints: step.ForPoints}
	r.judged++
	advice, costly := coach.Judge(&step.Position, step.Move)
	if !costly {
		return
	}
	finding := protocol.Finding{Made: protocol.ChoiceOf(step.Move), Better: hintOf(advice.Better, advice.Reason), Points: advice.Points}
	if step.Move.Kind == engine.MovePlay {
		finding.Play = len(step.Position.Plays()) + 1
	}
	r.findings = append(r.findings, finding)
}

// Result returns the costliest moves, the worst first.
func (r *Review) Result() protocol.Review {
	slices.SortStableFunc(r.findings, func(a, b protocol.Finding) int { return b.Points - a.Points })
	return protocol.Review{Findings: r.findings[:min(len(r.findings), mostFindings)]}
}
