package player

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/errlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A foursome plays rated matches, which North and South win by concession.
type foursome struct {
	*testing.T
	roster  Roster
	log     strings.Builder
	ids     engine.BySeat[string]
	now     time.Time
	matches int
}

func newFoursome(t *testing.T) *foursome {
	f := &foursome{T: t, now: time.UnixMilli(1e12)}
	f.roster, _ = newRoster(t)
	f.roster.Errors = errlog.New(slog.New(slog.NewTextHandler(&f.log, nil)))
	f.replace(engine.North, engine.East, engine.South, engine.West)
	return f
}

func (f *foursome) replace(seats ...engine.Seat) {
	for _, seat := range seats {
		f.ids[seat] = must(f.roster.Register(f.Context(), "Guest")).Player.ID
	}
}

func (f *foursome) south() *Profile { return must(f.roster.Profile(f.Context(), f.ids[engine.South])) }

// play returns what South gains.
func (f *foursome) play(deals int) int {
	f.matches++
	f.now = f.now.Add(time.Second)
	deal := protocol.ScoredDeal{Result: engine.Result{Bids: engine.BySeat[engine.Bid]{{Tricks: 3}, {Tricks: 3}, {Tricks: 3}, {Tricks: 3}}}}
	outcome := table.Outcome{
		Code: fmt.Sprint("TABLE", f.matches), Ended: f.now, Match: engine.NewMatch(engine.Classic()), Rated: true,
		Sheet: slices.Repeat([]protocol.ScoredDeal{deal}, deals), Ending: protocol.Conceded, Conceded: engine.EastWest,
	}
	outcome.Match.Winner = engine.NorthSouth
	for seat, id := range f.ids {
		outcome.Starters[seat] = table.Person{ID: id, Skill: table.NewSkill}
	}
	before := f.south().Stats.Rating
	must(f.roster.Credit(f.Context(), outcome))
	return f.south().Stats.Rating - before
}

func (f *foursome) history() []protocol.PastMatch {
	return must(f.roster.History(f.Context(), f.ids[engine.South], "")).Matches
}

func (f *foursome) stored(seat engine.Seat) store.Player {
	return must(f.roster.Store.Players(f.Context(), f.ids[seat]))[f.ids[seat]]
}

func (f *foursome) save(p store.Player, credit *store.Credit) {
	if err := f.roster.Store.SavePlayer(f.Context(), p, credit); err != nil {
		f.Fatal(err)
	}
}

func TestAMatchWithNoScoredDealIsNotRated(t *testing.T) {
	f := newFoursome(t)
	gain := f.play(0)
	past, leaders := f.history()[0], must(f.roster.Leaderboard(t.Context())).Leaders
	if gain != 0 || past.Rating != nil || *past.Deals != 0 || len(leaders) != 0 || f.south().Skill != table.NewSkill {
		t.Errorf("South gains %d; the history has %+v, and the leaders are %v", gain, past, leaders)
	}
	if gain := f.play(1); gain != 59 {
		t.Errorf("the first match with a score gains %d, want 59", gain)
	}
}

func TestTheSameOpponentsAgainAndAgainGainLittle(t *testing.T) {
	f := newFoursome(t)
	gains := []int{f.play(1), f.play(1)}
	// Neither changing partners nor a page of other matches hides the meetings.
	f.ids[engine.North], f.ids[engine.East] = f.ids[engine.East], f.ids[engine.North]
	for range historyPage {
		f.play(0)
	}
	gains = append(gains, f.play(1), f.play(1), f.play(1))
	if want := []int{59, 29, 15, 7, 4}; !slices.Equal(gains, want) {
		t.Errorf("got the gains %v, want %v", gains, want)
	}
	f.now = f.now.Add(meetingsCount)
	if gain := f.play(1); gain < 58 {
		t.Errorf("a day later South gains %d, want the full 59", gain)
	}
	f.replace(engine.East, engine.West)
	if gain := f.play(1); gain < 58 {
		t.Errorf("with the same partner against others South gains %d, want the full 59", gain)
	}
}

func TestCreditingStoresNothingInAProfileThatTheFirstReleaseWouldDrop(t *testing.T) {
	f := newFoursome(t)
	f.play(1)
	f.play(1)
	var profile map[string]json.RawMessage
	if err := json.Unmarshal(f.stored(engine.South).Profile, &profile); err != nil {
		t.Fatal(err)
	}
	const stats = `{"matches":2,"wins":2,"streak":2,"bestStreak":2,"deals":2,"contracts":0,"contractsMade":0,"nils":0,"nilsMade":0,"bags":0,"ratedMatches":2,"rating":1588}`
	keys := slices.Sorted(maps.Keys(profile))
	if !slices.Equal(keys, []string{"created", "name", "skill", "stats", "tokens"}) || string(profile["stats"]) != stats {
		t.Errorf("got the profile %s", f.stored(engine.South).Profile)
	}
}

func TestARowOfTheFirstReleaseTellsWhetherItHasADeal(t *testing.T) {
	f := newFoursome(t)
	for i, row := range []struct{ score, ending, deals string }{
		{`{"NS":0,"EW":0}`, "conceded", "0"},
		{`{"N":0,"E":0,"S":0,"W":0}`, "conceded", "0"},
		{`{"NS":0,"EW":44}`, "conceded", "null"},
		{`{"N":0,"E":0,"S":0,"W":-30}`, "conceded", "null"},
		{`{"NS":0,"EW":0}`, "played", "null"},
	} {
		data := fmt.Appendf(nil, `{"code":"T%d","ended":%[1]d,"preset":"classic","seat":"S","score":%s,"winner":null,"ending":%q,`+
			`"players":{"N":null,"E":null,"S":{"id":"p1","name":""},"W":null},"rating":null}`, i, row.score, row.ending)
		f.save(f.stored(engine.South), &store.Credit{Table: fmt.Sprint("T", i), At: int64(i), Data: data})
		if deals := must(json.Marshal(f.history()[0].Deals)); string(deals) != row.deals {
			t.Errorf("%s has %s deals, want %s", data, deals, row.deals)
		}
		var match storedMatch
		if err := json.Unmarshal(data, &match); err != nil || string(must(json.Marshal(match))) != string(data) {
			t.Errorf("%s is stored again as %s (%v)", data, must(json.Marshal(match)), err)
		}
	}
}

func TestADamagedProfileOrRowTakesNothingElseWithIt(t *testing.T) {
	f := newFoursome(t)
	f.play(1)
	north := f.stored(engine.North)
	north.Profile = []byte(`{"name":7}`)
	f.save(north, nil)
	f.save(f.stored(engine.South), &store.Credit{Table: "BROKEN", At: f.now.UnixMilli(), Data: []byte(`{"seat":7}`)})
	f.save(f.stored(engine.South), &store.Credit{Table: "EMPTY", At: f.now.UnixMilli(), Data: []byte(`null`)})

	if gain := f.play(1); gain != 29 {
		t.Errorf("South gains %d, want 29", gain)
	}
	history := f.history()
	if len(history) != 2 || history[0].Players[engine.North].Name != "" || history[0].Players[engine.East].Name != "Guest" {
		t.Errorf("got the history %s", must(json.Marshal(history)))
	}
	if leaders := must(f.roster.Leaderboard(t.Context())).Leaders; len(leaders) != 3 {
		t.Errorf("got the leaders %v", leaders)
	}
	for _, named := range []string{"the profile of " + north.ID + " is damaged", "the match BROKEN", "the match EMPTY"} {
		if strings.Count(f.log.String(), named) != 1 {
			t.Errorf("the log does not name %q once:\n%s", named, f.log.String())
		}
	}
}
