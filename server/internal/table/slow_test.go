package table

import (
	"bytes"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func onClockOf(seconds int) protocol.Setup { return protocol.Setup{TurnSeconds: &seconds} }

// miss lets Ann's next turn run out, and a bot play it. It reports whether the bot has kept her seat.
func (s *scene) miss() (away bool) {
	s.t.Helper()
	s.playUntilTurnOf("ann")
	for turn := s.turn; s.turn == turn; {
		s.meetDeadline()
	}
	return s.seats[engine.South].Away
}

func TestAtALongClockOnlyTheThirdMissedTurnInARowHandsTheSeatToABot(t *testing.T) {
	s := match(t, onClockOf(3600), "ben")
	s.want("away after one and two", []bool{s.miss(), s.miss()}, []bool{false, false})
	s.want("the host", s.host, "ann")
	s.playUntilTurnOf("ann")
	s.want("her next clock", s.dueIn().Seconds(), 3600.0)
	s.step()
	s.want("away after her own move", []bool{s.miss(), s.miss(), s.miss()}, []bool{false, false, true})
	s.want("the host", s.host, "ben")
	s.ok(s.do("ann", protocol.Back))
	s.want("away after she is back", s.miss(), false)
	for _, entry := range s.log {
		s.want("the first release reads "+string(entry), bytes.HasPrefix(entry, []byte(`{"v":1,`)), true)
	}
}

func TestAMissedTurnStillHandsTheSeatOverAtAShortClockAndSteppingAwayDoesAtAny(t *testing.T) {
	s := match(t, onClockOf(120), "ben")
	s.want("away at a short clock", s.miss(), true)

	s = match(t, onClockOf(3600), "ben")
	s.miss()
	s.ok(s.do("ann", protocol.Cover))
	s.playUntil(func() bool { return s.match.Deals == 1 })
	s.want("away by her own wish", s.seats[engine.South].Away, true)
}

func TestSomeoneAloneWithBotsAtALongClockMissesOneMoveOnly(t *testing.T) {
	s := match(t, onClockOf(86400))
	s.want("away", s.miss(), false)
	s.want("the pause", s.pause(), protocol.Pause(""))
}

func TestAMatchIsSlowWithALongClockOrWithNoneAndOtherPeople(t *testing.T) {
	s := match(t, onClockOf(0))
	s.want("no clock, alone", s.Slow(), false)
	s.want("no clock, together", match(t, onClockOf(0), "ben").Slow(), true)
	s.want("a short clock", match(t, onClockOf(120), "ben").Slow(), false)
	s.want("a long clock", match(t, onClockOf(300)).Slow(), true)
}
