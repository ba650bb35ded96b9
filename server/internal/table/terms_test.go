package table

import (
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// onTurnDoes has whoever is on turn send a command, and returns their seat.
func (s *scene) onTurnDoes(cmd protocol.Command) engine.Seat {
	seat := s.deal.Turn()
	cmd.Turn = new(s.turn)
	s.ok(s.send(s.seats[seat].Player, cmd))
	return seat
}

func (s *scene) termsOnTurn() *protocol.Terms { return s.viewOf(s.seats[s.deal.Turn()].Player).Terms }

func TestTheViewSaysWhatTheRulesMakeOfABidAndAPass(t *testing.T) {
	rules, _ := engine.Preset("classic")
	rules.NilValue, rules.BlindNil, rules.BlindNilPass, rules.MinContract = 50, engine.BlindNilAlways, 2, 4
	s := match(t, protocol.Setup{Rules: &rules}, "ben", "cat", "dan")
	look, bid := protocol.Command{Type: protocol.Look}, protocol.Command{Type: protocol.Bid, Tricks: new(4)}
	s.want("before looking", s.termsOnTurn(), &protocol.Terms{BlindNilValue: 100})
	blind := s.onTurnDoes(protocol.Command{Type: protocol.Bid, Tricks: new(0), Blind: true})
	s.want("nils", s.view().Nils, []protocol.Nil{{Seat: blind}})
	for _, want := range []*protocol.Terms{nil, {TeamMustBid: 4}, nil} {
		if s.deal.Legal().BlindNil {
			s.onTurnDoes(look)
		}
		s.want("the terms of a bid", s.termsOnTurn(), want)
		s.onTurnDoes(bid)
	}
	s.want("the terms of a pass", s.termsOnTurn(), &protocol.Terms{PassTo: new(blind.Opposite())})
	s.playUntil(func() bool { return s.deal.Taken()[blind] > 0 || s.deal.Stage() == engine.Done })
	s.want("nils", s.view().Nils, []protocol.Nil{{Seat: blind, Failed: s.deal.Taken()[blind] > 0}})
}

func TestAMatchThatIsLostBySetsSaysSo(t *testing.T) {
	rules, _ := engine.Preset("family")
	rules.BlindContract, rules.Boston, rules.Target = 0, engine.BostonOff, 1000
	s := match(t, protocol.Setup{Rules: &rules}, "ben", "cat", "dan")
	for !s.finished() {
		s.want("decided by", s.view().DecidedBy, (*protocol.Decider)(nil))
		s.want("nils", s.view().Nils, []protocol.Nil{})
		if _, waits := s.awaited(); waits && s.deal.Legal().Bids != nil {
			s.onTurnDoes(protocol.Command{Type: protocol.Bid, Tricks: new(13)})
		} else {
			s.step()
		}
	}
	s.want("decided by", s.view().DecidedBy, new(protocol.DecidedBySets))
}
