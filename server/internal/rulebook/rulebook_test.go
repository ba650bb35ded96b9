package rulebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"strconv"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (b Book) after(fact *Fact, err error) Book { return must(b.Apply(*must(fact, err), time.Time{})) }

func storedBook() Book {
	var entries []store.Entry
	for line := range bytes.Lines(must(os.ReadFile("testdata/log.jsonl"))) {
		entries = append(entries, store.Entry{Data: line})
	}
	return must(runner.FoldSimple[Book, Fact](Book{}, entries))
}

func TestAStoredLogOpens(t *testing.T) {
	cookout := must(engine.Preset("family"))
	cookout.Target = 350
	want := protocol.RuleBook{
		Last: &protocol.Rules{Rules: must(engine.Preset("whiz"))},
		Sets: []protocol.RuleSet{{Name: "Cookout", Rules: protocol.Rules{Rules: cookout}}},
	}
	book := storedBook()
	if got := book.Shown(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if idle := book.Deadline().Sub(time.UnixMilli(1798200005000)); idle != playerlog.CheckEvery {
		t.Errorf("its player is looked for after %v", idle)
	}
}

func TestASummaryKeepsEverythingAndALaterReleasesRulesToo(t *testing.T) {
	book := storedBook()
	var summary Fact
	if err := json.Unmarshal(must(json.Marshal(book.Summary())), &summary); err != nil {
		t.Fatal(err)
	}
	again := must(Book{}.Apply(summary, book.changed))
	if !reflect.DeepEqual(again, book) || !bytes.Contains(again.Sets[1].Rules, []byte("kitty")) {
		t.Errorf("got %+v, want %+v", again, book)
	}
}

func TestASetIsReplacedOnlyWhenAskedAndKeepsItsPlace(t *testing.T) {
	var full Book
	for i := range MostSets {
		full = full.after(full.Keep("Set "+strconv.Itoa(i), engine.Classic(), false))
	}
	family := must(engine.Preset("family"))
	if _, err := full.Keep("One more", family, true); !errors.Is(err, errFull) {
		t.Errorf("a set too many gave %v", err)
	}
	if _, err := full.Keep("SET 2", family, false); !errors.Is(err, errNameTaken) {
		t.Errorf("a name in use gave %v", err)
	}
	replaced := full.after(full.Keep("SET 2", family, true)).Shown().Sets
	if len(replaced) != MostSets || replaced[2] != (protocol.RuleSet{Name: "SET 2", Rules: protocol.Rules{Rules: family}}) {
		t.Errorf("got %+v", replaced)
	}
	fewer := full.after(full.Remove("set 0"), nil)
	if len(fewer.Sets) != MostSets-1 || full.Sets[0].Name != "Set 0" || full.Sets[2].Name != "Set 2" {
		t.Errorf("%d sets are left, and the book before has %+v", len(fewer.Sets), full.Shown())
	}
}

func TestARepeatStoresNothing(t *testing.T) {
	var book Book
	book = book.after(book.Play(engine.Classic()))
	book = book.after(book.Keep("Ours", engine.Classic(), false))
	facts := []*Fact{must(book.Play(engine.Classic())), must(book.Keep("Ours", engine.Classic(), false)), book.Remove("Theirs")}
	if !reflect.DeepEqual(facts, make([]*Fact, 3)) {
		t.Errorf("got %+v", facts)
	}
}
