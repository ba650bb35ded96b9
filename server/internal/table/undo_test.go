package table

import (
	"bytes"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// playCardOf plays on until that person has played a card, and returns their view from just before it.
func (s *scene) playCardOf(who string) protocol.View {
	s.t.Helper()
	s.playUntil(func() bool { legal := s.viewOf(who).Legal; return legal != nil && legal.Cards != 0 })
	before := s.viewOf(who)
	s.step()
	return before
}

func (s *scene) wantsPlayAsIn(who string, before protocol.View) {
	s.t.Helper()
	now := s.viewOf(who)
	s.want("a new turn id", now.Turn.ID > before.Turn.ID, true)
	now.Turn.ID = before.Turn.ID
	s.want("the play", now.Play, before.Play)
	s.want("the hand", now.Own, before.Own)
}

func TestAloneWithBotsAnUndoIsImmediateAndCanBeRepeatedBackToTheBids(t *testing.T) {
	s := match(t, deals(1))
	s.playUntilTurnOf("ann")
	s.step()
	s.refused(s.do("ann", protocol.Undo), protocol.Forbidden)
	first, second := s.playCardOf("ann"), s.playCardOf("ann")
	s.playUntilTurnOf("ann")
	_, late := s.nextMove()

	s.ok(s.do("ann", protocol.Undo))
	s.wantsPlayAsIn("ann", second)
	s.refused(s.send("ann", late), protocol.StaleTurn)
	s.refused(s.send("ann", protocol.Command{Type: protocol.Undo, Turn: late.Turn}), protocol.StaleTurn)
	s.ok(s.do("ann", protocol.Undo))
	s.wantsPlayAsIn("ann", first)
	s.refused(s.do("ann", protocol.Undo), protocol.Forbidden)

	s.playUntil(func() bool { return s.archived })
	s.want("undos in the result", s.view().Undos, engine.BySeat[int]{engine.South: 2})
	sheet, err := s.Record(nil).Score()
	s.ok(err)
	s.want("the record's score", sheet.Match.Score, s.match.Score)
}

func TestWithPeopleAnUndoNeedsThemAll(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat")
	before := s.playCardOf("ann")
	s.ok(s.do("ann", protocol.Undo))
	s.refused(s.do("eve", protocol.Agree), protocol.NotSeated)
	s.ok(s.do("cat", protocol.Agree))
	s.want("proposal", s.view().Proposal, &protocol.Proposal{Kind: "undo", By: engine.South, WaitsFor: []engine.Seat{engine.North}})
	s.ok(s.do("ben", protocol.Agree))
	s.wantsPlayAsIn("ann", before)
	s.refused(s.do("ben", protocol.Agree), protocol.Forbidden)
}

func TestTheClockAndTheBotsWaitALittleForTheAnswer(t *testing.T) {
	for _, others := range [][]string{{"ben"}, {"ben", "cat", "dan"}} {
		s := match(t, protocol.Setup{TurnSeconds: new(30)}, others...)
		s.playCardOf("ann")
		due := s.dueIn()
		s.ok(s.do("ann", protocol.Undo))
		s.want("due while it is open", s.dueIn(), due+undoWait)
		s.wait(4 * time.Second)
		s.ok(s.do("ben", protocol.Disagree))
		s.want("due after a no", s.dueIn(), due)
		s.want("proposal", s.view().Proposal, (*protocol.Proposal)(nil))
		s.want("may ask again", s.viewOf("ann").MayUndo, false)
		s.refused(s.do("ann", protocol.Undo), protocol.Forbidden)
		s.playCardOf("ann")
		s.want("may ask for the next card", s.viewOf("ann").MayUndo, true)
	}
}

func TestAProposalLapsesWhenSomeoneAskedPlaysOnOrTheProposerLeaves(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.playCardOf("ann")
	s.ok(s.do("ann", protocol.Undo))
	s.playUntil(func() bool { _, waits := s.awaited(); return waits })
	s.want("open after the bots' cards", s.view().Proposal != nil, true)
	s.step()
	s.want("open after a person's", s.view().Proposal != nil, false)

	s.playCardOf("ben")
	s.ok(s.do("ben", protocol.Undo))
	s.ok(s.do("ben", protocol.Stand))
	s.want("open, undos", []any{s.view().Proposal != nil, s.view().Undos}, []any{false, engine.BySeat[int]{}})
}

func TestUndoIsASettingThatIsOnAtPrivateTables(t *testing.T) {
	for _, want := range []struct {
		setup   protocol.Setup
		on      bool
		version string
	}{
		{protocol.Setup{}, true, `{"v":1`},
		{protocol.Setup{Undo: new(false)}, false, `{"v":2`},
		{protocol.Setup{Public: new(true)}, false, `{"v":1`},
		{protocol.Setup{Public: new(true), Undo: new(true)}, true, `{"v":2`},
	} {
		s := match(t, want.setup)
		s.playCardOf("ann")
		s.want("setting, offer", []bool{s.view().Settings.Undo, s.viewOf("ann").MayUndo}, []bool{want.on, want.on})
		s.want("accepted", s.do("ann", protocol.Undo) == nil, want.on)
		s.want("the first entry has the lowest version", bytes.HasPrefix(s.log[0], []byte(want.version)), true)
	}
	rated := quickRoom(t, newcomers("ann", "ben")...)
	rated.playCardOf("ann")
	rated.refused(rated.do("ann", protocol.Undo), protocol.Forbidden)
}

func TestTheLastCardOfADealIsNotUndone(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat", "dan")
	s.playUntil(func() bool { return len(s.deal.Plays()) == 51 })
	last, _ := s.nextMove()
	s.ok(s.do(last, protocol.Undo))
	s.step()
	s.want("proposal", s.view().Proposal, (*protocol.Proposal)(nil))
	s.refused(s.do(last, protocol.Undo), protocol.Forbidden)
}

func TestUndoThatWasTurnedOffStaysOffWhenTheTableTurnsPrivate(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{Public: new(true), Undo: new(false)})
	s.ok(s.send("ann", protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Public: new(false)}}))
	s.want("undo", s.view().Settings.Undo, false)
}
