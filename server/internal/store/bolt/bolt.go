// Package bolt is the embedded store: a bbolt file (the main file) and its journal, in one folder.
//
// Every write goes to the journal, which is sequential, and only then to the memtable, which is in
// memory. Every so often a checkpoint moves the memtable to the main file, in another goroutine, so
// that it never stalls a move. A read sees the main file through the memtable. The memtable must
// never hold a write that the journal lacks, nor grow with the main file.
//
// Nothing read from the disk is trusted before its checksum is. Damage to one value stays with the
// table or player that it belongs to. Open refuses any other, and a Dump saves all that is sound.
package bolt

import (
	"errors"
	"log/slog"
	"sync"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
)

// A Store is the embedded store.
type Store struct {
	sideChannel
	heartbeat
	damageLog

	folder  *folder
	main    *mainFile
	journal *journal
	writer  *batch.Writer[request]
	batch   writeBatch

	mu       sync.RWMutex
	memtable memtable
	// checkpointErr is why the last checkpoint failed. It is set under both mu and checkpointing.
	checkpointErr error

	checkpointing  sync.Mutex
	checkpointSoon chan struct{}
	stop           chan struct{}
	checkpointer   sync.WaitGroup
	close          func() error
}

var _ store.Store = (*Store)(nil)

// Open opens the store in dir, and makes both if need be.
func Open(dir string) (*Store, error) { return OpenWithLog(dir, slog.New(slog.DiscardHandler)) }

// OpenWithLog is Open, with a log for an upgrade and for damage that no call returns.
func OpenWithLog(dir string, log *slog.Logger) (*Store, error) {
	f, err := lockFolder(dir)
	if err != nil {
		return nil, inFolder(dir, err)
	}
	s := &Store{
		sideChannel:    newSideChannel(),
		damageLog:      damageLog{log: log},
		folder:         f,
		checkpointSoon: make(chan struct{}, 1),
		stop:           make(chan struct{}),
	}
	if err := s.load(); err != nil {
		_ = f.unlock()
		return nil, inFolder(dir, err)
	}
	s.writer = batch.NewWriter(s.commit)
	s.checkpointer.Go(s.runCheckpoints)
	s.close = sync.OnceValue(func() error {
		s.writer.Close()
		close(s.stop)
		s.checkpointer.Wait()
		// This only shortens the next start: if it fails, the journal has everything.
		_ = s.checkpoint()
		return s.closeFiles()
	})
	return s, nil
}

// Close makes a last checkpoint, and frees the folder.
func (s *Store) Close() error { return s.close() }

func (s *Store) closeFiles() error {
	return errors.Join(s.main.close(), s.journal.close(), s.folder.unlock())
}

// load checks the folder's files, and brings back what the journal holds beyond the main file.
func (s *Store) load() error {
	f := s.folder
	if f.size(importName) >= 0 {
		return store.ErrHalfImported
	}
	// A restart is downtime. A first start is not.
	s.down = !f.isNew()
	if !s.down {
		if err := create(f); err != nil {
			return err
		}
	}
	in, err := inspect(f, false)
	if err != nil {
		return err
	}
	defer in.close()
	if err := in.refusal(); err != nil {
		return err
	}
	for _, r := range in.main.damagedRows {
		s.passedOver(store.Damaged(r.in.describe(r.key), errChecksum))
	}
	if in.main.format < Format {
		s.log.Info("upgrading the data folder; earlier releases can read it only through an export", "format", Format)
		if err := upgrade(f, in); err != nil {
			return err
		}
	}
	s.memtable = in.memtable
	if len(in.journal.frames) > 0 {
		s.askForCheckpoint()
	}
	return s.openFiles(in)
}

func (s *Store) openFiles(in *inspection) (err error) {
	s.main, err = openMainFile(s.folder.path(mainName), bbolt.Options{})
	if err != nil {
		return err
	}
	s.journal, err = openJournal(s.folder, in.journal, in.main.checkpoint)
	if err != nil {
		return errors.Join(err, s.main.close())
	}
	if err := errors.Join(s.folder.handToOwner(), s.folder.sync()); err != nil {
		return errors.Join(err, s.main.close(), s.journal.close())
	}
	return nil
}
