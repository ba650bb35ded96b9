package table

import (
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// A queue is the waiting room of a quick match.
type queue struct {
	// first is true from when the lobby opens the table until it is full or empty.
	// One table a preset may be so, which makes everyone who asks at once meet there.
	first   bool
	since   time.Time // zero at a table that has had no queue
	filled  time.Time // when a seat last changed hands
	startAt time.Time
}

const (
	// lastCall is the wait before a full table starts, in which its last browser can add to the shuffle.
	lastCall = 1500 * time.Millisecond
	// goneAfter is how long someone in a queue may have no socket, and still be waited for.
	goneAfter = 5 * time.Second
	// longestDelay bounds how long people who come and go can put the start off.
	longestDelay = 3 * goneAfter
)

// queued makes the table a quick match, and begins or restarts its wait.
type queued struct {
	StartAt int64 `json:"startAt"`
	First   bool  `json:"first,omitempty"`
}

func (f queued) apply(t *Table) error {
	t.kind = quick{}
	t.queue = queue{first: f.First, since: t.changed, startAt: time.UnixMilli(f.StartAt)}
	t.clock.extended = time.Time{}
	t.host, t.removed, t.departed = "", nil, nil
	t.late = engine.BySeat[latecomer]{}
	return nil
}

var quickSettings = settings{
	Public: true, Spectators: true, TurnSeconds: publicTurnSeconds, Pace: pace(protocol.Calm), BotLevel: level(protocol.Normal),
}

// OpenQuick makes a table of quick match for its first person.
func (c *Change) OpenQuick(rules engine.Rules, who Person, secret shuffle.Hash) {
	c.openQuick(rules, who, secret, true)
}

// OpenQuickApart is [Change.OpenQuick] for someone who may not join the preset's newly opened table.
func (c *Change) OpenQuickApart(rules engine.Rules, who Person, secret shuffle.Hash) {
	c.openQuick(rules, who, secret, false)
}

func (c *Change) openQuick(rules engine.Rules, who Person, secret shuffle.Hash, first bool) {
	c.open(opened{Rules: houseRules{rules}, Settings: quickSettings, Secret: secret})
	c.add(seated{Seat: engine.South, Who: occupant{Player: who.ID, Skill: who.Skill}})
	c.openQueue(first)
}

func (c *Change) openQueue(first bool) {
	c.add(queued{c.now.Add(c.policy.FillAfter).UnixMilli(), first})
}

// JoinQuick seats one person, or two as partners.
func (c *Change) JoinQuick(party []Person) error {
	there := c.count(func(o occupant) bool {
		return slices.ContainsFunc(party, func(p Person) bool { return p.ID == o.Player })
	})
	if there == len(party) && c.waiting() {
		return nil
	}
	if there > 0 || !c.seeksPeople() || c.count(occupant.empty) < len(party) {
		return ErrFull
	}
	seat, _ := c.find(occupant.empty)
	if len(party) == 1 {
		c.seatInQueue(seat, party[0], "")
		return nil
	}
	c.clearSeatAcross(seat)
	c.seatInQueue(seat, party[0], party[0].ID)
	c.seatInQueue(seat.Opposite(), party[1], party[0].ID)
	return nil
}

func (c *Change) clearSeatAcross(seat engine.Seat) {
	across := seat.Opposite()
	for _, other := range [...]engine.Seat{seat.Left(), across.Left()} {
		if !c.seats[across].empty() && c.seats[other].empty() {
			c.add(swapped{across, other})
		}
	}
}

func (c *Change) seatInQueue(seat engine.Seat, who Person, party string) {
	if c.count(occupant.person) == 0 {
		c.openQueue(false)
	}
	c.add(seated{Seat: seat, Who: occupant{Player: who.ID, Skill: who.Skill, Party: party}})
}

func (t *Table) seeksPeople() bool {
	_, queues := t.kind.startsAt(t)
	return queues && t.waiting() && t.count(occupant.empty) > 0
}

// queueEndsAt returns when the countdown ends, or sooner the last call of a full table.
func (t *Table) queueEndsAt() time.Time {
	soon := t.queue.filled.Add(lastCall)
	if t.count(occupant.empty) == 0 && soon.Before(t.queue.startAt) {
		return soon
	}
	return t.queue.startAt
}

// closeQueue starts the match whose time has come, without those who have gone. If
// someone has been offline for only a moment, it puts the start off until that is clear.
func (c *Change) closeQueue() {
	latest := c.queueEndsAt().Add(longestDelay)
	clearAt, unclear := c.queueClearAt()
	// After downtime the latest start may be long past, and nobody has had the time to reconnect.
	neverPutOff := c.clock.extended.IsZero()
	if unclear && (neverPutOff || c.now.Before(latest)) {
		c.add(extended{clearAt.UnixMilli()})
		return
	}
	c.dropOffline()
	// A table that was full may have seats to fill again.
	if at, starts := c.kind.startsAt(&c.Table); starts && !c.now.Before(at) {
		c.begin()
	}
}

// queueClearAt returns when all who are offline will count as gone, unless they do already.
func (c *Change) queueClearAt() (at time.Time, unclear bool) {
	for _, who := range c.seats {
		if since, offline := c.Offline.of(who.Player); offline {
			at = later(at, since.Add(goneAfter))
		}
	}
	return at, at.After(c.now)
}

func (c *Change) dropOffline() {
	for _, seat := range engine.Seats() {
		if _, offline := c.Offline.of(c.seats[seat].Player); offline {
			c.add(seated{Seat: seat, Absent: true})
		}
	}
}

type voted struct {
	Seat engine.Seat `json:"seat"`
}

func (f voted) apply(t *Table) error {
	t.seats[f.Seat].Voted = true
	return nil
}

// earlyStart is the proposal to start a quick match without waiting for more people.
type earlyStart struct{}

func (earlyStart) proposers(t *Table) []engine.Seat {
	if !t.waiting() {
		return nil
	}
	return t.seatsWhere(func(o occupant) bool { return o.Voted })
}

func (earlyStart) asks(t *Table, _, seat engine.Seat) bool { return t.seats[seat].person() }

func (earlyStart) agrees(t *Table, seat engine.Seat) bool { return t.seats[seat].Voted }

func (earlyStart) agreement(seat engine.Seat) fact { return voted{seat} }

func (earlyStart) hasLeft(c *Change, seat engine.Seat) bool { return c.offlineFor(seat, goneAfter) }

// carryOut does nothing for a vote whose proposer is offline, or while it is unclear who has gone.
func (earlyStart) carryOut(c *Change, by engine.Seat) {
	_, unclear := c.queueClearAt()
	if unclear || c.offlineFor(by, 0) {
		return
	}
	c.dropOffline()
	c.begin()
}
