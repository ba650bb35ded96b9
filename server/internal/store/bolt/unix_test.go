//go:build unix

package bolt

import (
	"bytes"
	"context"
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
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
		if head = refused.Head(); head.Seq > 200 {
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

func BenchmarkAppend(b *testing.B) {
	s, err := Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	storetest.BenchmarkAppend(b, s, func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	})
}

// finished is a store of that many finished matches, each with a deadline and a player.
type finished int

func (n finished) Dump(_ context.Context, to store.Sink) error {
	record := []store.Entry{{ID: 1, Data: bytes.Repeat([]byte("7"), 3000)}}
	for i := range int64(n) {
		index := &store.Index{Created: i, Summary: record[0].Data[:200], Lists: []string{"public", fmt.Sprint("player/", i)}}
		table := store.WholeTable{Table: fmt.Sprintf("%010d", i), First: 1, Entries: record, Deadline: time.Now().Add(time.Hour), Index: index}
		if err := to.Table(table); err != nil {
			return err
		}
	}
	return nil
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
