package table

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestADoubleTapOnTheWinningCardPlaysOneCard(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat", "dan")
	for {
		who, cmd := s.nextMove()
		closes := s.deal.Trick().Len() == 3
		s.ok(s.send(who, cmd))
		if leader, lead := s.nextMove(); closes && leader == who {
			lead.Turn = cmd.Turn
			s.refused(s.send(who, lead), protocol.StaleTurn)
			s.want("cards on the next trick", s.deal.Trick().Len(), 0)
			return
		}
		s.playUntil(func() bool { _, waits := s.awaited(); return waits })
	}
}

func TestARepeatOfAStoredMoveSucceedsAndChangesNothing(t *testing.T) {
	s := match(t, deals(1), "ben", "cat", "dan")
	first, bid := s.nextMove()
	bid.ID = "x"
	s.ok(s.send(first, bid))
	s.playUntil(func() bool { return len(s.deal.Plays()) == 51 })
	last, card := s.nextMove()
	card.ID = "x"
	s.ok(s.send(last, card))

	entries := len(s.log)
	s.ok(s.send(first, bid))
	s.ok(s.send(last, card))
	s.want("entries", len(s.log), entries)

	card.ID = "y"
	s.refused(s.send(last, card), protocol.StaleTurn)
	bid.Tricks = new(*bid.Tricks + 1)
	s.refused(s.send(first, bid), protocol.StaleTurn)
}

func TestAReusedIdDoesNotPassForARepeat(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{})
	sit := protocol.Command{Type: protocol.Sit, ID: "1", Seat: new(engine.North)}
	s.ok(s.send("ben", sit))
	s.ok(s.do("ben", protocol.Stand))
	s.ok(s.do("cat", protocol.Sit, engine.North))
	s.refused(s.send("ben", sit), protocol.SeatTaken)

	start := protocol.Command{Type: protocol.Start, ID: "1"}
	s.ok(s.send("ann", start))
	s.ok(s.send("ann", start))
	s.refused(s.do("ann", protocol.Start), protocol.AlreadyStarted)
}

func TestWrongMovesGetTheirCodes(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat", "dan")
	who, bid := s.nextMove()
	other := s.seats[s.deal.Turn().Left()].Player
	s.refused(s.send(other, bid), protocol.NotYourTurn)
	s.refused(s.send("eve", bid), protocol.Forbidden)
	s.refused(s.send("", bid), protocol.Unauthorized)
	s.refused(s.send(who, protocol.Command{Type: protocol.Bid, Turn: bid.Turn}), protocol.BadMessage)
	s.refused(s.send(who, protocol.Command{Type: protocol.Bid, Tricks: new(3)}), protocol.BadMessage)
	s.refused(s.send(other, protocol.Command{Type: protocol.Bid, Turn: new(0), Tricks: new(3)}), protocol.StaleTurn)
	for _, tricks := range []int{-1, 14} {
		s.refused(s.send(who, protocol.Command{Type: protocol.Bid, Turn: bid.Turn, Tricks: &tricks}), protocol.IllegalBid)
	}
	s.refused(s.send(who, protocol.Command{Type: protocol.Bid, Turn: bid.Turn, Tricks: new(0), Blind: true}), protocol.IllegalBid)

	for _, code := range []protocol.Code{protocol.SpadesNotBroken, protocol.MustFollowSuit} {
		var view protocol.View
		s.playUntil(func() bool {
			who, _ = s.nextMove()
			view = s.viewOf(who)
			return view.Blocked != nil && *view.Blocked == code
		})
		play := protocol.Command{Type: protocol.PlayCard, Turn: &view.Turn.ID}
		for card := range engine.Standard.Cards().All() {
			play.Card = &card
			switch {
			case !engine.CardsOf(view.Hand...).Has(card):
				s.refused(s.send(who, play), protocol.CardNotHeld)
			case !view.Legal.Cards.Has(card):
				s.refused(s.send(who, play), code)
			}
		}
	}
}

func TestBotsWaitLongerAfterATrickSoThatItCanBeRead(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{})
	s.ok(s.do("ann", protocol.Stand))
	s.ok(s.do("ann", protocol.Start))
	s.playUntil(func() bool { return len(s.deal.Plays()) == 3 })
	s.want("pause within a trick", s.dueIn(), 800*time.Millisecond)
	s.step()
	s.want("pause after a trick", s.dueIn(), 1500*time.Millisecond)
	s.want("cards in the last trick", len(s.view().LastTrick.Cards), 4)

	s.playUntil(func() bool { return len(s.sheet) == 1 })
	s.want("pause after a deal", s.dueIn(), 6*time.Second)
	s.want("turn between deals", s.view().Turn, (*protocol.Turn)(nil))
	s.want("cards in the deal's last trick", len(s.view().LastTrick.Cards), 4)
}

func TestTheNextDealComesOnceAllPresentHaveReadTheScore(t *testing.T) {
	s := match(t, protocol.Setup{Pace: new(protocol.Calm)}, "ben", "cat")
	s.ok(s.do("ben", protocol.Ready)) // too early to count
	s.refused(s.do("eve", protocol.Ready), protocol.NotSeated)
	s.playUntil(func() bool { return len(s.sheet) == 1 })
	s.ok(s.do("cat", protocol.Cover))
	s.ok(s.do("ann", protocol.Ready))
	s.want("pause while Ben reads", s.dueIn(), 6*time.Second)
	s.ok(s.do("ben", protocol.Ready))
	s.want("pause when he has", s.dueIn(), time.Duration(0))

	s.playUntil(func() bool { return len(s.sheet) == 2 })
	s.want("pause after the next deal", s.dueIn(), 6*time.Second)
}

func TestAPlayIsLoggedAsByReflection(t *testing.T) {
	play := moved{Seat: engine.West, Kind: engine.MovePlay, Card: new(engine.BigJoker)}
	want, err := json.Marshal(map[string]fact{factNames[reflect.TypeFor[moved]()]: play})
	if got := play.appendPlay(nil); err != nil || string(got) != string(want) {
		t.Errorf("got %s, want %s (%v)", got, want, err)
	}
}

func TestCardsStayDownWhileBlindNilIsOpen(t *testing.T) {
	rules := engine.Classic()
	rules.BlindNil = engine.BlindNilAlways
	s := match(t, protocol.Setup{Rules: &rules}, "ben", "cat", "dan")
	first, _ := s.nextMove()
	last := s.seats[s.deal.Dealer()].Player
	s.want("own view", s.viewOf(first).Own, protocol.Own{
		You: new(s.deal.Turn()), Hand: []engine.Card{}, Legal: &engine.Legal{BlindNil: true}, MayLook: true,
		Terms: &protocol.Terms{BlindNilValue: 200},
	})
	turn := s.turn
	s.ok(s.do(last, protocol.Look))
	s.want("cards after a look out of turn", len(s.viewOf(last).Hand), 13)
	s.want("turn", s.turn, turn)
	s.want("cards of the others", len(s.viewOf(first).Hand), 0)
}

func TestALookThatComesADealLateLeavesTheCardsDown(t *testing.T) {
	rules := engine.Classic()
	rules.BlindNil, rules.Target = engine.BlindNilAlways, 1000
	s := match(t, protocol.Setup{Rules: &rules})
	look := protocol.Command{Type: protocol.Look, Turn: new(s.turn)}
	s.playUntil(func() bool { return s.view().Deal == 2 })
	s.refused(s.send("ann", look), protocol.StaleTurn)
	s.want("cards", len(s.viewOf("ann").Hand), 0)
	look.Turn = new(s.turn)
	s.ok(s.send("ann", look))
	s.want("cards after a look in time", len(s.viewOf("ann").Hand), 13)
}

func TestHintsAreShownToAllAndRefusedInRatedMatches(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.playUntilTurnOf("ann")
	s.refused(s.send("ben", protocol.Command{Type: protocol.AskHint, Turn: new(s.turn)}), protocol.NotYourTurn)
	s.ok(s.send("ann", protocol.Command{Type: protocol.AskHint, Turn: new(s.turn)}))
	s.want("hints", s.view().Hints, engine.BySeat[int]{engine.South: 1})

	s = quickRoom(t, newcomers("ann", "ben")...)
	s.playUntilTurnOf("ann")
	s.refused(s.send("ann", protocol.Command{Type: protocol.AskHint, Turn: new(s.turn)}), protocol.MatchRated)
}

func TestOnePlayerCannotGrowALogWithoutEnd(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{}, "ben")
	for range mostCommandsAPlayer - 1 {
		s.receipts.add(receipt{hash([]byte("ben")), 1})
	}
	s.refused(s.do("ben", protocol.Sit, engine.East), protocol.RateLimited)
	s.ok(s.do("ann", protocol.Start))
	s.playUntilTurnOf("ben")
	s.step()
	s.ok(s.do("ben", protocol.Stand))
}
