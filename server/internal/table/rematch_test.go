package table

import (
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// wonByCat is a finished match in which cat, in East, and the bot Aspen, in West, have won.
func wonByCat(t *testing.T) *scene {
	s := match(t, protocol.Setup{}, "ben", "cat")
	s.ok(s.do("ann", protocol.Concede))
	s.ok(s.do("ben", protocol.Concede))
	return s
}

func (s *scene) nameAndWins(seat engine.Seat) []any {
	who := s.view().Seats[seat]
	return []any{who.Name, who.Wins}
}

func TestWinsFollowAPersonWhoStandsAndSitsAgain(t *testing.T) {
	s := wonByCat(t).rematch("ann")
	s.ok(s.do("cat", protocol.Stand))
	s.ok(s.do("eve", protocol.Sit, engine.East))
	s.want("eve's wins", s.seats[engine.East].Wins, 0)
	s.ok(s.do("cat", protocol.Sit, engine.West))
	s.want("cat's wins", s.seats[engine.West].Wins, 1)
}

func TestWinsWaitForAPersonWhoSitsAMatchOut(t *testing.T) {
	s := wonByCat(t).rematch("ann")
	s.ok(s.do("cat", protocol.Stand))
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.do("ann", protocol.Concede))
	s.ok(s.do("ben", protocol.Concede))
	s.playUntil(func() bool { return s.archived })
	third := s.rematch("ann")
	third.ok(third.do("cat", protocol.Sit))
	seat, _ := third.SeatOf("cat")
	third.want("cat's wins", third.seats[seat].Wins, 1)
}

func TestABotKeepsItsNameAndWinsWhateverItsLevelAndSeat(t *testing.T) {
	s := wonByCat(t).rematch("ann")
	s.ok(s.send("ann", protocol.Command{Type: protocol.AddBot, Seat: new(engine.West), Level: protocol.Strong}))
	s.want("after a change of level", s.nameAndWins(engine.West), []any{"Aspen", 1})
	s.ok(s.do("ben", protocol.Sit, engine.West))
	s.want("after a swap", s.nameAndWins(engine.North), []any{"Aspen", 1})

	s.ok(s.do("ben", protocol.Stand))
	s.ok(s.do("ann", protocol.Start))
	s.want("the new bot in Aspen's old seat", s.nameAndWins(engine.West), []any{"Birch", 0})
	s.ok(s.do("cat", protocol.Concede))
	s.want("in the next rematch", s.rematch("ann").nameAndWins(engine.North), []any{"Aspen", 2})
}

func TestHintsAndRandomBytesGoWithTheirOwner(t *testing.T) {
	const bytes = "000102030405060708090a0b0c0d0e0f"
	s := match(t, protocol.Setup{Public: new(true)}, "ben")
	s.ok(s.send("ben", protocol.Command{Type: protocol.Entropy, Bytes: bytes}))
	s.playUntilTurnOf("ben")
	s.ok(s.send("ben", protocol.Command{Type: protocol.AskHint, Turn: new(s.turn)}))
	s.ok(s.do("ben", protocol.Stand))
	s.want("hints once a bot has the seat", s.view().Hints, engine.BySeat[int]{})
	s.ok(s.do("ben", protocol.Sit, engine.West))
	s.playUntilTurnOf("ben")
	s.want("hints once he is back", s.view().Hints, engine.BySeat[int]{engine.West: 1})
	s.want("his bytes", s.view().Proof.Entropy[engine.West], bytes)
}

func TestALatecomerIsNotShownTheRatingOfWhoeverHadTheSeat(t *testing.T) {
	s := quickRoom(t, newcomers("ann", "ben")...)
	s.meetDeadline()
	left, _ := s.SeatOf("ben")
	stayed, _ := s.SeatOf("ann")
	s.ok(s.do("ben", protocol.Stand))
	s.ok(s.do("eve", protocol.Sit, left))
	s.playUntilTurnOf("eve")
	s.ok(s.do("ann", protocol.Concede))
	var all, want engine.BySeat[*protocol.RatingChange]
	all[left], all[stayed] = &protocol.RatingChange{Before: 1500, After: 1400}, &protocol.RatingChange{Before: 1500, After: 1450}
	want[stayed] = all[stayed]
	s.ok(s.change(func(c *Change) error { c.Credited(all); return nil }))
	s.want("changes", s.view().RatingChanges, want)
}

func TestALatecomerWhomTheEndOvertookHasTheSeatInTheRematch(t *testing.T) {
	s := match(t, deals(1))
	s.ok(s.do("eve", protocol.Sit, engine.East))
	s.ok(s.do("fay", protocol.Sit, engine.West))
	s.ok(s.send("ann", protocol.Command{Type: protocol.Admit, Player: "eve"}))
	s.playUntil(func() bool { return s.finished() })
	s.want("latecomers at the end", s.view().Latecomers, []protocol.Latecomer{{Player: "eve", Seat: engine.East, Admitted: true}})
	s.refused(s.CheckRematch("fay"), protocol.NotSeated)
	s.ok(s.CheckRematch("eve"))
	s.want("players", s.rematch("ann").players(), engine.BySeat[string]{engine.South: "ann", engine.East: "eve"})
}

func TestARemovedPersonStillNeedsLeaveAtTheRematch(t *testing.T) {
	old := match(t, deals(1), "ben")
	old.ok(old.remove("ben"))
	old.playUntil(func() bool { return old.archived })
	s := old.rematch("ann")
	s.ok(s.do("ben", protocol.Sit))
	s.want("players", s.players(), engine.BySeat[string]{engine.South: "ann"})
	s.ok(s.send("ann", protocol.Command{Type: protocol.Admit, Player: "ben"}))
	s.want("players", s.players(), engine.BySeat[string]{engine.South: "ann", engine.North: "ben"})
}

func TestAHostWhoMissedTheRematchIsToldWhyAnotherHostsIt(t *testing.T) {
	s := wonByCat(t)
	s.want("when she asks", s.rematch("ann").lossesOf("ann"), []string(nil))
	s.want("when ben does", s.rematch("ben").lossesOf("ann"), []string{"host offline"})
}
