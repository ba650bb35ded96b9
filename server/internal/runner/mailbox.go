package runner

import (
	"context"
	"runtime/debug"
	"sync/atomic"
)

// A Priority chooses one of a mailbox's two queues. Jobs of the same priority run in the order they came.
type Priority uint8

const (
	// Normal jobs run while no urgent one waits.
	Normal Priority = iota
	// Urgent jobs go first, and have room in the mailbox however many normal ones wait.
	Urgent
)

// mailboxSize is for each priority. A full queue makes senders wait, in order.
const mailboxSize = 32

// Flags are for senders that cannot wait. They are looked at with every job.
const (
	timerRang uint32 = 1 << iota
	noticeMissed
	playResumed
	closing
)

// Post queues a job, and waits only for room in the mailbox. The caller must hold the log.
func (l *Log) Post(ctx context.Context, priority Priority, job func()) error {
	if l.offer(priority, job) {
		return nil
	}
	select {
	case l.mailbox[priority] <- job:
		l.start()
		return nil
	case <-ctx.Done():
	case <-l.runner.ctx.Done():
	}
	return ErrBusy
}

// Call queues a job, and waits until it has run. If ctx ends before it
// begins, it never runs, and the error is ErrBusy. The caller must hold the log.
func (l *Log) Call(ctx context.Context, priority Priority, job func() error) error {
	// Either the log takes the job or the caller withdraws it, so that a command never gets two answers.
	var taken atomic.Bool
	done := make(chan error, 1)
	err := l.Post(ctx, priority, func() {
		if taken.Swap(true) {
			return
		}
		err := ErrBusy // stands if job panics
		defer func() { done <- err }()
		err = job()
	})
	if err != nil {
		return err
	}
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	case <-l.runner.ctx.Done():
	}
	if taken.Swap(true) {
		return <-done
	}
	return ErrBusy
}

// Wake has the log ask its machine for the deadline again. It never blocks.
func (l *Log) Wake() { l.raise(0) }

// raise sets a flag, and sees that a job comes to look at it.
func (l *Log) raise(flag uint32) {
	l.flags.Or(flag)
	// If there is no room for this empty job, the flag is seen with one of those that wait.
	l.offer(Normal, nil)
}

func (l *Log) offer(priority Priority, job func()) bool {
	select {
	case l.mailbox[priority] <- job:
		l.start()
		return true
	default:
		return false
	}
}

// start has the mailbox worked off, unless that is under way.
func (l *Log) start() {
	if l.awake.CompareAndSwap(false, true) {
		l.runner.workers.Go(l.work)
	}
}

// run works until the mailbox is empty. A log that has closed stays awake, so that nothing runs in it again.
func (l *Log) run() {
	for {
		job, found := l.nextJob()
		if !found {
			if l.sleep() {
				return
			}
			continue
		}
		if !l.step(job) {
			l.close()
			return
		}
	}
}

func (l *Log) nextJob() (job func(), found bool) {
	for _, priority := range [...]Priority{Urgent, Normal} {
		select {
		case job := <-l.mailbox[priority]:
			return job, true
		default:
		}
	}
	return nil, false
}

// sleep reports whether the goroutine that found the mailbox empty may end.
func (l *Log) sleep() bool {
	l.awake.Store(false)
	// A job that came after the mailbox was found empty, and before that store, saw
	// the log awake and started nobody. Without this second look it would wait for ever.
	if len(l.mailbox[Urgent])+len(l.mailbox[Normal]) == 0 {
		return true
	}
	// If the swap fails, a later sender has started a goroutine, which will find the job.
	return !l.awake.CompareAndSwap(false, true)
}

// step runs a job and what the flags ask for, and reports whether the log stays open.
func (l *Log) step(job func()) bool {
	flags := l.flags.Swap(0)
	if flags&closing != 0 {
		return false
	}
	needed := false
	l.guard(func() {
		if job != nil {
			job()
		}
		l.handleFlags(flags)
		needed = l.setTimer()
	})
	if l.hasViewers() {
		return true
	}
	// This comes before retiring, since a new copy of the log may open, and subscribe, right after.
	l.endSubscription()
	if needed {
		return true
	}
	retired := l.runner.retire(l)
	return !retired
}

func (l *Log) handleFlags(flags uint32) {
	if flags&noticeMissed != 0 {
		l.recheck()
	}
	if flags&playResumed != 0 && l.live != nil && !l.stale {
		l.live.Resumed()
	}
	if flags&timerRang != 0 {
		l.ring()
	}
}

// guard keeps a panic to its log, whose copy is dropped.
func (l *Log) guard(job func()) {
	defer func() {
		if cause := recover(); cause != nil {
			l.reportPanic(cause)
			l.drop(ErrBusy)
		}
	}()
	job()
}

func (l *Log) reportPanic(cause any) {
	l.runner.meters.Panics.Inc()
	l.runner.logger.Error("a job panicked", "kind", l.kind.Name, "cause", cause, "stack", string(debug.Stack()))
}

func (l *Log) close() {
	l.drop(ErrClosed)
	l.timer.stop()
	l.endSubscription()
	l.runner.running.Done()
}
