package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/spades/spades/server/internal/store"
)

var errUndecodable = errors.New("it cannot be decoded")

// Everything stored is a sequence of fields: varints, and texts that follow their length.

func putNumber[N int | int64](b []byte, n N) []byte { return binary.AppendVarint(b, int64(n)) }

func putText[T string | []byte](b []byte, text T) []byte {
	return append(putNumber(b, len(text)), text...)
}

func putTexts(b []byte, texts []string) []byte {
	b = putNumber(b, len(texts))
	for _, text := range texts {
		b = putText(b, text)
	}
	return b
}

func putEntry(b []byte, e store.Entry) []byte { return putText(putNumber(b, int64(e.ID)), e.Data) }

// A decoder reads fields. After a fault it yields zeros, and err is set.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) more() bool { return len(d.rest) > 0 }

func (d *decoder) fail() { d.rest, d.err = nil, errUndecodable }

func (d *decoder) number() int64 {
	n, size := binary.Varint(d.rest)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// text returns a part of the input, not a copy.
func (d *decoder) text() []byte {
	n := d.number()
	if n < 0 || n > int64(len(d.rest)) {
		d.fail()
		return nil
	}
	text := d.rest[:n:n]
	d.rest = d.rest[n:]
	return text
}

func (d *decoder) texts() (texts []string) {
	for n := d.number(); n > 0 && d.err == nil; n-- {
		texts = append(texts, string(d.text()))
	}
	return texts
}

func (d *decoder) entry() store.Entry { return store.Entry{ID: uint64(d.number()), Data: d.text()} }

func encodeIndex(x *store.Index) []byte {
	b := putNumber(nil, x.Created)
	b = putText(b, x.Summary)
	b = putTexts(b, x.Lists)
	return putTexts(b, x.Claims)
}

func (d *decoder) index() store.Index {
	return store.Index{Created: d.number(), Summary: bytes.Clone(d.text()), Lists: d.texts(), Claims: d.texts()}
}

func encodePlayer(p store.Player) []byte {
	b := putNumber(nil, p.Version)
	b = putText(b, p.Profile)
	b = putTexts(b, p.Keys)
	return putNumber(b, p.Rank)
}

func (d *decoder) player(id string) store.Player {
	return store.Player{ID: id, Version: int(d.number()), Profile: bytes.Clone(d.text()), Keys: d.texts(), Rank: int(d.number())}
}

func encodeCredit(c store.Credit) []byte { return putText(putNumber(nil, c.At), c.Data) }

func (d *decoder) credit(table string) store.Credit {
	return store.Credit{Table: table, At: d.number(), Data: bytes.Clone(d.text())}
}

// A tableState is where a table's log ends, and what is due there.
type tableState struct {
	head     store.Head
	deadline int64
	// swept counts the claims by Overdue since the deadline was set.
	swept int
}

func putTableState(b []byte, s tableState) []byte {
	b = putNumber(b, s.head.Seq)
	b = putNumber(b, int64(s.head.ID))
	b = putNumber(b, s.deadline)
	return putNumber(b, s.swept)
}

func (d *decoder) tableState() tableState {
	head := store.Head{Seq: int(d.number()), ID: uint64(d.number())}
	return tableState{head: head, deadline: d.number(), swept: int(d.number())}
}

func appendLogKey(key []byte, table string, seq int) []byte {
	key = append(key, table...)
	key = append(key, 0)
	return binary.BigEndian.AppendUint64(key, uint64(seq))
}

func appendDueKey(key []byte, deadline int64, table string) []byte {
	key = binary.BigEndian.AppendUint64(key, uint64(deadline))
	return append(key, table...)
}
