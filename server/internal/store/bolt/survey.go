package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt/pagefile"
)

// A survey is a main file of either format as package pagefile reads it: what is wrong with
// it, and where its rows are. As a rowSource it passes over the rows that are lost.
type survey struct {
	format     uint64
	checkpoint uint64
	// checkpointLost is true if the file does not say where the journal follows on.
	checkpointLost bool
	// faults are damage to the file as a whole, after which bbolt must not be given it.
	faults []store.Fault
	// damagedRows are damage that stays with one key. They have no values.
	damagedRows []damagedRow

	file   *pagefile.File
	leaves map[bucket][]pagefile.Leaf
	// cached has the leaf of each bucket that was read last.
	cached map[bucket]cachedLeaf
}

type damagedRow struct {
	in  bucket
	key []byte
}

type cachedLeaf struct {
	index int
	rows  []row
}

// surveyFile fails only for a newer format. Unless it is thorough, it reads no rows of the present format, and is no rowSource.
func surveyFile(from io.ReaderAt, size int64, thorough bool) (*survey, error) {
	s := emptySurvey()
	file, err := pagefile.Open(from, size)
	if err != nil {
		s.fault(err)
		return s, nil
	}
	s.file = file
	if err := s.readMeta(); err != nil {
		return nil, err
	}
	for _, in := range buckets[1:] {
		if thorough || s.format != Format {
			file.Walk(string(in), func(leaf pagefile.Leaf, rows []pagefile.Row) { s.addLeaf(in, leaf, rows) })
		} else {
			file.Walk(string(in), nil)
		}
	}
	if thorough && len(file.Faults) > 0 && s.format == Format {
		file.Orphans(s.adopt)
	}
	// What is wrong with the pages comes first, as it explains the rest.
	ofRows := s.faults
	s.faults = nil
	for _, err := range file.Faults {
		s.fault(err)
	}
	s.faults = append(s.faults, ofRows...)
	return s, nil
}

func emptySurvey() *survey {
	return &survey{format: Format, checkpointLost: true, leaves: map[bucket][]pagefile.Leaf{}, cached: map[bucket]cachedLeaf{}}
}

func (s *survey) fault(why error) {
	s.faults = append(s.faults, store.Fault{What: mainName, Why: why.Error()})
}

func (s *survey) readMeta() error {
	values := map[string][]byte{}
	s.file.Walk(string(metaBucket), func(_ pagefile.Leaf, rows []pagefile.Row) {
		for _, r := range rows {
			values[string(r.Key)] = r.Value
		}
	})
	format, err := decodeFormat(values[string(formatKey)])
	switch {
	case errors.Is(err, store.ErrNewerFormat):
		return err
	case err != nil:
		// The file is then read as the present format, whose checksums let nothing wrong through.
		s.fault(err)
	default:
		s.format = format
	}
	stored, present := values[string(checkpointKey)]
	found, err := s.verify(metaBucket, pagefile.Row{Key: checkpointKey, Value: stored})
	checkpoint, size := binary.Uvarint(found.value)
	// Format 1 has no such row until its first checkpoint.
	if err == nil && size > 0 || s.format == 1 && !present {
		s.checkpoint = checkpoint
		s.checkpointLost = false
		return nil
	}
	s.fault(errors.New("the number of its last checkpoint is missing or spoiled"))
	return nil
}

func (s *survey) verify(in bucket, r pagefile.Row) (row, error) {
	if s.format == 1 {
		return row{key: r.Key, value: r.Value}, nil
	}
	return in.verify(r.Key, r.Value)
}

func (s *survey) addLeaf(in bucket, leaf pagefile.Leaf, rows []pagefile.Row) {
	badKeys := 0
	for _, r := range rows {
		found, err := s.verify(in, r)
		if err != nil {
			badKeys++
		}
		if found.damaged {
			s.damagedRows = append(s.damagedRows, damagedRow{in, bytes.Clone(r.Key)})
		}
	}
	if badKeys > 0 && !leaf.Damaged {
		leaf.Damaged = true
		s.fault(fmt.Errorf("%d of the keys in its bucket %q fail their checksums", badKeys, in))
	}
	s.leaves[in] = append(s.leaves[in], leaf)
}

// adopt gives a leaf whose branch is lost back to the bucket that its checksums belong to.
func (s *survey) adopt(leaf pagefile.Leaf, rows []pagefile.Row) {
	for _, in := range buckets[1:] {
		if _, err := s.verify(in, rows[0]); err != nil {
			continue
		}
		at := s.leafAt(in, leaf.First) + 1
		s.addLeaf(in, leaf, rows)
		last := len(s.leaves[in]) - 1
		s.leaves[in] = slices.Insert(s.leaves[in][:last], at, s.leaves[in][last])
	}
}

// leafAt returns the index of the last leaf that begins at or before key, or -1.
func (s *survey) leafAt(in bucket, key []byte) int {
	leaves := s.leaves[in]
	return sort.Search(len(leaves), func(i int) bool { return bytes.Compare(leaves[i].First, key) > 0 }) - 1
}

// rowsOf returns the rows of a leaf whose keys are sound, and lie where the leaf should have them.
func (s *survey) rowsOf(in bucket, index int) ([]row, error) {
	if cached, ok := s.cached[in]; ok && cached.index == index {
		return cached.rows, nil
	}
	leaf := s.leaves[in][index]
	if leaf.Damaged && s.format == 1 {
		return nil, nil // without checksums, nothing on a damaged page can be trusted
	}
	stored, err := s.file.Rows(leaf)
	if err != nil {
		return nil, store.Damaged(mainName, err)
	}
	var rows []row
	for _, r := range stored {
		found, err := s.verify(in, r)
		if err == nil && (!leaf.Damaged || max(s.leafAt(in, r.Key), 0) == index) {
			rows = append(rows, found)
		}
	}
	s.cached[in] = cachedLeaf{index, rows}
	return rows, nil
}

// find implements rowSource.
func (s *survey) find(in bucket, key []byte) (found row, err error) {
	err = s.ascend(in, key, func(first row) bool {
		if bytes.Equal(first.key, key) {
			found = first
		}
		return false
	})
	return found, err
}

// ascend implements rowSource.
func (s *survey) ascend(in bucket, from []byte, yield func(row) bool) error {
	for index := max(s.leafAt(in, from), 0); index < len(s.leaves[in]); index++ {
		rows, err := s.rowsOf(in, index)
		if err != nil {
			return err
		}
		for _, r := range rows {
			if bytes.Compare(r.key, from) >= 0 && !yield(r) {
				return nil
			}
		}
	}
	return nil
}

// intact reports whether no row whose key begins with prefix can have been lost.
func (s *survey) intact(in bucket, prefix []byte) bool {
	leaves := s.leaves[in]
	first := max(s.leafAt(in, prefix), 0)
	for i := first; i < len(leaves) && (i == first || bytes.HasPrefix(leaves[i].First, prefix)); i++ {
		if leaves[i].Damaged {
			return false
		}
	}
	return len(leaves) > 0
}
