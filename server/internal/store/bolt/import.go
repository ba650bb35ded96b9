package bolt

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spades/spades/server/internal/store"
)

// Import fills the empty store in dir from a source, all or nothing. It starts over if an earlier import was killed.
func Import(ctx context.Context, dir string, from store.Source) (err error) {
	f, err := lockFolder(dir)
	if err != nil {
		return inFolder(dir, err)
	}
	defer func() { err = errors.Join(err, f.unlock()) }()
	if err := checkEmpty(f); err != nil {
		return inFolder(dir, err)
	}
	// The main file goes last, so that a kill in between leaves a folder that is new or empty.
	if err := errors.Join(f.eraseJournal(), f.remove(mainName)); err != nil {
		return inFolder(dir, err)
	}
	return buildMainFile(f, importName, func(file *mainFile) error {
		im := importer{file: file, memtable: newMemtable(0)}
		if err := from.Dump(ctx, &im); err != nil {
			return err
		}
		return im.checkpoint()
	})
}

func checkEmpty(f *folder) error {
	if f.isNew() {
		return nil
	}
	in, err := inspect(f, true)
	if err != nil {
		return err
	}
	defer in.close()
	faults := in.faults()
	if len(faults) > 0 {
		return fmt.Errorf("%w: import into a new folder, or move this one's files away", faults[0].Err())
	}
	empty := len(in.journal.frames) == 0
	for _, b := range []bucket{headsBucket, itemsBucket} {
		err := in.main.ascend(b, nil, func(row) bool {
			empty = false
			return false
		})
		if err != nil {
			return err
		}
	}
	if !empty {
		return store.ErrNotEmpty
	}
	return nil
}

// An importer is a store.Sink that writes as a Store does, without a journal.
type importer struct {
	file     *mainFile
	batch    writeBatch
	memtable memtable
}

func (*importer) Expect(int, int) error { return nil }

func (im *importer) Table(t store.WholeTable) error {
	return im.add(func(b *writeBatch) {
		if t.Index != nil {
			b.reindex(t.Table, new(b.index(t.Table)), t.Index)
			b.put(indexes, t.Table, encodeIndex(t.Index))
		}
		b.wipe(t.Table)
		for i, entry := range t.Entries {
			b.extend(t.Table, t.First+i, entry, store.Millis(t.Deadline))
		}
	})
}

func (im *importer) Player(p store.WholePlayer) error {
	return im.add(func(b *writeBatch) {
		b.putPlayer(p.Player)
		for _, c := range p.History {
			b.credit(p.ID, c)
		}
	})
}

func (im *importer) add(fill func(*writeBatch)) error {
	var damage error
	tx := &readTx{file: im.file}
	b := &im.batch
	b.begin(reader{memtable: &im.memtable, rows: tx, tx: tx, passedOver: func(err error) { damage = err }})
	fill(b)
	tx.end()
	if err := cmp.Or(b.err, damage); err != nil {
		return err
	}
	if err := im.memtable.applyGroup(bytes.Clone(b.group)); err != nil {
		return err
	}
	if im.memtable.size < buildAtOnce {
		return nil
	}
	return im.checkpoint()
}

func (im *importer) checkpoint() error {
	snapshot := im.memtable.snapshot()
	snapshot.group = 0
	im.memtable = newMemtable(0)
	return snapshot.writeTo(im.file)
}
