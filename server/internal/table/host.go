package table

import (
	"cmp"

	"github.com/spades/spades/server/protocol"
)

type hosted struct {
	Player string `json:"player"`
	// Taken is true if the player took over from a host who was offline.
	Taken bool `json:"taken,omitempty"`
}

func (f hosted) apply(t *Table) error {
	seat, seated := t.SeatOf(t.host)
	if f.Taken {
		t.noteLoss(t.host, protocol.LostHosting, protocol.LossOffline)
	} else if seated && t.seats[seat].Away {
		t.noteLoss(t.host, protocol.LostHosting, protocol.LossAway)
	}
	t.host = f.Player
	t.forgetLoss(f.Player, protocol.LostHosting)
	return nil
}

// removed marks a person whom the host took out of their seat.
type removed struct {
	Player string `json:"player"`
}

func (f removed) apply(t *Table) error {
	others := without(t.removed, func(player string) bool { return player == f.Player })
	t.removed = remembering(others, f.Player)
	t.noteLoss(f.Player, protocol.LostSeat, protocol.LossRemoved)
	return nil
}

func hostOnly(decide func(*Change, *Request) error) func(*Change, *Request) error {
	return func(c *Change, r *Request) error {
		if r.From.ID != c.host {
			return errHostOnly
		}
		return decide(c, r)
	}
}

// passHosting makes a host of the first occupant who fits, trying each wish in turn. If none does, the host stays.
func (c *Change) passHosting(wishes ...func(occupant) bool) {
	for _, fits := range wishes {
		if seat, found := c.find(fits); found {
			c.add(hosted{Player: c.seats[seat].Player})
			return
		}
	}
}

func (c *Change) relieveAwayHost() {
	if seat, ok := c.SeatOf(c.host); ok && c.seats[seat].Away {
		c.passHosting(occupant.present)
	}
}

func (c *Change) takeHost(r *Request) error {
	_, ok := c.SeatOf(r.From.ID)
	switch {
	case r.From.ID == c.host:
		return nil
	case !ok:
		return errNotSeated
	case c.host == "" || c.finished():
		return protocol.Refuse(protocol.Forbidden, "", "this table needs no host")
	case !c.playerOfflineFor(c.host, c.policy.Patience):
		return protocol.Refuse(protocol.Forbidden, protocol.TooSoon, "the host has not been offline for %s", c.policy.Patience)
	}
	c.add(hosted{Player: r.From.ID, Taken: true})
	return nil
}

func (c *Change) arrange(r *Request) error {
	from, ok := c.SeatOf(r.Player)
	switch {
	case r.Seat == nil:
		return errNoSeat
	case !c.waiting():
		return errStarted
	case !ok:
		return protocol.Refuse(protocol.NotFound, "", "that player has no seat at this table")
	case from != *r.Seat:
		c.add(swapped{from, *r.Seat})
	}
	return nil
}

func (c *Change) addBot(r *Request) error {
	strength := cmp.Or(level(r.Level), c.settings.BotLevel)
	if err := checkLevel("level", strength); err != nil {
		return err
	}
	if !c.waiting() {
		return errStarted
	}
	seat, err := c.chooseSeat(r.Seat, c.notAPerson)
	if err == nil && c.seats[seat].Bot != strength {
		c.add(seated{Seat: seat, Who: c.newBot(strength)})
	}
	return err
}

func (c *Change) remove(r *Request) error {
	if r.Seat == nil {
		return errNoSeat
	}
	who := c.seats[*r.Seat]
	switch {
	case c.finished():
		return errNotRunning
	case who.isBot() && c.started:
		return errStarted
	case who.empty():
		return nil
	case who.Player != r.Player:
		return protocol.Refuse(protocol.SeatTaken, "", `%s is not held by that "player": name the person there, or nobody for a bot`, *r.Seat)
	case who.person() && who.Player != c.host:
		c.add(removed{who.Player})
	}
	c.vacate(*r.Seat)
	return nil
}
