package duplicate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func want(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func daily(rules engine.Rules, deals int) Duplicate {
	return must(Duplicate{}.Apply(Fact{Opened: &Opening{
		Rules: rulebook.Stored{Rules: table.ForSharedCards(rules, deals)}, Cards: table.ShuffleShared(shuffle.Hash{1}, rules.Deck, deals, 2),
		Seat: engine.South, Bots: bot.Normal, Day: "2026-12-25", Closes: noon.Add(12 * time.Hour).UnixMilli(), Keep: 1000,
	}}, noon))
}

func randomResult(random *rand.Rand, number, deals int) *Result {
	result := &Result{Player: fmt.Sprint("p", number), Table: fmt.Sprint("T", number), Late: random.IntN(5) == 0}
	for range deals {
		result.Deals = append(result.Deals, DealResult{Bid: new(3), Tricks: 3, Points: int(70 * random.NormFloat64())})
	}
	return result
}

func TestPagesPlacesAndSpreadAgreeWithASortedListAndEarlierCopiesStand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	d := daily(engine.Classic(), 1)
	var results []*Result
	copies := map[int]Duplicate{}
	lists := map[int][]*Result{}
	for number := range 400 {
		if len(results) > 0 && random.IntN(4) == 0 {
			gone := random.IntN(len(results))
			d = must(d.Apply(Fact{Removed: results[gone].Player}, noon))
			results = slices.Delete(results, gone, gone+1)
		} else {
			results = append(results, randomResult(random, number, 1))
			d = must(d.Apply(Fact{Result: results[len(results)-1]}, noon))
		}
		if number%40 == 0 {
			copies[number], lists[number] = d, slices.Clone(results)
		}
	}
	for number, list := range lists {
		slices.SortStableFunc(list, func(a, b *Result) int { return cmp.Compare(b.Points(), a.Points()) })
		viewer := Viewer{Now: noon.Add(24 * time.Hour)}
		page := copies[number].Shown("CODE", viewer)
		shown := page.Results
		for page.Next != nil {
			viewer.After = *page.Next
			page = copies[number].Shown("CODE", viewer)
			shown = append(shown, page.Results...)
		}
		counted := 0
		for _, some := range page.Spread[0] {
			counted += some.Count
		}
		want(t, "results, listed and in the spread", []int{len(shown), counted}, []int{len(list), len(list)})
		for i, result := range list {
			better := slices.DeleteFunc(slices.Clone(list), func(other *Result) bool { return other.Late || other.Points() <= result.Points() })
			want(t, "player and place", []any{shown[i].Player.ID, shown[i].Place}, []any{result.Player, len(better) + 1})
		}
	}
}

func TestAResultIsTheLeadOverTheBestOtherSideDealByDeal(t *testing.T) {
	solo := engine.Classic()
	solo.Partners = false
	d := daily(solo, 2)
	outcome := table.Outcome{Code: "T", Ended: noon.Add(12 * time.Hour)}
	outcome.Starters[engine.South].ID = "ann"
	for _, scores := range [][4]int{{50, 20, 40, -30}, {50, 110, 140, 0}} {
		var row protocol.ScoredDeal
		row.Bids[engine.South].Tricks, row.Tricks[engine.South] = 4, 5
		for i, side := range solo.Sides() {
			row.Lines = append(row.Lines, engine.Line{Side: side, Score: scores[i]})
		}
		want(t, "the result before the last deal", d.ResultAt(outcome), (*Result)(nil))
		outcome.Sheet = append(outcome.Sheet, row)
	}
	want(t, "result", d.ResultAt(outcome), &Result{Player: "ann", Table: "T", Late: true, Deals: []DealResult{{new(4), 5, -10}, {new(4), 5, 40}}})
}

// playedBy returns the record of a deal in which every seat makes its first legal move, but for the move with that number.
func playedBy(d Duplicate, differentAt int) record.Record {
	match := engine.NewMatch(d.Rules.Rules)
	deal := must(match.Deal(d.Cards.Deals[0].Dealer, d.Cards.Deals[0].Hands))
	for number := 0; deal.Stage() != engine.Done; number++ {
		legal := new(deal.Position(deal.Turn())).Legal()
		moves := []engine.Move{engine.BidMove(2), engine.BidMove(3)}
		if legal.Cards != 0 {
			cards := slices.Collect(legal.Cards.All())
			moves = []engine.Move{engine.PlayMove(cards[0]), engine.PlayMove(cards[len(cards)-1])}
		}
		if number == differentAt {
			moves[0] = moves[1]
		}
		must(0, deal.Apply(deal.Turn(), moves[0]))
	}
	return record.Record{Rules: d.Rules.Rules, Deals: []record.Deal{record.DealOf(&deal)}}
}

func TestAPartingIsTheFirstMoveThatDiffers(t *testing.T) {
	d := daily(engine.Classic(), 1)
	yours, first := playedBy(d, -1), d.Cards.Deals[0].Dealer.Left()
	want(t, "the same play", must(Partings(yours, yours)).Deals, []*protocol.Parting{nil})
	want(t, "another bid", *must(Partings(yours, playedBy(d, 1))).Deals[0],
		protocol.Parting{Seat: first.Left(), Yours: protocol.Choice{Bid: new(2)}, Theirs: protocol.Choice{Bid: new(3)}})
	theirs := playedBy(d, 4)
	want(t, "another lead", *must(Partings(yours, theirs)).Deals[0],
		protocol.Parting{Play: 1, Seat: first, Yours: protocol.Choice{Card: &yours.Deals[0].Plays[0]}, Theirs: protocol.Choice{Card: &theirs.Deals[0].Plays[0]}})
}

func TestAStreakCountsDaysInARowThatWereOnTime(t *testing.T) {
	var tries Tries
	for _, try := range []Try{
		{Code: "A", Day: "2026-12-30"}, {Code: "B", Day: "2026-12-31"}, {Code: "C"}, {Code: "D", Day: "2027-01-01"},
		{Code: "E", Day: "2027-01-02", Late: true}, {Code: "F", Day: "2027-01-03"},
	} {
		tries = must(tries.Apply(*tries.Finish(try), noon))
	}
	want(t, "a repeat", tries.Finish(Try{Code: "C"}), (*TriesFact)(nil))
	tries = must(Tries{}.Apply(tries.Summary(), noon))
	page := tries.Page("2027-01-04", "", 4)
	want(t, "streak, and the best", []int{page.Streak, page.BestStreak}, []int{1, 3})
	page = tries.Page("2027-01-05", *page.Next, 4)
	want(t, "a day later, and the last page", []any{page.Streak, page.Tries[0].Code, len(page.Tries), page.Next == nil}, []any{0, "B", 2, true})
}

func TestADayEndsAtMidnightInItsZoneAlsoWhenTheClocksChange(t *testing.T) {
	for _, name := range []string{"America/New_York", "America/Santiago", "America/Havana", "Asia/Beirut", "Pacific/Kiritimati"} {
		zone := must(time.LoadLocation(name))
		for day := Day("2026-01-01"); day < "2027"; day = day.Add(1) {
			end := day.End(zone)
			want(t, name, []Day{DayOf(end.Add(-time.Second), zone), DayOf(end, zone)}, []Day{day, day.Add(1)})
		}
	}
}

func TestMarksAreDueOnlyOnceAskedForAndADailyOutlastsItsDay(t *testing.T) {
	d := daily(engine.Classic(), 1)
	expires := noon.Add(12*time.Hour + time.Second)
	want(t, "due unasked", d.Deadline().UTC(), expires)
	d = must(d.Apply(Fact{Asked: true}, noon))
	want(t, "due when asked", d.Deadline(), noon)
	d = must(d.Apply(Fact{Marking: true}, noon))
	for _, level := range Levels {
		want(t, "due while a mark is missing", d.Deadline(), noon.Add(lookAgainAfter))
		d = must(d.Apply(Fact{Result: &Result{Bot: level, Deals: make([]DealResult, 1)}}, noon))
	}
	want(t, "due with all marks", d.Deadline().UTC(), expires)
	d = must(d.Apply(Fact{Removed: "ann"}, expires.Add(-time.Millisecond)))
	want(t, "due after a player's deletion", d.Deadline().UTC(), expires)
}

func entriesIn(file string) (entries []store.Entry) {
	for line := range bytes.Lines(must(os.ReadFile(file))) {
		entries = append(entries, store.Entry{Data: line})
	}
	return entries
}

func TestStoredLogsOpen(t *testing.T) {
	entries := entriesIn("testdata/duplicate.jsonl")
	shown := must(runner.FoldSimple[Duplicate, Fact](Duplicate{}, entries)).Shown("CODE", Viewer{Player: "pann", Now: noon})
	want(t, "day, par, players, and her place", []any{*shown.Day, *shown.Par, shown.Players, shown.You.Place}, []any{"2026-12-25", 60, 1, 2})
	for _, damaged := range [][]store.Entry{entries[1:], append(entries, entries[0]), append(entries[:4:4], entries[3])} {
		_, err := runner.FoldSimple[Duplicate, Fact](Duplicate{}, damaged)
		want(t, "damage is found", err != nil, true)
	}

	tries := must(runner.FoldSimple[Tries, TriesFact](Tries{}, entriesIn("testdata/tries.jsonl")))
	want(t, "late, at the first table and at another", []bool{tries.Late(Start{"G7QM2XRD9F", "H7QM2XRD9F"}), tries.Late(Start{"G7QM2XRD9F", "J7QM2XRD9F"})}, []bool{false, true})
	page := tries.Page("2026-12-25", "", 9)
	want(t, "streak, and tries", []int{page.Streak, len(page.Tries)}, []int{2, 2})
}

// BenchmarkResults reads the top and a player's own place, and adds a result. "fold" is a server's first read, less the store's part.
func BenchmarkResults(b *testing.B) {
	for _, count := range []int{10, 100, 10_000} {
		random := rand.New(rand.NewPCG(1, 2))
		var results []*Result
		for number := range count + 1 {
			results = append(results, randomResult(random, number, 5))
		}
		var log []store.Entry
		for _, result := range results[1:] {
			log = append(log, store.Entry{Data: must(json.Marshal(map[string]any{"v": 2, "at": noon.UnixMilli(), "fact": Fact{Result: result}}))})
		}
		fold := func() Duplicate { return must(runner.FoldSimple[Duplicate, Fact](daily(engine.Classic(), 5), log)) }
		d, viewer := fold(), Viewer{Player: "p7", Now: noon}
		for _, job := range []struct {
			name string
			do   func()
		}{
			{"page", func() { d.Shown("CODE", viewer) }},
			{"place", func() { d.Own(viewer) }},
			{"add", func() { must(d.Apply(Fact{Result: results[0]}, noon)) }},
			{"fold", func() { fold() }},
		} {
			b.Run(fmt.Sprint(job.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					job.do()
				}
			})
		}
	}
}
