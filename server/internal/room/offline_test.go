package room

import (
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

// queue has that many people wait in one quick match, each with a tab.
func (s *scene) queue(people int) []*tab {
	first := s.player("Ann")
	tabs := []*tab{s.join(s.openQuick(first), first)}
	for range people - 1 {
		tabs = append(tabs, s.join(tabs[0].code, s.player("Ben")).do(protocol.Sit))
	}
	return tabs
}

func TestAPhoneThatSleepsForAMomentKeepsItsPlaceInTheQueue(t *testing.T) {
	inScene(t, func(s *scene) {
		tabs := s.queue(2)
		s.pass(14 * time.Second)
		tabs[0].visit.Leave()
		s.pass(3 * time.Second)
		back := s.join(tabs[0].code, tabs[0].player)
		s.pass(3 * time.Second)
		if view := back.view(); !view.Rated || view.You == nil {
			s.Errorf("rated: %t, seat: %v", view.Rated, view.You)
		}
	})
}

func TestAQueueThatNobodyHereLooksAtKeepsThoseOnOtherServersAndDropsTheRest(t *testing.T) {
	inScene(t, func(s *scene) {
		tabs := s.queue(2)
		s.store.set(func() { s.store.elsewhere = []string{tabs[0].player} })
		for _, t := range tabs {
			t.visit.Leave()
		}
		s.pass(30 * time.Second)
		after := s.table(tabs[0].code)
		people := after.People()
		if after.Phase() == protocol.Waiting || len(people) != 1 || people[0] != tabs[0].player {
			s.Errorf("the table is %s, with %v", after.Phase(), people)
		}
	})
}

func TestARatedMatchIsConcededWithoutThePartnerOnlyOnceTheyHaveBeenOfflineForAMinute(t *testing.T) {
	inScene(t, func(s *scene) {
		tabs := s.queue(4)
		s.pass(2 * time.Second)
		var offering, partner *tab
		for _, t := range tabs {
			view := t.view()
			switch *view.You {
			case view.Turn.Seat:
				partner = t
			case view.Turn.Seat.Opposite():
				offering = t
			}
		}
		offering.do(protocol.Concede)
		s.pass(31 * time.Second)
		if view := partner.view(); !view.Seats[*view.You].Away || view.Phase == protocol.Finished {
			s.Fatalf("after one missed clock the match is %s, and the seat %+v", view.Phase, view.Seats[*view.You])
		}
		// With everyone away the match pauses, so that no new deal ends the offer.
		for _, t := range tabs {
			if t != offering {
				t.do(protocol.Cover)
			}
		}
		offering.do(protocol.Cover)
		partner.visit.Leave()
		s.pass(time.Minute - time.Second)
		if s.table(partner.code).Phase() == protocol.Finished {
			s.Fatal("it was conceded too soon")
		}
		s.pass(time.Second)
		if ending := offering.view().Ending; ending == nil || *ending != protocol.Conceded {
			s.Errorf("the ending is %v", ending)
		}
	})
}
