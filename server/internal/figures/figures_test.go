package figures

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func TestAStoredLogOpensWithTheOldestMatchFirst(t *testing.T) {
	file, err := os.ReadFile("testdata/log.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var entries []store.Entry
	for line := range bytes.Lines(file) {
		entries = append(entries, store.Entry{Data: line})
	}
	history, err := runner.FoldSimple[History, Fact](History{}, entries)
	want := []protocol.MatchFigures{
		{Code: "EARLIER", Ended: 1798000000000, Figures: protocol.Figures{Play: protocol.Marks{Sum: 850, Count: 9}}},
		{Code: "LATER", Ended: 1798100000000, Figures: protocol.Figures{Bidding: protocol.Marks{Sum: 700, Count: 8}, Play: protocol.Marks{Sum: 6400, Count: 71}}},
	}
	if got := history.Shown().Matches; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestAMatchIsKeptOnceAndOnlyTheLatestAre(t *testing.T) {
	ended := func(at int) protocol.MatchFigures {
		return protocol.MatchFigures{Code: strconv.Itoa(at), Ended: int64(at)}
	}
	var history History
	for at := range Most + 1 {
		history, _ = history.Apply(*history.Add(ended(at)), time.Time{})
	}
	history, _ = History{}.Apply(history.Summary(), time.Time{})
	if kept := history.Shown().Matches; len(kept) != Most || kept[0] != ended(1) {
		t.Errorf("kept %d matches, from %+v on", len(kept), kept[0])
	}
	if history.Add(ended(Most)) != nil || history.Add(ended(0)) != nil {
		t.Error("a match that is kept, or is older than all of those, was added")
	}
}
