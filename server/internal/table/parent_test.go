package table

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

func assignedTable(t *testing.T, a Assignment) *scene {
	s := blank(t)
	s.ok(s.change(func(c *Change) error { return c.OpenAssigned(a, shuffle.Hash{byte(len(a.Parent.Slot))}) }))
	return s
}

func tryOf(t *testing.T, player string, cards *SharedCards) *scene {
	return assignedTable(t, Assignment{
		Parent: Parent{OfDuplicate, "DUP", player}, Players: engine.BySeat[string]{engine.South: player}, Cards: cards,
	})
}

func roundTable(t *testing.T, stopAfter time.Duration) *scene {
	return assignedTable(t, Assignment{
		Parent: Parent{OfEvent, "EVE", "1/1"}, Setup: protocol.Setup{TurnSeconds: new(30)},
		Players: engine.BySeat[string]{engine.South: "ann", engine.East: "ben"}, StopAt: blank(t).now.Add(stopAfter),
	})
}

func (s *scene) access(who string) Access {
	access, _ := s.MayRead(who)
	return access
}

func TestTablesWithSharedCardsPlayTheSameDealsWhichCanBeChecked(t *testing.T) {
	cards := ShuffleShared(shuffle.Hash{7}, engine.Standard, 2, 99)
	ann, ben := tryOf(t, "ann", cards), tryOf(t, "benedict", cards)
	ann.want("the first release reads it as newer", bytes.HasPrefix(ann.log[0], []byte(`{"v":2`)), true)
	ann.ok(ann.send("ann", protocol.Command{Type: protocol.Entropy, Bytes: "000102030405060708090a0b0c0d0e0f"}))
	ann.playUntil(func() bool { _, open := ann.BotTurn(); return open })
	turn, _ := ann.BotTurn()
	ann.want("a bot's turn", []any{turn.Exact, turn.Seed, turn.ForPoints}, []any{true, uint64(99), true})
	for _, s := range []*scene{ann, ben} {
		s.playUntil(func() bool { return s.archived })
	}
	ann.want("records", ann.Record(nil), ben.Record(nil))
	sheet, err := ann.Record(nil).Score()
	ann.ok(err)
	ann.want("proved, and over", []bool{sheet.Record.Proof != nil, sheet.Match.Over}, []bool{true, true})

	unproved := tryOf(t, "ann", &SharedCards{Deals: cards.Deals})
	unproved.playUntil(func() bool { return unproved.finished() })
	_, err = unproved.Record(nil).Score()
	unproved.ok(err)
}

func TestATryIsThePlayersOwnAndSealedUntilItIsOver(t *testing.T) {
	s := tryOf(t, "ann", ShuffleShared(shuffle.Hash{7}, engine.Standard, 2, 99))
	s.playCardOf("ann")
	for _, command := range []protocol.CommandType{protocol.Undo, protocol.AskHint, protocol.Concede, protocol.Discard, protocol.Stand, protocol.Cover} {
		s.refused(s.do("ann", command), protocol.Forbidden)
	}
	s.refused(s.do("eve", protocol.Sit), protocol.TableFull)
	s.refused(s.MayView("eve"), protocol.NoWatchers)
	s.playUntil(func() bool { return s.dealNumber() == 2 })
	s.want("access in mid-try", []Access{s.access("ann"), s.access("eve"), s.access("")}, []Access{AskParent, AskParent, AskParent})

	s.playUntil(func() bool { return s.finished() })
	s.want("task, and in statistics", []any{s.task(), s.Outcome().InStatistics}, []any{Report, false})
	s.refused(s.CheckRematch("ann"), protocol.Forbidden)
	s.playUntil(func() bool { return s.archived })
	s.want("access afterwards", []Access{s.access("ann"), s.access("eve")}, []Access{Granted, AskParent})
	s.want("claims", s.Index().Claims, []string{"duplicate/DUP/ann"})
}

func TestAnEventsTablePlaysOnWithoutItsPeopleAndStopsAfterTheDealInPlay(t *testing.T) {
	s := roundTable(t, time.Minute)
	for !s.finished() {
		s.meetDeadline()
	}
	s.want("deals, and the winner", []any{len(s.sheet), s.match.Winner}, []any{1, s.leader()})
	s.want("task", s.task(), Report)
}

func TestOnlyThoseWhoBeganCanTakeASeatAtAnEventsTable(t *testing.T) {
	s := roundTable(t, time.Hour)
	s.ok(s.do("ann", protocol.Stand))
	s.ok(s.change(func(c *Change) error { c.Expel("ben"); return nil }))
	for _, who := range []string{"eve", "ben"} {
		s.refused(s.do(who, protocol.Sit), protocol.TableFull)
	}
	s.ok(s.do("ann", protocol.Sit))
	s.playUntilTurnOf("ann")
	s.want("players", s.players(), engine.BySeat[string]{engine.South: "ann"})
}

func TestAClubsTableWaitsForDaysAndItsRematchStaysInTheClub(t *testing.T) {
	s := blank(t)
	s.ok(s.change(func(c *Change) error { return c.OpenInClub("CLUB", "ann", deals(1), shuffle.Hash{1}) }))
	s.want("kept for", s.dueIn(), policy.KeepIdle)
	s.ok(s.do("ann", protocol.Start))
	s.playUntil(func() bool { return s.archived })
	s.want("reports", len(slices.DeleteFunc(slices.Clone(s.log), func(e []byte) bool { return !bytes.Contains(e, []byte(`"reported"`)) })), 1)

	next := s.rematch("ann")
	next.want("listed in the club", next.inList(Parent{Kind: OfClub, Code: "CLUB"}.List()), true)
	next.ok(next.do("ann", protocol.Discard))
	next.want("task, though it counts for nobody", next.task(), Report)
}

func TestAnAssignedTableHasUndoOnlyIfItsSetupDoes(t *testing.T) {
	for _, public := range []bool{false, true} {
		for _, undo := range []bool{false, true} {
			s := assignedTable(t, Assignment{
				Parent: Parent{OfEvent, "EVENT", "1"}, Players: engine.BySeat[string]{engine.South: "ann"},
				Setup: protocol.Setup{Public: &public, Undo: &undo},
			})
			s.want("public and undo", []bool{s.Public(), s.view().Settings.Undo}, []bool{false, undo})
		}
	}
}

func TestSomeoneWhoStoodUpCanComeBackToAnEventsTableWithNoWatchers(t *testing.T) {
	s := assignedTable(t, Assignment{
		Parent: Parent{OfEvent, "EVE", "1/1"}, Setup: protocol.Setup{Spectators: new(false)},
		Players: engine.BySeat[string]{engine.South: "ann"},
	})
	s.ok(s.do("ann", protocol.Stand))
	s.ok(s.MayView("ann"))
	s.refused(s.MayView("eve"), protocol.NoWatchers)
}
