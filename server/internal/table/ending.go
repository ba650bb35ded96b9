package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

type ended struct {
	Ending ending      `json:"ending"`
	Winner engine.Side `json:"winner"`
}

func (f ended) apply(t *Table) error {
	t.ending, t.ended = f.Ending, t.changed
	t.match.Over, t.match.Winner = true, f.Winner
	if t.counts() {
		t.evening++
	}
	for _, seat := range engine.Seats() {
		if f.Winner.Has(seat) {
			t.seats[seat].Wins++
		}
		// Someone who was admitted has the seat in the rematch.
		if !t.late[seat].Admitted || !t.counts() {
			t.late[seat] = latecomer{}
		}
	}
	return nil
}

// counts reports whether the match ended in a way that statistics count.
func (t *Table) counts() bool {
	return (t.ending == playedOut || t.ending == conceded) && t.kind.hasResult()
}

var errOthersPlaying = protocol.Refuse(protocol.Forbidden, protocol.OthersPlaying, "that would end the match for the others too: stand up, and a bot takes your seat")

func (c *Change) discard(r *Request) error {
	_, seated := c.SeatOf(r.From.ID)
	others := c.count(func(o occupant) bool { return o.person() && o.Player != r.From.ID })
	switch {
	case !seated && r.From.ID != c.host:
		return errNotSeated
	case c.finished():
		return errNotRunning
	case c.rated:
		return protocol.Refuse(protocol.Forbidden, protocol.MatchRated, "a rated match cannot be thrown away")
	case others > 0:
		return errOthersPlaying
	}
	c.add(ended{Ending: discarded})
	return nil
}

// Close ends the table for the server's host. It counts for nobody.
func (c *Change) Close() {
	if !c.finished() {
		c.add(ended{Ending: closed})
	}
}
