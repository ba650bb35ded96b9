package runner

import (
	"time"
)

// A timer rings for a log's deadline, and for the upkeep of its copy.
type timer struct {
	clock   *time.Timer
	ringsAt time.Time
	// ours is true if this server is to meet the deadline. If it dies, another's sweep takes over.
	ours bool
	// retryAt holds the timer back after a failure.
	retryAt time.Time
	// checkAt is when a copy with viewers next makes sure that it has missed nothing.
	checkAt time.Time
	// wrote is true after an append since the last check, which proves as much.
	wrote     bool
	keepUntil time.Time
}

const (
	// A copy with no viewers stays open for a deadline this near. Later ones are left to the sweep.
	nearDeadline = 20 * time.Second
	retryAfter   = time.Second
	checkEvery   = 20 * time.Second
)

// TakeDeadline has this server meet the present deadline, though another wrote last. It is called in a job.
func (l *Log) TakeDeadline() { l.timer.ours = true }

// keepFor keeps the copy open a while, so that the next reader need not fold the log again.
func (l *Log) keepFor(while time.Duration) { l.timer.keepUntil = l.Now().Add(while) }

func (l *Log) meetsDeadline() bool { return l.timer.ours && !l.stale && l.runner.started }

// setTimer reports whether the copy is needed even without viewers.
func (l *Log) setTimer() (needed bool) {
	now := l.Now()
	var next time.Time
	if l.hasViewers() {
		next = Earliest(l.live.Maintain(now), l.timer.checkAt)
		if l.stale {
			next = now
		}
	}
	if l.meetsDeadline() {
		at, ready := l.machine.Deadline()
		needed = !at.IsZero() && at.Sub(now) < nearDeadline
		if ready {
			next = Earliest(next, at)
		}
	}
	if now.Before(l.timer.keepUntil) {
		needed = true
		next = Earliest(next, l.timer.keepUntil)
	}
	if !next.IsZero() {
		l.ringAt(next, now)
	}
	return needed
}

// Earliest returns the earlier of two times, where the zero time stands for never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (l *Log) ringAt(at, now time.Time) {
	t := &l.timer
	if at.Before(t.retryAt) {
		at = t.retryAt
	}
	switch {
	case !t.ringsAt.IsZero() && !at.Before(t.ringsAt):
		// A timer that rings early only sets itself again, which is cheaper than moving it with each entry.
	case !at.After(now):
		l.raise(timerRang)
	case t.clock == nil:
		t.ringsAt = at
		t.clock = time.AfterFunc(at.Sub(now), func() { l.raise(timerRang) })
	default:
		t.ringsAt = at
		t.clock.Reset(at.Sub(now))
	}
}

func (t *timer) stop() {
	if t.clock != nil {
		t.clock.Stop()
	}
}

func (l *Log) ring() {
	now := l.Now()
	l.timer.ringsAt = time.Time{}
	if l.hasViewers() && !now.Before(l.timer.checkAt) {
		l.stale = l.stale || !l.timer.wrote
		l.timer.checkAt = now.Add(checkEvery)
		l.timer.wrote = false
	}
	var err error
	if l.stale {
		err = l.CatchUp()
	}
	if err == nil && l.meetsDeadline() {
		err = l.meetIfDue()
	}
	if err != nil {
		l.retryLater(err)
	}
}

// retryLater holds the timer back. Without viewers, the deadline is left to the sweep, which backs off.
func (l *Log) retryLater(err error) {
	l.Report(err)
	l.timer.retryAt = l.Now().Add(retryAfter)
	l.timer.ours = l.timer.ours && l.hasViewers()
}

func (l *Log) meetIfDue() error {
	at, ready := l.machine.Deadline()
	late := l.Now().Sub(at)
	if at.IsZero() || late < 0 || !ready {
		return nil
	}
	l.runner.meters.DeadlineLag.Observe(late.Seconds())
	return l.machine.Meet()
}

// takeOverdue takes over a deadline that the sweep has claimed.
func (l *Log) takeOverdue() error {
	if err := l.CatchUp(); err != nil {
		return err
	}
	l.timer.ours = true
	at, _ := l.machine.Deadline()
	if at.IsZero() || at.After(l.Now()) {
		// The stored deadline came from other settings, or was met while it was being claimed.
		return l.runner.store.Reschedule(l.runner.ctx, l.key, l.head, at)
	}
	return l.meetIfDue()
}
