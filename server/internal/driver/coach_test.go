package driver

import (
	"reflect"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func finish[Answer any](job Job, haste int) Answer {
	for !job.Done() {
		job.Step(haste)
	}
	return job.Answer().(Answer)
}

func TestAReviewReadsTheSameEachTimeAndMarksABlunderDown(t *testing.T) {
	const haste = mostHaste
	steps := thumbSteps(t, 1)
	sound := finish[protocol.Review](NewReview(steps), haste)
	if again := finish[protocol.Review](NewReview(steps), haste); !reflect.DeepEqual(sound, again) {
		t.Errorf("got\n%+v, and then\n%+v", sound, again)
	}
	if sound.Bidding.Count != 1 || sound.Play.Count != len(sound.Decisions)-1 || sound.Play.Count < 3 || sound.Play.Sum < 50*sound.Play.Count {
		t.Errorf("%d decisions got the marks %+v", len(sound.Decisions), sound.Figures)
	}
	rash := finish[protocol.Review](NewReview([]table.Step{{Position: steps[0].Position, Move: engine.BidMove(13)}}), haste)
	if len(rash.Findings) != 1 || rash.Findings[0].Points != rash.Decisions[0].Lost || rash.Figures != (protocol.Figures{Bidding: protocol.Marks{Count: 1}}) {
		t.Errorf("a bid of 13 got %+v and %+v", rash.Findings, rash.Figures)
	}
}

func TestTheChancesRunFromEvenToTheResult(t *testing.T) {
	d := startDevice(t)
	for d.table.Phase() != protocol.Finished {
		d.step()
	}
	for _, seat := range []engine.Seat{engine.South, engine.West} {
		job, err := NewChances(&d.table, seat)
		d.check(err)
		moments := finish[protocol.Chances](job, bot.FullHaste).Moments
		end := map[engine.Side]int{"": 50, d.table.Rules().SideOf(seat): 100}[d.table.Outcome().Match.Winner]
		first, last := moments[0], moments[len(moments)-1]
		if len(moments) != 1+2*14 || first != (protocol.Chance{Percent: 50}) || last.Deal != 2 || last.Trick != 13 || last.Percent != end {
			t.Errorf("%s's chances end in %d, but are %v", seat, end, moments)
		}
	}
}

func TestEachDealsGreatestSwingIsATurningPointIfItIsGreat(t *testing.T) {
	job := &Chances{moments: []protocol.Chance{
		{Percent: 50}, {Deal: 1, Percent: 60}, {Deal: 1, Trick: 1, Percent: 40}, {Deal: 2, Percent: 45}, {Deal: 3, Percent: 55},
	}}
	turns := slices.DeleteFunc(finish[protocol.Chances](job, 0).Moments, func(c protocol.Chance) bool { return !c.Turning })
	if len(turns) != 2 || turns[0].Percent != 40 || turns[1].Percent != 55 {
		t.Errorf("got %+v", turns)
	}
}
