package player

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRoster(t *testing.T) (Roster, string) {
	dir := t.TempDir()
	opened := must(bolt.Open(dir))
	t.Cleanup(func() { _ = opened.Close() })
	return Roster{Store: opened}, dir
}

type laterStore struct {
	store.Store
	by time.Duration
}

func (s laterStore) Now() time.Time { return s.Store.Now().Add(s.by) }

func TestTokensAndKeysAreStoredOnlyAsHashes(t *testing.T) {
	r, dir := newRoster(t)
	ann := must(r.Register(t.Context(), "Findable"))
	secrets := []string{
		ann.Token, must(r.NewLink(t.Context(), ann.Player.ID)),
		strings.ReplaceAll(must(r.NewRecoveryKey(t.Context(), ann.Player.ID)), "-", ""),
	}
	var stored []byte
	for _, name := range must(filepath.Glob(filepath.Join(dir, "*"))) {
		stored = append(stored, must(os.ReadFile(name))...)
	}
	if !bytes.Contains(stored, []byte("Findable")) {
		t.Fatal("the store's files do not show even the name")
	}
	for _, secret := range secrets {
		if len(secret)*5 < 128 || bytes.Contains(stored, []byte(secret)) {
			t.Errorf("%s is short, or stored as it is", secret)
		}
	}
}

func TestALinkWorksOnceAndNotAfterTenMinutes(t *testing.T) {
	r, _ := newRoster(t)
	ann := must(r.Register(t.Context(), "Ann"))
	link := must(r.NewLink(t.Context(), ann.Player.ID))
	if _, err := r.Identify(t.Context(), link); !errors.Is(err, ErrUnknown) {
		t.Errorf("a link as a token gives %v", err)
	}
	if _, err := (Roster{Store: laterStore{r.Store, linkLasts + time.Second}}).Redeem(t.Context(), link); !errors.Is(err, errWrongKey) {
		t.Errorf("an old link gives %v", err)
	}
	phone := must(r.Redeem(t.Context(), link))
	for _, token := range []string{ann.Token, phone.Token} {
		if must(r.Identify(t.Context(), token)).ID != ann.Player.ID {
			t.Error("a token is another player's")
		}
	}
	for _, key := range []string{link, ann.Token, ""} {
		if _, err := r.Redeem(t.Context(), key); !errors.Is(err, errWrongKey) {
			t.Errorf("the key %q gives %v", key, err)
		}
	}
}

func TestARecoveryKeyWorksAsPeopleTypeItUntilItIsReplaced(t *testing.T) {
	r, _ := newRoster(t)
	ann := must(r.Register(t.Context(), "Ann"))
	key := must(r.NewRecoveryKey(t.Context(), ann.Player.ID))
	typed := strings.NewReplacer("-", " ", "o", "0", "i", "1").Replace(strings.ToLower(key))
	for range mostDevices {
		if must(r.Redeem(t.Context(), typed)).Player != ann.Player {
			t.Fatal("the key is another player's")
		}
	}
	if _, err := r.Identify(t.Context(), ann.Token); !errors.Is(err, ErrUnknown) {
		t.Errorf("the oldest of %d devices gets %v", mostDevices+1, err)
	}
	must(r.NewRecoveryKey(t.Context(), ann.Player.ID))
	if _, err := r.Redeem(t.Context(), key); !errors.Is(err, errWrongKey) {
		t.Errorf("the replaced key gives %v", err)
	}
}

func TestAPastMatchTellsHowItEndedAndWhoPlayedByTheirPresentNames(t *testing.T) {
	r, _ := newRoster(t)
	ann, ben := must(r.Register(t.Context(), "Ann")).Player, must(r.Register(t.Context(), "Ben")).Player
	outcome := table.Outcome{Code: "TESTTABLE2", Match: engine.NewMatch(engine.Classic()), Ending: protocol.Conceded}
	outcome.Starters = engine.BySeat[table.Person]{{ID: ben.ID}, {ID: "deleted"}, {ID: ann.ID}}
	must(r.Credit(t.Context(), outcome))
	ben = must(r.Rename(t.Context(), ben.ID, "Benedict")).Player()

	past := must(r.History(t.Context(), ann.ID, "")).Matches[0]
	if want := (engine.BySeat[*protocol.Player]{&ben, {ID: "deleted"}, &ann}); past.Ending != protocol.Conceded || !reflect.DeepEqual(past.Players, want) {
		t.Errorf("got %s", must(json.Marshal(past)))
	}
}

func TestAMatchIsCreditedOnceHoweverManyServersTry(t *testing.T) {
	r, _ := newRoster(t)
	ann := must(r.Register(t.Context(), "Ann")).Player
	outcome := amongEquals("classic")
	outcome.Code, outcome.Starters[engine.South].ID, outcome.Starters[engine.East].ID = "TESTTABLE2", ann.ID, "deleted"
	for _, result := range []engine.Result{
		{Bids: engine.BySeat[engine.Bid]{{Tricks: 4}, {Tricks: 4}, {}, {Tricks: 4}}, Tricks: engine.BySeat[int]{6, 4, 0, 3}},
		{Bids: engine.BySeat[engine.Bid]{{Tricks: 4}, {Tricks: 4}, {}, {Tricks: 4}}, Tricks: engine.BySeat[int]{3, 4, 1, 5}},
	} {
		outcome.Sheet = append(outcome.Sheet, protocol.ScoredDeal{Result: result, Lines: outcome.Match.Lines(result)})
	}
	outcome.Match.Winner = engine.NorthSouth

	var servers sync.WaitGroup
	for range 4 {
		servers.Go(func() {
			if change := must(r.Credit(t.Context(), *outcome))[engine.South]; *change != (protocol.RatingChange{Before: 1500, After: 1559}) {
				t.Errorf("got the change %v", *change)
			}
		})
	}
	servers.Wait()
	want := Stats{
		Matches: 1, Wins: 1, Streak: 1, BestStreak: 1, Deals: 2, Contracts: 2, ContractsMade: 1,
		Nils: 2, NilsMade: 1, Bags: 3, RatedMatches: 1, Rating: 1559,
	}
	if got := must(r.Profile(t.Context(), ann.ID)).Stats; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if board := must(r.Leaderboard(t.Context())).Leaders; len(board) != 1 || board[0].Player != ann {
		t.Errorf("got the leaders %v", board)
	}

	outcome.Code, outcome.Match.Winner = "TESTTABLE3", engine.EastWest
	must(r.Credit(t.Context(), *outcome))
	if got := must(r.Profile(t.Context(), ann.ID)).Stats; got.Streak != 0 || got.BestStreak != 1 || got.Rating != 1529 {
		t.Errorf("after a loss got %+v", got)
	}
}

func TestAProfileFromALaterReleaseIsReadButNotRewritten(t *testing.T) {
	r, _ := newRoster(t)
	later := store.Player{ID: "p1", Profile: []byte(`{"v":2,"name":"Ann","badges":["first nil"]}`)}
	if err := r.Store.SavePlayer(t.Context(), later, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Rename(t.Context(), "p1", "Anna"); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("renaming gave %v, want an error that names the newer version", err)
	}
	if name := must(r.Profile(t.Context(), "p1")).Name; name != "Ann" {
		t.Errorf("the name is %q, want Ann", name)
	}
}
