package offline

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/internal/jsonfuzz"
)

// storedMatches returns the fixture's store, and the code of its unfinished match.
func storedMatches() (store *memory, unfinished string) {
	store = newMemory()
	must(0, json.Unmarshal(must(os.ReadFile("testdata/format1.json")), store))
	return store, must(decodeShelf(store.Text)).Unfinished[0].Code
}

func (m *memory) clone() *memory {
	again := &memory{Logs: maps.Clone(m.Logs), Text: m.Text}
	for code, log := range again.Logs {
		again.Logs[code] = slices.Clip(log)
	}
	return again
}

// FuzzInput wants every command answered, and nothing that was stored spoiled, whatever the page sends.
func FuzzInput(f *testing.F) {
	stored, code := storedMatches()
	var seeds []string
	for _, command := range []string{
		`{"type":"hello"}`, `{"type":"undo","id":"1"}`, `{"type":"claim","id":"1"}`, `{"type":"concede","id":"1"}`, `{"type":"rematch","id":"1"}`,
		`{"type":"play","id":"1","turn":17,"card":"3H"}`, `{"type":"say","id":"1","turn":17,"sure":3,"possible":1}`,
	} {
		seeds = append(seeds, text(Input{Kind: Send, ID: 2, Code: code, Body: []byte(command)}))
	}
	seeds = append(seeds,
		text(Input{Kind: Request, ID: 3, Route: "POST tables", Body: []byte(`{"rules":{"preset":"family"},"botLevel":"easy","undo":false}`)}),
		text(Input{Kind: Request, ID: 3, Route: "GET tables/" + code + "/replay"}),
		text(Input{Kind: Request, ID: 3, Route: "GET tables/" + code + "/review?deal=1&seat=S"}),
		text(Input{Kind: Rename, Name: "Ben"}))
	jsonfuzz.Run(f, seeds, func(t *testing.T, _ int, message []byte) {
		var in Input
		if json.Unmarshal(message, &in) != nil || in.ID == socket {
			return
		}
		store := stored.clone()
		p := newTab(t, store, 2)
		p.input(Input{Kind: Send, ID: 2, Code: code, Body: []byte(`{"type":"hello"}`)})
		clear(p.answers)
		p.input(in)
		if _, answered := p.answers[in.ID]; in.Kind == Send && !answered {
			t.Error("the command got no answer")
		}
		next := newTab(t, store, 3)
		next.matches()
		for code := range store.Logs {
			next.open(code)
			if next.closed != nil {
				t.Errorf("afterwards, %s is refused: %v", code, next.closed)
			}
		}
	})
}

// FuzzShelf wants a match to be playable whatever the shelf holds, and a shelf that cannot be read left as it is.
func FuzzShelf(f *testing.F) {
	stored, _ := storedMatches()
	jsonfuzz.Run(f, []string{stored.Text}, func(t *testing.T, _ int, shelf []byte) {
		store := stored.clone()
		store.Text = string(shelf)
		p := newTab(t, store, 2)
		p.request("GET matches", "")
		p.begin(`{"botLevel":"easy"}`)
		if _, err := decodeShelf(string(shelf)); err != nil && (store.Text != string(shelf) || !p.unsaved) {
			t.Errorf("the shelf cannot be read (%v), and is written over or taken for saved", err)
		}
	})
}

// FuzzStoredMatch wants a match opened or refused, whatever its log holds, and nothing written by looking at it.
func FuzzStoredMatch(f *testing.F) {
	stored, code := storedMatches()
	jsonfuzz.Run(f, []string{strings.Join(stored.Logs[code], "\n")}, func(t *testing.T, _ int, log []byte) {
		store := stored.clone()
		store.Logs[code] = nil
		for entry := range bytes.Lines(log) {
			store.Logs[code] = append(store.Logs[code], string(entry))
		}
		before := text(store)
		p := newTab(t, store, 2)
		p.open(code)
		if (p.closed == nil) == (p.view.Phase == "") {
			t.Errorf("the phase is %q, and the refusal %v", p.view.Phase, p.closed)
		}
		p.request("GET tables/"+code+"/replay", "")
		p.want("the store", text(store), before)
	})
}
