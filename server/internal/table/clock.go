package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

type clock struct {
	// since is when the present wait began: a turn, or the break between deals. A pause moves it on.
	since time.Time
	// extended is the earliest that the wait may end: after downtime, or in a queue from which someone may have gone.
	extended time.Time
	// paused is the host's pause.
	paused bool
	// owed is the turn on which a bot last took a seat over. It plays that turn even if all are away.
	owed int
	// revived is the last turn on which a person came back before the bot had moved, and got a new clock.
	revived int
	// misses counts the turns that each seat has missed in a row, and is 0 again once a bot keeps the seat.
	misses engine.BySeat[uint8]
	// stoppedAt is when the present pause began, and stoppedFor how long the earlier ones lasted.
	stoppedAt  time.Time
	stoppedFor time.Duration
	// abandoned is true once a rated match has used up its pause.
	abandoned bool
}

func (c *clock) restart(now time.Time) { c.since, c.extended = now, time.Time{} }

// carryOn ends a pause with the time that was left, so that stepping away gains none.
func (c *clock) carryOn(now time.Time) {
	stopped := now.Sub(c.stoppedAt)
	c.stoppedFor += stopped
	if c.since.Before(now) {
		c.since = c.since.Add(min(stopped, now.Sub(c.since)))
	}
}

// pauses are the waits that let people follow the play.
type pauses struct {
	move         time.Duration // before a bot's move
	lead         time.Duration // before a bot's lead, so that the last trick can be read
	deal         time.Duration // between deals
	claimedTrick time.Duration // added to that, for each trick of a claim
}

var pausesByPace = map[protocol.Pace]pauses{
	protocol.Calm:    {800 * time.Millisecond, 1500 * time.Millisecond, 6 * time.Second, 700 * time.Millisecond},
	protocol.Brisk:   {300 * time.Millisecond, 900 * time.Millisecond, 3 * time.Second, 700 * time.Millisecond},
	protocol.Instant: {},
}

func (t *Table) pauses() pauses { return pausesByPace[protocol.Pace(t.settings.Pace)] }

const (
	// longestRatedPause is for all of a match's pauses together.
	longestRatedPause = 10 * time.Minute
	longestExcuse     = time.Minute
)

type paused struct {
	Paused bool `json:"paused"`
}

func (f paused) apply(t *Table) error {
	t.clock.paused = f.Paused
	if !f.Paused {
		t.clock.restart(t.changed)
	}
	return nil
}

type extended struct {
	Until int64 `json:"until"`
}

func (f extended) apply(t *Table) error {
	t.clock.extended = time.UnixMilli(f.Until)
	return nil
}

type abandoned struct{}

func (abandoned) apply(t *Table) error {
	t.clock.abandoned = true
	return nil
}

func (t *Table) pause() protocol.Pause {
	switch {
	case !t.running():
		return ""
	case t.clock.paused:
		return protocol.PausedByHost
	case t.allAway() && t.kind.pausesWhenAllAway() && t.clock.owed != t.turn && !t.clock.abandoned && !t.latecomerDue():
		return protocol.PausedAway
	default:
		return ""
	}
}

func (c *Change) setPause(r *Request) error {
	pause := r.Type == protocol.PauseMatch
	switch {
	case !c.running():
		return errNotRunning
	case c.settings.Public:
		return protocol.Refuse(protocol.Forbidden, "", "only a private table can be paused")
	case pause != c.clock.paused:
		c.add(paused{pause})
	}
	return nil
}

// awaited returns the seat on turn, if play waits for a person there.
func (t *Table) awaited() (engine.Seat, bool) {
	seat, open := t.onTurn()
	return seat, open && t.seats[seat].present() && !t.clock.paused
}

// turnLength returns how long a person has for a move, or 0 if there is no clock.
func (t *Table) turnLength() time.Duration {
	if !t.kind.hasClock(t) {
		return 0
	}
	return time.Duration(t.settings.TurnSeconds) * time.Second
}

// runsOut returns when the clock that is running does, if one is.
func (t *Table) runsOut() (time.Time, bool) {
	if _, waits := t.awaited(); !waits || t.turnLength() == 0 {
		return time.Time{}, false
	}
	return later(t.clock.since.Add(t.turnLength()), t.clock.extended), true
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Excuse gives whoever is on the clock a whole turn, a minute at most, from when play resumed after downtime.
func (c *Change) Excuse(resumed time.Time) {
	until := resumed.Add(min(c.turnLength(), longestExcuse)).UnixMilli()
	if end, runs := c.runsOut(); runs && end.UnixMilli() < until {
		c.add(extended{until})
	}
}

// botMovesAt returns when the bot on turn has waited out the pace.
func (t *Table) botMovesAt() time.Time {
	pause := t.pauses()
	if t.deal.Stage() == engine.Playing && t.deal.Trick().Len() == 0 {
		return t.clock.since.Add(pause.lead)
	}
	return t.clock.since.Add(pause.move)
}
