package room

import (
	"slices"
	"time"

	"github.com/spades/spades/server/internal/table"
)

// A server's trouble must cost nobody a turn. So a person whom it may have kept from the
// table is excused: they get a whole turn from the moment that it ends. Presence is only a
// hint of such trouble, so it can put that moment off by longestTrouble, and shortens nothing.
const (
	longestTrouble = time.Minute
	// silentAfter is how late a server may be in running out the clock of one of its players. Later, it is frozen or dead.
	silentAfter = 2 * time.Second
	// shortRest is too little of a turn for somebody who has just come over from another server.
	shortRest = 5 * time.Second
)

// Resumed implements runner.LiveMachine.
func (r *room) Resumed() {
	r.restartOffline()
	r.excuse(r.config.Runner.ResumedAt())
}

// troubleEnded returns when this server was last down, or too busy to open tables at once.
func (r *room) troubleEnded() time.Time {
	return latest(r.config.Runner.ResumedAt(), r.config.Runner.CongestedAt())
}

// excuse lengthens the clock at once, so that viewers see it.
func (r *room) excuse(troubleEnded time.Time) {
	decide := func(change *table.Change) error {
		change.Excuse(troubleEnded)
		return nil
	}
	// A commit that changes nothing would cost a read of the store.
	trial := r.table.Begin(r.log.Now())
	trial.Excuse(troubleEnded)
	if !trial.Empty() {
		r.log.Report(r.commit(decide, answer{}))
	}
}

// lastExcuse returns the latest moment from which the running clock may be excused.
func (r *room) lastExcuse(plainEnd time.Time) time.Time {
	return latest(plainEnd, r.config.Runner.ResumedAt()).Add(longestTrouble)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// takeClock has this server run the clock out if the person on it is here: no other knows that they could have moved.
func (r *room) takeClock() {
	player, _, running := r.table.OnClock()
	if running && r.viewers.hasSeated(player) {
		r.log.TakeDeadline()
	}
}

// welcomeBack excuses a seated person who is about to get a socket here, if trouble may have kept them from one.
func (r *room) welcomeBack(player string) {
	now := r.log.Now()
	trouble := r.troubleEnded()
	afterTrouble := now.Sub(trouble) < longestTrouble && r.table.Created().Before(trouble.Truncate(time.Millisecond))
	if afterTrouble {
		r.rooms.lastReturn.Store(now.UnixMilli())
	}
	onClock, plainEnd, running := r.table.OnClock()
	if !running || onClock != player || now.After(r.lastExcuse(plainEnd)) {
		return
	}
	_, end := r.table.Deadline()
	cameOverLate := slices.Contains(r.presence.elsewhere.Players, player) && end.Sub(now) < shortRest
	if afterTrouble || cameOverLate {
		r.excuse(now)
	}
}

// runClockOut has a bot cover for the person whose clock ended at end, unless they are excused.
func (r *room) runClockOut(end time.Time) error {
	// Only a beat tells whether the store, or this server, was down just now.
	if err := r.config.Runner.Beat(); err != nil {
		return err
	}
	player, plainEnd, _ := r.table.OnClock()
	troubleEnded := r.config.Runner.ResumedAt()
	now := r.log.Now()
	if !r.viewers.hasSeated(player) && now.Before(r.lastExcuse(plainEnd)) {
		elsewhere, err := r.config.Store.Elsewhere(r.context(), r.log.Code())
		switch {
		case err != nil:
			return err
		case !slices.Contains(elsewhere.Players, player):
			// While others are still finding their way back, so may this person be.
			troubleEnded = latest(r.troubleEnded(), time.UnixMilli(r.rooms.lastReturn.Load()))
		case now.Before(end.Add(silentAfter)):
			r.clockHeldUntil = end.Add(silentAfter)
			return nil
		default:
			troubleEnded = now
		}
	}
	return r.commit(func(change *table.Change) error {
		// The copy may have lagged, and all of the above have been about an earlier turn.
		if _, endsNow := change.Deadline(); endsNow.Equal(end) {
			change.Excuse(troubleEnded)
			change.Tick()
		}
		return nil
	}, answer{})
}
