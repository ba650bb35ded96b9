package bolt

import "github.com/spades/spades/server/internal/store"

// A writeBatch is a group of changes on its way to the journal. A request that refuses must do so before it adds any.
type writeBatch struct {
	reader
	group []byte
	// subjects holds what the group is about. It has one request for each at most, so a
	// request can miss another's change only in shared items: claims, keys and counts.
	subjects map[subject]bool
	written  map[itemKey][]byte
}

func (b *writeBatch) begin(r reader) {
	if b.subjects == nil {
		b.subjects = map[subject]bool{}
		b.written = map[itemKey][]byte{}
	}
	b.reader = r
	b.group = b.group[:0]
	clear(b.subjects)
	clear(b.written)
}

func (b *writeBatch) add(c change) { b.group = putChange(b.group, c) }

func (b *writeBatch) extend(table string, seq int, entry store.Entry, deadline int64) {
	b.add(change{kind: changeAppend, key: table, seq: seq, entry: entry, deadline: deadline})
}

func (b *writeBatch) wipe(table string) { b.add(change{kind: changeWipe, key: table}) }

func (b *writeBatch) put(in keyspace, key string, value []byte) {
	if value == nil {
		value = []byte{}
	}
	b.written[itemKey{in, key}] = value
	b.add(change{kind: changePut, in: in, key: key, value: value})
}

func (b *writeBatch) remove(in keyspace, key string) {
	b.written[itemKey{in, key}] = nil
	b.add(change{kind: changeRemove, in: in, key: key})
}

// holder returns who has a claim or a key, or "". One that is damaged is free to be taken again.
func (b *writeBatch) holder(in keyspace, key string) string {
	value, written := b.written[itemKey{in, key}]
	if !written {
		b.sound(func() { value = b.get(in, key) })
	}
	return string(value)
}

// release removes a claim or a key, unless it has passed to another holder.
func (b *writeBatch) release(in keyspace, key, holder string) {
	now := b.holder(in, key)
	if now == holder || now == "" {
		b.remove(in, key)
	}
}

// sharedCount is count, with the changes of this batch.
func (b *writeBatch) sharedCount(of keyspace) int64 {
	encoded, written := b.written[itemKey{counts, string(of)}]
	if !written {
		return b.count(of)
	}
	d := decoder{rest: encoded}
	return d.number() // 0 if the count was removed
}

// addToCount returns the new count.
func (b *writeBatch) addToCount(of keyspace, difference int64) int64 {
	n := b.sharedCount(of) + difference
	if n > 0 {
		b.put(counts, string(of), putNumber(nil, n))
	} else {
		b.remove(counts, string(of))
	}
	return n
}
