package bolt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// A Folder is the store in a folder that no server has open, as a store.Source.
type Folder string

// Exists returns an error that says what to do, unless the folder holds a store or the remains of one.
func (dir Folder) Exists() error {
	f := folder{dir: string(dir)}
	if f.isNew() && f.size(importName) < 0 {
		return fmt.Errorf("there is no store at %s: name the server's folder with --data, or its --redis", dir)
	}
	return nil
}

// Dump implements store.Source. It changes nothing, whatever the format and the damage, and needs
// no room on the disk. It fails with ErrLocked before it tells to anything.
func (dir Folder) Dump(ctx context.Context, to store.Sink) (err error) {
	if err := dir.Exists(); err != nil {
		return err
	}
	f, err := lockFolder(string(dir))
	if err != nil {
		return inFolder(string(dir), err)
	}
	defer func() { err = errors.Join(err, f.unlock()) }()
	if f.size(importName) >= 0 {
		return inFolder(f.dir, store.ErrHalfImported)
	}
	in, err := inspect(f, true)
	if err != nil {
		return inFolder(f.dir, err)
	}
	defer in.close()
	return newDumper(in.main, &in.memtable, to).dump(ctx, in.faults())
}

// Dump implements store.Source, with the whole store as of one moment. It reads a
// copy, because checkpoints must wait while the main file is read, and to may be slow.
func (s *Store) Dump(ctx context.Context, to store.Sink) error {
	file, err := os.CreateTemp(s.folder.dir, tempPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = errors.Join(file.Close(), os.Remove(file.Name())) }()
	// After this the journal's files hold nothing that is needed, so damage to them does not matter. If it fails, the memtable has everything.
	_ = s.checkpoint()
	memtable, size, err := s.copyTo(file)
	if err != nil {
		return fmt.Errorf("copying the store within %s: %w", s.folder.dir, err)
	}
	main, err := surveyFile(file, size, true)
	if err != nil {
		return err
	}
	return newDumper(main, &memtable, to).dump(ctx, slices.Concat(main.faults, s.faultsWhileOpen()))
}

// copyTo copies the main file, and returns the memtable that goes with it.
func (s *Store) copyTo(file io.Writer) (m memtable, size int64, err error) {
	s.checkpointing.Lock()
	defer s.checkpointing.Unlock()
	s.mu.RLock()
	m = s.memtable.clone()
	s.mu.RUnlock()
	info, err := s.main.raw.Stat()
	if err != nil {
		return m, 0, err
	}
	size, err = io.Copy(file, io.NewSectionReader(s.main.raw, 0, info.Size()))
	return m, size, err
}

// faultsWhileOpen returns the damage that a copy of the main file does not show.
func (s *Store) faultsWhileOpen() (faults []store.Fault) {
	for _, name := range []string{mainName, segmentNames[0], segmentNames[1]} {
		if s.folder.size(name) < 0 {
			faults = append(faults, store.Fault{What: name, Why: "it was deleted while the server has it open: export before the server stops", Mended: true})
		}
	}
	tx, err := s.main.begin(false)
	if err == nil {
		_ = tx.Rollback()
	}
	if errors.Is(err, store.ErrDamaged) {
		faults = append(faults, store.Fault{What: mainName, Why: "its latest header is overwritten, and the last checkpoint may be lost"})
	}
	return faults
}
