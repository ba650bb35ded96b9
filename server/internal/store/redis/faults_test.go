//go:build full

package redis

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

// unavailable fails the test unless err says that the outcome is not known.
func unavailable(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, store.ErrUnreachable) {
		t.Fatalf("got %v, want the store to be out of reach", err)
	}
}

func TestAnAppendWhoseAnswerIsLostMayBeRepeated(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	proxy := server.Proxy()
	here, there := join(t, Options{URL: proxy.URL()}), join(t, Options{URL: server.URL()})
	first := here.Append(storetest.Move("A", none))

	proxy.DropAnswers()
	lost := storetest.Move("A", first)
	unavailable(t, here.S.Append(t.Context(), lost))
	there.Same(there.Read("A", first).Head, lost.Head())
	next := storetest.Move("A", lost.Head())
	there.Append(next)

	proxy.Heal()
	here.Same(here.Beat().IsZero(), false)
	here.Append(lost)
	here.Same(here.Read("A", first).Entries, []store.Entry{lost.Entry, next.Entry})
}

func TestAWriteWhoseAnswerIsLostIsNotRepeatedUnasked(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	proxy := server.Proxy()
	here := join(t, Options{URL: proxy.URL()})
	here.Must(here.S.Tell(t.Context(), "A", []byte("one"), true))
	proxy.DropAnswers()
	told := make(chan error)
	go func() { told <- here.S.Tell(t.Context(), "A", []byte("two"), true) }()
	server.Await("the write", func() bool { return server.Do("LLEN", "spades:told:A") == int64(2) })
	proxy.Heal()
	unavailable(t, <-told)
	here.Same(server.Do("LRANGE", "spades:told:A", 0, -1), []string{"one", "two"})
}

func TestRedisComesBackWithAnOlderLog(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "no")
	here := join(t, Options{URL: server.URL()})
	notices, _ := here.Subscribe("A")
	saved := storetest.Move("A", none)
	here.Append(saved)
	server.Do("SAVE")
	lost := here.Append(storetest.Move("A", saved.Head()))

	server.Restart()
	here.Hear(notices, store.Missed)
	here.Beat()
	other := storetest.Move("A", saved.Head())
	here.Append(other)
	here.Refused(here.S.Append(t.Context(), storetest.Move("A", lost)), store.ErrConflict)
	here.Same(here.Read("A", lost), store.Tail{FromStart: true, Entries: []store.Entry{saved.Entry, other.Entry}, Head: other.Head()})
}

func TestEverythingFailsWhileRedisIsAwayAndWorksWhenItIsBack(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	head := here.Append(storetest.Move("A", none))
	server.Kill()
	for range 2 * poolSize {
		unavailable(t, here.S.Append(t.Context(), storetest.Move("A", head)))
		_, err := here.S.Read(t.Context(), "A", none)
		unavailable(t, err)
	}
	_, err := here.S.Subscribe(t.Context(), "A", func(store.Notice) {})
	unavailable(t, err)
	_, err = here.S.Beat(t.Context())
	unavailable(t, err)

	server.Restart()
	here.Same(here.Beat().IsZero(), false)
	server.Await("a read", func() bool { _, err := here.S.Read(t.Context(), "A", none); return err == nil })
	here.Subscribe("A")
	here.Append(storetest.Move("A", head))
}

func TestARestartBetweenTwoBeatsIsDowntime(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	notices, _ := here.Subscribe("A")
	here.Beat()
	server.Restart()
	here.Hear(notices, store.Missed)
	here.Same(here.Beat().IsZero(), false)
}

func TestAContextEndsACallToASilentRedis(t *testing.T) {
	t.Parallel()
	proxy := redistest.Start(t).Proxy()
	here := join(t, Options{URL: proxy.URL()})
	here.Append(storetest.Move("A", none))
	here.Read("A", none)
	// The answer would come in time for the client's own timeout.
	proxy.DelayAnswers(answerTimeout - time.Second)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := here.S.Read(ctx, "A", none)
	here.Refused(err, context.DeadlineExceeded)
}

func TestSubscribeReturnsOnlyOnceRedisHasConfirmed(t *testing.T) {
	t.Parallel()
	proxy := redistest.Start(t).Proxy()
	here := join(t, Options{URL: proxy.URL()})
	proxy.DropAnswers()
	_, err := here.S.Subscribe(t.Context(), "A", func(store.Notice) {})
	here.Refused(err, errUnconfirmed)
}

func TestASubscriberIsToldWhenItMayHaveMissedSomething(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*redistest.Proxy){"cut": (*redistest.Proxy).Cut, "silent": (*redistest.Proxy).DropAnswers} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := redistest.Start(t)
			proxy := server.Proxy()
			here, there := join(t, Options{URL: proxy.URL()}), join(t, Options{URL: server.URL()})
			notices, _ := here.Subscribe("A")
			spoil(proxy)
			head := there.Append(storetest.Move("A", none))
			server.Await("the connection to be given up", here.S.(*Store).down.Load)
			proxy.Heal()
			here.Hear(notices, store.Missed)
			there.Append(storetest.Move("A", head))
			here.Same(here.Hear(notices, store.Appended).After, head)
		})
	}
}

func TestAFullRedisRefusesAnAppendWhole(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	head := here.Append(storetest.Move("A", none))
	server.Do("CONFIG", "SET", "maxmemory", 1)
	a := storetest.Move("A", head)
	a.Replace = true
	unavailable(t, here.S.Append(t.Context(), a))
	_, err := here.S.Beat(t.Context())
	unavailable(t, err)
	here.Same(here.Read("A", none).Head, head)
	server.Do("CONFIG", "SET", "maxmemory", 0)
	here.Append(a)
}

func TestAFullRedisStillLetsOldTablesGo(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	old := storetest.Move("A", none)
	old.Deadline = here.S.Now().Add(-time.Hour)
	head := here.Append(old)
	server.Do("CONFIG", "SET", "maxmemory", 1)
	due, err := here.S.Overdue(t.Context(), 0, 8)
	here.Must(err)
	here.Same(len(due), 1)
	here.Same(here.Read("A", none).Head, head)
	here.Must(here.S.Delete(t.Context(), "A", head))
}

func signal(t *storetest.Trial, server *redistest.Server, s os.Signal) {
	process, err := os.FindProcess(server.Pid())
	t.Must(err)
	t.Must(process.Signal(s))
}

func TestNothingCountsUntilTheReplicaHasIt(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	replica := server.Replica()
	o := Options{URL: server.URL(), WaitReplicas: 1}
	here, there := join(t, o), join(t, o)
	head := here.Append(storetest.Move("A", none))
	notices, _ := there.Subscribe("A")

	signal(here, replica, syscall.SIGSTOP)
	a := storetest.Move("A", head)
	unavailable(t, here.S.Append(t.Context(), a))
	// The other server's connection has written nothing yet, and the master has the entry.
	unavailable(t, there.S.Append(t.Context(), a))
	_, err := there.S.Read(t.Context(), "A", head)
	unavailable(t, err)
	there.Same(len(notices), 0)

	signal(here, replica, syscall.SIGCONT)
	here.Beat()
	here.Append(a)
	there.Same(there.Hear(notices, store.Appended).Entry, a.Entry)
	here.Same(replica.Do("LLEN", "spades:log:A"), 2)
}

func TestSentinelFailsOverWithEveryAcknowledgedAppend(t *testing.T) {
	t.Parallel()
	master := redistest.Start(t)
	replica := master.Replica()
	url := fmt.Sprintf("redis://%s?master_name=%s&addr=%s", freeport.Address(t), redistest.MasterName, master.Sentinel().Addr())
	here := join(t, Options{URL: url, WaitReplicas: 1})
	notices, _ := here.Subscribe("A")
	head := none
	for range 20 {
		head = here.Append(storetest.Move("A", head))
	}

	master.Fail()
	here.Hear(notices, store.Missed)
	unavailable(t, here.S.Tell(t.Context(), "A", nil, false))
	replica.Replica()
	here.Same(here.Beat().IsZero(), false)
	here.Append(storetest.Move("A", head))
}
