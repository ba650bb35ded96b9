package bolt

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process has the folder open.
var ErrLocked = errors.New("another spades process is using this data folder")

// The files of a data folder.
const (
	mainName = "spades.db"
	markName = "journal.end"
	lockName = "lock"
	// importName becomes the main file when it is whole. While it is there, Open refuses the folder.
	importName = "import.db"
	// tempPrefix begins the names of files that a killed process leaves for the next one to remove.
	tempPrefix = "export-copy-"
	// newMainName becomes the main file of a new or upgraded store.
	newMainName = "new.db"
)

var segmentNames = [2]string{"journal.0", "journal.1"}

// lockWait outlasts the exit of a server that has just been killed.
const lockWait = time.Second

// A folder is a data folder that this process has locked.
type folder struct {
	dir string
	// lock is the system's lock on a file, whose content does not matter.
	lock *flock.Flock
}

// lockFolder makes the folder if need be.
func lockFolder(dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	f := &folder{dir: dir, lock: flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o600))}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_, err := f.lock.TryLockContext(ctx, 50*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrLocked
	}
	if err != nil {
		return nil, err
	}
	f.removeLeftovers()
	return f, nil
}

func (f *folder) unlock() error { return errors.Join(f.handToOwner(), f.lock.Close()) }

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

// size returns -1 if there is no such file.
func (f *folder) size(name string) int64 {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return -1
	}
	return info.Size()
}

// isNew reports whether there is no store, and no sign that there has been one.
func (f *folder) isNew() bool {
	_, err := os.Stat(f.path(mainName))
	return errors.Is(err, fs.ErrNotExist) && f.size(markName) < 0 && f.size(segmentNames[0]) <= 0 && f.size(segmentNames[1]) <= 0
}

func (f *folder) removeLeftovers() {
	files, _ := os.ReadDir(f.dir)
	for _, file := range files {
		if strings.HasPrefix(file.Name(), tempPrefix) || file.Name() == newMainName {
			_ = os.Remove(f.path(file.Name()))
		}
	}
}

func (f *folder) remove(name string) error {
	err := os.Remove(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// eraseJournal leaves empty segments and no mark, for a main file that is about to be made.
func (f *folder) eraseJournal() error {
	if err := f.remove(markName); err != nil {
		return err
	}
	for _, name := range segmentNames {
		file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		if err != nil {
			return err
		}
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return f.sync()
}

// sync makes the names of new files survive a power cut. Windows has no such call.
func (f *folder) sync() error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(f.dir)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

// inFolder says where an error happened, and what to do about a lack of permission.
func inFolder(dir string, err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("data folder %s: %w: run this as the folder's owner, who must own every file in it (chown -R)", dir, err)
	}
	return fmt.Errorf("data folder %s: %w", dir, err)
}
