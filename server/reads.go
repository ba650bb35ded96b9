package server

import (
	"context"
	"runtime"
	"time"

	"github.com/spades/spades/server/internal/readcache"
)

// cacheBytes bounds the memory of all cached answers.
const cacheBytes = 32 << 20

// readPolicies say how each kind of answer that people only read is built and kept. docs/limits.md states them.
type readPolicies struct {
	// commonList is a list that is the same for everyone, and laterList is a later page of one.
	commonList, laterList readcache.Policy
	// personal is what one player is told about themselves.
	personal readcache.Policy
	// unkept is a small answer from logs that have no index. The cache is not told when those change, so it only takes its share.
	unkept readcache.Policy
	// match is what is worked out from a table's whole log.
	match  readcache.Policy
	review readcache.Policy
	// event is what an event's whole room asks for.
	event    readcache.Policy
	download readcache.Policy
}

// newReadPolicies gives small answers and large ones a share each, so that a list never waits behind a long replay.
func newReadPolicies() readPolicies {
	workers := max(runtime.GOMAXPROCS(0)/2, 1)
	small, large := readcache.NewShare(workers, 4), readcache.NewShare(workers, 8)
	return readPolicies{
		commonList: readcache.Policy{Share: small, MaxAge: 2 * time.Second, Common: true},
		laterList:  readcache.Policy{Share: small, MaxAge: 2 * time.Second},
		personal:   readcache.Policy{Share: small, MaxAge: time.Minute},
		unkept:     readcache.Policy{Share: small},
		match:      readcache.Policy{Share: large, MaxAge: 10 * time.Second},
		event:      readcache.Policy{Share: readcache.NewShare(workers, 4), MaxAge: 10 * time.Second},
		review:     readcache.Policy{MaxAge: time.Hour}, // the bots' pool bounds its work
		download:   readcache.Policy{Share: large},
	}
}

// reader returns the call's use of the cache.
func (s *Server) reader(c *call) (_ *readcache.Reader, err error) {
	if c.reader == nil {
		c.reader, err = s.cache.Begin(c.ctx, c.address)
	}
	return c.reader, err
}

// cached answers a call with what is kept under key, or else with what build returns.
// build must read with the context that it is given, and key must hold all else that the answer depends on.
func (s *Server) cached(c *call, key string, policy readcache.Policy, build func(context.Context) (any, error)) (any, error) {
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	return readcache.JSON(reader, key, policy, build)
}
