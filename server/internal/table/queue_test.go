package table

import (
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestSomeoneWhoHasGoneFromTheQueueIsNotDealtInOrRated(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.offline["ann"] = s.now
	s.meetDeadline()
	s.want("players", s.players(), engine.BySeat[string]{engine.North: "ben"})
	s.want("running, rated", []bool{s.running(), s.rated}, []bool{true, false})
	s.want("ann is told", s.lossesOf("ann"), []string{"seat absent"})
}

func TestAQueueFromWhichAllHaveGoneNeverStarts(t *testing.T) {
	s := quickRoom(t, newcomers("ann")...)
	s.offline["ann"] = s.now
	s.meetDeadline()
	s.want("phase and task", []any{s.Phase(), s.task()}, []any{protocol.Waiting, Expire})
}

func TestAPhoneThatSleepsAsTheCountdownEndsKeepsItsPlace(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.wait(14 * time.Second)
	s.offline["ann"] = s.now
	s.meetDeadline()
	s.want("the start is put off by", *s.view().Quick.StartsIn, int64(4_000))
	delete(s.offline, "ann")
	s.meetDeadline()
	s.want("rated, with both", s.rated, true)
}

func TestComingAndGoingPutsAStartOffOnlySoFar(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	due := s.now.Add(policy.FillAfter)
	for s.waiting() {
		s.offline["ann"] = s.now.Add(s.dueIn())
		s.meetDeadline()
	}
	s.want("delay", s.now.Sub(due), longestDelay)
	s.want("players", s.players(), engine.BySeat[string]{engine.North: "ben"})
}

func TestAFullQueueGivesTheSeatOfSomeoneGoneToTheNextStranger(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben", "cat")...)
	s.offline["ann"] = s.now
	s.wait(goneAfter)
	s.ok(s.change(func(c *Change) error { return c.JoinQuick(newcomers("dan")) }))
	s.meetDeadline()
	s.want("waiting, and listed", []bool{s.waiting(), s.inList(QuickList("classic"))}, []bool{true, true})
	s.want("ann's claim", s.Index().Claims, []string{"seat/ben", "seat/cat", "seat/dan"})
}

func TestStartNowDoesNotWaitForTheVoteOfSomeoneGone(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.offline["ann"] = s.now
	s.wait(time.Second)
	s.ok(s.do("ben", protocol.Start))
	s.wait(goneAfter - 2*time.Second)
	s.want("phase while ann may be back", s.Phase(), protocol.Waiting)
	s.wait(time.Second)
	s.want("players", s.players(), engine.BySeat[string]{engine.North: "ben"})
	s.want("running, rated", []bool{s.running(), s.rated}, []bool{true, false})
}

func TestTheVoteOfSomeoneGoneDoesNotDealThemIn(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.ok(s.do("ann", protocol.Start))
	s.offline["ann"] = s.now
	s.wait(goneAfter)
	s.want("phase without ben's vote", s.Phase(), protocol.Waiting)
	s.ok(s.do("ben", protocol.Start))
	s.want("players", s.players(), engine.BySeat[string]{engine.North: "ben"})
}

func TestAQueueThatIsClosedLateAfterDowntimeGivesItsPeopleTimeToReconnect(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.now = s.now.Add(policy.FillAfter + time.Minute)
	s.offline["ann"] = s.now
	s.meetDeadline()
	s.want("the start is put off by", s.dueIn(), goneAfter)
	delete(s.offline, "ann")
	s.meetDeadline()
	s.want("rated, with both", s.rated, true)
}
