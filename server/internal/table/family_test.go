package table

import (
	"bytes"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func familyMatch(t *testing.T) *scene {
	rules, _ := engine.Preset("family")
	rules.SetsToLose = 3
	return match(t, protocol.Setup{Rules: &rules}, "ben", "cat", "dan")
}

// untilBlindIsOpen plays on until the first of a side may propose to go blind, and returns both partners.
func (s *scene) untilBlindIsOpen() (first, second string) {
	s.playUntil(func() bool { _, waits := s.awaited(); return waits && s.deal.Legal().BlindContract })
	return s.seats[s.deal.Turn()].Player, s.seats[s.deal.Turn().Opposite()].Player
}

func (s *scene) cardsOf(who ...string) (counts []int) {
	for _, player := range who {
		counts = append(counts, len(s.viewOf(player).Hand))
	}
	return counts
}

func TestTheFamilyGameGoesFromAFirstDealWithNoBidsToItsArchive(t *testing.T) {
	s := familyMatch(t)
	s.want("the first release reads it as newer", bytes.HasPrefix(s.log[0], []byte(`{"v":2`)), true)
	s.want("the first deal", []any{s.view().Phase, s.view().BidsItself, len(s.view().Progress)}, []any{protocol.Playing, true, 2})
	s.playUntil(func() bool { return s.dealNumber() == 2 })
	first := s.deal.Turn()
	who, _ := s.nextMove()
	s.refused(s.send(who, protocol.Command{Type: protocol.Say, Turn: new(s.turn)}), protocol.BadMessage)
	s.refused(s.send(who, protocol.Command{Type: protocol.Say, Turn: new(s.turn), Sure: new(12), Possible: new(2)}), protocol.IllegalBid)
	s.step()
	s.want("what all hear", s.view().Said[first], &engine.Say{Sure: 3, Possible: 1})
	s.want("who bids", s.view().Turn.Seat, first.Opposite())

	s.playUntil(func() bool { return s.archived })
	sheet, err := s.Record(nil).Score()
	s.ok(err)
	s.want("the record's standing", sheet.Match, s.match)
	s.want("rows that bid themselves", []bool{s.view().Sheet[0].BidsItself, s.view().Sheet[1].BidsItself}, []bool{true, false})
}

func TestASideThatGoesBlindSeesNoCardUntilItHasBid(t *testing.T) {
	s := familyMatch(t)
	first, second := s.untilBlindIsOpen()
	s.ok(s.send(first, protocol.Command{Type: protocol.GoBlind, Turn: new(s.turn)}))
	s.want("cards", s.cardsOf(first, second), []int{0, 0})
	s.want("the partner's choice", s.viewOf(second).Legal.Bids, []int{6, 7, 8, 9, 10, 11, 12, 13})
	s.ok(s.send(second, protocol.Command{Type: protocol.Bid, Turn: new(s.turn), Tricks: new(6)}))
	s.want("cards", s.cardsOf(first, second), []int{13, 13})
	s.want("blind seats", len(s.view().Blind), 2)
}

func TestALookDeclinesToGoBlindAndGivesTheTurnBack(t *testing.T) {
	s := familyMatch(t)
	first, second := s.untilBlindIsOpen()
	s.ok(s.send(first, protocol.Command{Type: protocol.GoBlind, Turn: new(s.turn)}))
	late := protocol.Command{Type: protocol.Bid, Turn: new(s.turn), Tricks: new(6)}
	s.ok(s.do(second, protocol.Look))
	s.want("cards", s.cardsOf(first, second), []int{13, 13})
	s.want("the first partner's turn", s.viewOf(first).Legal, &engine.Legal{Say: true})
	s.want("blind seats", s.view().Blind, []engine.Seat{})
	s.refused(s.send(second, late), protocol.StaleTurn)
}
