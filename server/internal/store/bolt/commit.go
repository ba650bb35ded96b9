package bolt

import (
	"bytes"
	"fmt"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
)

// A request is an append, or any other change to one table or player.
type request struct {
	subject subject
	append  store.Append
	other   func(*writeBatch) error
}

type subject struct{ table, player string }

// commit decides each write, journals those that change something, and only then lets readers see them.
func (s *Store) commit(writes []*batch.Write[request]) {
	for len(writes) > 0 {
		taken := s.decide(writes)
		if len(s.batch.group) > 0 {
			if err := s.record(bytes.Clone(s.batch.group)); err != nil {
				// A refusal may rest on a change that has now failed, so it is void too.
				for _, w := range writes[:taken] {
					w.Err = err
				}
			}
		}
		writes = writes[taken:]
	}
}

// decide puts the first write about each subject in the batch, moves those to the front, and counts them.
// If one cannot read what it needs, it alone is taken, and fails: the others are decided again without it.
func (s *Store) decide(writes []*batch.Write[request]) (taken int) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	b := &s.batch
	b.begin(s.newReader())
	defer b.tx.end()
	for i, w := range writes {
		if b.subjects[w.Request.subject] {
			continue
		}
		b.subjects[w.Request.subject] = true
		if w.Request.other != nil {
			w.Err = w.Request.other(b)
		} else {
			w.Err = b.append(&w.Request.append)
		}
		if b.err != nil {
			w.Err = b.err
			b.group = b.group[:0]
			moveForward(writes, i, 0)
			return 1
		}
		moveForward(writes, i, taken)
		taken++
	}
	return taken
}

// moveForward moves one write to an earlier place, and keeps the order of the others.
func moveForward(writes []*batch.Write[request], from, to int) {
	w := writes[from]
	copy(writes[to+1:], writes[to:from])
	writes[to] = w
}

// record writes a group to the journal, and then to the memtable.
func (s *Store) record(group []byte) error {
	s.mu.RLock()
	number, size, checkpointErr := s.memtable.group+1, s.memtable.size, s.checkpointErr
	s.mu.RUnlock()
	if size > checkpointAt {
		s.askForCheckpoint()
	}

	s.writing()
	var err error
	if size <= memtableLimit {
		err = s.journal.write(frame{number, group})
	} else {
		// The cause is only quoted: if it is damage, it is not damage to what this group is about.
		err = fmt.Errorf("the journal is full, because checkpoints lag or fail: %s", fmt.Sprint(checkpointErr))
	}
	s.wrote(err)
	if err != nil {
		// A checkpoint lets the journal use its space again.
		s.askForCheckpoint()
		return store.Unreachable(fmt.Errorf("writing to the data folder %s: %w", s.folder.dir, err))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.memtable.applyGroup(group)
}
