package table

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

func TestASideConcedesWhenItsPeopleAgree(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat")
	s.ok(s.do("ann", protocol.Concede))
	s.ok(s.do("cat", protocol.PlayOn))
	s.want("offers after an opponent's no", s.view().Conceding, []engine.Seat{engine.South})
	s.ok(s.do("ben", protocol.PlayOn))
	s.ok(s.do("ben", protocol.Concede))
	s.want("finished on one offer", s.finished(), false)
	s.ok(s.do("ann", protocol.Concede))
	s.want("winner", s.view().Winner, engine.EastWest)
	s.want("task", s.task(), Credit)
	s.want("deals in the record", len(s.Record(nil).Deals), 0)
}

func TestOnlyAnUnratedMatchAgainstBotsCanBeThrownAway(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.refused(s.do("ann", protocol.Discard), protocol.OthersPlaying)
	s.ok(s.do("ben", protocol.Stand))
	s.refused(s.do("ben", protocol.Discard), protocol.NotSeated)
	s.ok(s.do("ann", protocol.Discard))
	s.want("task", s.task(), Expire)

	s = quickRoom(t, newcomers("ann", "ben")...)
	s.meetDeadline()
	s.ok(s.do("ben", protocol.Stand))
	s.refused(s.do("ann", protocol.Discard), protocol.MatchRated)
}

func TestAMatchCountsForWhoeverBeganIt(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.meetDeadline()
	seat, _ := s.SeatOf("ben")
	s.ok(s.do("ben", protocol.Stand))
	s.ok(s.do("eve", protocol.Sit, seat))
	s.playUntilTurnOf("eve")
	s.want("starter", s.Outcome().Starters[seat], Person{"ben", NewSkill})
}

func TestARematchKeepsSeatsAndTallyAndDealsAfresh(t *testing.T) {
	old := match(t, deals(1), "ben")
	old.refused(old.CheckRematch("ben"), protocol.Forbidden)
	old.ok(old.do("ann", protocol.Concede))
	old.ok(old.do("ben", protocol.Concede))
	old.refused(old.CheckRematch("eve"), protocol.NotSeated)

	s := blank(t)
	s.ok(s.change(func(c *Change) error { c.OpenRematch(old.Table, "ben", nil, shuffle.Hash{9}); return nil }))
	view := s.view()
	s.want("players", s.players(), old.players())
	s.want("rules", view.Rules.Rules, old.match.Rules)
	s.want("evening, and wins of North and East", []int{view.Evening, view.Seats[engine.North].Wins, view.Seats[engine.East].Wins}, []int{1, 0, 1})
	s.want("same commitment", view.Proof.Commitment == old.view().Proof.Commitment, false)
}

func TestARematchCountsOnlyForThoseWhoCame(t *testing.T) {
	old := match(t, deals(1), "ben", "cat", "dan")
	old.playUntil(func() bool { return old.finished() })
	s := blank(t)
	s.ok(s.change(func(c *Change) error { c.OpenRematch(old.Table, "ann", nil, shuffle.Hash{9}); return nil }))
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.remove("dan"))
	s.playUntil(func() bool {
		if _, waits := s.awaited(); waits && s.deal.Turn() == engine.East {
			s.now = s.now.Add(policy.Patience)
			s.ok(s.do("ann", protocol.Cover, engine.East))
		}
		return s.finished()
	})
	var counted engine.BySeat[string]
	for seat, starter := range s.Outcome().Starters {
		counted[seat] = starter.ID
	}
	s.want("counted for", counted, engine.BySeat[string]{engine.North: "ben", engine.South: "ann"})
}

func TestADayAfterItIsCreditedAMatchIsOneEntryThatReadsTheSame(t *testing.T) {
	s := match(t, deals(2), "ben")
	s.playUntil(func() bool { return s.credited })
	describe := func(s *scene) string {
		replay, err := s.Replayed(nil, "ben")
		s.ok(err)
		view := s.view().Table
		view.Dealer = nil
		text, err := json.Marshal([]any{s.Record(nil), replay, view, s.Index(), fmt.Sprint(s.Outcome())})
		s.ok(err)
		return string(text)
	}
	before := describe(s)
	s.want("archived in", s.dueIn(), day)
	s.meetDeadline()

	alone := blank(t)
	read, err := alone.Replay(s.log[len(s.log)-1])
	s.ok(err)
	alone.Table = &read.Table
	s.want("replaces the log", read.Replaces(), true)
	s.want("the match", describe(alone), before)
	s.want("deleted in", s.dueIn(), 364*day)
}

func TestTheRecordProvesItsShuffleWithEachPersonsFirstBytes(t *testing.T) {
	const first, second = "000102030405060708090a0b0c0d0e0f", "ffffffffffffffffffffffffffffffff"
	s := waitingRoom(t, deals(2), "ben")
	s.refused(s.send("ann", protocol.Command{Type: protocol.Entropy, Bytes: "00"}), protocol.BadMessage)
	s.ok(s.send("ann", protocol.Command{Type: protocol.Entropy, Bytes: first}))
	s.ok(s.send("ann", protocol.Command{Type: protocol.Entropy, Bytes: second}))
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.send("ben", protocol.Command{Type: protocol.Entropy, Bytes: second}))
	s.playUntil(func() bool { return s.finished() })

	record := s.Record(nil)
	_, err := record.Score()
	s.ok(err)
	used := func(deal int, seat engine.Seat) string { return hex(record.Deals[deal].Proof.Entropy[seat]) }
	s.want("bytes", []string{used(0, engine.South), used(0, engine.North), used(1, engine.North), used(1, engine.East)}, []string{first, "", second, ""})
}
