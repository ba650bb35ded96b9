package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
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

// A scene is a club that Ann owns, with a clock.
type scene struct {
	testing.TB
	club   Club
	now    time.Time
	tables int
}

func founded(t testing.TB, members ...string) *scene {
	s := &scene{TB: t, now: time.UnixMilli(1_800_000_000_000)}
	first, err := Found("ID", "LINK", "ann", "Sundays", protocol.Setup{}, s.now)
	s.do(&first, err)
	for _, id := range members {
		s.do(s.club.Join(id, "LINK", s.now))
	}
	return s
}

// do applies a decision, as it comes back from the store.
func (s *scene) do(fact *Fact, err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
	if fact == nil {
		return
	}
	var stored Fact
	s.want("decoding", json.Unmarshal([]byte(jsonOf(fact)), &stored), nil)
	s.club, err = s.club.Apply(stored, s.now)
	s.want("applying", err, nil)
}

func jsonOf(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func (s *scene) want(what string, got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func reasonOf(_ any, err error) protocol.Reason {
	if refusal, refused := errors.AsType[*protocol.Refusal](err); refused {
		return refusal.Reason
	}
	return "allowed"
}

// outcome is a match that North's side wins by 100. A bot is "".
func (s *scene) outcome(north, east, south, west string) table.Outcome {
	s.tables++
	s.now = s.now.Add(time.Minute)
	match := engine.NewMatch(engine.Classic())
	match.Winner, match.Score = engine.NorthSouth, match.Score.With(engine.NorthSouth, 100)
	outcome := table.Outcome{Code: fmt.Sprint("T", s.tables), Created: s.now, Ended: s.now, Match: match, Ending: protocol.PlayedOut}
	for seat, id := range map[engine.Seat]string{engine.North: north, engine.East: east, engine.South: south, engine.West: west} {
		outcome.Starters[seat].ID = id
	}
	return outcome
}

func (s *scene) play(north, east, south, west string) {
	s.do(s.club.Count(s.outcome(north, east, south, west)), nil)
}

func (s *scene) view() View {
	names := map[string]string{}
	for _, id := range s.club.Mentioned() {
		names[id] = id
	}
	return View{s.club, names}
}

// rows writes each as "place name wins/matches".
func (s *scene) rows(records map[string]Record) string {
	var rows []string
	for _, row := range s.view().Standings(records, 0).Standings {
		name := row.Player.Name
		if row.Partner != nil {
			name += "+" + row.Partner.Name
		}
		rows = append(rows, fmt.Sprintf("%d %s %d/%d", row.Place, name, row.Wins, row.Matches))
	}
	return strings.Join(rows, ", ")
}

func (s *scene) rival(of, other string) (found protocol.Rival) {
	for _, rival := range s.view().HeadToHead(s.club.AllTime, of, 0).Rivals {
		if rival.Player.ID == other {
			found = rival
			found.Player = protocol.Player{}
		}
	}
	return found
}

func TestStandingsCountPlayersPartnershipsAndRivalsAndASeasonBeginsAfresh(t *testing.T) {
	s := founded(t, "ben", "cat")
	s.play("ann", "ben", "cat", "")
	s.play("ann", "cat", "ben", "guest")
	late := s.outcome("ben", "ann", "", "")
	s.now = s.now.Add(time.Minute)
	for range 2 {
		s.do(s.club.BeginSeason("ann", 2, s.now))
	}
	s.do(s.club.Count(late), nil)
	s.play("cat", "ann", "", "")

	s.want("all time", s.rows(s.club.AllTime.Players), "1 ben 2/3, 1 cat 2/3, 3 ann 2/4, 4 guest 0/1")
	s.want("partnerships", s.rows(s.club.AllTime.Partners), "1 ann+ben 1/1, 1 ann+cat 1/1, 3 cat+guest 0/1")
	s.want("the season", s.rows(s.club.Season.Players), "1 cat 1/1, 2 ann 0/1")
	s.want("Ben and Cat", s.rival("ben", "cat"), protocol.Rival{Against: 2, Wins: 1, Losses: 1})
	s.want("the guest and Ann", s.rival("guest", "ann"), protocol.Rival{Against: 1, Losses: 1})
	s.want("the first season's winners", s.view().Occasions(0).Occasions[0].Winners, []protocol.Player{{ID: "ann", Name: "ann"}})
}

func TestInSoloTheWinnerBeatsEachOtherAndNobodyHasAPartner(t *testing.T) {
	s := founded(t)
	outcome := s.outcome("ann", "ben", "cat", "")
	rules := engine.Classic()
	rules.Partners = false
	outcome.Match = engine.NewMatch(rules)
	outcome.Match.Winner, outcome.Match.Score = "S", outcome.Match.Score.With("S", 90).With("W", 50)
	s.do(s.club.Count(outcome), nil)
	s.want("points", []int{s.club.AllTime.Players["cat"].Points, s.club.AllTime.Players["ann"].Points}, []int{40, -90})
	s.want("rivals", []protocol.Rival{s.rival("cat", "ann"), s.rival("ben", "ann")}, []protocol.Rival{{Against: 1, Wins: 1}, {Against: 1}})
	s.want("partnerships", s.rows(s.club.AllTime.Partners), "")
}

func TestAMatchCountsOnceAlsoAfterASummaryAndAfterItsCodeIsForgotten(t *testing.T) {
	s := founded(t)
	first, discarded := s.outcome("ann", "", "", ""), s.outcome("ann", "", "", "")
	discarded.Ending = protocol.Discarded
	heldUp := s.outcome("ann", "", "", "")
	s.do(s.club.Count(first), nil)
	for range mostCounted {
		s.play("ann", "", "", "")
	}
	summary := s.club.Summary()
	s.club = Club{}
	s.do(&summary, nil)
	for _, outcome := range []table.Outcome{first, discarded, heldUp, heldUp} {
		s.do(s.club.Count(outcome), nil)
	}
	s.want("matches, and codes kept", []int{s.club.AllTime.Players["ann"].Matches, len(s.club.Counted.Latest)}, []int{mostCounted + 2, mostCounted})
}

func TestAMemberIsGivenThePlaceAndRoleOfWhoTheyWere(t *testing.T) {
	s := founded(t, "ben", "zoe")
	s.play("ann", "ben", "cat", "")
	s.do(s.club.BeginSeason("ann", 2, s.now))
	s.play("ben", "zoe", "", "cat")
	s.play("zoe", "ann", "", "")
	s.do(s.club.SetRole("ann", "ben", protocol.ClubOwner, s.now))
	s.want("by a member", reasonOf(s.club.Merge("zoe", Merger{From: "ann", Into: "zoe"})), protocol.OwnersOnly)
	for range 2 {
		s.do(s.club.Merge("ben", Merger{From: "ann", Into: "zoe"}))
	}
	s.want("players", s.rows(s.club.AllTime.Players), "1 zoe 2/4, 2 ben 1/2, 2 cat 1/2")
	s.want("partnerships", s.rows(s.club.AllTime.Partners), "1 cat+zoe 1/2")
	s.want("Zoe and Ben", s.rival("zoe", "ben"), protocol.Rival{Against: 2, Wins: 1, Losses: 1})
	s.want("winners", s.club.Occasions[0].Winners, []string{"cat", "zoe"})
	role, _ := s.club.RoleOf("ann", "LINK")
	s.want("the lost phone, and the owners", []any{role, s.club.withRole(asOwner)}, []any{protocol.ClubOutsider, []string{"ben", "zoe"}})
}

func TestAResultThatComesInAfterAPlaceWasGivenGoesToItsHeir(t *testing.T) {
	s := founded(t, "ben", "zoe", "zed")
	s.play("ben", "ann", "", "")
	underWay := []table.Outcome{s.outcome("ben", "ann", "", ""), s.outcome("ben", "ann", "zed", "")}
	s.do(s.club.Note(Occasion{Kind: Event, Code: "E"}, s.now), nil)
	s.do(s.club.Remove("ann", "ben"))
	s.want("places to give, with the removed", len(s.view().Places(0).Standings), 2)
	s.do(s.club.Merge("ann", Merger{From: "ben", Into: "zoe"}))
	s.do(s.club.Merge("ann", Merger{From: "zoe", Into: "zed"}))
	// Whoever has the lost phone asks to join, and later plays as a guest.
	s.do(s.club.Join("ben", "LINK", s.now))
	for _, outcome := range underWay {
		s.do(s.club.Count(outcome), nil)
	}
	s.play("ben", "", "", "")
	s.do(s.club.Note(Occasion{Kind: Event, Code: "E", Winners: []string{"ben"}}, s.now), nil)
	s.want("players", s.rows(s.club.AllTime.Players), "1 zed 3/3, 2 ann 0/3")
	s.want("winners", s.club.Occasions[0].Winners, []string{"zed"})
	s.do(s.club.Erase("zed"), nil)
	s.want("the deleted heir is named", strings.Contains(jsonOf(s.club), "zed"), false)
}

func TestAnEventIsCurrentUntilItIsOverAndADuplicateForAWeek(t *testing.T) {
	s := founded(t)
	current := func() (codes string) {
		for _, o := range s.view().Page(protocol.ClubMember, s.now).Current {
			codes += o.Code
		}
		return codes
	}
	s.do(s.club.Note(Occasion{Kind: Event, Code: "E"}, s.now), nil)
	for _, code := range strings.Split("123456", "") {
		s.do(s.club.Note(Occasion{Kind: Duplicate, Code: code}, s.now), nil)
	}
	s.want("at first", current(), "654321E")
	s.now = s.now.Add(8 * day)
	s.want("after a week", current(), "E")
	s.do(s.club.Note(Occasion{Kind: Event, Code: "E", Over: true}, s.now), nil)
	s.want("after an end with no winner", current(), "")
}

func TestAClosedClubHasNoRematch(t *testing.T) {
	s := founded(t)
	s.club.Details.Closed = s.now.UnixMilli()
	s.want("the refusal", reasonOf(nil, s.club.CheckRematch("ann", nil)), protocol.ClubClosed)
}

func TestSomeoneRemovedNeedsAnOwnersLeaveAndThenHasTheirPlaceBack(t *testing.T) {
	s := founded(t, "ben")
	s.play("ben", "", "", "")
	s.do(s.club.Remove("ann", "ben"))
	s.do(s.club.Join("ben", "LINK", s.now))
	s.do(s.club.Remove("ben", "ben"))
	s.do(s.club.Join("ben", "LINK", s.now))
	s.want("members and standings", []any{s.club.Members(), s.rows(s.club.AllTime.Players)}, []any{[]string{"ann"}, ""})
	s.do(s.club.Relink("ann", "NEW"))
	s.want("applicants after a new link", s.club.withRole(asApplicant), []string{})
	s.do(s.club.Join("ben", "NEW", s.now))
	s.do(s.club.SetRole("ann", "ben", protocol.ClubMember, s.now))
	s.want("standings", s.rows(s.club.AllTime.Players), "1 ben 1/1")
}

func TestAMemberTakesOverOnlyOnceNoOwnerHasBeenSeenForAMonth(t *testing.T) {
	s := founded(t, "ben")
	takeOver := func(id string) protocol.Reason { return reasonOf(s.club.SetRole(id, id, protocol.ClubOwner, s.now)) }
	for _, seen := range []func(){func() { s.do(s.club.Visit("ann", s.now), nil) }, func() { s.play("ann", "", "", "") }} {
		s.now = s.now.Add(20 * day)
		seen()
		s.now = s.now.Add(29 * day)
		s.do(s.club.Visit("ben", s.now), nil)
		s.want("after 29 days", takeOver("ben"), protocol.OwnersAround)
	}
	s.now = s.now.Add(day)
	s.do(s.club.Join("eve", "LINK", s.now))
	s.want("a newcomer", takeOver("eve"), protocol.OwnersAround)
	s.do(s.club.SetRole("ben", "ben", protocol.ClubOwner, s.now))
	s.want("owners", []any{s.club.withRole(asOwner), s.club.OwnersAway(s.now)}, []any{[]string{"ann", "ben"}, false})
}

func TestAClubIsKeptByHowItIsUsed(t *testing.T) {
	s := founded(t)
	keptFor := func() time.Duration { return s.club.Deadline().Sub(s.now) }
	s.want("alone", keptFor(), 90*day)
	s.do(s.club.Join("ben", "LINK", s.now))
	s.now = s.now.Add(700 * day)
	s.do(s.club.Visit("ben", s.now), nil)
	s.want("after a visit", keptFor(), 730*day)
	s.do(s.club.Change("ann", protocol.ClubChange{Closed: new(true)}, s.now))
	s.want("closed", keptFor(), 30*day)
}

func TestAClubStaysWithinItsBoundsAndKeepsItsMembersRows(t *testing.T) {
	s := founded(t)
	s.play("ann", "", "", "")
	for i := range MostMembers - 1 {
		s.do(s.club.Join(fmt.Sprint("member", i), "LINK", s.now))
	}
	s.want("one more", reasonOf(s.club.Join("eve", "LINK", s.now)), protocol.ClubFull)
	for i := range mostPlayers/4 + 1 {
		s.play(fmt.Sprint("n", i), fmt.Sprint("e", i), fmt.Sprint("s", i), fmt.Sprint("w", i))
		s.do(s.club.Say("ann", "", fmt.Sprint(i), s.now))
	}
	players := s.club.AllTime.Players
	s.want("rows", []int{len(players), players["ann"].Matches, players["n0"].Matches, len(s.club.Chat)}, []int{mostPlayers, 1, 0, mostChatLines})
	first := s.view().Standings(players, 0)
	last := s.view().Standings(players, mostPlayers-rowsAPage)
	s.want("pages", []any{len(first.Standings), *first.Next, len(last.Standings), last.Next == nil}, []any{rowsAPage, "100", rowsAPage, true})
}

func TestWhateverIsAskedAClubHasAnOwnerItsPastIsUntouchedAndItsSummaryIsWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	people := []string{"ann", "ben", "cat", "dan", "ivy", "fay"}
	s := founded(t, people[1:]...)
	for range 1500 {
		random.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
		a, b, c := people[0], people[1], s.club
		steps := []func() (*Fact, error){
			func() (*Fact, error) { return c.Join(a, c.Link, s.now) },
			func() (*Fact, error) { return c.Appoint(a, s.now) },
			func() (*Fact, error) { return c.SetRole(a, b, protocol.ClubMember, s.now) },
			func() (*Fact, error) { return c.Remove(a, b) },
			func() (*Fact, error) { return c.Remove(a, a) },
			func() (*Fact, error) { return c.Merge(a, Merger{b, people[2]}) },
			func() (*Fact, error) { return c.Say(a, b, "Hello", s.now) },
			func() (*Fact, error) { return c.Relink(a, strings.ToUpper(b)) },
			func() (*Fact, error) { return c.BeginSeason(a, c.SeasonNumber+1, s.now) },
			func() (*Fact, error) { return c.Count(s.outcome(a, b, people[2], people[3])), nil },
			func() (*Fact, error) { return c.Ban(a), nil },
			func() (*Fact, error) { return c.Erase(a), nil },
		}
		before := jsonOf(c)
		fact, _ := steps[random.IntN(len(steps))]()
		s.do(fact, nil)
		s.want("the state before", jsonOf(c), before)
		s.want("has an owner", len(s.club.withRole(asOwner)) > 0, len(s.club.Members()) > 0)
		if fact != nil && fact.Erased != "" {
			s.want("names someone erased", strings.Contains(jsonOf(s.club), a), false)
		}
		page, summary := s.view().Page(protocol.ClubOwner, s.now), s.club.Summary()
		s.club = Club{}
		s.do(&summary, nil)
		s.want("the page after a summary", s.view().Page(protocol.ClubOwner, s.now), page)
	}
}

func TestAStoredClubOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/club.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var entries []store.Entry
	for line := range strings.Lines(string(stored)) {
		entries = append(entries, store.Entry{Data: []byte(line)})
	}
	s := &scene{TB: t}
	s.club, err = runner.FoldSimple[Club, Fact](Club{}, entries)
	s.want("folding", err, nil)
	page := s.view().Page(protocol.ClubOwner, s.now)
	s.want("details", []any{page.Name, page.Code, page.Line, page.Rules.Preset, page.Settings.Pace, page.Approval, page.Season.Number},
		[]any{"Sundays", "NEW", "At six", "family", protocol.Brisk, true, 3})
	s.want("people", []any{s.club.Members(), len(page.Applicants), page.Chat[0].Text, len(page.Occasions)}, []any{[]string{"ann", "zoe"}, 1, "Hello", 2})
	s.want("standings", []string{s.rows(s.club.AllTime.Players), s.rows(s.club.AllTime.Partners)}, []string{"1 ann 2/3, 2 zoe 1/3", "1 ann+zoe 1/2"})
	s.want("rivals", s.rival("ann", "zoe"), protocol.Rival{Against: 1, Wins: 1, Together: 2, WinsTogether: 1})
	s.want("counted", s.club.Counted.has(countedMatch{"T2", 2000}), true)
}

// BenchmarkPage builds the page of twenty people who play ten matches a week. "open" also decodes the club, as after a restart.
func BenchmarkPage(b *testing.B) {
	for _, years := range []int{2, 10} {
		var people []string
		for i := range 20 {
			people = append(people, fmt.Sprintf("p%015d", i))
		}
		s, random := founded(b, people...), rand.New(rand.NewPCG(1, 2))
		for range years * 52 * 10 {
			at := random.Perm(len(people))
			s.play(people[at[0]], people[at[1]], people[at[2]], people[at[3]])
		}
		view, stored := s.view(), []byte(jsonOf(s.club.Summary()))
		b.Run(fmt.Sprint("build/", years, " years"), func(b *testing.B) {
			page := ""
			for b.Loop() {
				page = jsonOf(view.Page(protocol.ClubMember, s.now))
			}
			b.ReportMetric(float64(len(page)), "page-bytes")
		})
		b.Run(fmt.Sprint("open/", years, " years"), func(b *testing.B) {
			for b.Loop() {
				s.want("decoding", json.Unmarshal(stored, new(Fact)), nil)
			}
			b.ReportMetric(float64(len(stored)), "stored-bytes")
		})
	}
}
