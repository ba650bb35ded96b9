package bolt

import (
	"errors"
	"os"
	"sync/atomic"
)

// The journal holds the groups of changes since the last checkpoint, numbered from 1.
//
// It is two segments, used in turn and overwritten in place, so that a commit is one write
// and one sync of data alone. As a bbolt bucket it takes two of each.
type journal struct {
	current, other *segment
	// mark is a file with the number of the last group that was synced, as an empty frame. Without it, a
	// journal that has lost its end would look like one that ends there. It is never synced itself: a
	// kill leaves it exact, and a power cut may leave it behind, but never ahead.
	mark       *os.File
	markBuffer []byte
	// checkpoint is the last group that the main file has.
	checkpoint atomic.Uint64
	// failed is true if the last write may have left its group behind, which the next one must overwrite.
	failed bool
}

// openJournal goes on where a sound journal ends.
func openJournal(f *folder, read *journalContents, checkpoint uint64) (*journal, error) {
	j := &journal{current: &read.segments[0], other: &read.segments[1]}
	j.checkpoint.Store(checkpoint)
	err := j.openFiles(f)
	if err != nil {
		_ = j.close()
		return nil, err
	}
	if j.other.last > j.current.last {
		j.current, j.other = j.other, j.current
	}
	j.setMark(checkpoint + uint64(len(read.frames)))
	return j, nil
}

func (j *journal) openFiles(f *folder) (err error) {
	for i, s := range []*segment{j.current, j.other} {
		s.file, err = os.OpenFile(f.path(segmentNames[i]), os.O_RDWR, 0)
		if err != nil {
			return err
		}
		// A killed server may have left a frame that only the system's cache has.
		if err := syncData(s.file); err != nil {
			return err
		}
	}
	j.mark, err = os.OpenFile(f.path(markName), os.O_WRONLY|os.O_CREATE, 0o600)
	return err
}

func (j *journal) close() error {
	return errors.Join(j.current.file.Close(), j.other.file.Close(), j.mark.Close())
}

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
		j.setMark(f.number)
	}
	return err
}

// setMark may fail without harm: the mark then lags, as after a power cut.
func (j *journal) setMark(number uint64) {
	j.markBuffer = appendFrame(j.markBuffer[:0], frame{number: number})
	_, _ = j.mark.WriteAt(j.markBuffer, 0)
}
