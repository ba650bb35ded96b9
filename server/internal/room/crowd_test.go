package room

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// crowd brings that many watchers with no token, who read nothing.
func (s *scene) crowd(code string, size int) {
	for range size {
		must(s.rooms.Enter(s.Context(), code, "", nowhere{}, func(bool) error { return nil }))
	}
}

func (s *scene) openQuick(player string) string {
	return must(s.rooms.Create(s.Context(), func(c *table.Change, secret shuffle.Hash) error {
		c.OpenQuick(engine.Classic(), table.Person{ID: player, Skill: table.NewSkill}, secret)
		return nil
	}))
}

func TestACrowdIsBoundedPacedAndKeepsNobodyFromASeat(t *testing.T) {
	inScene(t, func(s *scene) {
		ann := s.player("Ann")
		code := s.openQuick(ann)
		first := s.join(code, "")
		began, reads := time.Now(), s.store.reads.Load()
		s.crowd(code, mostWatchers-1)
		if took := time.Since(began); took < 990*time.Millisecond {
			s.Errorf("%d watchers came in %v", mostWatchers, took)
		}
		if caused := s.store.reads.Load() - reads; caused > watcherWorkBurst+watcherWorkASecond+1 {
			s.Errorf("their joins read the store %d times", caused)
		}
		_, err := s.tryJoin(code, "")
		s.wantError("one more with no token, at a table with no host", err, errCrowded)

		s.join(code, ann)
		ben := s.join(code, s.player("Ben")).do(protocol.Sit)
		s.wantError("the watcher who made room", first.takeError(), errCrowded)
		if ben.view().You == nil {
			s.Error("Ben has no seat")
		}
	})
}

func TestWatchersShareOneRateForAllCommandsAndAFreeSeatCanStillBeTaken(t *testing.T) {
	inScene(t, func(s *scene) {
		host := s.open(protocol.Setup{})
		eve, ben := s.join(host.code, s.player("Eve")), s.join(host.code, s.player("Ben"))
		rematch := func(v *Visit, ctx context.Context, request *table.Request) error {
			return v.Rematch(ctx, request, func() error { return nil })
		}
		handlers := map[protocol.CommandType]Handler{
			protocol.Chat: (*Visit).Chat, protocol.AskHint: (*Visit).Hint, protocol.Rematch: rematch, protocol.Start: (*Visit).Decide,
		}
		reads := s.store.reads.Load()
		for range watcherWorkBurst {
			for kind, handler := range handlers {
				_ = eve.send(protocol.Command{Type: kind, Text: "hi", Turn: new(1)}, handler)
			}
		}
		for kind, handler := range handlers {
			s.wantError(string(kind), eve.send(protocol.Command{Type: kind, Text: "hi"}, handler), errWatchersTooBusy)
		}
		taken := protocol.Command{Type: protocol.Sit, Seat: new(engine.South)}
		s.wantError("a seat that is taken", eve.send(taken, (*Visit).Decide), errWatchersTooBusy)
		if caused := s.store.reads.Load() - reads; caused > watcherWorkBurst {
			s.Errorf("the watcher's commands read the store %d times", caused)
		}
		ben.do(protocol.Sit).do(protocol.Stand)
		host.do(protocol.Start)
	})
}

func TestAMoveWaitsForNeitherReadersNorTheWatchersBeforeIt(t *testing.T) {
	inScene(t, func(s *scene) {
		host := s.open(protocol.Setup{}).do(protocol.Start).awaitTurn()
		eve := s.join(host.code, s.player("Eve"))
		turn := host.view().Turn.ID
		s.store.set(func() { s.store.slowUntil = time.Now().Add(time.Second) })
		var waiting sync.WaitGroup
		defer waiting.Wait()
		for range 100 {
			waiting.Go(func() { s.table(host.code) })
		}
		synctest.Wait()
		must(0, host.visit.call(s.Context(), func() error { return nil }))
		if time.Until(s.store.slowUntil) != time.Second {
			s.Fatal("the room waited for its readers")
		}

		// The first of these holds the room up with its read, and the rest queue behind it.
		turnsSeen := make(chan int, 50)
		for i := range cap(turnsSeen) {
			waiting.Go(func() {
				_ = eve.visit.Commit(s.Context(), &table.Request{Command: protocol.Command{ID: strconv.Itoa(i)}}, func(c *table.Change) error {
					if len(turnsSeen) < cap(turnsSeen) {
						turnsSeen <- c.PlayView(time.Now()).Turn.ID
					}
					return nil
				})
			})
		}
		synctest.Wait()
		host.visit.Move(&protocol.Command{Type: protocol.Bid, ID: "bid", Turn: &turn, Tricks: new(3)})
		waiting.Wait()
		// Each decides twice: before its read, and after.
		if seen := []int{<-turnsSeen, <-turnsSeen, <-turnsSeen}; !slices.Equal(seen, []int{turn, turn, turn + 1}) {
			s.Errorf("the watchers' commands met the turns %v, want the move of turn %d after the first", seen, turn)
		}
	})
}

func TestAnUnchangedSnapshotCostsOneReadAndAChangedOneIsCurrent(t *testing.T) {
	inScene(t, func(s *scene) {
		host := s.open(protocol.Setup{})
		first := must(s.rooms.Read(s.Context(), host.code, Snapshot{}))
		reads := s.store.reads.Load()
		again := must(s.rooms.Read(s.Context(), host.code, first))
		if cost := s.store.reads.Load() - reads; again != first || cost != 1 {
			s.Errorf("got the head %v for %d reads, want %v for one", again.Head, cost, first.Head)
		}
		host.do(protocol.Start)
		later := must(s.rooms.Read(s.Context(), host.code, first))
		if later.Table.Phase() != protocol.Bidding || first.Table.Phase() != protocol.Waiting {
			s.Errorf("the snapshots are %s and %s", first.Table.Phase(), later.Table.Phase())
		}
	})
}

func TestAWaitingRoomNamesOnlySoManyVisitorsAndItsHostAmongThem(t *testing.T) {
	inScene(t, func(s *scene) {
		host := s.open(protocol.Setup{})
		for range mostVisitors + 5 {
			s.join(host.code, s.player("Eve"))
		}
		host.do(protocol.Stand)
		view := host.view()
		if len(view.Visitors) != mostVisitors || view.Visitors[0].Name != "Ann" || view.Watchers != mostVisitors+6 {
			s.Errorf("%d watch, and the visitors are %v", view.Watchers, view.Visitors)
		}
	})
}
