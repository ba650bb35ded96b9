package archive

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/spades/spades/server/internal/store"
)

const anyHeader = `{"format":"spades-export/1"}` + "\n"

func TestALineOfTinyElementsIsRefusedInMemoryOfItsOwnOrder(t *testing.T) {
	const size = 12 << 20
	for _, shape := range [][3]string{
		{`{"table":{"code":"A","first":1,"entries":[`, `{},`, `{}]}}`},
		{`{"table":{"code":"A","first":1,"index":{"lists":[`, `"",`, `""]}}}`},
		{`{"player":{"id":"a","version":1,"history":[`, `{},`, `{}]}}`},
	} {
		file := []byte(anyHeader + shape[0] + strings.Repeat(shape[1], size/3) + shape[2] + "\n")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := check(t, file)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "line 2: a list has more than") {
			t.Errorf("%s: got %v", shape[0], err)
		}
		if spent := after.TotalAlloc - before.TotalAlloc; spent > 16*size {
			t.Errorf("%s: allocated %d MB", shape[0], spent>>20)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	for start, want := range map[string]error{"": ErrNotAnExport, anyHeader: ErrDamaged} {
		err := Write(t.Context(), io.Discard, File{io.MultiReader(strings.NewReader(start), endless{})})
		if !errors.Is(err, want) {
			t.Errorf("after %q: got %v, want %v", start, err, want)
		}
	}
}

// oneBadTable has a table with an entry that is not JSON, between two sound ones.
type oneBadTable struct{}

func (oneBadTable) Dump(_ context.Context, to store.Sink) error {
	table := func(code, data string) error {
		return to.Table(store.WholeTable{Table: code, First: 1, Entries: []store.Entry{{ID: 1, Data: []byte(data)}}})
	}
	return errors.Join(to.Expect(3, 0), table("A", "{}"), table("B", `{"card":QS"}`), table("C", "{}"))
}

func TestABadTableIsNamedAlsoAcrossASocketAndTheRestCanBeSaved(t *testing.T) {
	var sent bytes.Buffer
	if err := Send(t.Context(), &sent, oneBadTable{}); err != nil {
		t.Fatal(err)
	}
	for _, source := range []func() store.Source{
		func() store.Source { return oneBadTable{} },
		func() store.Source { return File{bytes.NewReader(sent.Bytes())} },
	} {
		err := Write(t.Context(), io.Discard, source())
		if !errors.Is(err, store.ErrDamaged) || !strings.HasPrefix(err.Error(), "table B is damaged") {
			t.Errorf("got %v", err)
		}
		var saved bytes.Buffer
		var named string
		err = WriteSound(t.Context(), &saved, source(), func(fault store.Fault) error {
			named += fault.What
			return nil
		})
		if err != nil || named != "table B" || check(t, saved.Bytes()) != nil || strings.Count(saved.String(), `"code"`) != 2 {
			t.Errorf("named %q, and saved with %v:\n%s", named, err, &saved)
		}
	}
}

// FuzzFile wants whatever is read from a file to be written as one that reads back.
func FuzzFile(f *testing.F) {
	var file bytes.Buffer
	if err := Write(f.Context(), &file, small{}); err != nil {
		f.Fatal(err)
	}
	f.Add(file.Bytes())
	f.Add([]byte(anyHeader + `{"fault":{"what":"table A"}}` + "\n" + `{"table":{"entries":[null,{}]}}` + "\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var again bytes.Buffer
		if Write(t.Context(), &again, File{bytes.NewReader(text)}) != nil {
			return
		}
		if err := check(t, again.Bytes()); err != nil {
			t.Error(err)
		}
	})
}
