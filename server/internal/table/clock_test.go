package table

import (
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestWhenAClockRunsOutABotCoversUntilThePersonIsBack(t *testing.T) {
	s := match(t, protocol.Setup{TurnSeconds: new(30)}, "ben")
	s.playUntilTurnOf("ben")
	s.want("clock", s.dueIn(), 30*time.Second)
	s.meetDeadline()
	turn, _ := s.BotTurn()
	s.want("away", s.view().Seats[engine.North].Away, true)
	s.want("the bot knows that it covers", turn.Covering, true)
	s.meetDeadline()
	s.playUntilTurnOf("ben")
	s.want("task on the next turn", s.task(), MoveBot)

	turn, _ = s.BotTurn()
	s.ok(s.do("ben", protocol.Back))
	s.want("task once back", s.task(), RunOut)
	entries := len(s.log)
	s.ok(s.change(func(c *Change) error { return c.PlayBot(&turn, firstLegal(turn.Position)) }))
	s.want("entries after the bot's late move", len(s.log), entries)
}

func TestAMoveTakesTheSeatBack(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.playUntilTurnOf("ben")
	s.ok(s.do("ben", protocol.Cover))
	s.ok(s.send(s.nextMove()))
	s.want("away", s.view().Seats[engine.North].Away, false)
}

func TestWithNoClockTheOthersMayAskForCoverAfterAMinute(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat")
	s.playUntilTurnOf("ben")
	s.now = s.now.Add(59 * time.Second)
	s.want("coverIn", *s.view().Turn.CoverIn, int64(1000))
	s.refused(s.do("cat", protocol.Cover, engine.North), protocol.TooSoon)
	s.now = s.now.Add(time.Second)
	s.refused(s.do("eve", protocol.Cover, engine.North), protocol.NotSeated)
	s.refused(s.do("cat", protocol.Cover, engine.South), protocol.TooSoon)
	s.ok(s.do("cat", protocol.Cover, engine.North))
	s.want("task", s.task(), MoveBot)
}

func TestAMatchAgainstBotsWaitsWhileItsPersonIsAway(t *testing.T) {
	s := match(t, protocol.Setup{TurnSeconds: new(5)})
	s.playUntilTurnOf("ann")
	turn := s.turn
	s.meetDeadline()
	s.meetDeadline()
	s.want("turn after the bot has made the late move", s.turn, turn+1)
	s.want("paused", *s.view().Paused, protocol.PausedAway)
	s.want("task", s.task(), Expire)
	s.want("kept for", s.dueIn(), 90*day)
	s.ok(s.do("ann", protocol.Back))
	s.want("task", s.task(), MoveBot)
}

func TestARatedMatchPausesTenMinutesAndThenBotsFinishIt(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.meetDeadline()
	s.ok(s.do("ann", protocol.Cover))
	s.ok(s.do("ben", protocol.Cover))
	s.want("pause", s.dueIn(), 10*time.Minute)
	for !s.finished() {
		s.meetDeadline()
	}
	s.want("ending", s.ending, playedOut)
}

func TestDowntimeCostsNobodyTheirTurn(t *testing.T) {
	for clock, want := range map[int]time.Duration{30: 30 * time.Second, 600: time.Minute} {
		s := match(t, protocol.Setup{TurnSeconds: &clock})
		s.playUntilTurnOf("ann")
		s.now = s.now.Add(time.Duration(clock-2) * time.Second)
		resumed := s.now
		excuseAndTick := func(c *Change) error { c.Excuse(resumed); c.Tick(); return nil }
		s.now = s.now.Add(2 * time.Second)
		s.ok(s.change(excuseAndTick))
		s.want("time left", s.dueIn(), want-2*time.Second)
		s.now = resumed.Add(want)
		s.ok(s.change(excuseAndTick))
		s.want("away after a whole turn", s.view().Seats[engine.South].Away, true)
	}
}

func TestSteppingAwayAndBackGainsNoTime(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.playUntilTurnOf("ann")
	s.meetDeadline()
	s.ok(s.do("ann", protocol.Back))
	s.want("clock after coming back ahead of the bot", s.dueIn(), 30*time.Second)
	s.now = s.now.Add(20 * time.Second)
	s.ok(s.do("ann", protocol.Cover))
	s.ok(s.do("ann", protocol.Back))
	s.want("clock after doing it again", s.dueIn(), 10*time.Second)

	s.step()
	s.playUntilTurnOf("ann")
	s.now = s.now.Add(20 * time.Second)
	s.ok(s.do("ben", protocol.Cover))
	s.ok(s.do("ann", protocol.Cover))
	s.now = s.now.Add(9 * time.Minute)
	s.ok(s.do("ann", protocol.Back))
	s.want("clock after a pause", s.dueIn(), 10*time.Second)
	s.ok(s.do("ann", protocol.Cover))
	s.want("what is left of the rated pause", s.dueIn(), time.Minute)
}
