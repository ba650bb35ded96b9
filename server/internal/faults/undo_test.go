//go:build unix

package faults

import (
	"slices"
	"testing"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestAnUndoSurvivesAKillAndLeavesARecordThatScores(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		s := serve(t, newHome(t).flags...)
		p := playAlone(t, s, `{"pace":"instant","botLevel":"easy","rules":{"maxDeals":1}}`, client.Hooks{})
		moveOn := func() protocol.View {
			_, err := p.move()
			must(t, err)
			return p.until(onTurn)
		}
		moveOn() // the bid
		before := moveOn()
		moveOn()
		_, err := p.Do(p.ctx, protocol.Command{Type: protocol.Undo})
		must(t, err)
		s.kill()
		p.Close()

		s.start()
		p.join(client.Hooks{})
		after := p.View()
		if !slices.Equal(after.Hand, before.Hand) || !slices.Equal(after.Trick, before.Trick) || after.Tricks != before.Tricks {
			t.Fatalf("came back to %v with %v played, want %v with %v", after.Hand, after.Trick, before.Hand, before.Trick)
		}
		if !onTurn(after) || after.Undos[engine.South] != 1 {
			t.Fatalf("came back to the turn %+v and the undos %v, want South's turn and one undo", after.Turn, after.Undos)
		}

		p.finish(1)
		record, err := p.person.Record(p.ctx, p.code)
		must(t, err)
		sheet, err := record.Score()
		must(t, err)
		if played, want := len(record.Deals[0].Plays), p.View().Score; played != 52 || sheet.Match.Score != want {
			t.Errorf("the record has %d cards and scores %v, want 52 and %v", played, sheet.Match.Score, want)
		}
	})
}
