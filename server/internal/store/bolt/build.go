package bolt

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

// buildAtOnce is about how many bytes an import or an upgrade writes in one transaction.
const buildAtOnce = 4 << 20

// buildMainFile has fill write a new main file under a temporary name, and gives it its own only once it is whole.
func buildMainFile(f *folder, temporary string, fill func(*mainFile) error) error {
	if err := f.remove(temporary); err != nil {
		return err
	}
	if err := fillNewFile(f.path(temporary), fill); err != nil {
		_ = f.remove(temporary)
		return err
	}
	if err := os.Rename(f.path(temporary), f.path(mainName)); err != nil {
		return err
	}
	if err := f.sync(); err != nil {
		return err
	}
	// Even an empty mark shows that there has been a store here, should the main file be deleted.
	return os.WriteFile(f.path(markName), nil, 0o600)
}

func fillNewFile(path string, fill func(*mainFile) error) (err error) {
	file, err := openMainFile(path, bbolt.Options{NoSync: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.close()) }()
	if err := file.update(createBuckets); err != nil {
		return err
	}
	if err := fill(file); err != nil {
		return err
	}
	// If the latest header is ever spoiled, bbolt goes back to the transaction before. No journal has that one's changes, so it must have none.
	if err := file.update(func(*bbolt.Tx) error { return nil }); err != nil {
		return err
	}
	return file.db.Sync()
}

func createBuckets(tx *bbolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	w := new(rowWriter).begin(tx)
	return errors.Join(w.bucket(metaBucket).Put(formatKey, encodeFormat(Format)), w.putCheckpoint(0))
}

func (w *rowWriter) putCheckpoint(group uint64) error {
	return w.put(metaBucket, checkpointKey, binary.AppendUvarint(nil, group))
}

// create makes an empty store.
func create(f *folder) error {
	if err := f.eraseJournal(); err != nil {
		return err
	}
	return buildMainFile(f, newMainName, func(*mainFile) error { return nil })
}

// upgrade replaces a sound main file of format 1 by one with checksums. The journal stays as it is.
func upgrade(f *folder, old *inspection) error {
	// A mark can only be left over from another store.
	err := f.remove(markName)
	if err == nil {
		err = buildMainFile(f, newMainName, func(file *mainFile) error {
			// Windows does not replace a file that is open.
			defer old.close()
			for _, in := range buckets[1:] {
				if err := copyRows(file, old.main, in); err != nil {
					return err
				}
			}
			return file.update(func(tx *bbolt.Tx) error { return new(rowWriter).begin(tx).putCheckpoint(old.main.checkpoint) })
		})
	}
	if err != nil {
		return fmt.Errorf("upgrading %s to format %d, which needs room for a copy of it: %w", mainName, Format, err)
	}
	return nil
}

func copyRows(to *mainFile, from rowSource, in bucket) error {
	var w rowWriter
	var next []byte
	for more := true; more; {
		more = false
		err := to.update(func(tx *bbolt.Tx) (putErr error) {
			w.begin(tx).bucket(in).FillPercent = 0.9
			readErr := from.ascend(in, next, func(r row) bool {
				if len(w.stored) > buildAtOnce {
					next, more = r.key, true
					return false
				}
				putErr = w.put(in, r.key, r.value)
				return putErr == nil
			})
			return cmp.Or(readErr, putErr)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
