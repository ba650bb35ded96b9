//go:build unix

package bolt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
	"github.com/spades/spades/server/internal/store/storetest"
)

// The limit on a file's size stands in for a full disk. It holds for the whole process, so this test is not parallel.
func TestAFullDiskRefusesWritesUntilThereIsRoom(t *testing.T) {
	trial, s := begin(t)
	trial.Beat()
	var roomy syscall.Rlimit
	trial.Must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	trial.Must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4 << 20, Max: roomy.Max}))
	defer func() { trial.Must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy)) }()

	var head store.Head
	var refused store.Append
	for {
		refused = storetest.Move("A", head)
		refused.Entry.Data = bytes.Repeat([]byte("7"), 100<<10)
		refused.Index = &store.Index{Claims: []string{fmt.Sprint("claim/", head.Seq+1)}}
		if s.Append(t.Context(), refused) != nil {
			break
		}
		head = refused.Head()
		if head.Seq > 200 {
			t.Fatal("the disk never filled")
		}
	}
	trial.Same(trial.Read("A", head), store.Tail{Head: head})
	_, err := s.Holder(t.Context(), refused.Index.Claims[0])
	trial.Refused(err, store.ErrNotFound)

	trial.Must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 10, Max: roomy.Max}))
	_, err = s.Beat(t.Context())
	trial.Must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	trial.Refused(err, syscall.EFBIG)
	trial.Refused(err, store.ErrUnreachable)

	trial.Same(trial.Beat().IsZero(), false)
	head = trial.Append(refused)
	trial.S = crash(t, s)
	trial.Same(len(trial.Read("A", store.Head{}).Entries), head.Seq)
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkAppend(b *testing.B) {
	s, err := Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	storetest.BenchmarkAppend(b, s, processorTime)
}

// batchOnly does the least that a store without a journal would: it puts each entry and head with bbolt's own Batch.
type batchOnly struct {
	store.Store
	db *bbolt.DB
}

func (s batchOnly) Append(_ context.Context, a store.Append) error {
	return s.db.Batch(func(tx *bbolt.Tx) error {
		w := new(rowWriter).begin(tx)
		return errors.Join(
			w.put(logsBucket, appendLogKey(nil, a.Table, a.Head().Seq), putEntry(nil, a.Entry)),
			w.put(headsBucket, []byte(a.Table), putTableState(nil, tableState{head: a.Head()})),
		)
	})
}

// BenchmarkAppendWithoutTheJournal is to compare with BenchmarkAppend.
func BenchmarkAppendWithoutTheJournal(b *testing.B) {
	s, err := Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	s.main.db.MaxBatchDelay = batch.Gap
	storetest.BenchmarkAppend(b, batchOnly{s, s.main.db}, processorTime)
}

// BenchmarkStartUp opens a store, sweeps it and lists its newest tables.
func BenchmarkStartUp(b *testing.B) {
	for _, n := range []finished{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			dir := b.TempDir()
			if err := Import(b.Context(), dir, n); err != nil {
				b.Fatal(err)
			}
			runtime.GC()
			b.ReportAllocs()
			for b.Loop() {
				s, err := Open(dir)
				if err != nil {
					b.Fatal(err)
				}
				due, _ := s.Overdue(b.Context(), 0, 100)
				rows, _, _ := s.List(b.Context(), store.Page{List: "public", Limit: 50, NewestFirst: true})
				if err := s.Close(); err != nil || len(due) > 0 || len(rows) != 50 {
					b.Fatal(err, due, rows)
				}
			}
		})
	}
}
