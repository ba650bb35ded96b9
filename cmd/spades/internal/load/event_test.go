package load

import (
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

func TestAnEventIsPlayedToItsEndAndItsStandingsAreChecked(t *testing.T) {
	r, err := RunEvent(t.Context(), Plan{URLs: []string{serve(t)}, BotLevel: protocol.Easy, Deals: 1, For: 2 * time.Minute}, 7, 2)
	if err != nil || r.Errors > 0 || r.Matches != 4 || r.Moves != 7*2*14 || len(r.SeatingSeconds) != 2 {
		t.Fatalf("got %+v, %v", r, err)
	}
}
