// Package redis keeps the store in Redis, where any number of servers share it.
//
// Each atomic step is one Lua script, and the writes that wait at one moment are one
// pipeline. Pub/sub is only a hint. The package must never repeat a write by itself,
// walk the key space, or let a password into an error or a log.
package redis

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
)

// DefaultPrefix begins every key and channel, unless Options name another.
const DefaultPrefix = "spades:"

// Options say which Redis, and what a write waits for.
type Options struct {
	// URL is redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// with an optional ca_file.
	// With ?master_name=NAME, HOST and each &addr=HOST:PORT are Sentinels.
	URL string
	// Prefix gets a colon at its end, if it has none.
	Prefix string
	// WaitReplicas is how many replicas must have a write before it counts.
	WaitReplicas int
	// Log gets the warnings about how Redis is set up, and about what it has lost. If it is nil, they are dropped.
	Log *slog.Logger
}

// A Store is one server's connection to the shared store.
type Store struct {
	*link
	clock
	// origin tells this Store's notices and presence from those of others.
	origin string
	writer *batch.Writer[request]
	// packed is the writer's buffer for the appends of one group.
	packed   []byte
	listener *listener
	close    func() error

	log *slog.Logger
	// rollBacks and damage keep a fault that lasts from filling the log.
	rollBacks, damage rate.Sometimes
}

var (
	_ store.Store     = (*Store)(nil)
	_ store.Discarder = (*Store)(nil)
)

const originLength = 12

// Open connects, and says what is wrong if this Redis cannot be the store.
func Open(ctx context.Context, o Options) (*Store, error) {
	l, err := connect(ctx, o)
	if err != nil {
		return nil, err
	}
	s := &Store{
		link:      l,
		origin:    rand.Text()[:originLength],
		log:       cmp.Or(o.Log, slog.New(slog.DiscardHandler)).With("server", l.name),
		rollBacks: rate.Sometimes{Interval: time.Minute},
		damage:    rate.Sometimes{Interval: time.Minute},
	}
	s.listener = newListener(l, s.origin, s.interrupted)
	s.writer = batch.NewWriter(s.commit)
	s.close = sync.OnceValue(func() error {
		s.writer.Close()
		s.listener.close()
		return l.client.Close()
	})
	if err := s.start(ctx); err != nil {
		_ = s.Close()
		return nil, err
	}
	l.warn(ctx, s.log)
	return s, nil
}

func (s *Store) start(ctx context.Context) error {
	if err := s.listener.start(ctx); err != nil {
		return err
	}
	// An import refuses to begin once a Store listens, so checking for one after that leaves no gap.
	importing, err := s.check(ctx, &s.clock)
	if importing {
		return s.named(store.ErrHalfImported)
	}
	return err
}

// logRollBack tells the host that Redis has come back without writes that it had confirmed.
func (s *Store) logRollBack(evidence ...any) {
	s.rollBacks.Do(func() {
		s.log.Error("Redis has lost writes that it had confirmed, so matches may go on from an earlier move: "+
			"it was restarted from older files, or failed over to a replica that lagged", evidence...)
	})
}

// Close ends the connections. What this Store has announced expires by itself.
func (s *Store) Close() error { return s.close() }

func (o Options) prefix() string {
	return strings.TrimSuffix(cmp.Or(o.Prefix, DefaultPrefix), ":") + ":"
}
