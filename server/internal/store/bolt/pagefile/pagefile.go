// Package pagefile reads a bbolt file that may be damaged.
//
// bbolt trusts its file: a spoiled page can make it panic, loop, skip rows without a word, or
// overwrite rows that are in use. This package trusts nothing, goes on past what it cannot read,
// and never writes. It knows bbolt's layout of version 2, with buckets at the top level only.
package pagefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
)

const (
	// The first two pages each hold a header (bbolt's "meta"), which transactions overwrite in turn.
	headerSize   = 64
	headerMagic  = 0xED0CDAED
	layoutNumber = 2

	smallestPageSize = 1 << 10
	largestPageSize  = 1 << 16
	// largestPage bounds what is read as one page with its overflow.
	largestPage = 1 << 28
)

// ErrNoHeader means that nothing of the file can be read.
var ErrNoHeader = errors.New("its header is missing or overwritten")

// A Header is the state of the file after one transaction.
type Header struct {
	Transaction uint64

	pageSize, root, freelist uint64
	// pages is how many the file should have.
	pages uint64
}

// ReadHeader returns the header at an offset, which is 0 or the size of a page.
func ReadHeader(from io.ReaderAt, offset int64) (Header, error) {
	var raw [headerSize]byte
	if _, err := from.ReadAt(raw[:], offset+pageHeaderSize); err != nil {
		return Header{}, ErrNoHeader
	}
	sum := fnv.New64a()
	_, _ = sum.Write(raw[:56])
	if native.Uint32(raw[:]) != headerMagic || native.Uint32(raw[4:]) != layoutNumber || native.Uint64(raw[56:]) != sum.Sum64() {
		return Header{}, ErrNoHeader
	}
	h := Header{
		pageSize:    uint64(native.Uint32(raw[8:])),
		root:        native.Uint64(raw[16:]),
		freelist:    native.Uint64(raw[32:]),
		pages:       native.Uint64(raw[40:]),
		Transaction: native.Uint64(raw[48:]),
	}
	if h.pageSize < smallestPageSize || h.pageSize > largestPageSize {
		return Header{}, ErrNoHeader
	}
	return h, nil
}

// wholeHeaders returns the latest first, which is the one that bbolt goes by.
func wholeHeaders(from io.ReaderAt) (headers []Header) {
	first, err := ReadHeader(from, 0)
	if err == nil {
		headers = append(headers, first)
	}
	for size := uint64(smallestPageSize); size <= largestPageSize; size *= 2 {
		second, err := ReadHeader(from, int64(size))
		if err == nil && second.pageSize == size {
			headers = append(headers, second)
			break
		}
	}
	slices.SortStableFunc(headers, func(a, b Header) int { return cmp.Compare(b.Transaction, a.Transaction) })
	return headers
}

// A File is a bbolt file that nobody is writing to.
type File struct {
	// Faults is what has been found wrong so far, each as a phrase such as "page 7 is garbled".
	Faults []error

	from     io.ReaderAt
	pageSize uint64
	// pages is how many pages there are to read.
	pages uint64
	uses  []pageUse
	// freelistSound is false if the pages that are free are not all known.
	freelistSound bool
	buckets       map[string][]byte
}

type pageUse uint8

const (
	unseen pageUse = iota
	free
	used
)

// Open reads a file's header, its list of free pages and its list of buckets.
func Open(from io.ReaderAt, size int64) (*File, error) {
	headers := wholeHeaders(from)
	if len(headers) == 0 {
		return nil, ErrNoHeader
	}
	latest := openAt(from, size, headers[0])
	if len(latest.buckets) > 0 || len(headers) == 1 {
		return latest, nil
	}
	// A transaction overwrites nothing of the one before, which may still be there to read.
	earlier := openAt(from, size, headers[1])
	if len(earlier.buckets) == 0 {
		return latest, nil
	}
	earlier.Faults = append(latest.Faults, errors.New("it is read as it was before its last transaction"))
	return earlier, nil
}

func openAt(from io.ReaderAt, size int64, header Header) *File {
	f := &File{from: from, pageSize: header.pageSize, buckets: map[string][]byte{}}
	f.pages = min(header.pages, uint64(size)/f.pageSize)
	f.uses = make([]pageUse, f.pages)
	if f.pages < header.pages {
		f.Faults = append(f.Faults, fmt.Errorf("it is cut short, to %d of its %d pages", f.pages, header.pages))
	}
	if err := f.readFreelist(header); err != nil {
		f.fault(header.freelist, fmt.Errorf("(the list of free pages) %w", err))
	}
	f.readBuckets(header.root)
	return f
}

func (f *File) fault(id uint64, err error) {
	// That the file is cut short is said once, and not for each page.
	if !errors.Is(err, errCutOff) || len(f.Faults) == 0 {
		f.Faults = append(f.Faults, fmt.Errorf("page %d %w", id, err))
	}
}

func unreadable(err error) error { return fmt.Errorf("cannot be read: %w", err) }

var errShared = errors.New("is in use twice, or both in use and free")

// claim notes that a page and its overflow are in use.
func (f *File) claim(id, overflow uint64) (err error) {
	if id >= f.pages {
		return errCutOff
	}
	for i := id; i <= id+overflow && i < f.pages; i++ {
		if f.uses[i] != unseen || i < 2 {
			err = errShared
		}
		f.uses[i] = used
	}
	return err
}

func (f *File) readFreelist(header Header) error {
	raw, err := f.readRaw(header.freelist)
	if err != nil {
		return err
	}
	if native.Uint16(raw[8:]) != freelistPage {
		return errNotAPage
	}
	count := uint64(native.Uint16(raw[10:]))
	ids := raw[pageHeaderSize:]
	if count == 0xFFFF {
		count, ids = native.Uint64(ids), ids[8:]
	}
	overflow := uint64(native.Uint32(raw[12:]))
	if count > uint64(len(ids)/8) || (overflow+1)*f.pageSize != uint64(len(raw)) {
		return errGarbled
	}
	last := uint64(1)
	for i := range count {
		id := native.Uint64(ids[8*i:])
		if id <= last || id >= header.pages {
			return errGarbled
		}
		if id < f.pages {
			f.uses[id] = free
		}
		last = id
	}
	err = f.claim(header.freelist, overflow)
	f.freelistSound = err == nil
	return err
}

func (f *File) readBuckets(root uint64) {
	p, err := f.readPage(root)
	if err == nil && (p.kind != leafPage || p.buckets != len(p.rows)) {
		err = errGarbled
	}
	if err == nil {
		err = f.claim(root, p.overflow)
	}
	if err != nil {
		f.fault(root, fmt.Errorf("(the list of buckets) %w", err))
	}
	for _, row := range p.rows {
		f.buckets[string(row.Key)] = bytes.Clone(row.Value)
	}
}
