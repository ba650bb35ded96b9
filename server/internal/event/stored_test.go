package event

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
)

func fold(log []byte) (Event, error) {
	var entries []store.Entry
	for line := range bytes.Lines(log) {
		entries = append(entries, store.Entry{Data: line})
	}
	return runner.FoldSimple[Event, Fact](Event{}, entries)
}

// The file has every kind of fact, as it was first released. It never changes.
func TestAStoredEventOpensWhole(t *testing.T) {
	log, err := os.ReadFile("testdata/event.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	n := &night{T: t}
	n.Event, err = fold(log)
	n.want("error", err, nil)
	n.want("standings", n.standings(), []string{"1 c 1 30 0 100", "2 ab 0 -30 1 0"})
	n.want("the rest", []any{n.finished(), n.Organisers, len(n.Announcements), n.owesClub()}, []any{true, letters("a"), 1, false})

	for known, unknown := range map[string]string{`"status":"out"`: `"status":"asleep"`, `"held"`: `"paused"`, `"preset"`: `"wild":1,"preset"`} {
		if _, err := fold(bytes.Replace(log, []byte(known), []byte(unknown), 1)); !errors.Is(err, runner.ErrNewer) {
			t.Errorf("%s gives %v, and not a later release's log", unknown, err)
		}
	}
}
