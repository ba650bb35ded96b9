package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

type ended struct {
	Ending protocol.Ending `json:"ending"`
	Winner engine.Side     `json:"winner"`
}

func (f ended) apply(t *Table) error {
	t.ending, t.ended, t.late = f.Ending, t.changed, engine.BySeat[latecomer]{}
	t.match.Over, t.match.Winner = true, f.Winner
	if t.counts() {
		t.evening++
	}
	for _, seat := range engine.Seats() {
		if f.Winner.Has(seat) {
			t.seats[seat].Wins++
		}
	}
	return nil
}

// offered is a person's offer to concede, or its withdrawal.
type offered struct {
	Seat    engine.Seat `json:"seat"`
	Concede bool        `json:"concede"`
}

func (f offered) apply(t *Table) error {
	t.seats[f.Seat].Conceding = f.Concede
	return nil
}

// counts reports whether the match ended in a way that statistics count.
func (t *Table) counts() bool { return t.ending == protocol.PlayedOut || t.ending == protocol.Conceded }

var errOthersPlaying = protocol.Refuse(protocol.Forbidden, protocol.OthersPlaying, "that would end the match for the others too: stand up, and a bot takes your seat")

func (c *Change) concede(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !seated:
		return errNotSeated
	case !c.running():
		return errNotRunning
	case !c.hasSay(seat):
		return protocol.Refuse(protocol.Forbidden, protocol.MatchRated, "only those who began a rated match can concede it")
	case !c.match.Rules.Partners && c.count(occupant.person) > 1:
		return errOthersPlaying
	case !c.seats[seat].Conceding:
		c.add(offered{seat, true})
		c.settleConcession(seat)
	}
	return nil
}

// hasSay is false for a latecomer to a rated match, who has nothing at stake in it.
func (t *Table) hasSay(seat engine.Seat) bool {
	return !t.rated || t.seats[seat].Player == t.starters[seat].Player
}

func (c *Change) playOn(r *Request) error {
	mine, seated := c.SeatOf(r.From.ID)
	if !seated {
		return errNotSeated
	}
	for _, seat := range engine.Seats() {
		if c.running() && c.hasSay(mine) && c.seats[seat].Conceding && c.match.Rules.SideOf(mine).Has(seat) {
			c.add(offered{Seat: seat})
		}
	}
	return nil
}

// settleConcession ends the match if somebody of the seat's side has offered to concede, and nobody present has yet to agree.
func (c *Change) settleConcession(seat engine.Seat) {
	loser, offers := c.match.Rules.SideOf(seat), 0
	for _, s := range engine.Seats() {
		switch who := c.seats[s]; {
		case !loser.Has(s) || !c.hasSay(s):
		case who.Conceding:
			offers++
		case who.present():
			return
		}
	}
	if offers == 0 || !c.running() {
		return
	}
	var winner engine.Side
	for _, side := range c.match.Rules.Sides() {
		if side != loser && (winner == "" || c.match.Score.Of(side) > c.match.Score.Of(winner)) {
			winner = side
		}
	}
	c.add(ended{protocol.Conceded, winner})
}

func (c *Change) discard(r *Request) error {
	others := c.count(func(o occupant) bool { return o.person() && o.Player != r.From.ID })
	switch _, seated := c.SeatOf(r.From.ID); {
	case !seated && r.From.ID != c.host:
		return errNotSeated
	case c.finished():
		return errNotRunning
	case c.rated:
		return protocol.Refuse(protocol.Forbidden, protocol.MatchRated, "a rated match cannot be thrown away")
	case others > 0:
		return errOthersPlaying
	}
	c.add(ended{Ending: protocol.Discarded})
	return nil
}

// Close ends the table for the server's host. It counts for nobody.
func (c *Change) Close() {
	if !c.finished() {
		c.add(ended{Ending: protocol.Closed})
	}
}

// concededSide returns the side that gave the match up, or nobody.
func (t *Table) concededSide() engine.Side {
	for _, seat := range engine.Seats() {
		side := t.match.Rules.SideOf(seat)
		if t.ending == protocol.Conceded && t.seats[seat].Conceding && side != t.match.Winner {
			return side
		}
	}
	return ""
}
