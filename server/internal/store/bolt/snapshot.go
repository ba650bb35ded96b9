package bolt

import (
	"cmp"
	"maps"
	"slices"

	"go.etcd.io/bbolt"
)

// tablesAtOnce bounds a checkpoint's memory: bbolt holds every page that a transaction changes, about 10 KB a table.
const tablesAtOnce = 64

// A snapshot is the memtable as a checkpoint found it.
type snapshot struct {
	group            uint64
	size, generation int
	tables           []snapshotTable
	items            []snapshotItem
}

type snapshotTable struct {
	code string
	changedTable
}

type snapshotItem struct {
	itemKey
	value []byte
}

// snapshot ends the generation.
func (m *memtable) snapshot() *snapshot {
	s := &snapshot{group: m.group, size: m.size, generation: m.generation, tables: make([]snapshotTable, 0, len(m.tables))}
	m.generation++
	for code, t := range m.tables {
		s.tables = append(s.tables, snapshotTable{code, *t})
	}
	for in, items := range m.items {
		for key, item := range items {
			s.items = append(s.items, snapshotItem{itemKey{in, key}, item.value})
		}
	}
	return s
}

// forget drops what a snapshot has written, and keeps what has come since.
func (m *memtable) forget(s *snapshot) {
	m.size -= s.size
	for _, written := range s.tables {
		t := m.tables[written.code]
		switch {
		case t.generation <= s.generation:
			delete(m.tables, written.code)
		case t.wiped <= s.generation:
			t.wiped = 0
			t.entries = slices.Clone(t.entries[len(written.entries):])
		}
	}
	for in, items := range m.items {
		maps.DeleteFunc(items, func(_ string, item changedItem) bool { return item.generation <= s.generation })
		if len(items) == 0 {
			delete(m.items, in)
		}
	}
}

// writeTo takes several transactions, of which only the last moves the checkpoint. If that one never
// comes, the journal still has everything, and hides what the others wrote until it is written again.
func (s *snapshot) writeTo(file *mainFile) error {
	// bbolt splits a page only at the commit, so it takes keys out of order in quadratic time.
	slices.SortFunc(s.tables, func(a, b snapshotTable) int { return cmp.Compare(a.code, b.code) })
	slices.SortFunc(s.items, func(a, b snapshotItem) int { return cmp.Or(cmp.Compare(a.in, b.in), cmp.Compare(a.key, b.key)) })

	var w rowWriter
	for tables := range slices.Chunk(s.tables, tablesAtOnce) {
		if err := file.update(func(tx *bbolt.Tx) error { return w.begin(tx).putTables(tables) }); err != nil {
			return err
		}
	}
	return file.update(func(tx *bbolt.Tx) error {
		w.begin(tx)
		for _, item := range s.items {
			if err := w.putItem(item); err != nil {
				return err
			}
		}
		return w.putCheckpoint(s.group)
	})
}
