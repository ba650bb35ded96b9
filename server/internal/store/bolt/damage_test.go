package bolt

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/storetest"
)

var (
	damageSeed   = flag.Uint64("seed", 1, "decides the damage")
	damageRounds = flag.Int("damages", 400, "how many stores to damage")
)

var pageSize = os.Getpagesize()

// spoil damages one of the files at random, and says how.
func spoil(all files, random *rand.Rand) string {
	names := []string{mainName, mainName, mainName, mainName, mainName, segmentNames[0], segmentNames[1], segmentNames[random.IntN(2)], markName, lockName}
	name := names[random.IntN(len(names))]
	content := bytes.Clone(all[name])
	if len(content) == 0 {
		content = bytes.Repeat([]byte("garbage"), 3000)
	}
	all[name] = content
	// Damage to the padding at a file's end would test little.
	at := random.IntN(len(bytes.TrimRight(content, "\x00")) + 1)
	at = min(at, len(content)-1)
	block := func(size int) []byte { return content[at/size*size : min(at/size*size+size, len(content))] }
	kinds := []string{"flip", "flip", "flip", "flip in a header", "flip in a header", "flip in a header", "zero sector", "zero page", "zero page", "garbage sector", "cut", "delete"}
	kind := kinds[random.IntN(len(kinds))]
	switch kind {
	case "flip in a header":
		at = min(at/pageSize*pageSize+random.IntN(64), len(content)-1)
		fallthrough
	case "flip":
		content[at] ^= 1 << random.IntN(8)
	case "zero sector":
		clear(block(512))
	case "zero page":
		clear(block(pageSize))
	case "garbage sector":
		sector := block(512)
		for i := range sector {
			sector[i] = byte(random.Uint32())
		}
	case "cut":
		all[name] = content[:at]
	case "delete":
		delete(all, name)
	}
	return fmt.Sprintf("%s in %s at %d", kind, name, at)
}

func TestAnyDamageEndsInARefusalANamedLossOrNoLoss(t *testing.T) {
	site := newSite(t)
	var mu sync.Mutex
	outcomes := map[string]int{}
	t.Cleanup(func() {
		t.Log(outcomes)
		if len(outcomes) != 3 {
			t.Error("not every outcome was met")
		}
	})
	for round := range *damageRounds {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			t.Parallel()
			all, state := maps.Clone(site.killed), "after a kill:"
			if round%2 == 0 {
				all, state = maps.Clone(site.stopped), "after a clean stop:"
			}
			t.Log(state, spoil(all, rand.New(rand.NewPCG(*damageSeed, uint64(round)))))
			trial := &storetest.Trial{T: t}
			dir := folderOf(trial, all)
			saved, err := dumpOf(t.Context(), Folder(dir))
			trial.Must(err)
			site.checkSalvage(trial, saved)
			outcome := site.checkOpening(trial, dir, all, saved)
			mu.Lock()
			defer mu.Unlock()
			outcomes[outcome]++
		})
	}
}

// checkSalvage wants nothing saved that was never written, and nothing lost without a word.
func (site *site) checkSalvage(trial *storetest.Trial, saved *contents) {
	for code, t := range saved.tables {
		if t.Head().Seq > len(site.entries[code]) || !reflect.DeepEqual(t.Entries, site.entries[code][t.First-1:t.Head().Seq]) {
			trial.Errorf("table %s has entries that were never written", code)
		}
	}
	for id, p := range saved.players {
		trial.Same(string(p.Profile), string(profileAt(id, p.Version)))
	}
	fileNamed := saved.names(mainName, segmentNames[0], segmentNames[1], "the journal")
	for code, want := range site.want.tables {
		if !reflect.DeepEqual(saved.tables[code], want) && !saved.names("table "+code) && !fileNamed {
			trial.Errorf("table %s changed without a word: %v", code, saved.faults)
		}
	}
	for id, want := range site.want.players {
		if !reflect.DeepEqual(saved.players[id], want) && !saved.names("player "+id) && !fileNamed {
			trial.Errorf("player %s changed without a word: %v", id, saved.faults)
		}
	}
}

// checkOpening wants a refusal that changes nothing, or a store that serves all but what the salvage named.
func (site *site) checkOpening(trial *storetest.Trial, dir string, before files, saved *contents) (outcome string) {
	s, err := Open(dir)
	if err != nil {
		trial.Refused(err, store.ErrDamaged)
		if !strings.Contains(err.Error(), "--salvage") || len(saved.faults) == 0 {
			trial.Errorf("the refusal leads nowhere: %v, with the faults %v", err, saved.faults)
		}
		for name, content := range filesOf(trial, dir) {
			if name != lockName && !bytes.Equal(content, before[name]) {
				trial.Errorf("the refusal changed %s", name)
			}
		}
		return "refusal"
	}
	trial.S = s
	defer func() { trial.Must(s.Close()) }()
	unreadable := site.checkReads(trial)
	for _, what := range unreadable {
		if !saved.names(what) {
			trial.Errorf("%s cannot be read, but the faults are %v", what, saved.faults)
		}
	}
	rows, _, err := s.List(trial.Context(), store.Page{List: "all", Limit: siteTables})
	trial.Must(err)
	for code := range site.want.tables {
		if !slices.ContainsFunc(rows, func(r store.Row) bool { return r.Table == code }) && !saved.names("table "+code) {
			trial.Errorf("table %s has left its list without a word", code)
		}
	}
	due, err := s.Overdue(trial.Context(), 0, siteTables)
	trial.Must(err)
	if len(due) < siteTables-len(saved.faults) {
		trial.Errorf("only %d tables are due", len(due))
	}
	for code, want := range site.want.tables {
		if code < tableCode(3) && !saved.names("table "+code) {
			a := storetest.Move(code, want.Head())
			a.Index = &store.Index{}
			trial.Append(a)
		}
	}
	trial.Must(s.checkpoint())
	if slices.ContainsFunc(saved.faults, func(f store.Fault) bool { return !f.Mended }) {
		return "named loss"
	}
	return "no loss"
}

// checkReads wants each read to be right or to say that it is damaged, and returns those that do.
func (site *site) checkReads(trial *storetest.Trial) (unreadable []string) {
	for code, want := range site.want.tables {
		tail, err := trial.S.Read(trial.Context(), code, store.Head{})
		if errors.Is(err, store.ErrDamaged) {
			unreadable = append(unreadable, "table "+code)
			continue
		}
		trial.Must(err)
		trial.Same(tail.Entries, want.Entries)
	}
	for id, want := range site.want.players {
		found, err := trial.S.Players(trial.Context(), id)
		if errors.Is(err, store.ErrDamaged) {
			unreadable = append(unreadable, "player "+id)
			continue
		}
		trial.Must(err)
		trial.Same(found[id], want.Player)
	}
	return unreadable
}
