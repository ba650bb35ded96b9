//go:build !norecordreader

// That tag leaves the reader of files out of the browser's program, which merely importing regexp and x/text makes larger.

package record

import (
	"errors"
	"fmt"
	"io"
	"iter"
)

// mostNonRecords is how many things in a row that are no record show a file to be of another kind.
const mostNonRecords = 1000

// Read checks and scores the records of a file, one at a time, in bounded memory.
// The file may be in UTF-8 or UTF-16, and hold any number of records.
//
// A record that is wrong comes with a [*Fault], and reading goes on after it. Any
// other error is the file's own, and is the last: it cannot be read, or it goes on
// and on without a record.
func Read(file io.Reader) iter.Seq2[Sheet, error] {
	return func(yield func(Sheet, error) bool) {
		source := newSource(file)
		nonRecords := 0
		for source.seek() {
			if nonRecords == mostNonRecords {
				yield(Sheet{}, fmt.Errorf("stopped on line %d: the last %d items were no records", source.line, mostNonRecords))
				return
			}
			text, broken := source.next()
			if broken != nil && source.failure() != nil {
				break
			}
			if broken != nil {
				if !yield(Sheet{}, broken) {
					return
				}
				nonRecords++
				source.skipRecord()
				continue
			}
			sheet, err := score(text)
			if !yield(sheet, err) {
				return
			}
			if isNonRecord(err) {
				nonRecords++
			} else {
				nonRecords = 0
			}
		}
		if err := source.failure(); err != nil {
			yield(Sheet{}, err)
		}
	}
}

func isNonRecord(err error) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && fault.Code == BadRecord && fault.Deal == 0
}

// score finds the earliest fault, whether in the writing or in the play.
func score(text []byte) (Sheet, error) {
	record, inWriting := parseRecord(text)
	if inWriting != nil && inWriting.Deal == 0 {
		return Sheet{}, inWriting
	}
	sheet, err := record.Score()
	inPlay, _ := errors.AsType[*Fault](err)
	if inWriting == nil || inPlay != nil && inPlay.precedes(inWriting) {
		return sheet, err
	}
	return sheet, inWriting
}
