package table

import (
	"math"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// quick is the kind of table where strangers meet. It has no host, starts by itself or by vote, and may be rated.
type quick struct{ friendly }

func (quick) sit(c *Change, r *Request) error {
	if _, seatedAlready := c.SeatOf(r.From.ID); seatedAlready {
		return errSeatIsFixed
	}
	seat, err := c.chooseSeat(r.Seat, c.notAPerson)
	if err != nil {
		return err
	}
	c.seatInQueue(seat, r.From, "")
	return nil
}

func (quick) keepsSkills() bool { return true }

func (quick) matchesStrangers() bool { return true }

func (quick) start(c *Change, r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !c.waiting():
		return errStarted
	case !seated:
		return errNotSeated
	}
	c.consent(earlyStart{}, seat)
	return nil
}

func (quick) startsAt(t *Table) (time.Time, bool) {
	return later(t.queueEndsAt(), t.clock.extended), t.count(occupant.person) > 0
}

func (quick) arrangeSides(c *Change) (rated bool) {
	if c.match.Rules.Partners {
		c.balance()
	}
	return c.count(occupant.person) > 1
}

// hasClock lets someone who is alone with bots take their time.
func (quick) hasClock(t *Table) bool {
	return t.rated || t.count(occupant.person) != 1 || t.latecomerDue()
}

func (k quick) addToView(t *Table, now time.Time, view *protocol.Table) {
	view.Quick = &protocol.Quick{Votes: t.seatsWhere(func(o occupant) bool { return o.Voted })}
	if at, starts := k.startsAt(t); starts && t.waiting() {
		view.Quick.StartsIn = millis(at.Sub(now))
	}
}

func (quick) addToIndex(t *Table, index *Index) {
	preset := t.match.Rules.Preset
	index.summary.Quick = true
	for _, who := range t.seats {
		index.claimIf(who.person() && t.waiting(), SeatClaim(who.Player))
	}
	index.listIf(t.seeksPeople(), QuickList(preset))
	index.claimIf(t.seeksPeople() && t.queue.first, FirstClaim(preset))
	hasPeople := t.running() && t.listed() && t.count(occupant.present) > 0
	index.summary.Joinable = hasPeople && len(t.openSeats()) > 0
	index.listIf(index.summary.Joinable, JoinList(preset))
}

// balance gives South the partner that makes the sides most even, and parts no friends.
func (c *Change) balance() {
	const south, north = engine.South, engine.North
	if c.withFriend(south) || c.withFriend(engine.East) {
		return
	}
	best, least := north, skillGap(c.seats)
	for _, seat := range [...]engine.Seat{engine.East, engine.West} {
		tried := c.seats
		tried[north], tried[seat] = tried[seat], tried[north]
		gap := skillGap(tried)
		if gap < least-1e-9 {
			best, least = seat, gap
		}
	}
	if best != north {
		c.add(swapped{north, best})
	}
}

// withFriend reports whether the seat's occupant and their partner came together.
func (t *Table) withFriend(seat engine.Seat) bool {
	party := t.seats[seat].Party
	return party != "" && party == t.seats[seat.Opposite()].Party
}

func skillGap(seats engine.BySeat[occupant]) float64 {
	northSouth := seats[engine.North].Skill.Mu + seats[engine.South].Skill.Mu
	eastWest := seats[engine.East].Skill.Mu + seats[engine.West].Skill.Mu
	return math.Abs(northSouth - eastWest)
}
