package bolt

import (
	"errors"
	"time"

	"github.com/spades/spades/server/internal/store"
)

const (
	// A checkpoint costs a page for each table, however many moves it made, so it is rare:
	// every checkpointEvery, or when the memtable has checkpointAt bytes.
	checkpointEvery = 30 * time.Second
	checkpointAt    = 2 << 20
	// memtableLimit bounds memory and start-up time while checkpoints fail.
	memtableLimit = 64 << 20
	// checkpointRetry keeps a full disk from costing all the processor's time.
	checkpointRetry = 500 * time.Millisecond
)

func (s *Store) askForCheckpoint() {
	select {
	case s.checkpointSoon <- struct{}{}:
	default:
	}
}

func (s *Store) runCheckpoints() {
	tick := time.NewTicker(checkpointEvery)
	defer tick.Stop()
	for {
		select {
		case <-s.stop:
			return
		case <-tick.C:
			s.expire()
		case <-s.checkpointSoon:
		}
		// After a failure everything is still in the journal, and writes report it once that is full.
		if s.checkpoint() != nil {
			select {
			case <-s.stop:
			case <-time.After(checkpointRetry):
			}
		}
		// Whoever asked meanwhile saw the size before this checkpoint.
		select {
		case <-s.checkpointSoon:
		default:
		}
	}
}

// checkpoint moves the memtable to the main file. Writes go on meanwhile.
func (s *Store) checkpoint() error {
	s.checkpointing.Lock()
	defer s.checkpointing.Unlock()
	// Writing to a file that is known to be damaged could spoil more of it.
	if errors.Is(s.checkpointErr, store.ErrDamaged) {
		return s.checkpointErr
	}
	s.mu.Lock()
	snapshot := s.memtable.snapshot()
	s.mu.Unlock()
	if snapshot.size == 0 && len(snapshot.tables) == 0 {
		return nil
	}
	err := snapshot.writeTo(s.main)
	if errors.Is(err, store.ErrDamaged) {
		s.log.Error("play goes on from the journal until that is full, but this server will not start again: "+salvageAdvice, "error", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.checkpointErr = err
	if err == nil {
		s.memtable.forget(snapshot)
		s.journal.checkpoint.Store(snapshot.group)
	}
	return err
}
