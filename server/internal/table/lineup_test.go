package table

import (
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestAReplayNamesWhoeverWasDealtTheCards(t *testing.T) {
	setup := deals(3)
	setup.Public = new(true)
	s := match(t, setup, "ben")
	s.playUntilTurnOf("ann")
	s.ok(s.do("eve", protocol.Sit, engine.East))
	s.playUntil(func() bool { return s.dealNumber() == 2 })
	s.ok(s.do("ben", protocol.Stand))

	names := map[string]string{"ann": "Ann", "ben": "Ben", "eve": "Eve"}
	check := func(when string) {
		replay, err := s.Replayed(names, "ann")
		s.ok(err)
		s.want(when+", the first deal", replay.Deals[0].Lineup, &protocol.Lineup{
			Names:   engine.BySeat[string]{"Ben", "Maple", "Ann", "Aspen"},
			Players: engine.BySeat[*string]{new("ben"), nil, new("ann"), nil},
		})
		s.want(when+", the second", replay.Deals[1].Lineup.Names, engine.BySeat[string]{"Ben", "Eve", "Ann", "Aspen"})
		s.want(when+", the third", replay.Deals[2].Lineup == nil, true)
		s.want(when+", the last occupants", replay.Names, engine.BySeat[string]{"Birch", "Eve", "Ann", "Aspen"})
		s.want(when+", Ben's name is looked up", slices.Contains(s.PeopleInReplay(), "ben"), true)
	}
	s.playUntil(func() bool { return s.finished() })
	check("finished")
	s.playUntil(func() bool { return s.archived })
	check("archived")
}
