//go:build unix

package faults

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spades/spades/internal/freeport"
	// The tests run the server as a binary. This tells the test cache that they depend on it.
	_ "github.com/spades/spades/server"
)

var (
	seed   = flag.Uint64("seed", 1, "decides the order, victims and lengths of faults, and the players' choices")
	rounds = flag.Int("rounds", 1, "how many times each fault strikes; matches are longer to suit")

	binary string
	// web leaves no connection open, so that a server's goroutines can be counted.
	web = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}
)

// patience is how long a test waits for anything. Test machines are often busy.
const patience = 5 * time.Minute

func TestMain(m *testing.M) {
	// These tests mostly wait for clocks and timeouts, so more of them run at once than there are processors.
	_ = flag.Set("test.parallel", "6")
	flag.Parse()
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "spades-faults")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "spades")
	if out, err := exec.Command("go", "build", "-o", binary, "../../../cmd/spades").CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, out)
	}
	m.Run()
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if t.Failed() || time.Now().After(end) {
			t.Fatalf("waited in vain for %s (seed %d)", what, *seed)
		}
	}
}

// command keeps the developer's own SPADES_ variables, which may name a real store, away from the binary.
func command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "SPADES_") })
	return cmd
}

// A home is an empty store.
type home struct {
	flags []string
	// importing reports whether an import has begun to write.
	importing func() bool
}

// homes has every kind of store that this build can test.
var homes = map[string]func(*testing.T) home{"embedded": embedded}

func embedded(t *testing.T) home {
	dir := t.TempDir()
	return home{[]string{"--data", dir}, func() bool {
		_, err := os.Stat(filepath.Join(dir, "import.db"))
		return err == nil
	}}
}

func onEachStore(t *testing.T, test func(*testing.T, func(*testing.T) home)) {
	t.Parallel()
	for name, newHome := range homes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newHome)
		})
	}
}

// A server is a process of the binary, which keeps its ports when it is restarted.
type server struct {
	t               *testing.T
	listen, metrics string
	flags           []string
	log             *os.File
	cmd             *exec.Cmd
	exited          chan struct{}
	// idle is how many goroutines it had before anybody came.
	idle int
}

func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	s := &server{t: t, listen: freeport.Address(t), metrics: freeport.Address(t), flags: flags, log: log}
	t.Cleanup(func() {
		s.kill()
		text, _ := os.ReadFile(log.Name())
		_ = log.Close()
		if t.Failed() || strings.Contains(string(text), "panic") {
			t.Errorf("the log of %s ends:\n%s", s.listen, text[max(len(text)-4000, 0):])
		}
	})
	s.start()
	s.idle = s.goroutines()
	return s
}

func (s *server) url() string { return "http://" + s.listen }

// start waits until the server is ready.
func (s *server) start() {
	s.t.Helper()
	cmd, exited := command(append([]string{"serve", "--listen", s.listen, "--metrics-listen", s.metrics, "--no-rate-limits"}, s.flags...)...), make(chan struct{})
	cmd.Stdout, cmd.Stderr = s.log, s.log
	must(s.t, cmd.Start())
	s.cmd, s.exited = cmd, exited
	go func() {
		_ = cmd.Wait()
		close(exited)
	}()
	await(s.t, "a server to be ready", func() bool {
		select {
		case <-exited:
			s.t.Fatal("a server exited at start-up")
		default:
		}
		return s.status("/readyz") == http.StatusOK
	})
}

func (s *server) signal(signal syscall.Signal) {
	s.t.Helper()
	must(s.t, s.cmd.Process.Signal(signal))
}

func (s *server) kill() {
	if s.cmd != nil {
		_ = s.cmd.Process.Kill()
		<-s.exited
	}
}

func (s *server) drain() {
	s.t.Helper()
	s.signal(syscall.SIGTERM)
	s.awaitCleanExit()
}

func (s *server) awaitCleanExit() {
	s.t.Helper()
	select {
	case <-s.exited:
	case <-time.After(patience):
		s.t.Fatal("a server did not stop")
	}
	if !s.cmd.ProcessState.Success() {
		s.t.Fatalf("a server stopped with %v", s.cmd.ProcessState)
	}
}

// get returns status 0 if there is no answer.
func get(url string) (status int, body string) {
	response, err := web.Get(url)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (s *server) status(route string) int {
	status, _ := get(s.url() + route)
	return status
}

func (s *server) metric(name string) float64 {
	s.t.Helper()
	_, page := get("http://" + s.metrics + "/metrics")
	_, rest, _ := strings.Cut(page, "\n"+name+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		s.t.Fatalf("the server has no metric %s", name)
	}
	return value
}

// goroutines counts all but the pools' workers that wait for a job, which are bounded and hold nothing.
func (s *server) goroutines() (n int) {
	s.t.Helper()
	_, profile := get("http://" + s.metrics + "/debug/pprof/goroutine?debug=1")
	for _, stack := range countAndTop.FindAllStringSubmatch(profile, -1) {
		if count, _ := strconv.Atoi(stack[1]); !strings.HasSuffix(stack[2], "workerpool.(*Pool).next") {
			n += count
		}
	}
	if n == 0 {
		s.t.Fatal("the server shows no goroutines")
	}
	return n
}

var countAndTop = regexp.MustCompile(`(?m)^(\d+) @.*\n#\t\S+\t(\S+)\+0x`)

func (s *server) awaitIdle() {
	s.t.Helper()
	await(s.t, "no room or socket to be left", func() bool { return s.metric("spades_rooms")+s.metric("spades_sockets") == 0 })
	await(s.t, "no goroutine to be left", func() bool { return s.goroutines() <= s.idle })
}
