package bolt

import "github.com/spades/spades/server/internal/store"

// The kinds of change, each with the fields that follow it in the journal.
const (
	changeAppend = iota + 1 // key, seq, entry, deadline
	changeWipe              // key
	changePut               // in, key, value
	changeRemove            // in, key
	changeProbe             // value, which is padding
)

// A change is the unit of the journal. A group is the changes that one sync makes safe.
type change struct {
	kind int
	in   keyspace
	// key is a table's code for an append or a wipe.
	key      string
	value    []byte
	seq      int
	entry    store.Entry
	deadline int64
}

func putChange(group []byte, c change) []byte {
	group = putNumber(group, c.kind)
	switch c.kind {
	case changeAppend:
		group = putText(group, c.key)
		group = putNumber(group, c.seq)
		group = putEntry(group, c.entry)
		group = putNumber(group, c.deadline)
	case changeWipe:
		group = putText(group, c.key)
	case changePut:
		group = putText(group, string(c.in))
		group = putText(group, c.key)
		group = putText(group, c.value)
	case changeRemove:
		group = putText(group, string(c.in))
		group = putText(group, c.key)
	case changeProbe:
		group = putText(group, c.value)
	}
	return group
}

// change returns the next change of a group, with parts of the group in it.
func (d *decoder) change() change {
	c := change{kind: int(d.number())}
	switch c.kind {
	case changeAppend:
		c.key = string(d.text())
		c.seq = int(d.number())
		c.entry = d.entry()
		c.deadline = d.number()
	case changeWipe:
		c.key = string(d.text())
	case changePut:
		c.in = keyspace(d.text())
		c.key = string(d.text())
		c.value = d.text()
	case changeRemove:
		c.in = keyspace(d.text())
		c.key = string(d.text())
	case changeProbe:
		c.value = d.text()
	default:
		d.fail()
	}
	return c
}
