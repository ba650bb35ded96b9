package pagefile

import (
	"bytes"
	"fmt"
)

// bucketHeaderSize is that of a bucket's root page id and its sequence. A small bucket has root 0, and its one leaf follows inline.
const bucketHeaderSize = 16

// A Leaf is where a stretch of a bucket's rows is kept.
type Leaf struct {
	// First is the key that the stretch begins with. It is nil for a bucket's first.
	First []byte
	// Damaged is true if rows may be missing or wrong. Such a Leaf may stand for all below a lost branch.
	Damaged bool

	page   uint64
	inline []Row
}

// Rows reads a leaf again. Of a damaged one it returns what it can find.
func (f *File) Rows(leaf Leaf) ([]Row, error) {
	if leaf.page == 0 {
		return leaf.inline, nil
	}
	p, err := f.readPage(leaf.page)
	if err != nil && !leaf.Damaged {
		return nil, fmt.Errorf("page %d %w", leaf.page, err)
	}
	return p.rows, nil
}

// Walk checks a bucket, and calls visit with its leaves in order. If visit is nil, it reads only
// the branches, which are about one page in a hundred. Each bucket may be walked once.
func (f *File) Walk(bucket string, visit func(Leaf, []Row)) {
	w := walk{File: f, visit: visit, skipLeaves: visit == nil}
	if w.skipLeaves {
		w.visit = func(Leaf, []Row) {}
	}
	value := f.buckets[bucket]
	if len(value) == bucketHeaderSize {
		w.descend(native.Uint64(value), nil, nil, 1)
		return
	}
	p, err := parsePage(value[min(bucketHeaderSize, len(value)):])
	sound := err == nil && p.kind == leafPage && p.buckets == 0 && native.Uint64(value) == 0
	// If the whole list of buckets is lost, that has been said.
	if !sound && (len(w.buckets) > 0 || len(f.Faults) == 0) {
		f.Faults = append(f.Faults, fmt.Errorf("the bucket %q is missing or garbled", bucket))
	}
	w.visit(Leaf{Damaged: !sound, inline: p.rows}, p.rows)
}

type walk struct {
	*File
	visit      func(Leaf, []Row)
	skipLeaves bool
	// leafDepth is the same for all leaves of a bucket, and 0 until one has been met.
	leafDepth int
}

// descend reads a page whose keys should begin with first and stay below limit. Either may be nil.
func (w *walk) descend(id uint64, first, limit []byte, depth int) {
	if w.skipLeaves && depth == w.leafDepth {
		if err := w.claim(id, 0); err != nil {
			w.fault(id, err)
		}
		return
	}
	// A page is followed only once, so that no damage leads in a circle.
	if id < w.pages && w.uses[id] == used {
		w.lose(id, first, errShared)
		return
	}
	p, err := w.readPage(id)
	if err == nil && !p.fits(first, limit) {
		err = errGarbled
	}
	switch {
	case err == nil:
		err = w.claim(id, p.overflow)
	case p.kind == leafPage:
		_ = w.claim(id, 0) // the page's fault is known already
	default:
		w.lose(id, first, err)
		return
	}
	if err != nil {
		w.fault(id, err)
	}
	if p.kind == leafPage {
		w.leafDepth = depth
		w.visit(Leaf{First: bytes.Clone(first), Damaged: err != nil, page: id}, p.rows)
		return
	}
	for i, child := range p.rows {
		childLimit := limit
		if i+1 < len(p.rows) {
			childLimit = p.rows[i+1].Key
		}
		w.descend(native.Uint64(child.Value), child.Key, childLimit, depth+1)
	}
}

func (w *walk) lose(id uint64, first []byte, err error) {
	w.fault(id, err)
	w.visit(Leaf{First: bytes.Clone(first), Damaged: true}, nil)
}

// fits reports whether the page is what its parent says.
func (p page) fits(first, limit []byte) bool {
	if len(p.rows) == 0 {
		return first == nil && p.kind == leafPage
	}
	begins := first == nil || bytes.Equal(p.rows[0].Key, first)
	ends := limit == nil || bytes.Compare(p.rows[len(p.rows)-1].Key, limit) < 0
	return begins && ends && p.buckets == 0
}

// Orphans calls visit with the leaves that are in use, but that no Walk has reached because a branch above them
// is lost. Nothing says which bucket they belong to. Without a sound list of free pages it finds none, as it could
// not tell them from leaves that are out of date.
func (f *File) Orphans(visit func(Leaf, []Row)) {
	if !f.freelistSound {
		return
	}
	for id := uint64(2); id < f.pages; id++ {
		if f.uses[id] != unseen {
			continue
		}
		p, err := f.readPage(id)
		if err == nil && p.kind == leafPage && len(p.rows) > 0 {
			visit(Leaf{First: bytes.Clone(p.rows[0].Key), page: id}, p.rows)
		}
	}
}
