package bolt

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt/pagefile"
)

// A mainFile is an open bbolt database, which may be damaged while it is open.
type mainFile struct {
	db *bbolt.DB
	// raw is the same file, for reading it without bbolt.
	raw      *os.File
	pageSize int64
	// committed is the id of the last transaction written.
	committed atomic.Uint64
}

// openMainFile must be given a new file, or one in which a survey has found no fault.
func openMainFile(path string, options bbolt.Options) (*mainFile, error) {
	m := &mainFile{}
	options.Timeout = lockWait
	options.FreelistType = bbolt.FreelistMapType
	options.NoStatistics = true
	options.OpenFile = func(name string, flag int, mode os.FileMode) (file *os.File, err error) {
		m.raw, err = os.OpenFile(name, flag, mode)
		return m.raw, err
	}
	if runtime.GOOS != "windows" && bits.UintSize == 64 {
		// Growing the map makes readers and the writer wait for each other. Address space is free, except on Windows.
		options.InitialMmapSize = 1 << 30
	}
	db, err := bbolt.Open(path, 0o600, &options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	}
	if err != nil {
		return nil, err
	}
	db.AllocSize = 1 << 20
	m.db = db
	m.pageSize = int64(db.Info().PageSize)
	err = db.View(func(tx *bbolt.Tx) error {
		m.committed.Store(uint64(tx.ID()))
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return m, nil
}

func (m *mainFile) close() error { return m.db.Close() }

// begin looks at the latest header before bbolt does. If that one is spoiled, bbolt goes back to the
// transaction before without a word, and if both are, it panics while it holds its own locks.
func (m *mainFile) begin(writable bool) (*bbolt.Tx, error) {
	for {
		committed := m.committed.Load()
		header, err := pagefile.ReadHeader(m.raw, int64(committed%2)*m.pageSize)
		if err == nil && header.Transaction >= committed {
			return m.db.Begin(writable)
		}
		// After another commit, the header may only have been in the middle of being overwritten.
		if m.committed.Load() == committed {
			return nil, store.Damaged(mainName, pagefile.ErrNoHeader)
		}
	}
}

// update is bbolt's Update, but that a damaged page is an error.
func (m *mainFile) update(change func(*bbolt.Tx) error) error {
	tx, err := m.begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	id := uint64(tx.ID())
	pageErr := guard(func() {
		err = change(tx)
		if err == nil {
			err = tx.Commit()
		}
	})
	if pageErr != nil {
		return store.Damaged(mainName, pageErr)
	}
	if err == nil {
		m.committed.Store(id)
	}
	return err
}

// guard runs calls that use a mapped file. Damage makes bbolt panic, and a cut leaves memory that no file backs.
func guard(calls func()) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a page of %s cannot be read (%v)", mainName, cause)
		}
	}()
	calls()
	return nil
}
