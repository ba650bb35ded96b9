package table

import (
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestWalkingOutOfARematchDodgesNoLossForSomeoneWhoCameAfterItsStart(t *testing.T) {
	ways := map[string]func(s *scene){
		"by a move": func(s *scene) {
			s.playUntilTurnOf("ben")
			s.step()
		},
		"by adding to the shuffle": func(s *scene) {
			s.ok(s.send("ben", protocol.Command{Type: protocol.Entropy, Bytes: "0102030405060708090a0b0c0d0e0f10"}))
		},
	}
	for name, come := range ways {
		t.Run(name, func(t *testing.T) {
			first := match(t, deals(1), "ben")
			first.playUntil(func() bool { return first.finished() })
			s := first.rematch("ann")
			s.ok(s.do("ann", protocol.Start))
			come(s)
			s.ok(s.do("ben", protocol.Stand))
			s.playUntil(func() bool { return s.finished() })
			s.want("who is credited in North", s.Outcome().Starters[engine.North].ID, "ben")
		})
	}
}
