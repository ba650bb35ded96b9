package bolt

import (
	"errors"
	"sync/atomic"
)

// The journal holds the groups of changes since the last checkpoint, numbered from 1.
//
// It is two segments, used in turn and overwritten in place, so that a commit is one write
// and one sync of data alone. As a bbolt bucket it takes two of each.
type journal struct {
	current, other *segment
	mark           *mark
	// checkpoint is the last group that the main file has.
	checkpoint atomic.Uint64
	// failed is true if the last write may have left its group behind, which the next one must overwrite.
	failed bool
}

// openJournal goes on where a sound journal ends.
func openJournal(f *folder, read *journalContents, checkpoint uint64) (*journal, error) {
	j := &journal{current: &read.segments[0], other: &read.segments[1]}
	j.checkpoint.Store(checkpoint)
	err := errors.Join(j.current.open(f.path(segmentNames[0])), j.other.open(f.path(segmentNames[1])))
	if err == nil {
		j.mark, err = openMark(f, checkpoint+uint64(len(read.frames)))
	}
	if err != nil {
		_ = j.closeSegments()
		return nil, err
	}
	if j.other.last > j.current.last {
		j.current, j.other = j.other, j.current
	}
	return j, nil
}

func (j *journal) closeSegments() error {
	return errors.Join(j.current.file.Close(), j.other.file.Close())
}

func (j *journal) close() error { return errors.Join(j.closeSegments(), j.mark.close()) }

// write syncs a group to disk. After a failure, the next group takes the same number.
func (j *journal) write(f frame) error {
	checkpoint := j.checkpoint.Load()
	if !j.failed && j.current.end > 0 && j.current.first <= checkpoint && j.other.last <= checkpoint {
		j.current, j.other = j.other, j.current
		j.current.end = 0
	}
	err := j.current.write(f)
	j.failed = err != nil
	if err == nil {
		j.mark.set(f.number)
	}
	return err
}
