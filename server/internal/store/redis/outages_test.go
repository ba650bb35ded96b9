//go:build full

package redis

import (
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

// logToFile returns a log, and a way to read it while it is written to.
func logToFile(t *testing.T) (log *slog.Logger, read func() string) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	return slog.New(slog.NewTextHandler(file, &slog.HandlerOptions{Level: slog.LevelError})), func() string {
		text, _ := os.ReadFile(file.Name())
		return string(text)
	}
}

func TestNoCallFailsOverTLSAfterRedisHasClosedIdleConnections(t *testing.T) {
	t.Parallel()
	cert, key := selfSigned(t)
	port := fmt.Sprint(freeport.Take(t))
	server := redistest.Start(t, "--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no")
	here := join(t, Options{URL: "rediss://127.0.0.1:" + port + "?ca_file=" + cert})
	head := none
	use := func() {
		head = here.Append(storetest.Move("A", head))
		var readers sync.WaitGroup
		for range poolSize {
			readers.Go(func() {
				if _, err := here.S.Read(t.Context(), "A", none); err != nil {
					t.Error(err)
				}
			})
		}
		readers.Wait()
	}
	use()
	server.Do("CLIENT", "KILL", "TYPE", "normal")
	use()
	server.Restart()
	use()

	// The check must not take a sound connection for a dead one.
	dialed := here.S.(*Store).client.PoolStats().Misses
	for range 10 {
		here.Read("A", none)
	}
	here.Same(here.S.(*Store).client.PoolStats().Misses, dialed)
}

func TestServersHearEachOtherAfterAFailOverThatLeavesTheOldMasterAlive(t *testing.T) {
	t.Parallel()
	master := redistest.Start(t)
	replica := master.Replica()
	sentinel := master.Sentinel()
	o := Options{URL: sentinel.SentinelURL()}
	here, there := join(t, o), join(t, o)
	notices, _ := here.Subscribe("A")

	// Ten seconds on, Sentinel would have the old master hang up, which hides the fault.
	master.Do("ACL", "SETUSER", "default", "-client", "-replicaof", "-slaveof")
	sentinel.Do("SENTINEL", "FAILOVER", redistest.MasterName)
	replica.Await("both servers to listen at the new master", func() bool {
		here.Beat()
		there.Beat()
		return fmt.Sprint(replica.Do("PUBSUB", "NUMSUB", "spades:0:servers", "spades:0:table:A")) == "[spades:0:servers 2 spades:0:table:A 1]"
	})
	here.Hear(notices, store.Missed)
	there.Append(storetest.Move("A", none))
	here.Hear(notices, store.Appended)
}

func TestOnceRedisIsFoundFrozenNoCallWaitsForIt(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	head := here.Append(storetest.Move("A", none))
	signal(here, server, syscall.SIGSTOP)
	server.Await("the signal to take effect", func() bool {
		_, err := here.S.Read(t.Context(), "A", none)
		return err != nil
	})

	_, readErr := here.S.Read(t.Context(), "A", none)
	_, countErr := here.S.Count(t.Context(), "public")
	_, subscribeErr := here.S.Subscribe(t.Context(), "A", func(store.Notice) {})
	appendErr := here.S.Append(t.Context(), storetest.Move("A", head))
	for _, err := range []error{readErr, countErr, subscribeErr, appendErr} {
		unavailable(t, err)
		if !strings.Contains(err.Error(), "has stopped answering") {
			t.Errorf("got %v, want a refusal that did not ask Redis", err)
		}
	}

	signal(here, server, syscall.SIGCONT)
	server.Await("a read", func() bool {
		_, err := here.S.Read(t.Context(), "A", none)
		return err == nil
	})
	here.Same(here.Read("A", none).Head, head)
}

// Redis protects itself only from other machines, so this listener does as it does: it says why, and hangs up.
func TestProtectedModeIsNamed(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			fmt.Fprint(conn, "-DENIED Redis is running in protected mode because protected mode is enabled and no password is set.\r\n")
			_ = conn.Close()
		}
	}()
	_, err = Open(t.Context(), Options{URL: "redis://" + listener.Addr().String()})
	if !strings.Contains(fmt.Sprint(err), "is in protected mode") {
		t.Errorf("got %v", err)
	}
}

func TestARollBackIsLoggedOnce(t *testing.T) {
	t.Parallel()
	for name, notice := range map[string]func(here *storetest.Trial, lost store.Head){
		"by a beat": func(here *storetest.Trial, _ store.Head) { here.Beat() },
		"by a read": func(here *storetest.Trial, lost store.Head) {
			here.Beat()
			here.Read("A", lost)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := redistest.Start(t, "--appendonly", "no")
			log, logged := logToFile(t)
			here := join(t, Options{URL: server.URL(), Log: log})
			first := here.Append(storetest.Move("A", none))
			archive := storetest.Move("A", first)
			archive.Replace = true
			saved := here.Append(archive)
			here.Beat()
			server.Do("SAVE")
			server.Restart()
			here.Beat()
			here.Read("A", first)
			here.Same(logged(), "")

			server.Do("SAVE")
			lost := here.Append(storetest.Move("A", saved))
			if name == "by a beat" {
				here.Beat()
			}
			server.Restart()
			notice(here, lost)
			notice(here, lost)
			here.Same(strings.Count(logged(), "Redis has lost writes"), 1)
		})
	}
}
