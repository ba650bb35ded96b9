package bolt

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/storetest"
)

// files has the contents of files by their names.
type files map[string][]byte

// headInCopy opens a copy of the folder, in which some files are replaced, and returns where table A ends there.
func headInCopy(trial *storetest.Trial, s *Store, replaced files) (store.Head, error) {
	dir := trial.TempDir()
	trial.Must(os.CopyFS(dir, os.DirFS(s.folder.dir)))
	for name, content := range replaced {
		trial.Must(os.WriteFile(filepath.Join(dir, filepath.Base(name)), content, 0o600))
	}
	opened, err := Open(dir)
	if err != nil {
		return store.Head{}, err
	}
	tail, err := opened.Read(trial.Context(), "A", store.Head{})
	return tail.Head, errors.Join(err, opened.Close())
}

func contentOf(trial *storetest.Trial, name string) []byte {
	content, err := os.ReadFile(name)
	trial.Must(err)
	return content
}

func TestAPowerCutInAWriteLosesOnlyThatWrite(t *testing.T) {
	trial, s := begin(t)
	var head store.Head
	// Four rounds write to both segments when new, and again over their old frames.
	for range 4 {
		head = trial.Append(storetest.Move("A", head))
		current := s.journal.current
		name, start := current.file.Name(), current.end
		before := contentOf(trial, name)
		mark := contentOf(trial, s.folder.path(markName))
		last := trial.Append(storetest.Move("A", head))
		after := contentOf(trial, name)
		for _, cut := range []int{start + 2, start + 9, start + frameHeader, start + 60} {
			for _, torn := range [][]byte{append(after[:cut:cut], before[cut:]...), after[:cut]} {
				got, err := headInCopy(trial, s, files{name: torn, markName: mark})
				trial.Must(err)
				trial.Same(got, head)
			}
		}
		got, err := headInCopy(trial, s, files{name: after, markName: mark})
		trial.Must(err)
		trial.Same(got, last)
		head = trial.Append(storetest.Move("A", last))
		trial.Must(s.checkpoint())
	}
}

func TestTheJournalUsesItsSpaceAgain(t *testing.T) {
	trial, s := begin(t)
	var head store.Head
	for range 20 {
		a := storetest.Move("A", head)
		a.Entry.Data = bytes.Repeat([]byte("7"), segmentStep/2)
		head = trial.Append(a)
		trial.Must(s.checkpoint())
	}
	if size := s.journal.current.size + s.journal.other.size; size > 4*segmentStep {
		t.Errorf("the journal has grown to %d bytes", size)
	}
}

func TestASpoiledJournalIsRefusedRatherThanCutShort(t *testing.T) {
	trial, s := begin(t)
	trial.Append(storetest.Move("A", trial.Append(storetest.Move("A", store.Head{}))))
	name := s.journal.current.file.Name()
	spoiled := contentOf(trial, name)
	spoiled[frameHeader+20] ^= 1
	_, err := headInCopy(trial, s, files{name: spoiled})
	trial.Refused(err, store.ErrDamaged)
}

func TestAMainFileOlderThanTheJournalIsRefused(t *testing.T) {
	trial, s := begin(t)
	old := contentOf(trial, filepath.Join(s.folder.dir, mainName))
	var head store.Head
	for range 3 {
		head = trial.Append(storetest.Move("A", head))
		trial.Must(s.checkpoint())
	}
	_, err := headInCopy(trial, s, files{mainName: old})
	trial.Refused(err, store.ErrDamaged)
}
