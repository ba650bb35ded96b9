// Package storetest proves that a store keeps what package store promises. It never looks behind the interface.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A Store is what the suite tests.
type Store interface {
	store.Store
	store.Source
}

// A Home is where one store is kept: a folder, or a prefix in a Redis.
type Home struct {
	Open   func() (Store, error)
	Import func(context.Context, store.Source) error
	// Disturb does something that must change nothing, such as a crash, and returns the store to go on with.
	Disturb func(Store, *rand.Rand) Store
}

// Run runs the suite. newHome returns an empty one each time.
func Run(t *testing.T, newHome func(*testing.T) Home) {
	for name, test := range map[string]func(*Trial){
		"a log reads back from any head":          logReadsBack,
		"a long log comes in stretches":           longLog,
		"a repeat has no second effect":           repeatHasNoEffect,
		"one of many rivals wins":                 oneRivalWins,
		"one of many claimants wins":              oneClaimantWins,
		"a quota holds against many at once":      quotaHolds,
		"a deleted table leaves nothing":          deleteLeavesNothing,
		"overdue tables are claimed and back off": overdueBacksOff,
		"each overdue table is claimed once":      overdueOnce,
		"any cursor yields a page":                anyCursor,
		"a player is saved by version":            playerVersions,
		"a match is credited once":                creditedOnce,
		"a history is paged and bounded":          historyIsBounded,
		"leaders come best first":                 leadersInOrder,
		"chat is heard and kept":                  chatIsKept,
		"watchers show in the list":               watchersAreListed,
		"a gap between beats is downtime":         gapIsDowntime,
		"random use agrees with a model":          agreesWithModel,
		"an export imports as the same store":     exportImports,
		"an import refuses a store in use":        importRefusesData,
		"a cut-off import leaves nothing":         cutOffImport,
		"an export splits no crediting":           exportWhileCrediting,
		"a claim exported twice blocks nobody":    claimExportedTwice,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(Begin(t, newHome))
		})
	}
}

// A Trial is a test with an open store. Its methods fail the test on any error.
type Trial struct {
	*testing.T
	S       Store
	home    Home
	newHome func(*testing.T) Home
}

// Begin opens a store in a new home, until the test ends.
func Begin(t *testing.T, newHome func(*testing.T) Home) *Trial {
	trial := &Trial{T: t, home: newHome(t), newHome: newHome}
	trial.open()
	return trial
}

func (t *Trial) open() {
	t.Helper()
	s, err := t.home.Open()
	t.Must(err)
	t.S = s
	t.Cleanup(func() { t.Must(t.S.Close()) })
}

// Must fails the test if err is not nil.
func (t *Trial) Must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Refused fails the test unless err is want.
func (t *Trial) Refused(err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// Same compares as text, so that nil and empty slices are alike.
func (t *Trial) Same(got, want any) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return
	}
	if g, w := fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want); g != w {
		t.Fatalf("got  %.2000s\nwant %.2000s", g, w)
	}
}

// Move returns an append the size of a move.
func Move(table string, after store.Head) store.Append {
	id := rand.Uint64() | 1
	data := fmt.Appendf(nil, `[{"kind":"play","seat":"S","card":"QS","player":"k3n8w2q7x4m9","command":"%016x","turn":%d,"at":1798169216000}]`, id, after.Seq)
	return store.Append{Table: table, After: after, Entry: store.Entry{ID: id, Data: data}}
}

// Append makes a, and returns the new head.
func (t *Trial) Append(a store.Append) store.Head {
	t.Helper()
	t.Must(t.S.Append(t.Context(), a))
	return a.Head()
}

// Read returns what follows after.
func (t *Trial) Read(table string, after store.Head) store.Tail {
	t.Helper()
	tail, err := t.S.Read(t.Context(), table, after)
	t.Must(err)
	return tail
}

// Subscribe returns the table's notices.
func (t *Trial) Subscribe(table string) (notices <-chan store.Notice, cancel func()) {
	t.Helper()
	heard := make(chan store.Notice, 1000)
	cancel, err := t.S.Subscribe(t.Context(), table, func(n store.Notice) { heard <- n })
	t.Must(err)
	return heard, cancel
}

// Hear waits for a notice of a kind. It passes over Missed, which may come at any time, and fails on any other.
func (t *Trial) Hear(notices <-chan store.Notice, kind store.NoticeKind) store.Notice {
	t.Helper()
	for {
		select {
		case n := <-notices:
			if n.Kind == kind {
				return n
			}
			t.Same(n.Kind, store.Missed)
		case <-time.After(time.Minute):
			t.Fatalf("no notice of kind %d came", kind)
		}
	}
}

// Beat waits for a beat to succeed, and returns its answer.
func (t *Trial) Beat() time.Time {
	t.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		resumed, err := t.S.Beat(t.Context())
		if err == nil || time.Now().After(end) {
			t.Must(err)
			return resumed
		}
	}
}

// listed returns the tables of a list, read in pages of three.
func (t *Trial) listed(list string, newestFirst bool) (rows []store.Row) {
	t.Helper()
	for page := (store.Page{List: list, Limit: 3, NewestFirst: newestFirst}); ; {
		more, next, err := t.S.List(t.Context(), page)
		t.Must(err)
		rows, page.After = append(rows, more...), next
		if next == "" {
			return rows
		}
		t.Same(len(more), page.Limit)
	}
}

// together runs do n times at once, and returns the outcomes.
func together(n int, do func(i int) error) []error {
	errs, done := make([]error, n), make(chan struct{})
	for i := range n {
		go func() {
			errs[i] = do(i)
			done <- struct{}{}
		}()
	}
	for range n {
		<-done
	}
	return errs
}
