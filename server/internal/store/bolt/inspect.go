package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// thoroughLimit is the size up to which Open reads every row of the main file, about 8,000 finished matches.
// Of a larger one it reads only the branches, so that start-up stays quick: rows are verified when they are used.
const thoroughLimit = 32 << 20

const salvageAdvice = "`spades admin check` lists the damage, `spades export --salvage FILE` saves all that is sound, and `spades import FILE --data NEW_FOLDER` makes a store of that"

// An inspection is a folder's files, read without trusting or changing them.
type inspection struct {
	main     *survey
	journal  *journalContents
	memtable memtable
	// file is nil if the main file is missing.
	file *os.File
}

// inspect reads every row if it is asked to be thorough, or if the main file is small. Close the result.
func inspect(f *folder, thorough bool) (*inspection, error) {
	in := &inspection{}
	if err := in.read(f, thorough); err != nil {
		in.close()
		return nil, err
	}
	return in, nil
}

func (in *inspection) read(f *folder, thorough bool) (err error) {
	in.file, err = os.Open(f.path(mainName))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		in.main = emptySurvey()
		in.main.fault(errors.New("it is missing"))
	case err != nil:
		return err
	default:
		size := f.size(mainName)
		in.main, err = surveyFile(in.file, size, thorough || size <= thoroughLimit)
		if err != nil {
			return err
		}
	}
	in.journal, err = readJournal(f, in.main)
	if err != nil {
		return err
	}
	in.memtable = in.journal.replay(in.main)
	return nil
}

func (in *inspection) close() { _ = in.file.Close() }

// faults returns the damage to whole files.
func (in *inspection) faults() []store.Fault {
	return slices.Concat(in.main.faults, in.journal.faults)
}

// refusal returns why no server may run on the folder, or nil.
func (in *inspection) refusal() error {
	faults := in.faults()
	if len(faults) == 0 {
		return nil
	}
	return fmt.Errorf("%w.\nNothing was changed. Put back a copy of the whole folder, or import your last export into a new one. Or: %s", faults[0].Err(), salvageAdvice)
}
