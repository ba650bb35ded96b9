package table

import (
	"bytes"
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

func TestAClaimPlaysTheRestOutForAllToSee(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat", "dan")
	var who string
	var before protocol.View
	s.playUntil(func() bool {
		if _, waits := s.awaited(); !waits {
			return false
		}
		who, _ = s.nextMove()
		before = s.viewOf(who)
		if !before.MayClaim {
			s.refused(s.send(who, protocol.Command{Type: protocol.Claim, Turn: new(s.turn)}), protocol.Forbidden)
		}
		return before.MayClaim && len(before.Hand) > 1
	})
	s.refused(s.send(who, protocol.Command{Type: protocol.Claim, Turn: new(s.turn - 1)}), protocol.StaleTurn)
	claim := protocol.Command{Type: protocol.Claim, ID: "x", Turn: new(s.turn)}
	s.ok(s.send(who, claim))
	s.ok(s.send(who, claim))

	seat, left, after := *before.You, len(before.Hand), s.view()
	s.want("tricks", after.Tricks[seat], before.Tricks[seat]+left)
	s.want("deals scored", len(after.Sheet), len(before.Sheet)+1)
	replay, err := s.Replayed(nil, "")
	s.ok(err)
	s.want("the claim", after.Claim, &protocol.ClaimedTricks{By: seat, Tricks: replay.Deals[len(replay.Deals)-1].Tricks[13-left:]})
	s.want("the break", s.dueIn(), 6*time.Second+time.Duration(left)*700*time.Millisecond)
	s.want("the first release can read it", bytes.HasPrefix(s.log[len(s.log)-1], []byte(`{"v":1`)), true)
	_, err = s.Record(nil).Score()
	s.ok(err)
	s.meetDeadline()
	s.want("the claim in the next deal", s.view().Claim, (*protocol.ClaimedTricks)(nil))
}
