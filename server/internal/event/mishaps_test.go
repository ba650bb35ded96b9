package event

import (
	"testing"

	"github.com/spades/spades/server/protocol"
)

func TestAScoreGivenToAVoidTableIsComparedWithFinalLeads(t *testing.T) {
	n := newNight(t, `{"partners":"fixed","rounds":1,"deals":2,"duplicate":true}`, letters("abcdefgh")...)
	n.start()
	n.finish(1, 10, 200)
	n.do(n.Learn(Tended{News: []News{{Slot{1, 2}, "T2", Lost()}}}), nil)
	n.do(n.Correct("org", Slot{1, 2}, tallyOf([2]int{100, 0}), n.now))
	n.want("match points of a lead of 100 against one of 200", n.Current().matchPoints(1), [2]int{0, 100})
	n.do(n.Correct("org", Slot{1, 2}, tallyOf([2]int{300, 0}), n.now))
	n.want("leads after a second correction", n.Current().Tables[1].Result.Leads, []int{300, 300})
}

func TestWhoeverLeavesAndEntersAgainIsSeatedFromTheNextRound(t *testing.T) {
	n := newNight(t, `{}`, letters("abcd")...)
	seated := func() bool { return n.View("E").Own("a", n.now).Seated }
	open := func() { n.do(n.Learn(Tended{News: []News{{Slot: Slot{len(n.Rounds), 1}, Code: "T1"}}}), nil) }
	n.start()
	open()
	n.do(n.SetStatus("a", "a", protocol.EntrantLeft))
	n.do(n.Enter("a", ""))
	n.want("seated in the round that they left", seated(), false)
	n.want("whom the table is to expel", n.Chores("E", true)[0].Expel, letters("a"))
	n.finish(1, 50)
	n.start()
	open()
	n.want("seated in the next", seated(), true)
}
