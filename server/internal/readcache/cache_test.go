package readcache

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spades/spades/server/internal/store"
)

var (
	ann  = netip.MustParseAddr("192.0.2.1")
	eve  = netip.MustParseAddr("192.0.2.2")
	hour = Policy{MaxAge: time.Hour}
)

// oneNumber is a store whose only content is a number, which deleting a player raises.
type oneNumber struct {
	store.Store
	number atomic.Int64
}

func (s *oneNumber) DeletePlayer(context.Context, string) error {
	s.number.Add(1)
	return nil
}

func (s *oneNumber) Players(_ context.Context, ids ...string) (map[string]store.Player, error) {
	return map[string]store.Player{ids[0]: {Version: int(s.number.Load())}}, nil
}

// A trial reads that number through a cache. Each build takes a second, after it has read.
type trial struct {
	*testing.T
	cache  *Cache
	builds atomic.Int64
}

func inBubble(t *testing.T, test func(*trial)) {
	synctest.Test(t, func(t *testing.T) { test(&trial{T: t, cache: New(new(oneNumber), 1<<20)}) })
}

func (t *trial) reader(ctx context.Context, client netip.Addr) *Reader {
	reader, err := t.cache.Begin(ctx, client)
	if err != nil {
		t.Error(err)
	}
	return reader
}

func (t *trial) readWith(ctx context.Context) int {
	number, err := Get(t.reader(ctx, ann), "number", hour, func(ctx context.Context) (int, int, error) {
		t.builds.Add(1)
		found, _ := t.cache.Store().Players(ctx, "ann")
		time.Sleep(time.Second)
		return found["ann"].Version, 8, ctx.Err()
	})
	if err != nil {
		t.Error(err)
	}
	return number
}

func (t *trial) read() int { return t.readWith(t.Context()) }

func (t *trial) change(id string) { _ = t.cache.Store().DeletePlayer(t.Context(), id) }

func (t *trial) want(what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// work builds something new that takes that long.
func (t *trial) work(client netip.Addr, policy Policy, takes time.Duration) error {
	_, err := JSON(t.reader(t.Context(), client), fmt.Sprint(t.builds.Add(1)), policy, func(context.Context) (any, error) {
		time.Sleep(takes)
		return nil, nil
	})
	return err
}

func TestAThousandWhoAskAtOnceShareOneBuildThoughTheFirstLeaves(t *testing.T) {
	inBubble(t, func(t *trial) {
		var asking sync.WaitGroup
		first, leave := context.WithCancel(t.Context())
		asking.Go(func() { t.readWith(first) })
		synctest.Wait()
		for range 1000 {
			asking.Go(func() { t.read() })
		}
		leave()
		asking.Wait()
		t.want("builds", t.builds.Load(), 1)
	})
}

func TestAnAnswerLastsUntilWhatItReadChangesOrItIsTooOld(t *testing.T) {
	inBubble(t, func(t *trial) {
		t.read()
		other := "ben"
		for slotOf(store.PlayerTopic(other)) == slotOf(store.PlayerTopic("ann")) {
			other += "+"
		}
		t.change(other)
		t.want("after another's change", t.read(), 0)
		t.change("ann")
		t.want("after its own", t.read(), 2)
		t.change(other)
		time.Sleep(hour.MaxAge)
		t.want("after an hour, and builds", []any{t.read(), t.builds.Load()}, []int{3, 3})
	})
}

func TestAReaderSeesItsWriteThoughAnOlderBuildIsUnderWay(t *testing.T) {
	inBubble(t, func(t *trial) {
		go t.read()
		synctest.Wait()
		t.change("ann")
		t.want("number", t.read(), 1)
	})
}

func TestAFailedOrPanickedBuildIsNotKeptAndBlocksNobody(t *testing.T) {
	inBubble(t, func(t *trial) {
		policy := Policy{Share: NewShare(1, 4), MaxAge: time.Hour}
		ask := func(build func() (any, error)) (answer string) {
			defer func() { _ = recover() }()
			body, err := JSON(t.reader(t.Context(), ann), "key", policy, func(context.Context) (any, error) { return build() })
			return fmt.Sprintf("%q %v", []byte(body), err)
		}
		t.want("a failure", ask(func() (any, error) { return nil, errors.New("no") }), `"" no`)
		t.want("a panic", ask(func() (any, error) { panic("on purpose") }), "")
		t.want("then", ask(func() (any, error) { return 7, nil }), `"7\n" <nil>`)
	})
}

func TestMemoryIsBoundedAndWhatIsReadOftenStays(t *testing.T) {
	inBubble(t, func(t *trial) {
		for i := range 1000 {
			t.read()
			_, _ = Get(t.reader(t.Context(), eve), fmt.Sprint(i), hour, func(context.Context) (int, int, error) { return 0, 10_000, nil })
			t.want("within the bound", t.cache.Bytes() <= 1<<20, true)
		}
		t.want("nearly full, and builds", []any{t.cache.Bytes() > 1e6, t.builds.Load()}, []any{true, 1})
	})
}

func TestAFloodGetsOnlyItsShareIsRefusedSoonAndLetsOthersPass(t *testing.T) {
	inBubble(t, func(t *trial) {
		const takes, lasts = 20 * time.Millisecond, 20 * time.Second
		policy := Policy{Share: NewShare(1, 8)}
		var served, refusedAtOnce atomic.Int64
		var asking sync.WaitGroup
		began := time.Now()
		for i := range 200 * int(lasts.Seconds()) {
			asking.Go(func() {
				asked := time.Now()
				err := t.work(eve, policy, takes)
				t.want("an answer in time", time.Since(asked) <= longestWait+8*takes, true)
				if err == nil {
					served.Add(1)
				} else if errors.Is(err, ErrBusy) && time.Since(asked) == 0 {
					refusedAtOnce.Add(1)
				}
			})
			if i%500 == 499 {
				asking.Go(func() {
					asked := time.Now()
					t.want("another client", t.work(ann, policy, takes), nil)
					t.want("its wait is one of the flood's builds and its own", time.Since(asked) <= 2*8*takes, true)
				})
			}
			time.Sleep(time.Second / 200)
		}
		asking.Wait()
		share := float64(served.Load()) * takes.Seconds() / time.Since(began).Seconds()
		if share < 0.1 || share > 0.13 || refusedAtOnce.Load() < 2000 {
			t.Errorf("the flood had %.3f of the time, and %d of its requests were refused at once", share, refusedAtOnce.Load())
		}
		t.want("lines left", len(policy.Share.lines), 0)
	})
}

func TestSomeoneWhoReadsAloneIsNeverRefused(t *testing.T) {
	inBubble(t, func(t *trial) {
		policy := Policy{Share: NewShare(1, 8)}
		for range 5 {
			t.want("refusal", t.work(ann, policy, 10*time.Second), nil)
		}
	})
}

func TestACommonAnswerDoesNotWaitInTheLineOfWhoAskedFirst(t *testing.T) {
	inBubble(t, func(t *trial) {
		share := NewShare(1, 4)
		var asking sync.WaitGroup
		for range mostInALine {
			asking.Go(func() { _ = t.work(eve, Policy{Share: share}, 100*time.Millisecond) })
		}
		synctest.Wait()
		t.want("the client's own", t.work(eve, Policy{Share: share}, 0), ErrBusy)
		t.want("a common one", t.work(eve, Policy{Share: share, Common: true}, 0), nil)
		asking.Wait()
	})
}

// slowFeed is a shared store that takes a second to tell that anything may have changed, or to fail.
type slowFeed struct {
	oneNumber
	reads atomic.Int64
	err   error
}

func (s *slowFeed) Changes(context.Context, string) (store.Changes, error) {
	s.reads.Add(1)
	time.Sleep(time.Second)
	return store.Changes{Missed: true}, s.err
}

func TestReadersShareAReadOfTheFeedThatBeganAfterThemOrItsFailure(t *testing.T) {
	for failure, reads := range map[error]int{nil: 2, store.ErrUnreachable: 1} {
		inBubble(t, func(t *trial) {
			feed := &slowFeed{err: failure}
			t.cache = New(feed, 1<<20)
			var asking sync.WaitGroup
			for range 100 {
				asking.Go(func() {
					_, err := t.cache.Begin(t.Context(), ann)
					t.want("error", err, failure)
				})
				time.Sleep(time.Millisecond)
			}
			asking.Wait()
			t.want("reads", feed.reads.Load(), reads)
		})
	}
}

func TestAGapInTheFeedVoidsEveryAnswer(t *testing.T) {
	inBubble(t, func(t *trial) {
		feed := new(slowFeed)
		t.cache = New(feed, 1<<20)
		t.read()
		feed.number.Store(7)
		t.want("number", t.read(), 7)
	})
}
