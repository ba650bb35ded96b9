package bolt

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// Moving a deadline skips the journal, and reaches the disk with the next checkpoint.

// Reschedule implements store.Tables.
func (s *Store) Reschedule(_ context.Context, table string, head store.Head, deadline time.Time) error {
	return s.moveDeadlines(func(r *reader) {
		if head.Seq > 0 && r.state(table).head == head {
			s.memtable.touch(table).tableState = tableState{head: head, deadline: store.Millis(deadline)}
		}
	})
}

// Overdue implements store.Tables.
func (s *Store) Overdue(_ context.Context, grace time.Duration, limit int) (due []store.Due, err error) {
	now := s.Now()
	err = s.moveDeadlines(func(r *reader) {
		due = r.due(now.Add(-grace).UnixMilli(), store.Bounded(limit))
		for _, d := range due {
			claimed := r.state(d.Table)
			if r.err != nil {
				return
			}
			claimed.swept++
			claimed.deadline = now.Add(store.Backoff(claimed.swept)).UnixMilli()
			s.memtable.touch(d.Table).tableState = claimed
		}
	})
	return due, err
}

func (s *Store) moveDeadlines(move func(*reader)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.newReader()
	defer r.tx.end()
	move(&r)
	return r.err
}

// due returns the earliest deadlines up to until. No damage holds up those that can be read.
func (r *reader) due(until int64, limit int) (due []store.Due) {
	r.sound(func() {
		r.fail(r.rows.ascend(dueBucket, nil, func(found row) bool {
			deadline := int64(binary.BigEndian.Uint64(found.key))
			table := string(found.key[8:])
			if deadline > until {
				return false
			}
			if r.memtable.tables[table] == nil && r.sound(func() { r.state(table) }) {
				due = append(due, store.Due{Table: table, Deadline: time.UnixMilli(deadline)})
			}
			return len(due) < limit
		}))
	})
	for table, t := range r.memtable.tables {
		if t.deadline != 0 && t.deadline <= until {
			due = append(due, store.Due{Table: table, Deadline: time.UnixMilli(t.deadline)})
		}
	}
	slices.SortFunc(due, func(a, b store.Due) int {
		return cmp.Or(a.Deadline.Compare(b.Deadline), cmp.Compare(a.Table, b.Table))
	})
	return due[:min(limit, len(due))]
}
