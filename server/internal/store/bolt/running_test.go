//go:build unix

package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/storetest"
)

func TestDamageUnderARunningServerIsAnErrorAndLosesNoLaterMove(t *testing.T) {
	site := newSite(t)
	used := len(bytes.TrimRight(site.stopped[mainName], "\x00"))
	random := rand.New(rand.NewPCG(*damageSeed, 0))
	noticed := 0
	for round := range *damageRounds / 8 {
		// The first rounds hit the headers.
		at := int64(random.IntN(used))
		if round < 6 {
			at = int64(round / 3 * pageSize)
		}
		t.Run(fmt.Sprint(round, " at ", at), func(t *testing.T) {
			trial := &storetest.Trial{T: t}
			s, err := Open(folderOf(trial, site.stopped))
			trial.Must(err)
			trial.S = s
			defer func() { trial.Must(s.Close()) }()

			file, err := os.OpenFile(s.folder.path(mainName), os.O_WRONLY, 0)
			trial.Must(err)
			size := []int64{512, int64(pageSize), int64(pageSize)}[round%3]
			if round%3 == 2 {
				err = file.Truncate(at / size * size)
			} else {
				_, err = file.WriteAt(make([]byte, size), at/size*size)
			}
			trial.Must(errors.Join(err, file.Close()))

			noticed += min(len(site.checkReads(trial)), 1)
			moved := map[string]store.Head{}
			for code, want := range site.want.tables {
				a := storetest.Move(code, want.Head())
				err := s.Append(t.Context(), a)
				if err == nil {
					moved[code] = a.Head()
					continue
				}
				trial.Refused(err, store.ErrDamaged)
			}
			saved, err := dumpOf(t.Context(), s)
			trial.Must(err)
			for code, head := range moved {
				table, kept := saved.tables[code]
				if kept && table.Head() != head || !kept && !saved.names("table "+code, mainName) {
					t.Errorf("the move at %s is lost without a word: %v", code, saved.faults)
				}
			}
		})
	}
	if noticed == 0 {
		t.Error("no damage was met")
	}
}
