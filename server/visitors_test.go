package server

import (
	"net/http"
	"slices"
	"testing"

	"github.com/spades/spades/server/protocol"
)

func TestBeforeTheDealAllAtAPrivateTableAreHeardAndNamed(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		host := ann.open(short(1))
		friend := ben.join(host.code)
		named := host.until(func(v protocol.View) bool { return len(v.Visitors) > 0 })
		s.want("visitors", named.Visitors, []protocol.Player{{ID: ben.id, Name: "Ben"}})
		s.ok(friend.send(protocol.Command{Type: protocol.Chat, Text: "which seat?"}))
		s.eventually("Ann reads it", func() bool { return slices.Contains(host.chat(), "Ben: which seat?") })

		s.want("visitors after the deal", len(host.do(protocol.Start).View().Visitors), 0)
		s.ok(friend.send(protocol.Command{Type: protocol.Chat, Text: "lead spades"}))
		s.ok(host.send(protocol.Command{Type: protocol.Chat, Text: "last"}))
		again := ann.join(host.code)
		s.eventually("Ann's other tab has the chat", func() bool { return slices.Contains(again.chat(), "Ann: last") })
		s.want("what the seated read", again.chat(), []string{"Ben: which seat?", "Ann: last"})
	})
}

func TestALineThatIsSentAgainAfterAReconnectIsStoredOnce(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		code := must(ann.OpenTable(s.ctx, short(1)))
		for _, id := range []string{"1", "1", "2"} {
			w, _ := ann.wire(code)
			s.want("the answer", w.ask(`{"type":"chat","id":"`+id+`","text":"hi"}`).Type, protocol.PatchMessage)
		}
		later := ann.join(code)
		s.eventually("the chat has come", func() bool { return len(later.chat()) > 0 })
		s.want("chat", later.chat(), []string{"Ann: hi", "Ann: hi"})
	})
}

func TestSomebodyWhoIsBannedOrDeletedCanDoNothingOnASocketThatIsStillOpen(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cat := s.player("Ann"), s.player("Ben"), s.player("Cat")
		host := ann.open(short(1))
		friend, other := ben.sit(host.code), cat.sit(host.code)
		watching := ann.join(s.player("Dan").open(short(1)).code)
		host.do(protocol.Start).do(protocol.Concede)
		friend.do(protocol.Concede)

		must(s.servers[0].ban(s.ctx, ann.id, true))
		s.ok(cat.call(http.MethodDelete, "me", nil, nil))
		for _, kind := range []protocol.CommandType{
			protocol.Rematch, protocol.FindPlayers, protocol.Sit, protocol.Chat, protocol.AskHint, protocol.Configure, protocol.TakeHost,
		} {
			cmd := protocol.Command{Type: kind, Text: "hi", Settings: &protocol.Setup{Spectators: new(false)}}
			s.refused(host.send(cmd), protocol.Banned)
			s.refused(watching.send(cmd), protocol.Banned)
			s.refused(other.send(cmd), protocol.Unauthorized)
		}
		next := *friend.do(protocol.Rematch).View().Next
		s.want("the rematch's host", *ben.join(next).View().Host, ben.id)
	})
}

func TestSomebodyWhoClosedTheirTabInTheQueueIsNotWaitedForDealtInOrRated(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s.player("Ann").quick().Close()
		view := s.player("Ben").quick().do(protocol.Start).until(func(v protocol.View) bool { return v.Deal == 1 })
		people := 0
		for _, who := range view.Seats {
			if who.Player != nil {
				people++
			}
		}
		s.want("people, rated, and why Ann lost her seat", []any{people, view.Rated, view.Losses[0].Why}, []any{1, false, protocol.LossAbsent})
	})
}
