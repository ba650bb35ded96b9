package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A night is an event that "org" organises, with a clock that the test moves.
type night struct {
	*testing.T
	Event
	now time.Time
}

func newNight(t *testing.T, body string, entrants ...string) *night {
	n := &night{T: t, now: time.UnixMilli(1_800_000_000_000)}
	asked := Usual()
	if err := json.Unmarshal([]byte(body), &asked); err != nil {
		t.Fatal(err)
	}
	first, err := Open("org", asked, table.Policy{KeepFinished: time.Hour}, n.now)
	n.do(&first, err)
	for _, player := range entrants {
		n.do(n.Enter(player, ""))
	}
	return n
}

func encoded(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// do applies a fact as it would be read back, and checks that the event before it stays as it was.
func (n *night) do(fact *Fact, err error) {
	n.Helper()
	if err != nil {
		n.Fatal(err)
	}
	if fact == nil {
		return
	}
	before, was := n.Event, encoded(n.Event)
	entry := fmt.Sprintf(`{"v":2,"at":%d,"fact":%s}`, n.now.UnixMilli(), encoded(fact))
	n.Event, err = runner.FoldSimple[Event, Fact](before, []store.Entry{{Data: []byte(entry)}})
	if err != nil || encoded(before) != was {
		n.Fatalf("%s changed the event before it, or failed: %v", entry, err)
	}
}

func (n *night) want(what string, got, want any) {
	n.Helper()
	if !reflect.DeepEqual(got, want) {
		n.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func reasonOf(_ *Fact, err error) protocol.Reason {
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		return refusal.Reason
	}
	return "not refused"
}

func (n *night) start() { n.do(n.StartRound("org", len(n.Rounds)+1, Chance{}, n.now)) }

// finish ends a table of the round with these leads of North and South, deal by deal.
func (n *night) finish(number int, leads ...int) {
	result := (&Result{Leads: leads}).corrected([2]int{leads[len(leads)-1], 0})
	n.do(n.Learn(Tended{News: []News{{Slot{len(n.Rounds), number}, fmt.Sprint("T", number), result}}}), nil)
}

// standings gives each line as "place names wins points opponentWins matchPoints".
func (n *night) standings() (lines []string) {
	for _, line := range n.View("E").Board(0, MostEntrants, nil).Standings {
		names := ""
		for _, player := range line.Players {
			names += player.ID
		}
		lines = append(lines, fmt.Sprint(line.Place, " ", names, " ", line.Wins, line.Points, line.OpponentWins, line.MatchPoints))
	}
	return lines
}

func letters(names string) []string { return strings.Split(names, "") }

func TestPairsAreRankedByWinsThenPointsThenOpponents(t *testing.T) {
	n := newNight(t, `{"partners":"fixed","rounds":2}`, letters("abcdefgh")...)
	n.start()
	n.finish(1, 50)
	n.finish(2, 50)
	n.want("after a round", n.standings(), []string{"1 ab 1 50 0 0", "1 ef 1 50 0 0", "3 cd 0 -50 1 0", "3 gh 0 -50 1 0"})
	n.start()
	n.finish(1, 10)
	n.finish(2, 300)
	n.want("at the end", n.standings(), []string{"1 ab 2 60 2 0", "2 cd 1 250 2 0", "3 ef 1 40 2 0", "4 gh 0 -350 2 0"})
	n.want("winners", n.View("E").Winners(), letters("ab"))
	n.want("a late entry", reasonOf(n.Enter("z", "")), protocol.EventOver)
	task, at := n.Due()
	n.want("what is due", []any{task, at}, []any{Expire, n.now.Add(time.Hour)})
}

func TestADuplicateRanksThoseWhoHeldTheSameCardsOverTheDealsThatBothPlayed(t *testing.T) {
	n := newNight(t, `{"partners":"fixed","rounds":1,"duplicate":true}`, letters("abcdefghijkl")...)
	n.start()
	chores := n.Chores("E", false)
	n.want("the second table's cards", chores[1].Open.Cards, chores[0].Open.Cards)
	n.finish(1, 100, 200)
	n.finish(2, 90, 300)
	n.want("sealed", n.Sealed(Slot{1, 1}), true)
	n.finish(3, 100)
	n.want("sealed", n.Sealed(Slot{1, 1}), false)
	n.want("standings", n.standings(), []string{
		"1 ij 1 100 0 75", "2 cd 0 -200 1 75", "3 ef 1 300 0 50", "4 gh 0 -300 1 50", "5 ab 1 200 0 25", "6 kl 0 -100 1 25",
	})
}

func TestAResultCountsOnceAndACorrectionIsShown(t *testing.T) {
	n := newNight(t, `{"partners":"fixed"}`, letters("abcd")...)
	n.start()
	score := engine.Tally{}.With(engine.EastWest, 70)
	n.want("too soon", reasonOf(n.Correct("org", Slot{1, 1}, score, n.now)), protocol.RoundInPlay)
	n.finish(1, 50)
	n.finish(1, 999)
	n.want("standings", n.standings()[0], "1 cd 1 50 0 0")
	n.want("by an entrant", reasonOf(n.Correct("c", Slot{1, 1}, score, n.now)), protocol.OrganiserOnly)
	for range 2 {
		n.do(n.Correct("org", Slot{1, 1}, score, n.now))
	}
	n.want("corrected", n.standings()[0], "1 ab 1 70 0 0")
	n.want("shown", encoded(n.View("E").Board(0, 0, nil).Corrections),
		`[{"round":1,"table":1,"was":{"NS":50,"EW":0},"score":{"NS":0,"EW":70},"by":{"id":"org","name":""},"at":1800000000000}]`)
}

func TestTheClubHearsOfTheEndAndOfACorrectionAfterIt(t *testing.T) {
	n := newNight(t, `{"rounds":1,"club":"C"}`, letters("ab")...)
	tell := func() {
		n.Helper()
		task, _ := n.Due()
		n.want("what is due", task, TellClub)
		n.do(n.ToldClub(), nil)
	}
	tell()
	n.start()
	n.finish(1, 50)
	tell()
	n.do(n.Correct("org", Slot{1, 1}, engine.Tally{}, n.now))
	tell()
}

func TestALateArrivalTakesTheBotsPlaceInAFixedPair(t *testing.T) {
	n := newNight(t, `{"partners":"fixed"}`, letters("ab")...)
	n.do(n.Enter("c", "a"))
	n.want("a third", reasonOf(n.Enter("d", "a")), protocol.PairSettled)
	n.start()
	n.want("sides", n.Current().Tables[0].Sides, [2][2]int{{2, 0}, {1, 3}})
	n.finish(1, 40)
	n.want("parting", reasonOf(n.Part("a", "a")), protocol.PairSettled)
	n.do(n.Enter("d", ""))
	n.do(n.SetStatus("a", "a", protocol.EntrantOut))
	n.start()
	n.want("sides", n.Current().Tables[0].Sides, [2][2]int{{2, 4}, {3, 0}})
	n.want("standings", n.standings(), []string{"1 bd 1 40 0 0", "2 ac 0 -40 1 0"})
}

func TestABreakEndsByItselfUnlessNobodyIsThere(t *testing.T) {
	n := newNight(t, `{"breakSeconds":60,"minutes":20}`, letters("ab")...)
	n.start()
	n.want("the tables' stop", n.Chores("E", false)[0].Open.StopAt, n.now.Add(20*time.Minute))
	n.finish(1, 10)
	n.want("early", n.EndBreak(Chance{}, n.Event.Deadline().Add(-time.Millisecond)), (*Fact)(nil))
	n.want("the break's end", n.Event.Deadline(), n.now.Add(time.Minute))
	n.do(n.EndBreak(Chance{}, n.Event.Deadline()), nil)
	n.finish(1, 10)
	n.do(n.SetStatus("a", "a", protocol.EntrantOut))
	n.do(n.SetStatus("org", "b", protocol.EntrantRemoved))
	n.do(n.EndBreak(Chance{}, n.Event.Deadline()), nil)
	n.want("round, phase and deadline", []any{len(n.Rounds), n.Phase(), n.Event.Deadline()}, []any{2, protocol.EventBreak, time.Time{}})
	n.want("coming back", reasonOf(n.Enter("b", "")), protocol.RemovedFromEvent)
}

func TestARemovedOrganiserLosesTheirPowersAndNobodyRemovesASenior(t *testing.T) {
	n := newNight(t, `{}`, "org", "a", "b")
	n.do(n.AddOrganiser("org", "a"))
	_, err := n.SetStatus("a", "org", protocol.EntrantRemoved)
	n.want("a senior's removal is refused", err != nil, true)
	n.do(n.SetStatus("org", "a", protocol.EntrantRemoved))
	n.want("organisers", n.Organisers, []string{"org"})
}

func TestAPairMayPartUntilItHasPlayedAndStaysOneIfAPartnerIsRemoved(t *testing.T) {
	n := newNight(t, `{"partners":"fixed"}`, letters("abcd")...)
	n.do(n.Enter("a", "b"))
	lineOfA := func() []any {
		line := n.View("E").About("a").Standing
		return []any{len(line.Players), line.Paired, line.MayPart}
	}
	n.want("before the round", lineOfA(), []any{2, true, true})
	n.start()
	n.finish(1, 30)
	n.do(n.SetStatus("org", "b", protocol.EntrantRemoved))
	n.want("after the removal", lineOfA(), []any{1, true, false})
}

func TestAnAnnouncementThatIsSentAgainStandsOnce(t *testing.T) {
	n := newNight(t, `{}`, letters("ab")...)
	n.do(n.Announce("org", "supper", n.now))
	n.do(n.Announce("org", "supper", n.now.Add(30*time.Second)))
	n.want("lines after a repeat", len(n.Announcements), 1)
	n.do(n.Announce("org", "supper", n.now.Add(time.Minute)))
	n.want("lines after a reminder", len(n.Announcements), 2)
}

func TestADeletedOrganiserLeavesNoWordsAndAnHeir(t *testing.T) {
	n := newNight(t, `{}`, letters("ab")...)
	n.do(n.Announce("org", "hello", n.now))
	n.do(n.Erase("org"), nil)
	n.want("organisers and words", []any{n.Organisers, len(n.Announcements)}, []any{letters("a"), 0})
}

func TestWhateverPeopleDoNobodyHasTwoSeatsAndTheSummaryIsWhole(t *testing.T) {
	wanted := []protocol.EntrantStatus{protocol.EntrantIn, protocol.EntrantOut, protocol.EntrantLeft, protocol.EntrantRemoved}
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := newNight(t, fmt.Sprintf(`{"rounds":9,"partners":%q,"duplicate":%t}`, []string{"fixed", "rotating"}[seed%2], seed%3 == 0))
		anyone := func() string { return string(rune('a' + random.IntN(11))) }
		try := func(fact *Fact, _ error) { n.do(fact, nil) }
		for range 150 {
			switch who := anyone(); random.IntN(9) {
			case 0, 1, 2:
				try(n.Enter(who, ""))
			case 3:
				try(n.Enter(who, anyone()))
			case 4:
				try(n.SetStatus([]string{who, "org"}[random.IntN(2)], who, wanted[random.IntN(len(wanted))]))
			case 5:
				try(n.Part(who, who))
			case 6:
				fact, _ := n.StartRound("org", len(n.Rounds)+1, Chance{}, n.now)
				n.do(fact, nil)
				if fact != nil {
					n.checkSeating()
				}
			default:
				n.finish(1+random.IntN(3), random.IntN(200)-100)
			}
		}
		standings := n.standings()
		whole := n.Summary()
		n.Event = Event{}
		n.do(&whole, nil)
		n.want("standings from the summary", n.standings(), standings)
	}
}

func (n *night) checkSeating() {
	n.Helper()
	seats := map[int]int{}
	for _, t := range n.Current().Tables {
		for _, number := range t.people {
			seats[number]++
		}
	}
	for i, who := range n.Entrants {
		if seats[i+1] > 1 || (seats[i+1] == 1) != who.present() || who.Partner != 0 && n.entrant(who.Partner).Partner != i+1 {
			n.Fatalf("%+v has %d seats in %s", who, seats[i+1], encoded(n.Event))
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	board := protocol.EventBoard{}
	for _, name := range []string{"=1+1", "-2", "@x", "1/2", `Ann "A", Jr`, "Оля", "a;=b"} {
		board.Standings = append(board.Standings, protocol.EventStanding{Place: 1, Points: -5, Players: []protocol.EventEntrant{{Player: protocol.Player{Name: name}}}})
	}
	file, err := CSV(&board)
	want := "\uFEFFPlace,Name,Played,Wins,Points,Opponents' wins\r\n"
	for _, cell := range []string{"'=1+1", "'-2", "'@x", "'1/2", `"Ann ""A"", Jr"`, "Оля", "a;'=b"} {
		want += "1," + cell + ",0,0,-5,0\r\n"
	}
	if err != nil || string(file) != want {
		t.Errorf("got %q and %v, want %q", file, err, want)
	}
}
