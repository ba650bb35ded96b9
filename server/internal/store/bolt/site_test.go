package bolt

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/storetest"
)

// contents is a whole store in memory, as a store.FaultSink.
type contents struct {
	tables  map[string]store.WholeTable
	players map[string]store.WholePlayer
	faults  []store.Fault
}

func dumpOf(ctx context.Context, from store.Source) (*contents, error) {
	c := &contents{tables: map[string]store.WholeTable{}, players: map[string]store.WholePlayer{}}
	return c, from.Dump(ctx, c)
}

func (*contents) Expect(int, int) error              { return nil }
func (c *contents) Table(t store.WholeTable) error   { c.tables[t.Table] = t; return nil }
func (c *contents) Player(p store.WholePlayer) error { c.players[p.ID] = p; return nil }
func (c *contents) Fault(f store.Fault) error        { c.faults = append(c.faults, f); return nil }

// names reports whether a fault is about one of these things.
func (c *contents) names(things ...string) bool {
	return slices.ContainsFunc(c.faults, func(f store.Fault) bool { return slices.Contains(things, f.What) })
}

// A site is a small store that has been through several checkpoints, with all that was ever written to it.
type site struct {
	// killed and stopped are its files after a kill, and after a clean stop.
	killed, stopped files
	want            *contents
	entries         map[string][]store.Entry // by Seq, from 1
}

const siteTables, sitePlayers = 40, 12

func tableCode(i int) string { return fmt.Sprintf("T%03d", i) }
func playerID(i int) string  { return fmt.Sprintf("p%02d", i) }

func profileAt(id string, version int) []byte {
	return fmt.Appendf(nil, `{"name":%q,"rating":%d}`, id, 1500+version)
}

var sharedSite *site

// newSite makes the site once for all tests, which must not change it.
func newSite(t *testing.T) *site {
	if sharedSite == nil {
		sharedSite = makeSite(t)
	}
	return sharedSite
}

func makeSite(t *testing.T) *site {
	trial, s := begin(t)
	random := rand.New(rand.NewPCG(1, 1))
	made := &site{entries: map[string][]store.Entry{}}
	heads, versions := map[string]store.Head{}, map[string]int{}
	for step := 1; step < 1000; step++ {
		n := random.IntN(siteTables)
		code := tableCode(n)
		a := store.Append{Table: code, After: heads[code], Deadline: time.UnixMilli(int64(1000 + step))}
		a.Entry = store.Entry{ID: random.Uint64() | 1, Data: fmt.Appendf(nil, `{"score":%d,"padding":"%0*d"}`, step, 60+random.IntN(100), 0)}
		a.Replace = random.IntN(60) == 0
		if a.Replace {
			a.Entry.Data = fmt.Appendf(nil, `{"archived":"%05000d"}`, step)
		}
		if a.After.Seq == 0 || a.Replace || random.IntN(8) == 0 {
			a.Index = &store.Index{Created: int64(n), Summary: fmt.Appendf(nil, `{"step":"%0200d"}`, step), Lists: []string{"all"}, Claims: []string{"seat/" + code}}
		}
		heads[code] = trial.Append(a)
		made.entries[code] = append(made.entries[code], a.Entry)
		if step%10 == 0 {
			id := playerID(step / 10 % sitePlayers)
			p := store.Player{ID: id, Version: versions[id], Profile: profileAt(id, versions[id]+1), Keys: []string{"key/" + id}, Rank: 1500 + step}
			trial.Must(s.SavePlayer(t.Context(), p, &store.Credit{Table: fmt.Sprint("M", step), At: int64(step), Data: []byte(`{"won":true}`)}))
			versions[id]++
		}
		if step%200 == 0 {
			trial.Must(s.checkpoint())
		}
	}
	made.killed = filesOf(trial, s.folder.dir)
	var err error
	made.want, err = dumpOf(t.Context(), s)
	trial.Must(err)
	trial.Must(s.Close())
	made.stopped = filesOf(trial, s.folder.dir)
	for _, all := range []files{made.killed, made.stopped} {
		all[mainName] = withoutPadding(all[mainName])
	}
	return made
}

// withoutPadding cuts off most of the unused megabyte at a main file's end, which is slow to copy.
func withoutPadding(main []byte) []byte {
	pages := len(bytes.TrimRight(main, "\x00"))/pageSize + 2
	return main[:pages*pageSize]
}

func filesOf(trial *storetest.Trial, dir string) files {
	all := files{}
	names, err := os.ReadDir(dir)
	trial.Must(err)
	for _, name := range names {
		all[name.Name()] = contentOf(trial, filepath.Join(dir, name.Name()))
	}
	return all
}

// folderOf returns a new folder with the files in it.
func folderOf(trial *storetest.Trial, all files) string {
	dir := trial.TempDir()
	for name, content := range all {
		trial.Must(os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	return dir
}

// finished is a store of that many finished matches, each with a deadline and a player.
type finished int

var finishedLog = []store.Entry{{ID: 1, Data: bytes.Repeat([]byte("7"), 3000)}}

func (n finished) Dump(_ context.Context, to store.Sink) error {
	for i := range int64(n) {
		index := &store.Index{Created: i, Summary: finishedLog[0].Data[:200], Lists: []string{"public", fmt.Sprint("player/", i)}}
		table := store.WholeTable{Table: fmt.Sprintf("%010d", i), First: 1, Entries: finishedLog, Deadline: time.Now().Add(time.Hour), Index: index}
		if err := to.Table(table); err != nil {
			return err
		}
	}
	return nil
}
