package bolt

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// sideChannel lives in memory: one server has the folder, so there is nobody else to tell.
type sideChannel struct {
	side        sync.Mutex
	subscribers map[string]*subscriber
	watching    map[string]expiring[int]
	recent      map[string]expiring[[][]byte]
}

type subscriber struct{ hear func(store.Notice) }

type expiring[T any] struct {
	value T
	until time.Time
}

func (e expiring[T]) get() (value T) {
	if time.Now().Before(e.until) {
		return e.value
	}
	return value
}

func newSideChannel() sideChannel {
	return sideChannel{
		subscribers: map[string]*subscriber{},
		watching:    map[string]expiring[int]{},
		recent:      map[string]expiring[[][]byte]{},
	}
}

// Subscribe implements store.SideChannel.
func (c *sideChannel) Subscribe(_ context.Context, table string, hear func(store.Notice)) (func(), error) {
	c.side.Lock()
	defer c.side.Unlock()
	sub := &subscriber{hear}
	c.subscribers[table] = sub
	return func() {
		c.side.Lock()
		defer c.side.Unlock()
		if c.subscribers[table] == sub {
			delete(c.subscribers, table)
		}
	}, nil
}

// Announce implements store.SideChannel.
func (c *sideChannel) Announce(_ context.Context, table string, here store.Presence) error {
	c.side.Lock()
	defer c.side.Unlock()
	if here.Watchers == 0 {
		delete(c.watching, table)
	} else {
		c.watching[table] = expiring[int]{here.Watchers, time.Now().Add(store.PresenceTTL)}
	}
	return nil
}

// Elsewhere implements store.SideChannel.
func (*sideChannel) Elsewhere(context.Context, string) (store.Presence, error) {
	return store.Presence{}, nil
}

// Tell implements store.SideChannel.
func (c *sideChannel) Tell(_ context.Context, table string, data []byte, keep bool) error {
	c.side.Lock()
	defer c.side.Unlock()
	data = bytes.Clone(data)
	if keep {
		kept := append(c.recent[table].get(), data)
		kept = slices.Delete(kept, 0, max(len(kept)-store.RecentLimit, 0))
		c.recent[table] = expiring[[][]byte]{kept, time.Now().Add(store.RecentTTL)}
	}
	sub := c.subscribers[table]
	if sub != nil {
		sub.hear(store.Notice{Kind: store.Told, Data: data})
	}
	return nil
}

// Recent implements store.SideChannel.
func (c *sideChannel) Recent(_ context.Context, table string) ([][]byte, error) {
	c.side.Lock()
	defer c.side.Unlock()
	return slices.Clone(c.recent[table].get()), nil
}

func (c *sideChannel) watchers(table string) int {
	c.side.Lock()
	defer c.side.Unlock()
	return c.watching[table].get()
}

func (c *sideChannel) deleted(table string) {
	c.side.Lock()
	defer c.side.Unlock()
	delete(c.watching, table)
	delete(c.recent, table)
	sub := c.subscribers[table]
	if sub != nil {
		sub.hear(store.Notice{Kind: store.Missed})
	}
}

func (c *sideChannel) expire() {
	c.side.Lock()
	defer c.side.Unlock()
	maps.DeleteFunc(c.watching, func(_ string, e expiring[int]) bool { return e.get() == 0 })
	maps.DeleteFunc(c.recent, func(_ string, e expiring[[][]byte]) bool { return e.get() == nil })
}
