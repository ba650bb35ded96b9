package readcache

import (
	"context"
	"hash/maphash"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A version counts the changes that the cache has learnt of.
type version = uint64

// A slot stands for all the topics that hash to it, which bounds the log's memory.
// When two topics share one, the cost is a needless build now and then.
type slot uint16

var slotSeed = maphash.MakeSeed()

func slotOf(topic store.Topic) slot { return slot(maphash.String(slotSeed, string(topic))) }

// A changeLog holds the version at which each topic last changed.
type changeLog struct {
	writing    sync.Mutex
	latest     atomic.Uint64
	everything atomic.Uint64
	bySlot     [math.MaxUint16 + 1]atomic.Uint64
}

func (l *changeLog) now() version { return l.latest.Load() }

// note must come after the write that it tells of.
func (l *changeLog) note(changes store.Changes) {
	if len(changes.Topics) == 0 && !changes.Missed {
		return
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	next := l.latest.Load() + 1
	for _, topic := range changes.Topics {
		l.bySlot[slotOf(topic)].Store(next)
	}
	if changes.Missed {
		l.everything.Store(next)
	}
	l.latest.Store(next)
}

// since reports whether any of the inputs has changed after that version.
func (l *changeLog) since(then version, inputs []slot) bool {
	return l.everything.Load() > then || slices.ContainsFunc(inputs, func(s slot) bool { return l.bySlot[s].Load() > then })
}

// A follower copies a shared store's feed into the change log.
type follower struct {
	feed store.ChangeFeed
	log  *changeLog

	// lock guards the rest, which describes the latest read of the feed. It is a
	// channel so that waiters pass in the order in which they came, and can give up.
	lock         chan struct{}
	cursor       string
	began, ended time.Time
	err          error
}

func newFollower(feed store.ChangeFeed, log *changeLog) *follower {
	return &follower{feed: feed, log: log, lock: make(chan struct{}, 1)}
}

// catchUp returns once the log holds all that had changed at the call. One read serves all who were waiting when it began.
func (f *follower) catchUp(ctx context.Context) error {
	called := time.Now()
	select {
	case f.lock <- struct{}{}:
		defer func() { <-f.lock }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// Someone who has waited out one failure does not wait for a second.
	justFailed := f.err != nil && f.ended.After(called)
	if f.began.After(called) || justFailed {
		return f.err
	}
	f.began = time.Now()
	changes, err := f.feed.Changes(context.WithoutCancel(ctx), f.cursor)
	f.ended, f.err = time.Now(), err
	if err == nil {
		f.cursor = changes.Cursor
		f.log.note(changes)
	}
	return err
}
