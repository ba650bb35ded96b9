package redis

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

var errUnconfirmed = errors.New("no answer to a subscription")

// A listener holds a Store's subscriptions, on one connection at a time.
type listener struct {
	*link
	origin string
	// broken is called when a connection has failed.
	broken func()
	// wake tells the session that changed has something.
	wake    chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup

	mu          sync.Mutex
	subscribers map[string]*subscriber
	// changed holds the tables whose subscriber came or went since the session last looked.
	changed map[string]bool
	// session is a channel to which only the present connection listens.
	session string
	// hangUp ends the present connection.
	hangUp  context.CancelFunc
	resumed int64
}

type subscriber struct {
	hear func(store.Notice)
	// ready is closed by the first confirmation, and is then nil.
	ready chan struct{}
	// confirmed is true if the present connection listens.
	confirmed bool
}

func newListener(l *link, origin string, broken func()) *listener {
	return &listener{
		link:        l,
		origin:      origin,
		broken:      broken,
		wake:        make(chan struct{}, 1),
		stop:        func() {},
		hangUp:      func() {},
		subscribers: map[string]*subscriber{},
		changed:     map[string]bool{},
	}
}

func (l *listener) close() {
	l.stop()
	l.running.Wait()
}

// subscribe waits for Redis to confirm, which go-redis does not.
func (l *listener) subscribe(ctx context.Context, table string, hear func(store.Notice)) (func(), error) {
	ready := make(chan struct{})
	sub := &subscriber{hear: hear, ready: ready}
	l.mu.Lock()
	l.subscribers[table] = sub
	l.change(table)
	l.mu.Unlock()
	cancel := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.subscribers[table] == sub {
			delete(l.subscribers, table)
			l.change(table)
		}
	}
	err := l.roundTrip(ctx, func(ctx context.Context) error {
		select {
		case <-ready:
			return nil
		case <-ctx.Done():
			return errUnconfirmed
		}
	})
	if err != nil {
		cancel()
		return nil, err
	}
	return cancel, nil
}

func (l *listener) change(table string) {
	l.changed[table] = true
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// resumedAt takes the time at which play last resumed. If that has moved, a server may have
// stored an append and failed to publish it, so every subscriber is to read again.
func (l *listener) resumedAt(resumed int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.resumed == resumed {
		return
	}
	l.resumed = resumed
	for _, sub := range l.subscribers {
		if sub.confirmed {
			sub.hear(store.Notice{Kind: store.Missed})
		}
	}
}

// confirm handles the answer to a subscription. Any but a subscriber's first follows a time when it heard nothing.
func (l *listener) confirm(channel string, listening bool) {
	l.withSubscriber(channel, func(sub *subscriber) {
		sub.confirmed = listening
		switch {
		case !listening:
		case sub.ready != nil:
			close(sub.ready)
			sub.ready = nil
		default:
			sub.hear(store.Notice{Kind: store.Missed})
		}
	})
}

func (l *listener) deliver(channel, payload string) {
	if notice, ok := decodeNotice(payload, l.origin); ok {
		l.withSubscriber(channel, func(sub *subscriber) { sub.hear(notice) })
	}
}

func (l *listener) withSubscriber(channel string, do func(*subscriber)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	table, ok := strings.CutPrefix(channel, l.tableChannels())
	if ok && l.subscribers[table] != nil {
		do(l.subscribers[table])
	}
}

// pause waits for d, and returns false if ctx ends first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
