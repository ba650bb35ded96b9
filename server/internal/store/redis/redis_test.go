//go:build full

package redis

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

var none store.Head

func TestMain(m *testing.M) {
	// toxiproxy leaves a link's goroutines until its delay has passed.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/Shopify/toxiproxy/v2/toxics.(*ToxicStub).Run"))
}

func homeAt(o Options) storetest.Home {
	return storetest.Home{
		Open:    func() (storetest.Store, error) { return Open(context.Background(), o) },
		Import:  func(ctx context.Context, from store.Source) error { return Import(ctx, o, from) },
		Disturb: func(s storetest.Store, _ *mathrand.Rand) storetest.Store { return s },
	}
}

// join opens a Store, as one more server would.
func join(t *testing.T, o Options) *storetest.Trial {
	t.Helper()
	return storetest.Begin(t, func(*testing.T) storetest.Home { return homeAt(o) })
}

func TestKeepsThePromise(t *testing.T) {
	server := redistest.Start(t, "--appendfsync", "everysec", "--rename-command", "KEYS", "", "--rename-command", "SCAN", "")
	storetest.Run(t, func(*testing.T) storetest.Home { return homeAt(Options{URL: server.URL(), Prefix: rand.Text()}) })
}

func TestAnotherServerHearsOfAnAppend(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	server.Replica()
	for replicas := range 2 {
		o := Options{URL: server.URL(), Prefix: fmt.Sprint("wait", replicas), WaitReplicas: replicas}
		here, there := join(t, o), join(t, o)
		own, _ := here.Subscribe("A")
		notices, _ := there.Subscribe("A")

		a := storetest.Move("A", none)
		b := storetest.Move("A", here.Append(a))
		there.Same(there.Hear(notices, store.Appended), store.Notice{Kind: store.Appended, Entry: a.Entry})
		c := storetest.Move("A", here.Append(b))
		there.Same(there.Hear(notices, store.Appended), store.Notice{Kind: store.Appended, After: a.Head(), Entry: b.Entry})
		c.Replace = true
		here.Append(c)
		there.Hear(notices, store.Missed)

		here.Must(there.S.Tell(t.Context(), "A", []byte("and nothing before it"), false))
		here.Hear(own, store.Told)
	}
}

func published(server *redistest.Server) bool {
	return strings.Contains(fmt.Sprint(server.Do("INFO", "commandstats")), "cmdstat_publish:")
}

func TestAnAppendIsPublishedOnlyIfAnotherServerListens(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here, there := join(t, Options{URL: server.URL()}), join(t, Options{URL: server.URL()})
	here.Subscribe("A")
	head := here.Append(storetest.Move("A", none))
	here.Same(published(server), false)

	// Redis drops the first server's subscription, so the one listener that is left is the second.
	there.Subscribe("A")
	for line := range strings.Lines(fmt.Sprint(server.Do("CLIENT", "LIST", "TYPE", "pubsub"))) {
		server.Do("CLIENT", "KILL", "ID", strings.TrimPrefix(strings.Fields(line)[0], "id="))
		break
	}
	here.Append(storetest.Move("A", head))
	here.Same(published(server), true)
}

func TestPresenceIsSummedAndExpires(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	o := Options{URL: server.URL()}
	here, there, yonder := join(t, o), join(t, o), join(t, o)
	elsewhere := func() store.Presence {
		sum, err := here.S.Elsewhere(t.Context(), "A")
		here.Must(err)
		return sum
	}
	notices, _ := here.Subscribe("A")
	for range 2 {
		here.Must(there.S.Announce(t.Context(), "A", store.Presence{Players: []string{"ben", "ann"}, Watchers: 1}))
	}
	here.Must(here.S.Announce(t.Context(), "A", store.Presence{Watchers: 100}))
	here.Must(there.S.Tell(t.Context(), "A", nil, false))
	here.Hear(notices, store.PresenceChanged)
	here.Hear(notices, store.Told)
	here.Must(yonder.S.Announce(t.Context(), "A", store.Presence{Players: []string{"ann"}, Watchers: 2}))
	here.Same(elsewhere(), store.Presence{Players: []string{"ann", "ben"}, Watchers: 3})

	server.Do("HSET", "spades:here:A", there.S.(*Store).origin, `1 {"players":["ben"],"watchers":1}`)
	here.Same(elsewhere(), store.Presence{Players: []string{"ann"}, Watchers: 2})
	here.Same(server.Do("TTL", "spades:here:A").(int64) > 0, true)
}

func TestPrefixesAndDatabasesKeepStoresApart(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	notices, _ := here.Subscribe("A")
	for _, o := range []Options{{URL: server.URL() + "/1"}, {URL: server.URL(), Prefix: "club"}} {
		other := join(t, o)
		other.Append(storetest.Move("A", none))
		other.Must(other.S.Tell(t.Context(), "A", []byte("theirs"), true))
	}
	here.Must(here.S.Tell(t.Context(), "A", []byte("ours"), false))
	here.Same(string(here.Hear(notices, store.Told).Data), "ours")
	_, err := here.S.Read(t.Context(), "A", none)
	here.Refused(err, store.ErrNotFound)
}

func TestNothingIsLeftOver(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	_, cancel := here.Subscribe("A")
	a := storetest.Move("A", none)
	a.Deadline, a.Index = time.UnixMilli(1), &store.Index{Lists: []string{"public"}, Claims: []string{"open"}}
	here.Append(a)
	_, err := here.S.Overdue(t.Context(), 0, 1)
	here.Must(err)
	here.Must(here.S.Announce(t.Context(), "A", store.Presence{Watchers: 1}))
	here.Must(here.S.Tell(t.Context(), "A", []byte("hello"), true))
	here.Must(here.S.SavePlayer(t.Context(), store.Player{ID: "ann", Keys: []string{"key"}, Rank: 1}, &store.Credit{Table: "A"}))

	here.Must(here.S.Delete(t.Context(), "A", a.Head()))
	here.Must(here.S.DeletePlayer(t.Context(), "ann"))
	cancel()
	here.Same(server.Do("DEL", "spades:changes"), 1) // the change feed has a bound of its own
	here.Same(server.Do("KEYS", "*"), []string{"spades:format"})
	server.Await("no subscription", func() bool { return fmt.Sprint(server.Do("PUBSUB", "CHANNELS", "*table*")) == "[]" })
}

func TestTheClockFollowsRedisButNotASlowAnswer(t *testing.T) {
	var c clock
	near := func(want time.Duration) {
		t.Helper()
		got := time.Duration(c.ahead.Load())
		if (got - want).Abs() > 10*time.Second {
			t.Errorf("Redis is taken to be %v ahead, want %v", got, want)
		}
	}
	c.correct(time.Now(), time.Now().Add(time.Hour).UnixMilli())
	near(time.Hour)
	c.correct(time.Now().Add(-10*time.Minute), time.Now().Add(51*time.Minute).UnixMilli())
	near(time.Hour)
	c.correct(time.Now(), time.Now().Add(-time.Hour).UnixMilli())
	near(-time.Hour)
}

// BenchmarkAppend counts the processor time of both processes.
func BenchmarkAppend(b *testing.B) {
	server := redistest.Start(b)
	s, err := Open(b.Context(), Options{URL: server.URL()})
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	var redisSpent []time.Duration
	storetest.BenchmarkAppend(b, s, func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		info := s.info(b.Context())
		user, _ := strconv.ParseFloat(info["used_cpu_user"], 64)
		system, _ := strconv.ParseFloat(info["used_cpu_sys"], 64)
		redisSpent = append(redisSpent, time.Duration((user+system)*float64(time.Second)))
		return time.Duration(usage.Utime.Nano()+usage.Stime.Nano()) + redisSpent[len(redisSpent)-1]
	})
	b.ReportMetric(float64(redisSpent[1]-redisSpent[0])/float64(b.N), "redis-ns/op")
}
