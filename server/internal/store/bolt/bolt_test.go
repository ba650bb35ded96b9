package bolt

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/archive"
	"github.com/spades/spades/server/internal/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func newHome(t *testing.T) storetest.Home {
	dir := t.TempDir()
	return storetest.Home{
		Open:   func() (storetest.Store, error) { return Open(dir) },
		Import: func(ctx context.Context, from store.Source) error { return Import(ctx, dir, from) },
		Disturb: func(s storetest.Store, random *rand.Rand) storetest.Store {
			switch random.IntN(30) {
			case 0:
				return crash(t, s.(*Store))
			case 1, 2, 3:
				s.(*Store).askForCheckpoint()
			case 4:
				checkpointByHalves(t, s.(*Store))
			case 5:
				checkpointByHalves(t, s.(*Store))
				return crash(t, s.(*Store))
			}
			return s
		},
	}
}

// checkpointByHalves leaves what a checkpoint does that fails after its first transaction.
func checkpointByHalves(t *testing.T, s *Store) {
	s.checkpointing.Lock()
	defer s.checkpointing.Unlock()
	s.mu.Lock()
	tables := s.memtable.snapshot().tables
	s.mu.Unlock()
	if err := s.main.update(func(tx *bbolt.Tx) error { return new(rowWriter).begin(tx).putTables(tables[:len(tables)/2]) }); err != nil {
		t.Fatal(err)
	}
}

// crash closes the files without a checkpoint, and opens them again.
func crash(t *testing.T, s *Store) *Store {
	t.Helper()
	s.writer.Close()
	close(s.stop)
	s.checkpointer.Wait()
	if err := s.closeFiles(); err != nil {
		t.Fatal(err)
	}
	s, err := Open(s.folder.dir)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func begin(t *testing.T) (*storetest.Trial, *Store) {
	trial := storetest.Begin(t, newHome)
	return trial, trial.S.(*Store)
}

func TestKeepsThePromise(t *testing.T) { storetest.Run(t, newHome) }

func TestKeepsThePromiseDuringCheckpoints(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Home {
		home := newHome(t)
		open := home.Open
		home.Open = func() (storetest.Store, error) {
			s, err := open()
			if err == nil {
				go checkpointOften(s.(*Store))
			}
			return s, err
		}
		return home
	})
}

func checkpointOften(s *Store) {
	for {
		select {
		case <-s.stop:
			return
		case <-time.After(3 * time.Millisecond):
			s.askForCheckpoint()
		}
	}
}

func TestASecondServerIsRefused(t *testing.T) {
	t.Parallel()
	trial, s := begin(t)
	_, err := Open(s.folder.dir)
	trial.Refused(err, ErrLocked)
}

func TestANewerFormatIsRefused(t *testing.T) {
	trial, s := begin(t)
	trial.Must(s.main.update(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(metaBucket)).Put(formatKey, encodeFormat(Format+1))
	}))
	trial.Must(s.Close())
	_, err := Open(s.folder.dir)
	trial.Refused(err, store.ErrNewerFormat)
}

func TestARestartIsDowntime(t *testing.T) {
	trial, s := begin(t)
	trial.Same(trial.Beat(), time.Time{})
	trial.S = crash(t, s)
	trial.Same(trial.Beat().IsZero(), false)
}

func TestMovesGoOnWhileTheMainFileIsBusy(t *testing.T) {
	trial, s := begin(t)
	first := storetest.Move("A", store.Head{})
	head := trial.Append(first)
	tx, err := s.main.db.Begin(true)
	trial.Must(err)
	done := make(chan error)
	go func() { done <- s.checkpoint() }()
	for range 20 {
		head = trial.Append(storetest.Move("A", head))
	}
	trial.Must(errors.Join(tx.Rollback(), <-done))
	trial.Same(len(trial.Read("A", first.Head()).Entries), 20)
}

func TestACheckpointEmptiesTheMemtable(t *testing.T) {
	trial, s := begin(t)
	for i := range 20 {
		a := storetest.Move(fmt.Sprint(i), store.Head{})
		a.Deadline, a.Index = time.UnixMilli(int64(100-i)), &store.Index{Lists: []string{"public"}}
		trial.Append(a)
	}
	trial.Must(s.checkpoint())
	trial.Same([]int{len(s.memtable.tables), len(s.memtable.items), s.memtable.size}, []int{0, 0, 0})

	// The stored deadline of the earliest table is void once it has moved.
	trial.Append(storetest.Move("19", trial.Read("19", store.Head{}).Head))
	due, err := s.Overdue(t.Context(), 0, 1)
	trial.Must(err)
	trial.Same(due, []store.Due{{Table: "18", Deadline: time.UnixMilli(82)}})
}

func TestAFolderExportsItsJournalWithoutACheckpoint(t *testing.T) {
	trial, s := begin(t)
	heads := map[string]store.Head{}
	for _, code := range []string{"B", "D", "F"} {
		heads[code] = trial.Append(storetest.Move(code, store.Head{}))
	}
	trial.Must(s.checkpoint())
	trial.Must(s.Delete(t.Context(), "D", heads["D"]))
	for _, code := range []string{"G", "B", "C", "A"} {
		trial.Append(storetest.Move(code, heads[code]))
	}
	dir := t.TempDir()
	trial.Must(os.CopyFS(dir, os.DirFS(s.folder.dir)))
	before := contentOf(trial, filepath.Join(dir, mainName))

	var stopped, running strings.Builder
	trial.Must(errors.Join(archive.Write(t.Context(), &stopped, Folder(dir)), archive.Write(t.Context(), &running, s)))
	trial.Same(stopped.String(), running.String())
	trial.Same(contentOf(trial, filepath.Join(dir, mainName)), before)
}

type slowSink struct {
	store.Sink
	meanwhile func() error
}

func (slowSink) Expect(int, int) error          { return nil }
func (s slowSink) Table(store.WholeTable) error { return s.meanwhile() }

func TestASlowExportHoldsNoTransactionOpen(t *testing.T) {
	trial, s := begin(t)
	head := trial.Append(storetest.Move("A", store.Head{}))
	trial.Must(s.Dump(t.Context(), slowSink{meanwhile: func() error {
		trial.Append(storetest.Move("A", head))
		// Closing takes the same lock as growing the map, and waits for every transaction.
		return s.Close()
	}}))
	left, err := filepath.Glob(filepath.Join(s.folder.dir, tempPrefix+"*"))
	trial.Must(err)
	trial.Same(left, []string{})
}
