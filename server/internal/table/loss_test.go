package table

import (
	"fmt"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestPeopleAreToldWhatTheyLostUntilTheyHaveItBack(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben", "cat", "dan")
	s.ok(s.do("dan", protocol.Stand))
	s.want("after standing up", s.lossesOf("dan"), []string(nil))

	s.ok(s.do("ann", protocol.Cover))
	s.want("a host for whom a bot covers", s.lossesOf("ann"), []string{"host away"})
	s.ok(s.remove("cat"))
	s.want("someone removed", s.lossesOf("cat"), []string{"seat removed"})

	s.ok(s.do("cat", protocol.Sit, engine.South))
	s.ok(s.send("ben", protocol.Command{Type: protocol.Admit, Player: "cat"}))
	s.playUntilTurnOf("cat")
	s.want("someone whose seat was given away", s.lossesOf("ann"), []string{"host away", "seat replaced"})
	s.want("someone who sits again", s.lossesOf("cat"), []string(nil))
}

func TestMissingAClockIsNotAgreeingToConcede(t *testing.T) {
	for _, offerFirst := range []bool{true, false} {
		s := quickRoom(t, newcomers("ann", "ben", "cat", "dan")...)
		s.playUntilTurnOf("ben")
		s.want("ann and ben are partners in a rated match", s.partners("ann", "ben") && s.rated, true)
		if offerFirst {
			s.ok(s.do("ann", protocol.Concede))
		}
		s.meetDeadline()
		s.want("a bot covers for ben", s.seats[engine.North].Away, true)
		s.ok(s.do("ann", protocol.Concede))
		s.wait(time.Hour)
		s.want("finished while ben is online", s.finished(), false)

		s.offline["ben"] = s.now
		s.wait(policy.Patience - time.Second)
		s.want("finished while ben may be back", s.finished(), false)
		s.wait(time.Second)
		s.want("conceded once he has left", s.view().Conceded, engine.NorthSouth)
	}
}

func TestAnOfferToConcedeHoldsOnceThePartnerStandsUp(t *testing.T) {
	s := match(t, protocol.Setup{}, "ben")
	s.ok(s.do("ann", protocol.Concede))
	s.ok(s.do("ben", protocol.Stand))
	s.want("conceded", s.view().Conceded, engine.NorthSouth)
}

func TestThoseWhoFillALogDoNotKeepAFriendFromSittingDown(t *testing.T) {
	s := waitingRoom(t, protocol.Setup{})
	for i := range busyLog {
		s.receipts.add(receipt{hash(fmt.Append(nil, "stranger", i%100)), 1})
	}
	s.refused(s.do("stranger7", protocol.Sit), protocol.RateLimited)
	s.ok(s.do("ben", protocol.Sit))

	for i := range fullLog {
		s.receipts.add(receipt{hash(fmt.Append(nil, "stranger", i)), 1})
	}
	s.refused(s.do("one more", protocol.Sit), protocol.RateLimited)
	s.ok(s.do("ann", protocol.Start))
	s.ok(s.do("ben", protocol.Stand))
	s.ok(s.do("ben", protocol.Sit))
}

func TestWhereNobodyMayWatchTheRefusalSaysThatTheSeatIsLost(t *testing.T) {
	s := match(t, protocol.Setup{Spectators: new(false)}, "ben")
	s.ok(s.remove("ben"))
	s.refused(s.MayView("ben"), protocol.SeatLost)
}
