package bolt

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// journalContents is what the journal's files hold beyond the checkpoint.
type journalContents struct {
	segments [2]segment
	// frames are in order. They are consecutive, unless there are faults.
	frames []frame
	faults []store.Fault
}

// readJournal changes nothing. Format 1 has no mark.
func readJournal(f *folder, main *survey) (*journalContents, error) {
	j := &journalContents{}
	last, marked := readMark(f)
	marked = marked && main.format != 1
	for i, name := range segmentNames {
		content, err := os.ReadFile(f.path(name))
		if errors.Is(err, fs.ErrNotExist) {
			j.fault(name, "it is missing, with any writes since the last checkpoint that it held")
			continue
		}
		if err != nil {
			return nil, err
		}
		s := &j.segments[i]
		j.frames = append(j.frames, s.scan(content, main.checkpoint)...)
		if !marked && s.end > 0 && s.size < segmentStep {
			j.fault(name, "it is cut short, and the latest writes may be lost")
		}
	}
	slices.SortStableFunc(j.frames, func(a, b frame) int { return cmp.Compare(a.number, b.number) })
	j.frames = slices.CompactFunc(j.frames, func(a, b frame) bool { return a.number == b.number })
	if main.checkpointLost {
		j.keepLastStretch()
		if len(j.frames) > 0 {
			main.checkpoint = j.frames[0].number - 1
		}
	}

	next := main.checkpoint + 1
	for _, f := range j.frames {
		j.checkGap(next, f.number)
		next = f.number + 1
	}
	if marked {
		j.checkGap(next, last+1)
	}
	return j, nil
}

func (j *journalContents) fault(what, why string) {
	j.faults = append(j.faults, store.Fault{What: what, Why: why})
}

// checkGap notes a fault if groups are missing before the one that was found.
func (j *journalContents) checkGap(wanted, found uint64) {
	if found > wanted {
		j.fault("the journal", fmt.Sprintf("it lacks %d of the groups of writes that follow %s (numbers %d to %d), which were acknowledged", found-wanted, mainName, wanted, found-1))
	}
}

// keepLastStretch drops the frames before the last gap. Applying all that follow does no harm, whichever the main file has already.
func (j *journalContents) keepLastStretch() {
	for i := len(j.frames) - 1; i > 0; i-- {
		if j.frames[i].number != j.frames[i-1].number+1 {
			j.frames = j.frames[i:]
			return
		}
	}
}

// replay returns the memtable that the journal makes of a main file. After a gap, a table whose
// next entry does not follow on stays as it was before the gap, and has a fault of its own.
func (j *journalContents) replay(main *survey) memtable {
	m := newMemtable(main.checkpoint)
	behind := map[string]bool{}
	for _, f := range j.frames {
		var err error
		if f.number == m.group+1 {
			err = m.applyGroup(f.group)
		} else {
			err = j.applyAfterGap(&reader{memtable: &m, rows: main}, f.group, behind)
		}
		if err != nil {
			j.fault("the journal", fmt.Sprintf("group %d cannot be decoded", f.number))
		}
	}
	return m
}

func (j *journalContents) applyAfterGap(r *reader, group []byte, behind map[string]bool) error {
	var changes []change
	wiped := map[string]bool{}
	for d := (decoder{rest: group}); d.more(); {
		c := d.change()
		if d.err != nil {
			return d.err
		}
		changes = append(changes, c)
		if c.kind == changeWipe {
			// What follows a wipe needs nothing from before it.
			wiped[c.key] = true
			delete(behind, c.key)
		}
		if c.kind == changeAppend && !wiped[c.key] && !behind[c.key] && !r.followsOn(c) {
			behind[c.key] = true
			j.fault("table "+c.key, fmt.Sprintf("entries before number %d are lost with the journal; it goes back to before them", c.seq))
		}
	}
	for _, c := range changes {
		ofTable := c.kind == changeAppend || c.in == indexes
		if !ofTable || !behind[c.key] {
			r.memtable.apply(c)
		}
	}
	return nil
}

// followsOn reports whether an append leaves no hole in its table's log.
func (r *reader) followsOn(c change) bool {
	r.err = nil
	next := r.state(c.key).head.Seq + 1
	if r.memtable.tables[c.key] != nil {
		return c.seq == next
	}
	// A checkpoint that did not finish may have written this entry already.
	return c.seq <= next
}
