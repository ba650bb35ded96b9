package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"iter"

	"github.com/spades/spades/server/internal/store"
)

var errEntriesMissing = errors.New("entries of its log are missing")

// state returns the zero state if there is no such table.
func (r *reader) state(table string) tableState {
	t := r.memtable.tables[table]
	if t != nil {
		return t.tableState
	}
	encoded := r.stored(headsBucket, []byte(table))
	if encoded == nil {
		return tableState{}
	}
	d := decoder{rest: encoded}
	state := d.tableState()
	if d.err != nil {
		r.fail(store.Damaged("table "+table, d.err))
	}
	return state
}

// log yields a table's entries with their Seq, beginning at from or, if the log begins later, there.
func (r *reader) log(table string, from int) iter.Seq2[int, store.Entry] {
	return func(yield func(int, store.Entry) bool) {
		t := r.memtable.tables[table]
		if t == nil {
			r.storedLog(table, from, r.state(table).head.Seq, yield)
			return
		}
		if t.wiped == 0 && !r.storedLog(table, from, t.first()-1, yield) {
			return
		}
		for seq := max(from, t.first()); seq <= t.head.Seq; seq++ {
			if !yield(seq, t.entries[seq-t.first()]) {
				return
			}
		}
	}
}

// storedLog yields from the main file, which must have every entry up to last. It reports whether it got that far.
func (r *reader) storedLog(table string, from, last int, yield func(int, store.Entry) bool) bool {
	next := max(from, 1)
	if r.err != nil || next > last {
		return r.err == nil
	}
	key := appendLogKey(nil, table, next)
	prefix := key[:len(table)+1]
	begun, stopped := false, false
	damage := errEntriesMissing
	r.fail(r.rows.ascend(logsBucket, key, func(run row) bool {
		runLast, ours := lastSeqOf(run.key, prefix)
		if !ours {
			return false
		}
		if run.damaged {
			damage = errChecksum
			return false
		}
		d := decoder{rest: run.value}
		runFirst := int(d.number())
		if begun && runFirst > next || runFirst < 1 {
			return false
		}
		begun = true
		for seq := runFirst; seq <= min(runLast, last); seq++ {
			entry := d.entry()
			if d.err != nil {
				damage = d.err
				return false
			}
			// A checkpoint that was begun again leaves runs that overlap.
			if seq < next {
				continue
			}
			next = seq + 1
			stopped = !yield(seq, entry)
			if stopped {
				return false
			}
		}
		return next <= last
	}))
	if !stopped && next <= last {
		r.fail(store.Damaged("table "+table, damage))
	}
	return !stopped && r.err == nil
}

// lastSeqOf reads the key of a run, if that is one of the table whose keys begin with prefix.
func lastSeqOf(key, prefix []byte) (seq int, ours bool) {
	number, ours := bytes.CutPrefix(key, prefix)
	if !ours || len(number) != 8 {
		return 0, false
	}
	return int(binary.BigEndian.Uint64(number)), true
}

// holds reports whether a table's log has the entry that head names.
func (r *reader) holds(table string, head store.Head) bool {
	for seq, entry := range r.log(table, head.Seq) {
		return head == store.Head{Seq: seq, ID: entry.ID}
	}
	return false
}
