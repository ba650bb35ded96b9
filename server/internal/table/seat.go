package table

import (
	"cmp"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// seatingOrder fills one side before the other, so that a pair of seats stays free for longest.
var seatingOrder = [4]engine.Seat{engine.South, engine.North, engine.East, engine.West}

// seated puts an occupant in a seat, or empties it.
type seated struct {
	Seat engine.Seat `json:"seat"`
	Who  occupant    `json:"who"`
	// Absent is true if the seat is emptied because its person has gone from the queue.
	Absent bool `json:"absent,omitempty"`
}

func (f seated) apply(t *Table) error {
	left := t.seats[f.Seat].Player
	botName := cmp.Or(f.Who.Name, t.botNameFor(f.Seat))
	if f.Who.Player != "" && f.Who.Player == left {
		t.seats[f.Seat] = f.Who
		t.noteStarterCame(f.Seat)
	} else {
		t.packUp(f.Seat)
		t.seats[f.Seat] = f.Who
		t.nameBot(f.Seat, botName)
		t.unpack(f.Seat)
	}

	if f.Absent {
		t.noteLoss(left, protocol.LostSeat, protocol.LossAbsent)
	} else if f.Who.person() {
		t.noteLoss(left, protocol.LostSeat, protocol.LossReplaced)
		t.forgetLoss(f.Who.Player, protocol.LostSeat)
	}

	t.queue.filled = t.changed
	free := t.count(occupant.empty)
	if free == 0 || free == len(t.seats) {
		t.queue.first = false
	}
	return nil
}

type swapped struct {
	A engine.Seat `json:"a"`
	B engine.Seat `json:"b"`
}

func (f swapped) apply(t *Table) error {
	a, b := t.identity(f.A), t.identity(f.B)
	t.seats[f.A], t.seats[f.B] = t.seats[f.B], t.seats[f.A]
	t.nameBot(f.A, b)
	t.nameBot(f.B, a)
	return nil
}

// contributed is a person's random bytes for the shuffle.
type contributed struct {
	Seat  engine.Seat     `json:"seat"`
	Bytes shuffle.Entropy `json:"bytes"`
}

func (f contributed) apply(t *Table) error {
	t.seats[f.Seat].Entropy = f.Bytes
	t.seats[f.Seat].Carried = false
	t.noteStarterCame(f.Seat)
	return nil
}

// noteStarterCame makes a rematch count for someone who came to it after its start, even if they leave again.
func (t *Table) noteStarterCame(seat engine.Seat) {
	who, starter := &t.seats[seat], &t.starters[seat]
	if who.arrived() && who.Player == starter.Player {
		starter.Carried = false
	}
}

// SeatOf returns where a player sits.
func (t *Table) SeatOf(player string) (engine.Seat, bool) {
	return t.find(func(o occupant) bool { return o.Player == player && player != "" })
}

func (t *Table) find(is func(occupant) bool) (engine.Seat, bool) {
	for _, seat := range seatingOrder {
		if is(t.seats[seat]) {
			return seat, true
		}
	}
	return 0, false
}

func (t *Table) count(is func(occupant) bool) (n int) {
	for i := range t.seats {
		if is(t.seats[i]) {
			n++
		}
	}
	return n
}

// People returns everyone whom a view or a record names.
func (t *Table) People() (ids []string) {
	for _, seat := range engine.Seats() {
		ids = append(ids, t.seats[seat].Player, t.late[seat].Player)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// arrive notes that a person whom a rematch seated has come.
func (c *Change) arrive(seat engine.Seat) {
	who := c.seats[seat]
	if who.Carried {
		who.Carried = false
		c.add(seated{Seat: seat, Who: who})
	}
}

func (c *Change) sit(r *Request) error {
	mine, seatedAlready := c.SeatOf(r.From.ID)
	if seatedAlready && c.waiting() {
		c.arrive(mine)
	}
	switch {
	case seatedAlready && (r.Seat == nil || *r.Seat == mine):
		return nil
	case c.finished():
		return errStarted
	case seatedAlready && c.started:
		return errSeatIsFixed
	case c.started:
		return c.askForSeat(r)
	default:
		return c.kind.sit(c, r)
	}
}

var errSeatIsFixed = protocol.Refuse(protocol.SeatTaken, protocol.AlreadyStarted, "you cannot change seats now")

// chooseSeat returns the wanted seat if it is open. With no wish it takes an empty seat before a bot's, and a bot's before a person's.
func (t *Table) chooseSeat(wanted *engine.Seat, open func(engine.Seat) bool) (engine.Seat, error) {
	if wanted != nil {
		if !open(*wanted) {
			return 0, protocol.Refuse(protocol.SeatTaken, "", "seat %s is taken", *wanted)
		}
		return *wanted, nil
	}
	for _, held := range []func(occupant) bool{occupant.empty, occupant.isBot, occupant.person} {
		for _, seat := range seatingOrder {
			if held(t.seats[seat]) && open(seat) {
				return seat, nil
			}
		}
	}
	return 0, ErrFull
}

func (c *Change) stand(r *Request) error {
	if c.withdraw(r.From.ID) {
		return nil
	}
	seat, ok := c.SeatOf(r.From.ID)
	switch {
	case !ok:
		return errNotSeated
	case c.finished():
		return errNotRunning
	}
	c.vacate(seat)
	return nil
}

// Unseat takes from a player their seat at an unfinished table, their wait for one, and their hosting.
func (c *Change) Unseat(player string) {
	seat, seated := c.SeatOf(player)
	switch {
	case c.finished():
	case seated && !c.kind.botsTakeOver():
		c.Close()
	case seated:
		c.vacate(seat)
	case player == c.host:
		c.passHosting(occupant.present, occupant.person)
	}
	c.withdraw(player)
}

// vacate takes the occupant out of a seat. In a running match a bot takes it.
func (c *Change) vacate(seat engine.Seat) {
	var next occupant
	if c.started {
		next = c.newBot(c.settings.BotLevel)
	}
	c.reseat(seat, next)
	c.settleProposals()
}

// reseat replaces an occupant, and passes hosting on if that was the host.
func (c *Change) reseat(seat engine.Seat, who occupant) {
	left := c.seats[seat].Player
	c.add(seated{Seat: seat, Who: who})
	if left != "" && left == c.host {
		c.passHosting(occupant.present, occupant.person)
	}
}

func (t *Table) newBot(strength level) occupant {
	if t.kind.keepsSkills() {
		return occupant{Bot: strength, Skill: botSkills[protocol.BotLevel(strength)]}
	}
	return occupant{Bot: strength}
}

func (c *Change) contribute(r *Request) error {
	var bytes shuffle.Entropy
	if bytes.UnmarshalText([]byte(r.Bytes)) != nil || bytes == (shuffle.Entropy{}) {
		return badMessage(`"bytes" must be 32 hex digits, and not all zero`)
	}
	seat, ok := c.SeatOf(r.From.ID)
	if !ok {
		return errNotSeated
	}
	if c.seats[seat].Entropy == (shuffle.Entropy{}) && !c.finished() && !c.sharesCards {
		c.add(contributed{seat, bytes})
	}
	return nil
}

func (t *Table) notAPerson(seat engine.Seat) bool { return !t.seats[seat].person() }
