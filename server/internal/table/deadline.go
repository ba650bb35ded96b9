package table

import (
	"time"

	"github.com/spades/spades/engine"
)

// A Task is something that must happen later with nobody asking.
type Task uint8

const (
	// Nothing is to be done, ever.
	Nothing Task = iota
	// MoveBot wants the table's [BotTurn] played.
	MoveBot
	// Credit wants the table's [Outcome] credited.
	Credit
	// Report wants the [Outcome] told to the table's [Parent].
	Report
	// Expire wants the table deleted.
	Expire
	// RunOut is a turn clock's end. Like those below, [Change.Tick] sees to it.
	RunOut
	closeQueue
	nextDeal
	endPause
	unlist
	archive
)

// Deadline returns the table's earliest task and its time.
func (t *Table) Deadline() (Task, time.Time) {
	switch {
	case t.waiting():
		return t.deadlineInWaitingRoom()
	case t.running():
		return t.deadlineInMatch()
	case t.owesReport():
		return Report, t.ended
	case !t.counts():
		return expiry(t.changed, t.policy.KeepWaiting)
	case !t.credited:
		return Credit, t.ended
	}
	task, at := expiry(t.ended, t.policy.KeepFinished)
	due := t.changed.Add(t.policy.ArchiveAfter)
	if !t.archived && (task == Nothing || due.Before(at)) {
		return archive, due
	}
	return task, at
}

func (t *Table) deadlineInWaitingRoom() (Task, time.Time) {
	if at, starts := t.kind.startsAt(t); starts {
		return closeQueue, at
	}
	keep := t.policy.KeepWaiting
	if t.kind.keepsWaitingRoom() {
		keep = t.policy.KeepIdle
	}
	if t.listed() {
		return t.unlistAfter(idleInWaitingRoom, keep)
	}
	return expiry(t.changed, keep)
}

func (t *Table) deadlineInMatch() (Task, time.Time) {
	_, waits := t.awaited()
	end, onClock := t.runsOut()
	paused := t.pause() != ""
	switch {
	case onClock:
		return RunOut, end
	case paused && t.rated:
		return endPause, t.clock.stoppedAt.Add(longestRatedPause - t.clock.stoppedFor)
	case waits && t.listed():
		return t.unlistAfter(idleInMatch, t.policy.KeepIdle)
	case paused || waits:
		return expiry(t.changed, t.policy.KeepIdle)
	case t.deal.Stage() == engine.Done:
		return nextDeal, t.nextDealAt()
	default:
		return MoveBot, t.botMovesAt()
	}
}

// With no clock, nothing else tells that a public table's people have closed their tabs.
const (
	idleInMatch       = 5 * time.Minute
	idleInWaitingRoom = time.Hour
)

func (t *Table) unlistAfter(idle, keep time.Duration) (Task, time.Time) {
	if keep != 0 && keep < idle {
		return expiry(t.changed, keep)
	}
	return unlist, t.changed.Add(idle)
}

func expiry(since time.Time, keep time.Duration) (Task, time.Time) {
	if keep == 0 {
		return Nothing, time.Time{}
	}
	return Expire, since.Add(keep)
}

// Tick does the task that is due, if the table can do it by itself, and what is due by [Table.OfflineDeadline].
func (c *Change) Tick() {
	c.settleProposals()
	if !c.Empty() {
		return
	}
	task, at := c.Deadline()
	if c.now.Before(at) {
		return
	}
	switch task {
	case RunOut:
		c.runOut()
	case closeQueue:
		c.closeQueue()
	case nextDeal:
		c.dealNext()
	case endPause:
		c.add(abandoned{})
	case unlist:
		c.add(idled{})
	case archive:
		c.archive()
	case Nothing, MoveBot, Credit, Report, Expire:
	}
}
