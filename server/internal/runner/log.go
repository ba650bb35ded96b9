package runner

import (
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A Machine is the state that a log's entries add up to. Its methods are called as jobs of that log.
type Machine interface {
	// Fold applies entries that the store has, all or none. With fromStart they replace all that came before.
	// Its error is taken for damage, unless it is ErrNewer.
	Fold(entries []store.Entry, fromStart bool) error
	// Deadline returns when something is next due, or the zero time. It is asked only on a server that is to
	// meet the deadline. A machine that is not ready to, because it waits for other work, calls [Log.Wake] once it is.
	Deadline() (at time.Time, ready bool)
	// Meet does what is due. After an error it is tried again, on this server or another.
	Meet() error
	// Drop returns to the state before the first entry. The cause is the kind's NotFound, ErrNewer,
	// store.ErrDamaged, ErrBusy after a panic, or ErrClosed, which comes once and last.
	Drop(cause error)
}

// A LiveMachine is a Machine with viewers, who see each change as it happens.
type LiveMachine interface {
	Machine
	// HasViewers keeps the copy open, and subscribed if it has called [Log.Subscribe].
	HasViewers() bool
	// Notify passes on any notice but an append. After a store.Missed, the copy has caught up already.
	Notify(*store.Notice)
	// Maintain follows every job while there are viewers. It does the machine's own
	// timed work, and returns when there is more, or the zero time.
	Maintain(now time.Time) (next time.Time)
	// Resumed says that there may have been downtime: see [Runner.ResumedAt].
	Resumed()
	// Unsubscribing comes when the last viewer has gone.
	Unsubscribing()
}

// A Log is one server's copy of a log. Its jobs run one at a time, and it has a goroutine only while jobs wait.
// Methods that say "in a job" may be called only from those, and from its Machine.
type Log struct {
	runner    *Runner
	kind      *Kind
	code, key string
	machine   Machine
	live      LiveMachine // the machine, if it is one
	holds     int         // guarded by runner.mu

	mailbox [2]chan func() // by Priority
	flags   atomic.Uint32
	awake   atomic.Bool
	work    func() // l.run, kept so that starting a worker allocates nothing

	// Only jobs touch the rest.
	head        store.Head
	stale       bool // the store may hold more than the machine does
	unsubscribe func()
	timer       timer
}

func newLog(r *Runner, kind *Kind, code string) *Log {
	l := &Log{runner: r, kind: kind, code: code, key: kind.Key(code), stale: true}
	l.mailbox[Normal] = make(chan func(), mailboxSize)
	l.mailbox[Urgent] = make(chan func(), mailboxSize)
	l.work = l.run
	l.machine = kind.Open(l)
	l.live, _ = l.machine.(LiveMachine)
	return l
}

// Code returns what names the log among those of its kind.
func (l *Log) Code() string { return l.code }

// Machine returns what the kind's Open made.
func (l *Log) Machine() Machine { return l.machine }

// Now returns the store's time.
func (l *Log) Now() time.Time { return l.runner.store.Now() }

// Head returns, in a job, the last entry that the machine has.
func (l *Log) Head() store.Head { return l.head }

// Current reports, in a job, whether notices are keeping the copy up to date. It may still lag by one on its way.
func (l *Log) Current() bool { return !l.stale && l.unsubscribe != nil }

func (l *Log) hasViewers() bool { return l.live != nil && l.live.HasViewers() }

// drop empties the copy, so that the next job reads the log afresh.
func (l *Log) drop(cause error) {
	l.head = store.Head{}
	l.stale = true
	l.timer.ours = false
	l.timer.ringsAt = time.Time{}
	l.timer.keepUntil = time.Time{}
	l.machine.Drop(cause)
}
