package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/spades/spades/server/internal/store"
)

// Read returns all the entries that follow after, straight from the store. It holds up no copy.
func (r *Runner) Read(ctx context.Context, kind *Kind, code string, after store.Head) (store.Tail, error) {
	whole := store.Tail{Head: after, More: true}
	for whole.More {
		part, err := r.store.Read(ctx, kind.Key(code), whole.Head)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return store.Tail{}, kind.NotFound
		case errors.Is(err, store.ErrDamaged):
			return store.Tail{}, r.Unreadable(kind, code, err)
		case err != nil:
			return store.Tail{}, err
		case part.FromStart:
			whole = part
		default:
			whole.Entries = append(whole.Entries, part.Entries...)
			whole.Head, whole.More = part.Head, part.More
		}
	}
	return whole, nil
}

// Unreadable logs why a log cannot be folded, and returns an error that names it: ErrNewer or store.ErrDamaged.
func (r *Runner) Unreadable(kind *Kind, code string, cause error) error {
	name := kind.Name + " " + code
	err := cause
	switch {
	case errors.Is(cause, ErrNewer):
		err = fmt.Errorf("%s was %w", name, ErrNewer)
	case !errors.Is(cause, store.ErrDamaged):
		err = store.Damaged(name, cause)
	}
	r.Report(kind, code, err)
	return err
}

// CatchUp reads and folds, in a job, what the copy lacks.
func (l *Log) CatchUp() error {
	l.stale = true
	tail, err := l.runner.Read(l.runner.ctx, l.kind, l.code, l.head)
	if errors.Is(err, l.kind.NotFound) || errors.Is(err, store.ErrDamaged) {
		l.drop(err)
	}
	if err != nil {
		return err
	}
	if tail.Head == l.head {
		l.stale = false
		return nil
	}
	if len(tail.Entries) > longFold {
		if err := l.runner.loads.enter(l.runner.ctx, l.runner.store); err != nil {
			return err
		}
		defer l.runner.loads.leave()
	}
	l.stale = false
	if tail.FromStart {
		// Whoever wrote last may be gone, and its timer with it.
		l.timer.ours = true
		l.raise(playResumed)
	}
	if err := l.fold(tail); err != nil {
		err = l.runner.Unreadable(l.kind, l.code, err)
		l.drop(err)
		return err
	}
	return nil
}

// fold moves the head first, since a machine may show its viewers the new state at once.
func (l *Log) fold(tail store.Tail) error {
	before := l.head
	l.head = tail.Head
	err := l.machine.Fold(tail.Entries, tail.FromStart)
	if err != nil {
		l.head = before
	}
	return err
}

// Subscribe has the copy of a LiveMachine follow other servers' appends, for as long as it has
// viewers. It is called in a job, before the CatchUp that a viewer's first state is built on.
func (l *Log) Subscribe() error {
	if l.unsubscribe != nil {
		return nil
	}
	cancel, err := l.runner.store.Subscribe(l.runner.ctx, l.key, l.queueNotice)
	if err != nil {
		return err
	}
	l.unsubscribe = cancel
	l.stale = true
	l.timer.checkAt = l.Now().Add(checkEvery)
	return nil
}

func (l *Log) endSubscription() {
	if l.unsubscribe != nil {
		l.live.Unsubscribing()
		l.unsubscribe()
		l.unsubscribe = nil
	}
}

func (l *Log) queueNotice(notice store.Notice) {
	priority := Normal
	if notice.Kind == store.Appended {
		priority = Urgent
	}
	if !l.offer(priority, func() { l.handleNotice(&notice) }) {
		l.raise(noticeMissed)
	}
}

func (l *Log) handleNotice(notice *store.Notice) {
	switch notice.Kind {
	case store.Appended:
		l.follow(notice)
	case store.Missed:
		l.recheck()
	case store.PresenceChanged, store.Told:
		l.live.Notify(notice)
	}
}

// follow folds another server's append. A notice is only a hint: on any gap the log is read instead.
func (l *Log) follow(notice *store.Notice) {
	head := store.Head{Seq: notice.After.Seq + 1, ID: notice.Entry.ID}
	if head == l.head {
		return
	}
	if notice.After == l.head && !l.stale {
		l.timer.ours = false
		if l.fold(store.Tail{Entries: []store.Entry{notice.Entry}, Head: head}) == nil {
			return
		}
	}
	l.Report(l.CatchUp()) // a copy that stays stale is tried again by the timer
}

// recheck reads again all that notices keep current.
func (l *Log) recheck() {
	if err := l.CatchUp(); err != nil {
		l.Report(err)
		return
	}
	l.live.Notify(&store.Notice{Kind: store.Missed})
}
