package logcheck

import (
	"errors"
	"strings"
	"testing"

	"github.com/spades/spades/server/internal/store"
)

func TestALogThatAServerCouldNotUseIsDamagedOrNewer(t *testing.T) {
	const event, duplicate = "event/testdata/event.jsonl", "duplicate/testdata/duplicate.jsonl"
	for _, c := range []struct {
		fixture, old, with string
		newer              bool
	}{
		{event, `"leads":[-21]`, `"leads":[]`, false},
		{event, `"player":"b","partner":1`, `"player":"b","partner":3`, false},
		{event, `"organisers":["org"]`, `"organisers":["org"],"rounds":[{"tables":[{"sides":[[7,0],[0,0]]}]}]`, false},
		{event, `"preset":"classic"`, `"preset":"classic","wildCards":true`, true},
		{duplicate, `"preset":"classic"`, `"preset":"classic","wildCards":true`, true},
		{duplicate, `"AS",`, ``, false},
		{duplicate, `"bot":"strong"`, `"bot":""`, false},
		{duplicate, `"bot":"strong"`, `"bot":"master"`, true},
	} {
		kind, _, _ := strings.Cut(c.fixture, "/")
		_, err := Check(logOf(kind+"/CODE", []byte(strings.Replace(fixture(c.fixture), c.old, c.with, 1))))
		if err == nil || errors.Is(err, store.ErrNewerFormat) != c.newer {
			t.Errorf("%s with %s for %s: got %v", kind, c.with, c.old, err)
		}
	}
}

func TestALogIsNamedByItsKind(t *testing.T) {
	if got := Name("ABC") + ", " + Name("club/ABC"); got != "table ABC, club ABC" {
		t.Error(got)
	}
}
