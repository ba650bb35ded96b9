package bolt

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/storetest"
)

// FuzzMainFile overwrites a stretch of a sound file: random bytes alone would never pass the header's checksum.
func FuzzMainFile(f *testing.F) {
	dir := f.TempDir()
	if err := Import(f.Context(), dir, finished(12)); err != nil {
		f.Fatal(err)
	}
	whole, err := os.ReadFile(filepath.Join(dir, mainName))
	if err != nil {
		f.Fatal(err)
	}
	whole = withoutPadding(whole)
	for page := range len(whole) / pageSize {
		f.Add(uint(page*pageSize+8), []byte{1, 0, 255, 255, 255, 255, 255, 255})
	}
	f.Fuzz(func(t *testing.T, at uint, patch []byte) {
		content := bytes.Clone(whole)
		copy(content[at%uint(len(content)):], patch)
		main, err := surveyFile(bytes.NewReader(content), int64(len(content)), true)
		trial := &storetest.Trial{T: t}
		if err != nil {
			trial.Refused(err, store.ErrNewerFormat)
			return
		}
		saved := &contents{tables: map[string]store.WholeTable{}, players: map[string]store.WholePlayer{}}
		trial.Must(newDumper(main, new(newMemtable(0)), saved).dump(t.Context(), main.faults))
		for _, table := range saved.tables {
			trial.Same(table.Entries, finishedLog)
		}
		if len(saved.tables) != 12 && len(saved.faults) == 0 {
			t.Errorf("%d tables are left, without a word", len(saved.tables))
		}
	})
}

func FuzzJournal(f *testing.F) {
	group := putChange(nil, change{kind: changeAppend, key: "A", seq: 1, entry: store.Entry{ID: 1, Data: []byte("{}")}})
	f.Add([]byte{}, putChange(group, change{kind: changePut, in: indexes, key: "A", value: encodeIndex(&store.Index{})}))
	f.Add([]byte{0, 0, 0, 0, 255, 255, 255, 255}, putChange(nil, change{kind: changeWipe, key: "A"}))
	f.Fuzz(func(t *testing.T, garbage, group []byte) {
		// No garbage hides the frame that follows it, and no group makes a replay panic.
		var j journalContents
		j.frames = j.segments[0].scan(appendFrame(bytes.Clone(garbage), frame{1, group}), 0)
		if len(j.frames) == 0 {
			t.Fatal("the frame was not found")
		}
		j.frames = append(j.frames, frame{3, group})
		j.replay(emptySurvey())
	})
}
