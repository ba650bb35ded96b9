package bolt

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/store"
)

// A rowSource is the main file, as a server reads it (readTx) or as a dump does (survey).
type rowSource interface {
	// find returns a row with a nil key if there is none.
	find(in bucket, key []byte) (row, error)
	// ascend yields the rows whose keys are at least from, in order.
	ascend(in bucket, from []byte, yield func(row) bool) error
}

// A reader sees the main file through the memtable. The bytes that it returns last until its transaction ends.
type reader struct {
	memtable *memtable
	rows     rowSource
	// tx is rows, except in a dump, which never reads backward.
	tx *readTx
	// err is the first error met. What was read after it is void.
	err error
	// passedOver is told of damage that the caller is not.
	passedOver func(error)
}

func (s *Store) newReader() reader {
	tx := &readTx{file: s.main}
	return reader{memtable: &s.memtable, rows: tx, tx: tx, passedOver: s.passedOver}
}

// read calls look with a reader that no write changes meanwhile.
func (s *Store) read(look func(*reader) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	r := s.newReader()
	defer r.tx.end()
	err := look(&r)
	return cmp.Or(r.err, err)
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

// sound runs a part of a read that the rest can do without. If that meets damage, it returns false and the read goes on.
func (r *reader) sound(part func()) bool {
	if r.err != nil {
		return false
	}
	part()
	if errors.Is(r.err, store.ErrDamaged) {
		r.passedOver(r.err)
		r.err = nil
		return false
	}
	return r.err == nil
}

// stored returns nil if the main file has no such row.
func (r *reader) stored(in bucket, key []byte) []byte {
	if r.err != nil {
		return nil
	}
	found, err := r.rows.find(in, key)
	r.fail(err)
	if found.damaged {
		r.fail(store.Damaged(in.describe(key), errChecksum))
	}
	return found.value
}

// get returns nil if there is no such item.
func (r *reader) get(in keyspace, key string) []byte {
	if changed, ok := r.memtable.items[in][key]; ok {
		return changed.value
	}
	return r.stored(itemsBucket, itemKey{in, key}.stored())
}

// has reports whether there is such an item, which needs only its key to be sound.
func (r *reader) has(in keyspace, key string) bool {
	if changed, ok := r.memtable.items[in][key]; ok {
		return changed.value != nil
	}
	found, err := r.rows.find(itemsBucket, itemKey{in, key}.stored())
	r.fail(err)
	return found.key != nil
}

// decodeItem returns the zero value if there is no such item.
func decodeItem[T any](r *reader, in keyspace, key string, decode func(*decoder) T) (value T) {
	encoded := r.get(in, key)
	if encoded == nil {
		return value
	}
	d := decoder{rest: encoded}
	value = decode(&d)
	if d.err != nil {
		r.fail(store.Damaged(itemsBucket.describe(itemKey{in, key}.stored()), d.err))
	}
	return value
}

func (r *reader) index(table string) store.Index {
	return decodeItem(r, indexes, table, (*decoder).index)
}

// player returns version 0 if there is none.
func (r *reader) player(id string) store.Player {
	return decodeItem(r, players, id, func(d *decoder) store.Player { return d.player(id) })
}

// count returns how many items a list or a history has. If the stored number is damaged, it counts them.
func (r *reader) count(of keyspace) (n int64) {
	if r.sound(func() { n = decodeItem(r, counts, string(of), (*decoder).number) }) {
		return n
	}
	n = 0
	for range r.scan(of, "", false) {
		n++
	}
	return n
}

// scan yields the keys of a keyspace that come after after, or all if that is empty.
func (r *reader) scan(in keyspace, after string, backward bool) iter.Seq[string] {
	order := strings.Compare
	if backward {
		order = func(a, b string) int { return strings.Compare(b, a) }
	}
	return func(yield func(string) bool) {
		changed := r.memtable.items[in]
		var fresh []string
		for key, item := range changed {
			if item.value != nil && (after == "" || order(after, key) < 0) {
				fresh = append(fresh, key)
			}
		}
		slices.SortFunc(fresh, order)
		for key := range r.scanStored(in, after, backward) {
			for ; len(fresh) > 0 && order(fresh[0], key) < 0; fresh = fresh[1:] {
				if !yield(fresh[0]) {
					return
				}
			}
			if _, ok := changed[key]; !ok && !yield(key) {
				return
			}
		}
		slices.Values(fresh)(yield)
	}
}

func (r *reader) scanStored(in keyspace, after string, backward bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		if r.err != nil {
			return
		}
		prefix := []byte(in)
		from := itemKey{in, after}.stored()
		each := func(found row) bool {
			key, within := bytes.CutPrefix(found.key, prefix)
			return within && yield(string(key))
		}
		if backward {
			if after == "" {
				from[len(from)-1]++ // the first key beyond the keyspace
			}
			r.fail(r.tx.descend(itemsBucket, from, each))
			return
		}
		if after != "" {
			from = append(from, 0) // the first key beyond after
		}
		r.fail(r.rows.ascend(itemsBucket, from, each))
	}
}

// page returns up to limit keys of a scan, and the last of them again if more follow.
func (r *reader) page(in keyspace, after string, backward bool, limit int) (found []string, next string) {
	for key := range r.scan(in, after, backward) {
		if len(found) == store.Bounded(limit) {
			return found, found[len(found)-1]
		}
		found = append(found, key)
	}
	return found, ""
}
