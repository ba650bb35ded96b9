package logcheck

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/internal/jsonfuzz"
	"github.com/spades/spades/server/internal/blocklist"
	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/figures"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// What Check calls sound, a server must be able to show and to carry on with. So each test here uses such a log as a server would.

var now = time.UnixMilli(1_800_000_000_000)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) string { return string(must(os.ReadFile("../" + name))) }

func entryOf(fact any) string {
	return string(must(json.Marshal(map[string]any{"v": 2, "at": now.UnixMilli(), "fact": fact}))) + "\n"
}

func logOf(key string, text []byte) store.WholeTable {
	log := store.WholeTable{Table: key, First: 1}
	for line := range bytes.Lines(text) {
		log.Entries = append(log.Entries, store.Entry{ID: 1, Data: line})
	}
	return log
}

// fuzzLog calls use with the state after each entry of a sound log. The seeds are the logs, and what each of their states is summed up as.
func fuzzLog[S runner.State[S, F], F any](f *testing.F, kind string, logs []string, use func(*testing.T, S)) {
	var blank S
	seeds := slices.Clone(logs)
	for _, log := range logs {
		entries := logOf(kind, []byte(log)).Entries
		for _, length := range []int{len(entries) * 2 / 3, len(entries)} {
			state := must(runner.FoldSimple[S, F](blank, entries[:length]))
			if summarizer, can := any(state).(runner.Summarizer[F]); can {
				seeds = append(seeds, entryOf(summarizer.Summary()))
			}
		}
	}
	jsonfuzz.Run(f, seeds, func(t *testing.T, _ int, text []byte) {
		log := logOf(kind+"/CODE", text)
		state := blank
		for i := range log.Entries {
			before := state
			var err error
			state, err = runner.FoldSimple[S, F](before, log.Entries[i:i+1])
			if err != nil {
				if _, err := Check(log); err == nil {
					t.Fatalf("entry %d cannot be folded, and the log is called sound", i+1)
				}
				return
			}
			state.Deadline()
			state.Index()
			use(t, state)
			if !reflect.DeepEqual(before, must(runner.FoldSimple[S, F](blank, log.Entries[:i]))) {
				t.Fatalf("entry %d changed the state before it, which others may be reading", i+1)
			}
		}
		if summarizer, can := any(state).(runner.Summarizer[F]); can && len(log.Entries) > 0 {
			if _, err := Check(logOf(log.Table, []byte(entryOf(summarizer.Summary())))); err != nil {
				t.Fatalf("the summary of a sound log is not sound: %v", err)
			}
		}
	})
}

// goesOn wants a fact that was decided on to apply.
func goesOn[S runner.State[S, F], F any](t *testing.T, state S, fact *F) S {
	t.Helper()
	if fact == nil {
		return state
	}
	after, err := state.Apply(*fact, now)
	if err != nil {
		t.Fatalf("%s was decided on, and does not apply: %v", entryOf(fact), err)
	}
	return after
}

func FuzzClub(f *testing.F) {
	fuzzLog[club.Club, club.Fact](f, club.Kind, []string{fixture("club/testdata/club.jsonl")}, func(t *testing.T, c club.Club) {
		view := club.View{Club: c, Names: map[string]string{}}
		for _, id := range c.Mentioned() {
			view.Names[id] = "Ann"
		}
		if page := view.Page(protocol.ClubOutsider, now); len(page.Members)+len(page.Chat)+len(page.Standings)+len(page.Line) > 0 {
			t.Errorf("an outsider sees %+v", page)
		}
		view.Page(protocol.ClubOwner, now)
		view.Standings(c.Season.Partners, 0)
		for id := range view.Names {
			view.DataOf(id)
			if id != "" && slices.Contains(goesOn(t, c, c.Erase(id)).Mentioned(), id) {
				t.Errorf("%q is still there when erased", id)
			}
		}
	})
}

func FuzzEvent(f *testing.F) {
	fixed := fixture("event/testdata/event.jsonl")
	logs := []string{fixed, strings.Replace(fixed, `"fixed":true,`, "", 1)}
	fuzzLog[event.Event, event.Fact](f, event.Kind, logs, func(t *testing.T, e event.Event) {
		view := e.View("CODE")
		board := view.Board(0, event.AllRows, nil)
		must(event.CSV(&board))
		if !slices.IsSortedFunc(board.Standings, func(a, b protocol.EventStanding) int { return a.Place - b.Place }) {
			t.Errorf("the standings are out of order: %+v", board.Standings)
		}
		view.Winners()
		e.Chores("CODE", true)
		for _, who := range e.Entrants {
			view.Own(who.Player, now)
			view.About(who.Player)
			goesOn(t, e, e.Erase(who.Player))
		}
		for _, organiser := range e.Organisers {
			next, _ := e.StartRound(organiser, len(e.Rounds)+1, event.Chance{}, now)
			goesOn(t, e, next).Chores("CODE", true)
			correction, _ := e.Correct(organiser, event.Slot{Round: 1, Table: 1}, engine.Tally{}.With(engine.NorthSouth, 9).With(engine.EastWest, 7), now)
			goesOn(t, e, correction).Standings()
		}
	})
}

func FuzzTicket(f *testing.F) {
	logs := []string{entryOf(event.Ticket{Player: "ann", Created: 1}) + entryOf(event.Ticket{Player: "ann", Created: 1})}
	fuzzLog[event.Ticket, event.Ticket](f, event.TicketKind, logs, func(t *testing.T, ticket event.Ticket) {
		if lists := ticket.Index().Lists; !slices.Equal(lists, []string{event.TicketList(ticket.Player)}) {
			t.Errorf("the ticket is in the lists %q", lists)
		}
	})
}

func FuzzDuplicate(f *testing.F) {
	logs := []string{fixture("duplicate/testdata/duplicate.jsonl")}
	fuzzLog[duplicate.Duplicate, duplicate.Fact](f, duplicate.Kind, logs, func(t *testing.T, d duplicate.Duplicate) {
		early := time.UnixMilli(min(d.Closes, 0)).Add(-time.Second)
		sealed := d.Shown("CODE", duplicate.Viewer{Now: early})
		if d.Closes > 0 && (sealed.Open || len(sealed.Spread) > 0) {
			t.Errorf("a stranger sees %+v", sealed)
		}
		for _, result := range sealed.Results {
			own := d.Shown("CODE", duplicate.Viewer{Player: result.Player.ID, Now: early}).You
			if len(own.Deals) != d.Deals() || own.Place < 1 {
				t.Errorf("a player's own result is %+v", own)
			}
		}
		try := new(table.New("TABLE", &table.Policy{})).Begin(now)
		_ = try.OpenAssigned(d.Assignment("CODE", "ann", nil), shuffle.Hash{}) // it may refuse, but not panic
	})
}

func FuzzTries(f *testing.F) {
	logs := []string{fixture("duplicate/testdata/tries.jsonl")}
	fuzzLog[duplicate.Tries, duplicate.TriesFact](f, duplicate.TriesKind, logs, func(t *testing.T, tries duplicate.Tries) {
		try := duplicate.Try{Code: "NEW", Day: "2027-01-15"}
		after := goesOn(t, tries, tries.Finish(try))
		if after.Finish(try) != nil || len(after.Page(try.Day, "NONE", 1).Tries) != 1 {
			t.Errorf("a finished try is not among %+v", after)
		}
	})
}

func FuzzRuleBook(f *testing.F) {
	fuzzLog[rulebook.Book, rulebook.Fact](f, rulebook.Kind, []string{fixture("rulebook/testdata/log.jsonl")}, func(t *testing.T, book rulebook.Book) {
		for _, set := range book.Shown().Sets {
			if err := set.Rules.Check(); err != nil {
				t.Errorf("rules that cannot be played are shown: %v", err)
			}
		}
	})
}

func FuzzBlockList(f *testing.F) {
	logs := []string{entryOf(blocklist.Fact{Blocked: []string{"ann", "ben"}}) + entryOf(blocklist.Fact{Blocked: []string{"cat"}, Unblocked: []string{"ann"}})}
	fuzzLog[blocklist.List, blocklist.Fact](f, blocklist.Kind, logs, func(t *testing.T, list blocklist.List) {
		for _, id := range list.Players {
			if goesOn(t, list, list.Unblock(id)).HasAny(id) {
				t.Errorf("%q cannot be unblocked", id)
			}
		}
	})
}

func FuzzFigures(f *testing.F) {
	fuzzLog[figures.History, figures.Fact](f, figures.Kind, []string{fixture("figures/testdata/log.jsonl")}, func(t *testing.T, history figures.History) {
		shown := history.Shown().Matches
		inOrder := slices.IsSortedFunc(shown, func(a, b protocol.MatchFigures) int { return cmp.Compare(a.Ended, b.Ended) })
		if !inOrder || len(shown) > figures.Most {
			t.Errorf("the figures are %+v", shown)
		}
	})
}

func FuzzPushDevices(f *testing.F) {
	phone := &push.Device{Endpoint: "https://push.invalid/1", P256dh: "key", Auth: "secret", Language: "ru"}
	logs := []string{entryOf(push.Fact{Added: phone}) + entryOf(push.Fact{Sent: "turn/CODE/3"}) + entryOf(push.Fact{Removed: phone.Endpoint})}
	fuzzLog[push.Devices, push.Fact](f, push.DevicesKind, logs, func(t *testing.T, devices push.Devices) {
		shown := goesOn(t, devices, &push.Fact{Added: phone}).Shown().Devices
		if len(shown) > push.MostDevices || shown[len(shown)-1].Endpoint != phone.Endpoint {
			t.Errorf("after one more, the devices are %+v", shown)
		}
	})
}

func FuzzPushKeys(f *testing.F) {
	fuzzLog[push.Keys, push.Keys](f, push.KeysKind, []string{entryOf(push.Keys{Public: "a", Private: "b"})}, func(t *testing.T, keys push.Keys) {
		if keys.Public == "" || keys.Private == "" {
			t.Errorf("a key is missing from %+v", keys)
		}
	})
}

// FuzzTable begins from a practice table, and those of the second format: one in play, and one that has been summed up.
func FuzzTable(f *testing.F) {
	seeds := []string{fixture("table/testdata/practice.jsonl")}
	for line := range strings.Lines(fixture("faults/testdata/format2/export.jsonl")) {
		var stored struct {
			Table struct {
				Code    string
				Entries []struct{ Data json.RawMessage }
			}
		}
		must(0, json.Unmarshal([]byte(line), &stored))
		var log strings.Builder
		for _, entry := range stored.Table.Entries {
			log.WriteString(string(entry.Data) + "\n")
		}
		if log.Len() > 0 && IsTable(stored.Table.Code) {
			seeds = append(seeds, log.String())
		}
	}
	jsonfuzz.Run(f, seeds, func(t *testing.T, _ int, text []byte) {
		log := logOf("CODE", text)
		sound, err := Check(log)
		if err != nil {
			return
		}
		if _, err := table.ReadSummary(sound.Index.Summary); err != nil {
			t.Errorf("the index that is made anew cannot be read: %v", err)
		}
		folded := new(table.New(log.Table, &table.Policy{}))
		for _, entry := range log.Entries {
			folded = &must(folded.Replay(entry.Data)).Table
		}
		folded.Deadline()
		folded.TableView(now, &table.Presence{})
		folded.PlayView(now)
		folded.Record(nil)
	})
}
