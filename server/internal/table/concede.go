package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// offered is a person's offer to concede, or its withdrawal.
type offered struct {
	Seat    engine.Seat `json:"seat"`
	Concede bool        `json:"concede"`
}

func (f offered) apply(t *Table) error {
	t.seats[f.Seat].Conceding = f.Concede
	return nil
}

// A concession is the proposal that a side gives the match up.
type concession struct{}

func (concession) proposers(t *Table) []engine.Seat {
	if !t.running() {
		return nil
	}
	return t.seatsWhere(func(o occupant) bool { return o.Conceding })
}

func (concession) asks(t *Table, by, seat engine.Seat) bool {
	return t.match.Rules.SideOf(by).Has(seat) && t.seats[seat].person() && t.hasStake(seat)
}

func (concession) agrees(t *Table, seat engine.Seat) bool { return t.seats[seat].Conceding }

func (concession) agreement(seat engine.Seat) fact { return offered{seat, true} }

func (concession) hasLeft(c *Change, seat engine.Seat) bool { return c.hasLeftMatch(seat) }

// carryOut gives the match to the best of the other sides.
func (concession) carryOut(c *Change, by engine.Seat) {
	var winner engine.Side
	for _, side := range c.match.Rules.Sides() {
		leads := winner == "" || c.match.Score.Of(side) > c.match.Score.Of(winner)
		if !side.Has(by) && leads {
			winner = side
		}
	}
	c.add(ended{conceded, winner})
}

func (c *Change) concede(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !seated:
		return errNotSeated
	case !c.running():
		return errNotRunning
	case !c.hasStake(seat):
		return protocol.Refuse(protocol.Forbidden, protocol.MatchRated, "only those who began a rated match can concede it")
	case !c.match.Rules.Partners && c.count(occupant.person) > 1:
		return errOthersPlaying
	}
	c.consent(concession{}, seat)
	return nil
}

// hasStake is false for a latecomer to a rated match, which does not count for them.
func (t *Table) hasStake(seat engine.Seat) bool {
	return !t.rated || t.seats[seat].Player == t.starters[seat].Player
}

func (c *Change) playOn(r *Request) error {
	mine, seated := c.SeatOf(r.From.ID)
	if !seated {
		return errNotSeated
	}
	var offer concession
	for _, by := range offer.proposers(&c.Table) {
		if offer.asks(&c.Table, by, mine) {
			c.add(offered{Seat: by})
		}
	}
	return nil
}

// concededSide returns the side that gave the match up, or nobody.
func (t *Table) concededSide() engine.Side {
	for _, seat := range engine.Seats() {
		side := t.match.Rules.SideOf(seat)
		if t.ending == conceded && t.seats[seat].Conceding && side != t.match.Winner {
			return side
		}
	}
	return ""
}
