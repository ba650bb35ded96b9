//go:build full && unix

package faults

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/protocol"
)

func init() { homes["redis"] = inRedis }

func inRedis(t *testing.T) home {
	redis := redistest.Start(t)
	return home{[]string{"--redis", redis.URL()}, func() bool { return redis.Do("EXISTS", "spades:importing") == int64(1) }}
}

func three(t *testing.T, flags ...string) []*server {
	return []*server{serve(t, flags...), serve(t, flags...), serve(t, flags...)}
}

// awaitNothingLeft allows only the deadlines that shrink finished matches, a day from now.
func awaitNothingLeft(t *testing.T, redis *redistest.Server) {
	t.Helper()
	await(t, "no subscription to be left", func() bool { return fmt.Sprint(redis.Do("PUBSUB", "CHANNELS", "*:table:*")) == "[]" })
	await(t, "no deadline to be left", func() bool {
		return redis.Do("ZCOUNT", "spades:due", "-inf", time.Now().Add(23*time.Hour).UnixMilli()) == int64(0)
	})
}

func TestThreeServersOnOneRedisLoseNoMoveToAnyFault(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	var servers []*server
	var proxies []*redistest.Proxy
	for range 3 {
		proxies = append(proxies, redis.Proxy())
		servers = append(servers, serve(t, "--redis", proxies[len(proxies)-1].URL()))
	}
	c := gather(t, 50, servers...)

	// Each kind begins a fault, and returns how long it lasts at least, and how it ends.
	type ending struct {
		after time.Duration
		mend  func()
	}
	kinds := []struct {
		name  string
		begin func(*server, *redistest.Proxy) ending
	}{
		{"a server is killed", func(s *server, _ *redistest.Proxy) ending { s.kill(); return ending{0, s.start} }},
		{"a server is drained", func(s *server, _ *redistest.Proxy) ending { s.drain(); return ending{0, s.start} }},
		{"a server is frozen", func(s *server, _ *redistest.Proxy) ending {
			s.signal(syscall.SIGSTOP)
			return ending{3 * time.Second, func() { s.signal(syscall.SIGCONT) }}
		}},
		{"Redis is killed", func(*server, *redistest.Proxy) ending { redis.Kill(); return ending{0, redis.Restart} }},
		{"connections are cut", func(_ *server, p *redistest.Proxy) ending { p.Cut(); return ending{0, p.Heal} }},
		{"answers are late", func(_ *server, p *redistest.Proxy) ending {
			p.DelayAnswers(300 * time.Millisecond)
			return ending{time.Second, p.Heal}
		}},
		{"answers are lost, and then the connections", func(_ *server, p *redistest.Proxy) ending {
			p.DropAnswers()
			return ending{200 * time.Millisecond, p.Heal}
		}},
		{"answers are lost, and then the server", func(s *server, p *redistest.Proxy) ending {
			p.DropAnswers()
			return ending{200 * time.Millisecond, func() { s.kill(); p.Heal(); s.start() }}
		}},
	}
	var faults []func()
	for _, i := range c.random.Perm(len(kinds) * *rounds) {
		kind, victim, longer := kinds[i%len(kinds)], c.random.IntN(len(servers)), c.upTo(time.Second)
		faults = append(faults, func() {
			t.Logf("after %d of %d moves, at server %d: %s", c.made.Load(), c.moves, victim, kind.name)
			end := kind.begin(servers[victim], proxies[victim])
			time.Sleep(end.after + longer)
			end.mend()
		})
	}
	c.endure(faults...)
	awaitNothingLeft(t, redis)
}

// failOver cuts the replica off first, so that the master dies with writes that only it has.
func failOver(t *testing.T, master, replica *redistest.Server) {
	master.Do("ACL", "SETUSER", "default", "-psync", "-sync")
	master.Do("CLIENT", "KILL", "TYPE", "replica")
	time.Sleep(300 * time.Millisecond)
	master.Fail()
	await(t, "Sentinel to promote the replica", func() bool { return replica.Do("ROLE").([]any)[0] == "master" })
}

func TestSentinelFailsOverAndWithWaitNoMoveIsLost(t *testing.T) {
	t.Parallel()
	master := redistest.Start(t)
	replica := master.Replica()
	c := gather(t, 50, three(t, "--redis", master.Sentinel().SentinelURL(), "--redis-wait", "1")...)
	c.endure(func() {
		failOver(t, master, replica)
		replica.Replica()
	})
	awaitNothingLeft(t, replica)
}

func TestSentinelFailsOverAndWithoutWaitPlayGoesOn(t *testing.T) {
	t.Parallel()
	master := redistest.Start(t)
	replica := master.Replica()
	c := gather(t, 12, three(t, "--redis", master.Sentinel().SentinelURL())...)
	c.forgive()
	master.Await("the replica to have every table", func() bool { return replica.Do("ZCARD", "spades:list:phase/playing") == int64(12) })
	c.endure(func() { failOver(t, master, replica) })
	t.Logf("the fail-over undid about %d of the people's moves", int(c.made.Load())-c.moves)
	awaitNothingLeft(t, replica)
}

func TestWhileRedisIsAwayMovesWaitAndNobodyLosesATurn(t *testing.T) {
	t.Parallel()
	var redis *redistest.Server
	var s *server
	var mover, thinker *solo
	var refused atomic.Bool
	await(t, "Redis to be killed before the clock has run out", func() bool {
		redis = redistest.Start(t)
		s = serve(t, "--redis", redis.URL())
		mover = playAlone(t, s, withNoClock, client.Hooks{Message: func(m protocol.Message, _ protocol.View) {
			refused.CompareAndSwap(false, m.Code == protocol.Unavailable)
		}})
		thinker = newSolo(t, s)
		thinker.host(withAClock, client.Hooks{})
		return doneWithin(t, turn, func(ctx context.Context) error {
			defer redis.Kill()
			return thinker.start(ctx)
		})
	})

	refused.Store(false)
	clockEnds := time.After(turn)
	moved := make(chan error, 1)
	go func() {
		_, err := mover.move()
		moved <- err
	}()
	await(t, "the move to be refused as unavailable", refused.Load)
	await(t, "readiness to fail", func() bool { return s.status("/readyz") == http.StatusServiceUnavailable })
	if status := s.status("/healthz"); status != http.StatusOK || len(moved) > 0 {
		t.Errorf("/healthz is %d, and %d moves were answered", status, len(moved))
	}
	<-clockEnds

	back := time.Now()
	redis.Restart()
	must(t, <-moved)
	await(t, "readiness to return", func() bool { return s.status("/readyz") == http.StatusOK })
	thinker.until(func(v protocol.View) bool { return v.Seats[engine.South].Away })
	if had := time.Since(back); had < turn {
		t.Errorf("the clock ran out %v after Redis came back, want a whole turn of %v", had, turn)
	}
}

func TestARollingRestartCostsEachPlayerAReconnect(t *testing.T) {
	t.Parallel()
	c := gather(t, 20, three(t, append(inRedis(t).flags, "--drain-delay", "1s")...)...)
	var restarts []func()
	for _, s := range c.servers {
		restarts = append(restarts, func() {
			s.signal(syscall.SIGTERM)
			await(t, "readiness to fail", func() bool { return s.status("/readyz") != http.StatusOK })
			s.awaitCleanExit()
			s.start()
		})
	}
	c.endure(restarts...)

	for _, o := range c.outages {
		if !websocket.IsCloseError(o.cause, protocol.CloseRestart) {
			t.Errorf("a socket ended with %v, want the code that means reconnect", o.cause)
		}
	}
	slices.SortFunc(c.outages, func(a, b outage) int { return cmp.Compare(a.length, b.length) })
	n := len(c.outages)
	if n < len(c.tables) {
		t.Fatalf("only %d sockets had to reconnect", n)
	}
	t.Logf("%d reconnects took from %v to %v, and %v in the middle", n, c.outages[0].length, c.outages[n-1].length, c.outages[n/2].length)
}

func TestMatchesMoveFromEmbeddedToRedisAndBackInTheMiddleOfPlay(t *testing.T) {
	t.Parallel()
	from := embedded(t)
	s := serve(t, from.flags...)
	moveTo := func(to home) func() {
		return func() {
			s.drain()
			s.restore(from.export(t), to)
			from = to
		}
	}
	gather(t, 12, s).endure(moveTo(inRedis(t)), moveTo(embedded(t)))
}
