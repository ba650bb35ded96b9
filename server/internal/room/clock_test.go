package room

import (
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

const shortClock = 5 * time.Second

// onShortClock returns the tab of a person whose turn has just begun.
func (s *scene) onShortClock() *tab {
	return s.open(protocol.Setup{TurnSeconds: new(int(shortClock.Seconds()))}).do(protocol.Start).awaitTurn()
}

func (s *scene) wantCovered(t *tab, want bool) {
	s.Helper()
	player, _, _ := s.table(t.code).OnClock()
	if covered := player != t.player; covered != want {
		s.Fatalf("a bot has covered: got %t, want %t", covered, want)
	}
}

func (s *scene) wantWholeTurn(t *tab) {
	s.Helper()
	if view := t.view(); view.Seats[engine.South].Away || *view.Turn.MsLeft != shortClock.Milliseconds() {
		s.Fatalf("got the seat %+v, and the turn %+v", view.Seats[engine.South], view.Turn)
	}
}

func TestWithNoTroubleAClockRunsOutOnTimeWhetherOrNotItsPlayerIsThere(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		inScene(t, func(s *scene) {
			ann := s.onShortClock()
			if leaves {
				ann.visit.Leave()
			}
			s.pass(shortClock - 200*time.Millisecond)
			s.join(ann.code, ann.player).visit.Leave()
			s.wantCovered(ann, false)
			s.pass(200 * time.Millisecond)
			s.wantCovered(ann, true)
		})
	}
}

func TestWhilePeopleStreamBackAfterARestartNoClockRunsOutForAMinute(t *testing.T) {
	inScene(t, func(s *scene) {
		early := s.open(protocol.Setup{}).do(protocol.Start).awaitTurn()
		late := s.onShortClock()
		never := s.onShortClock()
		s.runner.Close()
		s.pass(10 * time.Second)
		s.start()
		streamBack := func(while time.Duration) {
			for range while / time.Second {
				s.join(early.code, early.player).visit.Leave()
				s.pass(time.Second)
			}
		}
		streamBack(30 * time.Second)
		s.wantWholeTurn(s.join(late.code, late.player))
		s.wantCovered(never, false)
		streamBack(40 * time.Second)
		s.wantCovered(never, true)
	})
}

func TestAPlayerOnASilentServerKeepsTheTurnUntilTheyComeOver(t *testing.T) {
	inScene(t, func(s *scene) {
		ann := s.onShortClock()
		s.store.set(func() { s.store.elsewhere = []string{ann.player} })
		ann.visit.Leave()
		s.pass(30 * time.Second)
		s.wantWholeTurn(s.join(ann.code, ann.player))
		s.pass(shortClock)
		s.wantCovered(ann, true)
	})
}

func TestASilentServerHoldsATableUpForOnlyAMinute(t *testing.T) {
	inScene(t, func(s *scene) {
		ann := s.onShortClock()
		s.store.set(func() { s.store.elsewhere = []string{ann.player} })
		ann.visit.Leave()
		s.pass(longestTrouble)
		s.wantCovered(ann, false)
		s.pass(2 * shortClock)
		s.wantCovered(ann, true)
	})
}

func TestAServerThatWasFrozenWhileOthersBeatGivesItsPlayersAWholeTurn(t *testing.T) {
	inScene(t, func(s *scene) {
		ann := s.onShortClock()
		s.store.set(func() { s.store.othersBeat, s.store.frozenUntil = true, time.Now().Add(20*time.Second) })
		s.pass(20 * time.Second)
		s.wantWholeTurn(ann)
	})
}
