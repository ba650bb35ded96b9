// Package limit counts what each address or player uses, in bounded memory. A nil limit allows everything.
package limit

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// mostKeys bounds each of a Rate's two generations. A key that is pushed out of both begins afresh.
const mostKeys = 50_000

// A Rate is a token bucket for each key.
type Rate[K comparable] struct {
	burst int
	every time.Duration

	mu         sync.Mutex
	fresh, old map[K]*rate.Limiter
	turned     time.Time
}

// NewRate allows each key burst at once, and then one more every so often.
func NewRate[K comparable](burst int, every time.Duration) *Rate[K] {
	return &Rate[K]{burst: burst, every: every}
}

// Allow takes one from the key's allowance, and reports whether there was one.
func (r *Rate[K]) Allow(key K) bool { return r == nil || r.bucket(key).Allow() }

// Spent reports whether Allow would refuse.
func (r *Rate[K]) Spent(key K) bool { return r != nil && r.bucket(key).Tokens() < 1 }

func (r *Rate[K]) bucket(key K) *rate.Limiter {
	r.mu.Lock()
	defer r.mu.Unlock()
	// A bucket that has not been used for this long is full, and so the same as a new one.
	refilled := time.Duration(r.burst) * r.every
	if len(r.fresh) >= mostKeys || time.Since(r.turned) > refilled {
		r.old, r.fresh, r.turned = r.fresh, map[K]*rate.Limiter{}, time.Now()
	}
	bucket := r.fresh[key]
	if bucket == nil {
		bucket = r.old[key]
		if bucket == nil {
			bucket = rate.NewLimiter(rate.Every(r.every), r.burst)
		}
		r.fresh[key] = bucket
	}
	return bucket
}

// A Count bounds how many of something each key holds at a time.
type Count[K comparable] struct {
	most int
	mu   sync.Mutex
	held map[K]int
}

// NewCount lets each key hold that many.
func NewCount[K comparable](most int) *Count[K] { return &Count[K]{most: most, held: map[K]int{}} }

// Take reports whether the key may have one more. If so, call Give when it is done with it.
func (c *Count[K]) Take(key K) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[key] >= c.most {
		return false
	}
	c.held[key]++
	return true
}

// Give undoes a Take.
func (c *Count[K]) Give(key K) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[key]--
	if c.held[key] == 0 {
		delete(c.held, key)
	}
}

// Holders returns how many keys hold any.
func (c *Count[K]) Holders() int {
	if c == nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.held)
}
