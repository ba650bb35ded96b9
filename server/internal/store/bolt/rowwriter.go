package bolt

import (
	"bytes"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
)

// runSize is about the most bytes of entries under one key. bbolt keeps up to four rows in a page however
// large they are, and reuses the memory only of pages that do not overflow. So four runs must fit in 4 KB.
const runSize = 940

// A rowWriter writes rows with their checksums. It reuses its memory from one transaction to the next.
type rowWriter struct {
	tx *bbolt.Tx
	// stored has the values of this transaction, which bbolt refers to until the commit.
	stored []byte
	// key and value are scratch space.
	key, value []byte
}

func (w *rowWriter) begin(tx *bbolt.Tx) *rowWriter {
	w.tx = tx
	w.stored = w.stored[:0]
	return w
}

func (w *rowWriter) bucket(name bucket) *bbolt.Bucket { return w.tx.Bucket([]byte(name)) }

func (w *rowWriter) put(in bucket, key, value []byte) error {
	start := len(w.stored)
	w.stored = in.appendStored(w.stored, key, value)
	return w.bucket(in).Put(key, w.stored[start:])
}

// deleteWhile deletes rows from a key on. choose says whether to go on, and if so, whether to delete a key.
func (w *rowWriter) deleteWhile(in bucket, from []byte, choose func(key []byte) (more, doomed bool)) error {
	// A cursor that deletes as it goes skips keys.
	var keys [][]byte
	c := w.bucket(in).Cursor()
	for key, _ := c.Seek(from); key != nil; key, _ = c.Next() {
		more, doomed := choose(key)
		if !more {
			break
		}
		if doomed {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		if err := w.bucket(in).Delete(key); err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) putItem(item snapshotItem) error {
	w.key = append(w.key[:0], item.in...)
	w.key = append(w.key, item.key...)
	if item.value == nil {
		return w.bucket(itemsBucket).Delete(w.key)
	}
	return w.put(itemsBucket, w.key, item.value)
}

func (w *rowWriter) putTables(tables []snapshotTable) error {
	for i := range tables {
		if err := w.putLog(&tables[i]); err != nil {
			return err
		}
		if err := w.putState(&tables[i]); err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) putLog(t *snapshotTable) error {
	if t.wiped != 0 {
		prefix := []byte(t.code + "\x00")
		err := w.deleteWhile(logsBucket, prefix, func(key []byte) (more, doomed bool) { return bytes.HasPrefix(key, prefix), true })
		if err != nil {
			return err
		}
	}
	seq := t.first()
	for entries := t.entries; len(entries) > 0; {
		taken := w.encodeRun(seq, entries)
		entries = entries[taken:]
		seq += taken
		w.key = appendLogKey(w.key[:0], t.code, seq-1)
		if err := w.put(logsBucket, w.key, w.value); err != nil {
			return err
		}
	}
	return nil
}

// encodeRun puts the first entry in w.value, and as many more as fit.
func (w *rowWriter) encodeRun(first int, entries []store.Entry) (taken int) {
	w.value = putNumber(w.value[:0], first)
	for _, entry := range entries {
		if taken > 0 && len(w.value)+len(entry.Data) > runSize {
			break
		}
		w.value = putEntry(w.value, entry)
		taken++
	}
	return taken
}

func (w *rowWriter) putState(t *snapshotTable) error {
	code := []byte(t.code)
	if err := w.deleteDeadline(code); err != nil {
		return err
	}
	if t.head.Seq == 0 {
		return w.bucket(headsBucket).Delete(code)
	}
	if t.deadline != 0 {
		w.key = appendDueKey(w.key[:0], t.deadline, t.code)
		if err := w.put(dueBucket, w.key, nil); err != nil {
			return err
		}
	}
	w.value = putTableState(w.value[:0], t.tableState)
	return w.put(headsBucket, code, w.value)
}

// deleteDeadline deletes the deadline that the main file has for a table.
func (w *rowWriter) deleteDeadline(code []byte) error {
	stored := w.bucket(headsBucket).Get(code)
	if stored == nil {
		return nil
	}
	old, err := headsBucket.verify(code, stored)
	if err != nil || old.damaged {
		// The deadline is not known, so look at them all.
		return w.deleteWhile(dueBucket, nil, func(key []byte) (more, doomed bool) { return true, bytes.Equal(key[8:], code) })
	}
	d := decoder{rest: old.value}
	w.key = appendDueKey(w.key[:0], d.tableState().deadline, string(code))
	return w.bucket(dueBucket).Delete(w.key)
}
