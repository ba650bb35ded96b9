package bolt

import (
	"maps"

	"github.com/spades/spades/server/internal/store"
)

// The memtable holds what has changed since the last checkpoint.
type memtable struct {
	// group is the number of the last group applied, and size the bytes of those since the checkpoint.
	group uint64
	size  int
	// generation counts snapshots. What carries the present one is newer than any checkpoint under way.
	generation int
	tables     map[string]*changedTable
	items      map[keyspace]map[string]changedItem
}

// A changedTable's head is zero if it was deleted.
type changedTable struct {
	tableState
	// entries end at the head.
	entries []store.Entry
	// wiped is the generation in which the log in the main file became void, or 0.
	wiped      int
	generation int
}

// A changedItem's value is nil if it was removed.
type changedItem struct {
	value      []byte
	generation int
}

func newMemtable(checkpoint uint64) memtable {
	return memtable{
		group:      checkpoint,
		generation: 1,
		tables:     map[string]*changedTable{},
		items:      map[keyspace]map[string]changedItem{},
	}
}

// first returns the Seq of the first entry in memory.
func (t *changedTable) first() int { return t.head.Seq - len(t.entries) + 1 }

// applyGroup takes in the next group of the journal, and keeps parts of it.
func (m *memtable) applyGroup(group []byte) error {
	m.group++
	m.size += len(group)
	d := decoder{rest: group}
	for d.more() {
		c := d.change()
		if d.err == nil {
			m.apply(c)
		}
	}
	return d.err
}

func (m *memtable) apply(c change) {
	switch c.kind {
	case changeAppend:
		t := m.touch(c.key)
		t.tableState = tableState{head: store.Head{Seq: c.seq, ID: c.entry.ID}, deadline: c.deadline}
		t.entries = append(t.entries, c.entry)
	case changeWipe:
		*m.touch(c.key) = changedTable{wiped: m.generation, generation: m.generation}
	case changePut, changeRemove:
		if m.items[c.in] == nil {
			m.items[c.in] = map[string]changedItem{}
		}
		m.items[c.in][c.key] = changedItem{c.value, m.generation}
	}
}

func (m *memtable) touch(table string) *changedTable {
	t := m.tables[table]
	if t == nil {
		t = &changedTable{}
		m.tables[table] = t
	}
	t.generation = m.generation
	return t
}

// clone returns a copy that later changes leave alone.
func (m *memtable) clone() memtable {
	copied := newMemtable(m.group)
	for code, t := range m.tables {
		copied.tables[code] = new(*t)
	}
	for in, items := range m.items {
		copied.items[in] = maps.Clone(items)
	}
	return copied
}
