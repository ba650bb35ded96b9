package table

import (
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

func TestRefusingAnUndoAfterAPauseTakesNothingFromTheNewClock(t *testing.T) {
	s := match(t, protocol.Setup{TurnSeconds: new(10)}, "ben", "cat", "dan")
	s.playCardOf("ann")
	s.ok(s.do("ann", protocol.Undo))
	s.ok(s.do("ann", protocol.PauseMatch))
	s.now = s.now.Add(2 * time.Second)
	s.ok(s.do("ann", protocol.ResumeMatch))
	s.ok(s.do("ben", protocol.Disagree))
	s.want("the time left", s.dueIn(), 10*time.Second)
}
