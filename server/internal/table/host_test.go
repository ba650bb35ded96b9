package table

import (
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestEveryHostPowerIsRefusedToOthers(t *testing.T) {
	waiting := func() *scene { return waitingRoom(t, protocol.Setup{}, "ben") }
	running := func() *scene {
		s := match(t, protocol.Setup{}, "ben")
		s.ok(s.do("eve", protocol.Sit))
		return s
	}
	paused := func() *scene {
		s := running()
		s.ok(s.do("ann", protocol.PauseMatch))
		return s
	}
	for _, power := range []struct {
		at  func() *scene
		cmd protocol.Command
	}{
		{waiting, protocol.Command{Type: protocol.Start}},
		{waiting, protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Public: new(true)}}},
		{waiting, protocol.Command{Type: protocol.Arrange, Player: "ben", Seat: new(engine.East)}},
		{waiting, protocol.Command{Type: protocol.AddBot, Seat: new(engine.East)}},
		{waiting, protocol.Command{Type: protocol.Remove, Seat: new(engine.North), Player: "ben"}},
		{running, protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Spectators: new(false)}}},
		{running, protocol.Command{Type: protocol.Admit, Player: "eve"}},
		{running, protocol.Command{Type: protocol.Decline, Player: "eve"}},
		{running, protocol.Command{Type: protocol.PauseMatch}},
		{paused, protocol.Command{Type: protocol.ResumeMatch}},
	} {
		s := power.at()
		entries := len(s.log)
		for _, other := range []string{"ben", "eve"} {
			s.refused(s.send(other, power.cmd), protocol.HostOnly)
		}
		s.refused(s.send("", power.cmd), protocol.Unauthorized)
		s.ok(s.send("ann", power.cmd))
		s.want("entries after "+string(power.cmd.Type), len(s.log), entries+1)
	}
	s := waiting()
	_, _, err := s.Party("ben")
	s.refused(err, protocol.HostOnly)
}

func TestTheHostArrangesPeopleAndBots(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{}, "ben", "cat")
	s.ok(s.send("ann", protocol.Command{Type: protocol.Arrange, Player: "cat", Seat: new(engine.North)}))
	s.ok(s.send("ann", protocol.Command{Type: protocol.AddBot, Level: protocol.Strong}))
	s.want("players", s.players(), engine.BySeat[string]{"cat", "ben", "ann", ""})
	s.want("West", *s.view().Seats[engine.West].Bot, protocol.Strong)
	s.refused(s.do("ann", protocol.AddBot, engine.East), protocol.SeatTaken)
	s.refused(s.send("ann", protocol.Command{Type: protocol.AddBot, Level: "perfect"}), protocol.BadMessage)
	s.ok(s.do("dan", protocol.Sit))
	s.refused(s.do("eve", protocol.Sit), protocol.TableFull)
}

func TestSettingsAreCheckedAndFixedAtTheStart(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{Public: new(true)})
	s.want("a public table's clock", s.settings.TurnSeconds, 30)
	configure := func(setup protocol.Setup) error {
		return s.send("ann", protocol.Command{Type: protocol.Configure, Settings: &setup})
	}
	for _, wrong := range []protocol.Setup{
		{TurnSeconds: new(4)}, {TurnSeconds: new(86401)}, {Pace: new(protocol.Pace("wild"))}, {BotLevel: new(protocol.BotLevel(""))},
	} {
		s.refused(configure(wrong), protocol.BadMessage)
	}
	solo, _ := engine.Preset("solo")
	s.ok(configure(protocol.Setup{Rules: &solo}))
	s.want("score", s.view().Score, engine.NewMatch(solo).Score)
	s.ok(s.do("ann", protocol.Start))
	s.refused(configure(deals(1)), protocol.AlreadyStarted)
	s.refused(s.do("ann", protocol.PauseMatch), protocol.Forbidden)
}

func TestHostingPassesOnWhenTheHostStandsOrIsCovered(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{})
	s.ok(s.do("ann", protocol.Stand))
	s.want("host with nobody to pass to", s.host, "ann")

	s = match(t, protocol.Setup{}, "ben", "cat")
	s.ok(s.do("ann", protocol.Stand))
	s.want("host after standing", s.host, "ben")
	s.ok(s.do("ben", protocol.Cover))
	s.want("host after cover", s.host, "cat")
	s.ok(s.do("cat", protocol.Cover))
	s.ok(s.do("ben", protocol.Back))
	s.want("host after all were away", s.host, "ben")
}

func TestASeatedPersonTakesOverFromAHostOfflineForAMinute(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{}, "ben")
	s.offline["ann"] = s.now
	s.wait(59 * time.Second)
	s.refused(s.do("ben", protocol.TakeHost), protocol.TooSoon)
	s.wait(time.Second)
	s.refused(s.do("eve", protocol.TakeHost), protocol.NotSeated)
	s.ok(s.do("ben", protocol.TakeHost))
	s.want("host", s.host, "ben")
	s.want("ann is told", s.lossesOf("ann"), []string{"host offline"})
}

func TestARemovedPersonNeedsLeaveToSitAgain(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{Public: new(true)}, "ben")
	s.ok(s.remove("ben"))
	s.ok(s.do("ben", protocol.Sit))
	s.want("players", s.players(), engine.BySeat[string]{engine.South: "ann"})
	s.ok(s.send("ann", protocol.Command{Type: protocol.Admit, Player: "ben"}))
	s.want("players", s.players(), engine.BySeat[string]{engine.South: "ann", engine.North: "ben"})
}

func TestRemovingABotNeverHitsThePersonWhoHasJustTakenItsSeat(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{})
	s.ok(s.do("ann", protocol.AddBot, engine.East))
	s.ok(s.do("ben", protocol.Sit, engine.East))
	s.refused(s.do("ann", protocol.Remove, engine.East), protocol.SeatTaken)
	s.want("East", s.players()[engine.East], "ben")
}

func TestALatecomerGetsABotsSeatOnlyWithTheNextDeal(t *testing.T) {
	for _, public := range []bool{true, false} {
		s := match(t, protocol.Setup{Public: &public})
		s.refused(s.do("eve", protocol.Sit, engine.South), protocol.SeatTaken)
		s.ok(s.do("eve", protocol.Sit, engine.East))
		s.refused(s.do("fay", protocol.Sit, engine.East), protocol.SeatTaken)
		if !public {
			s.playUntil(func() bool { return s.dealNumber() == 2 })
			s.want("view without leave", s.viewOf("eve").Own, Unseated)
			s.ok(s.send("ann", protocol.Command{Type: protocol.Admit, Player: "eve"}))
		}
		for deal := s.dealNumber(); s.dealNumber() == deal; s.step() {
			s.want("view before the next deal", s.viewOf("eve").Own, Unseated)
		}
		s.want("cards", len(s.viewOf("eve").Hand), 13)
	}
}

func TestTheHostGivesTheSeatOfSomebodyAwayToTheirNewSelf(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.refused(s.do("ben2", protocol.Sit, engine.North), protocol.SeatTaken)
	s.ok(s.do("ben", protocol.Cover))
	s.ok(s.do("ben2", protocol.Sit, engine.North))
	s.ok(s.do("ben", protocol.Back))
	s.want("latecomers once ben is back", len(s.view().Latecomers), 0)

	s.ok(s.do("ben", protocol.Cover))
	s.ok(s.do("ben2", protocol.Sit, engine.North))
	s.ok(s.send("ann", protocol.Command{Type: protocol.Admit, Player: "ben2"}))
	s.playUntil(func() bool { return s.dealNumber() == 2 })
	s.want("North", s.players()[engine.North], "ben2")
}

func TestWithWatchersLockedOutOnlyFriendsWhoCanSitGetIn(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{Spectators: new(false)})
	s.refused(s.MayView(""), protocol.NameNeeded)
	s.ok(s.MayView("ben"))
	s.ok(s.do("ben", protocol.Sit))
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.MayView("ben"))
	s.refused(s.MayView("eve"), protocol.NoWatchers)
	s.refused(s.MayView(""), protocol.NoWatchers)
}

func TestAPausedMatchStandsStillAndResumesWithAWholeTurn(t *testing.T) {
	s := match(t, protocol.Setup{TurnSeconds: new(30)}, "ben")
	s.playUntilTurnOf("ben")
	s.now = s.now.Add(29 * time.Second)
	s.ok(s.do("ann", protocol.PauseMatch))
	s.refused(s.send(s.nextMove()), protocol.MatchPaused)
	s.want("task", s.task(), Expire)
	s.now = s.now.Add(time.Hour)
	s.ok(s.do("ann", protocol.ResumeMatch))
	s.want("clock", *s.view().Turn.MsLeft, int64(30_000))
}

func TestAResentCommandHasNoSecondEffect(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{}, "ben")
	remove := protocol.Command{Type: protocol.Remove, ID: "x", Seat: new(engine.North), Player: "ben"}
	s.ok(s.send("ann", remove))
	s.ok(s.do("cat", protocol.Sit, engine.North))
	s.ok(s.send("ann", remove))
	s.want("North", s.players()[engine.North], "cat")
	for range 2 {
		s.ok(s.send("ann", protocol.Command{Type: protocol.AddBot, ID: "y"}))
	}
	s.want("bots", s.count(occupant.isBot), 1)
}

func TestUnseatingReachesAHostWhoStandsAndALatecomer(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{Public: new(true)})
	s.ok(s.do("ann", protocol.Stand))
	s.ok(s.do("ben", protocol.Sit))
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.do("eve", protocol.Sit))
	for _, who := range []string{"ann", "eve"} {
		s.want(who+" can be found", s.inList(UnseatedList(who)), true)
		s.ok(s.change(func(c *Change) error { c.Unseat(who); return nil }))
	}
	s.want("host and latecomers", []any{s.host, len(s.view().Latecomers)}, []any{"ben", 0})
}
