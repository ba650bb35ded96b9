package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log/slog"
	"maps"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
	"github.com/spades/spades/server/internal/store/storetest"
)

// flip spoils the value of a row in the main file.
func flip(trial *storetest.Trial, s *Store, in bucket, key []byte) {
	trial.Must(s.checkpoint())
	trial.Must(s.main.update(func(tx *bbolt.Tx) error {
		rows := tx.Bucket([]byte(in))
		stored := bytes.Clone(rows.Get(key))
		stored[len(stored)-1] ^= 1
		return rows.Put(key, stored)
	}))
}

func listed(code string, after store.Head) store.Append {
	a := storetest.Move(code, after)
	a.Index = &store.Index{Created: 7, Summary: []byte("{}"), Lists: []string{"public"}, Claims: []string{"seat/" + code}}
	return a
}

func TestATableWithEveryRowDamagedIsDiscardedWithoutATrace(t *testing.T) {
	trial, s := begin(t)
	var log strings.Builder
	s.log = slog.New(slog.NewTextHandler(&log, nil))
	trial.Append(listed("A", store.Head{}))
	trial.Append(listed("B", store.Head{}))
	flip(trial, s, itemsBucket, itemKey{indexes, "A"}.stored())
	flip(trial, s, itemsBucket, itemKey{counts, string(listOf("public"))}.stored())
	flip(trial, s, logsBucket, appendLogKey(nil, "A", 1))
	flip(trial, s, headsBucket, []byte("A"))

	for range 2 {
		rows, _, err := s.List(t.Context(), store.Page{List: "public", Limit: 9})
		trial.Must(err)
		trial.Same(rows, []store.Row{{Table: "B", Summary: []byte("{}")}})
	}
	trial.Same(strings.Count(log.String(), "table A is damaged"), 1)

	trial.Must(s.Discard(t.Context(), "A"))
	count, err := s.Count(t.Context(), "public")
	trial.Must(err)
	trial.Same(count, 1)
	_, err = s.Holder(t.Context(), "seat/A")
	trial.Refused(err, store.ErrNotFound)
	left, err := dumpOf(t.Context(), s)
	trial.Must(err)
	trial.Same([]int{len(left.tables), len(left.faults)}, []int{1, 0})
}

func TestAWriteThatMeetsDamageFailsAloneInItsGroup(t *testing.T) {
	trial, s := begin(t)
	head := trial.Append(storetest.Move("B", store.Head{}))
	flip(trial, s, headsBucket, []byte("B"))
	var group []*batch.Write[request]
	for _, a := range []store.Append{listed("A", store.Head{}), listed("B", head), listed("C", store.Head{})} {
		group = append(group, &batch.Write[request]{Request: request{subject: subject{table: a.Table}, append: a}})
	}
	first, second, third := group[0], group[1], group[2]
	s.commit(group)
	trial.Must(errors.Join(first.Err, third.Err))
	trial.Refused(second.Err, store.ErrDamaged)
	count, err := s.Count(t.Context(), "public")
	trial.Must(err)
	trial.Same(count, 2)
}

func TestADamagedPlayerTakesNoOtherWithIt(t *testing.T) {
	trial, s := begin(t)
	for _, id := range []string{"ann", "bob"} {
		trial.Must(s.SavePlayer(t.Context(), store.Player{ID: id, Profile: []byte("{}"), Rank: 1500}, nil))
	}
	flip(trial, s, itemsBucket, itemKey{players, "ann"}.stored())
	found, err := s.Players(t.Context(), "ann", "bob")
	trial.Refused(err, store.ErrDamaged)
	trial.Same([]any{len(found), found["bob"].Version, err.Error()}, []any{1, 1, "player ann is damaged: it fails its checksum"})
	leaders, err := s.Leaders(t.Context(), 9)
	trial.Must(err)
	trial.Same(leaders, []store.Player{found["bob"]})
	// A new key next to the damaged one is still known to be free.
	trial.Must(s.SavePlayer(t.Context(), store.Player{ID: "anna"}, nil))
}

func TestLostMovesAreNoticedHoweverTheJournalLostThem(t *testing.T) {
	trial, s := begin(t)
	var head store.Head
	for range 20 {
		head = trial.Append(storetest.Move("A", head))
	}
	whole, name, end := filesOf(trial, s.folder.dir), segmentNames[0], s.journal.current.end
	for how, damage := range map[string]func(files){
		"a flipped length":             func(all files) { all[name][6] ^= 1 },
		"a zeroed sector":              func(all files) { clear(all[name][512:1024]) },
		"a zeroed end":                 func(all files) { clear(all[name][end-512:]) },
		"a spoiled last write":         func(all files) { all[name][end-1] ^= 1 },
		"a cut":                        func(all files) { all[name] = all[name][:end/2] },
		"a cut to nothing":             func(all files) { all[name] = nil },
		"a deletion":                   func(all files) { delete(all, name) },
		"a cut, without the mark":      func(all files) { all[name] = all[name][:end/2]; delete(all, markName) },
		"a hole, without the mark":     func(all files) { clear(all[name][:1024]); delete(all, markName) },
		"a deletion of all its files":  func(all files) { maps.DeleteFunc(all, func(name string, _ []byte) bool { return name != mainName }) },
		"a deletion of the main file":  func(all files) { delete(all, mainName) },
		"a main file cut to no length": func(all files) { all[mainName] = nil },
	} {
		all := maps.Clone(whole)
		all[name] = bytes.Clone(all[name])
		damage(all)
		if _, err := Open(folderOf(trial, all)); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("after %s: got %v", how, err)
		}
	}
}

func TestASalvageKeepsWhatFollowsAHoleInTheJournal(t *testing.T) {
	trial, s := begin(t)
	a := trial.Append(listed("A", store.Head{}))
	b := trial.Append(listed("B", store.Head{}))
	hole := s.journal.current.end
	lost := trial.Append(storetest.Move("A", a))
	after := storetest.Move("A", lost)
	after.Index = &store.Index{Lists: []string{"finished"}}
	trial.Append(after)
	b = trial.Append(storetest.Move("B", b))
	all := filesOf(trial, s.folder.dir)
	all[segmentNames[0]][hole+frameHeader] ^= 1

	saved, err := dumpOf(t.Context(), Folder(folderOf(trial, all)))
	trial.Must(err)
	trial.Same([]any{saved.tables["A"].Head(), saved.tables["A"].Index.Lists, saved.tables["B"].Head()}, []any{a, []string{"public"}, b})
	trial.Same([]bool{saved.names("the journal"), saved.names("table A"), saved.names("table B")}, []bool{true, true, false})
}

func TestASalvageKeepsTheRowsBelowALostBranchAndTheLogsOfLostHeads(t *testing.T) {
	site := newSite(t)
	trial := &storetest.Trial{T: t}
	s, err := Open(folderOf(trial, site.stopped))
	trial.Must(err)
	var roots []int
	trial.Must(s.main.db.View(func(tx *bbolt.Tx) error {
		for _, in := range []bucket{logsBucket, headsBucket} {
			roots = append(roots, int(tx.Bucket([]byte(in)).Root()))
		}
		// The page that lists the buckets.
		roots = append(roots, int(tx.Cursor().Bucket().Root()))
		return nil
	}))
	trial.Must(s.Close())
	for _, root := range roots {
		all := maps.Clone(site.stopped)
		all[mainName] = bytes.Clone(all[mainName])
		clear(all[mainName][root*pageSize:][:pageSize])
		saved, err := dumpOf(t.Context(), Folder(folderOf(trial, all)))
		trial.Must(err)
		trial.Same(saved.names(mainName), true)
		for code, want := range site.want.tables {
			trial.Same(saved.tables[code].Entries, want.Entries)
		}
	}

	// A file too large to read whole at start-up still has its branches checked: a circle in them would overflow bbolt's stack.
	circle := bytes.Clone(site.stopped[mainName])
	binary.NativeEndian.PutUint64(circle[roots[0]*pageSize+40:], uint64(roots[0]))
	for _, content := range [][]byte{site.stopped[mainName], circle} {
		quick, err := surveyFile(bytes.NewReader(content), int64(len(content)), false)
		trial.Must(err)
		trial.Same(len(quick.faults) > 0, bytes.Equal(content, circle))
	}
}
