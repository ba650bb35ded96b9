//go:build unix

package faults

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/client"
)

// run runs a command on the store, and returns its standard output.
func (h home) run(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints strings.Builder
	cmd := command(append(args, h.flags...)...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", args, err, &complaints)
	}
	return out
}

func (h home) export(t *testing.T) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "backup.jsonl")
	h.run(t, "export", file)
	return file
}

// restore starts a stopped server on a new store, imported from file.
func (s *server) restore(file string, to home) {
	s.t.Helper()
	to.run(s.t, "import", file)
	s.flags = to.flags
	s.start()
}

func TestABackupTakenDuringPlayHasAllThatCameBeforeAndPlaysOn(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		h := newHome(t)
		s := serve(t, h.flags...)
		c := gather(t, 12, s)
		// The first two bursts bring the smaller tables near their end, so that some are credited about now.
		c.endure(func() {}, func() {
			c.forgive()
			file := h.export(t)
			s.kill()
			s.restore(file, newHome(t))
		})
	})
}

func TestAnImportIsWholeOrRefused(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		from, to := newHome(t), newHome(t)
		s := serve(t, from.flags...)
		playAlone(t, s, withNoClock, client.Hooks{}).Close()
		file := from.export(t)
		s.drain()
		from.refuses(t, "not empty", "import", file)

		whole, err := os.ReadFile(file)
		must(t, err)
		cut := filepath.Join(t.TempDir(), "cut")
		must(t, os.WriteFile(cut, whole[:len(whole)-10], 0o600))
		to.refuses(t, "cut off", "import", cut)

		killed := command(append([]string{"import", "-"}, to.flags...)...)
		input, err := killed.StdinPipe()
		must(t, errors.Join(err, killed.Start()))
		_, err = input.Write(whole[:len(whole)-10])
		must(t, err)
		await(t, "the import to begin", to.importing)
		must(t, killed.Process.Kill())
		_ = killed.Wait()
		to.refuses(t, "run spades import again", "serve", "--listen", "127.0.0.1:0")

		// A failed export leaves the last one alone.
		to.refuses(t, "run spades import again", "export", file)
		to.run(t, "import", file)
		if again := to.run(t, "export", "-"); !bytes.Equal(again, whole) {
			t.Errorf("imported\n%s\nand got back\n%s", whole, again)
		}
	})
}

func TestAnExportOfNoStoreIsRefused(t *testing.T) {
	t.Parallel()
	embedded(t).refuses(t, "there is no store", "export", "-")
}

func TestAFinishedMatchShrinksToOneEntryAndOldTablesGo(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		h := newHome(t)
		s := serve(t, append([]string{"--archive-after", "1ms"}, h.flags...)...)
		c := gather(t, 1, s)
		c.endure()
		entries := func() int { return bytes.Count(h.run(t, "export", "-"), []byte(`"facts":`)) }
		await(t, "the log to shrink", func() bool { return entries() == 1 })

		// The match begins while tables are still kept for long, so that no stall can delete it half set up.
		idle := playAlone(t, s, withNoClock, client.Hooks{})
		idle.Close()
		s.drain()
		s.flags = slices.Concat(h.flags, []string{"--keep-waiting", "4s", "--keep-idle", "4s"})
		s.start()
		c.check(c.tables[0])
		// A shorter time holds for a table once it changes. This fails if the table has gone already, which is as good.
		table, err := idle.person.Join(idle.ctx, idle.code, client.Hooks{})
		if err == nil {
			idle.Table = table
			_, _ = idle.move()
			idle.Close()
		}
		persist(t, func() error {
			_, err := idle.person.OpenTable(t.Context(), setup(t, "{}"))
			return err
		})
		await(t, "only the finished match to be left", func() bool { return bytes.Count(h.run(t, "export", "-"), []byte(`{"table":{`)) == 1 })
	})
}
