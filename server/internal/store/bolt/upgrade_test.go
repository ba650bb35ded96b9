package bolt

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/archive"
	"github.com/spades/spades/server/internal/store/storetest"
)

const format1 = "../../faults/testdata/format1"

func format1Folder(trial *storetest.Trial) string {
	zipped, err := zip.OpenReader(filepath.Join(format1, "embedded.zip"))
	trial.Must(err)
	dir := trial.TempDir()
	trial.Must(errors.Join(os.CopyFS(dir, zipped), zipped.Close()))
	return dir
}

func exportOf(trial *storetest.Trial, from store.Source) string {
	var file bytes.Buffer
	trial.Must(archive.Write(trial.Context(), &file, from))
	return file.String()
}

func TestFormat1IsExportedUnchangedAndUpgradedWhole(t *testing.T) {
	trial := &storetest.Trial{T: t}
	dir := format1Folder(trial)
	want := string(contentOf(trial, filepath.Join(format1, "export.jsonl")))
	before := filesOf(trial, dir)
	trial.Same(exportOf(trial, Folder(dir)), want)
	trial.Same(maps.EqualFunc(filesOf(trial, dir), before, bytes.Equal), true)

	// An upgrade that was killed leaves a part of the new file.
	trial.Must(os.WriteFile(filepath.Join(dir, newMainName), before[mainName][:5000], 0o600))
	s, err := Open(dir)
	trial.Must(err)
	trial.Same(exportOf(trial, s), want)
	trial.Must(s.Close())
	trial.Same(exportOf(trial, Folder(dir)), want)

	// The first release reads the number that the format begins with, and refuses any but 1.
	db, err := bbolt.Open(filepath.Join(dir, mainName), 0o600, nil)
	trial.Must(err)
	defer db.Close()
	trial.Must(db.View(func(tx *bbolt.Tx) error {
		trial.Same(tx.Bucket([]byte("meta")).Get([]byte("format"))[0], 2)
		return nil
	}))
}

func TestADamagedFolderOfFormat1IsRefusedOrOpensWithoutAPanic(t *testing.T) {
	trial := &storetest.Trial{T: t}
	whole := filesOf(trial, format1Folder(trial))
	whole[mainName] = withoutPadding(whole[mainName])
	refusals := 0
	for round := range *damageRounds / 8 {
		all := maps.Clone(whole)
		how := spoil(all, rand.New(rand.NewPCG(*damageSeed, uint64(round))))
		dir := folderOf(trial, all)
		_, dumpErr := dumpOf(t.Context(), Folder(dir))
		s, err := Open(dir)
		if err == nil {
			_, err = dumpOf(t.Context(), s)
			trial.Must(errors.Join(dumpErr, err, s.Close()))
			continue
		}
		refusals++
		// Format 1 has no checksum to tell a spoiled format from a later one.
		if !errors.Is(err, store.ErrNewerFormat) && (!errors.Is(err, store.ErrDamaged) || dumpErr != nil) {
			t.Errorf("after %s: got %v, and from a dump %v", how, err, dumpErr)
		}
	}
	trial.Same(refusals > 0, true)
}

func TestASpoiledFormatNumberIsDamageAndNotANewerFormat(t *testing.T) {
	for bit := range 8 {
		value := encodeFormat(Format)
		value[0] ^= 1 << bit
		if _, err := decodeFormat(value); !errors.Is(err, errNoFormat) {
			t.Errorf("bit %d: got %v", bit, err)
		}
	}
}
