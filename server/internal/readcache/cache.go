// Package readcache serves what many people read, so that reading never slows play.
//
// An answer is built once, however many ask for it at the same time, and is
// kept in bounded memory until something that it was built from changes. Building
// takes a [Share] of the server's time, and is refused past it.
//
// The cache knows nobody's rights. Check those on every request, or put who asks in the key.
package readcache

import (
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A Cache is safe for concurrent use.
type Cache struct {
	changes changeLog
	feed    *follower // nil unless other processes write to the store
	store   store.Store

	mu       sync.Mutex
	entries  lru
	building map[string]*entry
}

// New returns a cache of at most that many bytes over a store. From then on, use only [Cache.Store].
func New(over store.Store, bytes int) *Cache {
	c := &Cache{entries: newLRU(bytes), building: map[string]*entry{}}
	if feed, shared := over.(store.ChangeFeed); shared {
		c.feed = newFollower(feed, &c.changes)
		c.store = trackedReads{over}
	} else {
		c.store = trackedReads{trackedWrites{over, &c.changes}}
	}
	return c
}

// Store returns the store, wrapped so that the cache learns what each build reads and each write changes.
func (c *Cache) Store() store.Store { return c.store }

// Bytes returns about how much memory the kept answers take.
func (c *Cache) Bytes() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.bytes
}

// A Reader is one request's use of the cache. It sees every write that was acknowledged before it began.
type Reader struct {
	cache  *Cache
	ctx    context.Context
	client netip.Addr
	began  version
}

// Begin starts a request from a client. On a shared store it costs one small read, which concurrent requests share.
func (c *Cache) Begin(ctx context.Context, client netip.Addr) (*Reader, error) {
	if c.feed != nil {
		if err := c.feed.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	return &Reader{cache: c, ctx: ctx, client: client, began: c.changes.now()}, nil
}

// A Policy says how one kind of answer is built and kept.
type Policy struct {
	// Share is what pays for building. It is nil only for work that something else bounds.
	Share *Share
	// MaxAge bounds how long a change that has no topic can go unseen, such as a count of
	// watchers, or a write by a server of the first release. With 0 the answer is not kept.
	MaxAge time.Duration
	// Common marks the few answers that everyone asks for. They wait for their
	// share in a line of their own, and not in that of whoever asked first.
	Common bool
}

// An entry is an answer, or the promise of one while it is built. Its fields are set before done is closed.
type entry struct {
	key     string
	done    chan struct{}
	value   any
	err     error
	bytes   int
	built   version // taken before the build read anything
	inputs  []slot
	expires time.Time
}

// buildTimeout bounds a build, which goes on for the others if whoever began it leaves.
const buildTimeout = 15 * time.Second

var errPanicked = errors.New("the build of a cached answer panicked")

// JSON returns what build returns, encoded. See [Get].
func JSON(r *Reader, key string, policy Policy, build func(context.Context) (any, error)) (json.RawMessage, error) {
	return Get(r, key, policy, func(ctx context.Context) (json.RawMessage, int, error) {
		body, err := build(ctx)
		if err != nil {
			return nil, 0, err
		}
		encoded, err := json.Marshal(body)
		encoded = append(encoded, '\n')
		return encoded, cap(encoded), err
	})
}

// Get returns the answer that is kept under key, or has build make it and tell its size in bytes.
// The answer is shared, so it must not be changed. Errors are not kept.
//
// The answer depends on the lists and players that build reads from [Cache.Store] with the
// context that it is given, and on what it names with [DependOn]. build must not call Get.
func Get[T any](r *Reader, key string, policy Policy, build func(context.Context) (T, int, error)) (T, error) {
	e, err := r.get(key, policy, func(ctx context.Context) (any, int, error) { return build(ctx) })
	if err != nil {
		var none T
		return none, err
	}
	return e.value.(T), nil
}

type builder func(context.Context) (value any, bytes int, err error)

func (r *Reader) get(key string, policy Policy, build builder) (*entry, error) {
	for {
		e, mine := r.find(key)
		if mine {
			r.fill(e, policy, build)
			return e, e.err
		}
		select {
		case <-e.done:
		case <-r.ctx.Done():
			return nil, r.ctx.Err()
		}
		// A build that was under way may have missed a write that this reader must see. The next one cannot.
		if errors.Is(e.err, ErrBusy) || r.accepts(e) {
			return e, e.err
		}
	}
}

// find returns a kept entry, one that is being built, or a new one that the caller must fill.
func (r *Reader) find(key string) (e *entry, mine bool) {
	c := r.cache
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := c.entries.get(key)
	if kept != nil && r.accepts(kept) {
		return kept, false
	}
	underWay := c.building[key]
	if underWay != nil {
		return underWay, false
	}
	e = &entry{key: key, done: make(chan struct{}), err: errPanicked}
	c.building[key] = e
	return e, true
}

// accepts reports whether a finished entry shows every write that the reader must see.
func (r *Reader) accepts(e *entry) bool {
	return e.built >= r.began || e.err == nil && !r.cache.changes.since(e.built, e.inputs)
}

func (r *Reader) fill(e *entry, policy Policy, build builder) {
	defer r.cache.finish(e)
	if policy.Share != nil {
		line := line{client: r.client}
		if policy.Common {
			line = commonLine(e.key)
		}
		release, err := policy.Share.acquire(line)
		if err != nil {
			e.err = err
			return
		}
		defer release()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.ctx), buildTimeout)
	defer cancel()
	read := new(inputs)
	e.built = r.cache.changes.now()
	e.value, e.bytes, e.err = build(context.WithValue(ctx, inputsKey{}, read))
	e.inputs = read.slots()
	e.expires = time.Now().Add(policy.MaxAge)
}

func (c *Cache) finish(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.building, e.key)
	if e.err == nil {
		c.entries.put(e)
	}
	close(e.done)
}
