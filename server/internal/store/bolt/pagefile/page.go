package pagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// A page begins with its id (8 bytes), its kind (2), its number of elements (2) and how many more pages
// it overflows into (4). The elements follow, and then their keys and values, in order and without gaps.
const (
	pageHeaderSize = 16
	elementSize    = 16

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
)

// bbolt writes numbers as the machine holds them.
var native = binary.NativeEndian

var (
	errCutOff   = errors.New("lies beyond the end of the file")
	errNotAPage = errors.New("is blank or overwritten")
	errGarbled  = errors.New("is garbled")
)

// A Row is a key and its value.
type Row struct{ Key, Value []byte }

type page struct {
	kind     uint16
	overflow uint64
	// rows of a branch have a child's first key, and its page id as the value.
	rows []Row
	// buckets counts the rows that are buckets.
	buckets int
}

// readRaw returns a page with all that it overflows into, or as much of that as the file has.
func (f *File) readRaw(id uint64) ([]byte, error) {
	if id >= f.pages {
		return nil, errCutOff
	}
	raw := make([]byte, f.pageSize)
	if _, err := f.from.ReadAt(raw, int64(id*f.pageSize)); err != nil {
		return nil, unreadable(err)
	}
	if native.Uint64(raw) != id {
		return nil, errNotAPage
	}
	overflow := min(uint64(native.Uint32(raw[12:])), f.pages-id-1, largestPage/f.pageSize)
	if overflow == 0 {
		return raw, nil
	}
	raw = append(raw, make([]byte, overflow*f.pageSize)...)
	if _, err := f.from.ReadAt(raw[f.pageSize:], int64((id+1)*f.pageSize)); err != nil {
		return nil, unreadable(err)
	}
	return raw, nil
}

func (f *File) readPage(id uint64) (page, error) {
	raw, err := f.readRaw(id)
	if err != nil {
		return page{}, err
	}
	p, err := parsePage(raw)
	if err == nil && (p.overflow+1)*f.pageSize != uint64(len(raw)) {
		err = errGarbled
	}
	return p, err
}

// parsePage reads a branch or a leaf. With errGarbled it returns those rows that lie within the page.
func parsePage(raw []byte) (p page, err error) {
	if len(raw) < pageHeaderSize {
		return p, errNotAPage
	}
	p.kind = native.Uint16(raw[8:])
	p.overflow = uint64(native.Uint32(raw[12:]))
	if p.kind != branchPage && p.kind != leafPage {
		return page{}, errNotAPage
	}
	count := uint64(native.Uint16(raw[10:]))
	size := uint64(len(raw))
	next := pageHeaderSize + count*elementSize
	if next > size {
		return p, errGarbled
	}
	for i := range count {
		at := pageHeaderSize + i*elementSize
		e := parseElement(raw[at:at+elementSize], p.kind)
		start := at + e.offset
		keyEnd := start + e.keySize
		end := keyEnd + e.valueSize
		if start != next || e.flags > 1 {
			err = errGarbled
		}
		next = end
		if end > size || e.keySize == 0 {
			err = errGarbled
			continue
		}
		row := Row{Key: raw[start:keyEnd:keyEnd], Value: raw[keyEnd:end:end]}
		if p.kind == branchPage {
			row.Value = raw[at+8 : at+elementSize]
		}
		if len(p.rows) > 0 && bytes.Compare(p.rows[len(p.rows)-1].Key, row.Key) >= 0 {
			err = errGarbled
		}
		p.rows = append(p.rows, row)
		p.buckets += int(e.flags & 1)
	}
	// The rest of a page is zeros. If it is not, the count has shrunk to nothing.
	if count == 0 && len(bytes.TrimLeft(raw[pageHeaderSize:], "\x00")) > 0 {
		err = errGarbled
	}
	return p, err
}

// An element says where a row is, counted from the element itself. Its flags are 1 for a bucket.
type element struct{ flags, offset, keySize, valueSize uint64 }

func parseElement(raw []byte, kind uint16) element {
	field := func(i int) uint64 { return uint64(native.Uint32(raw[4*i:])) }
	if kind == branchPage {
		return element{offset: field(0), keySize: field(1)}
	}
	return element{flags: field(0), offset: field(1), keySize: field(2), valueSize: field(3)}
}
