//go:build unix

package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A regular is a member of a club who plays one short match after another, and keeps their own score.
type regular struct {
	*client.Client
	standing protocol.ClubStanding
	tables   []string
}

// retry sends a request until a server answers it, or refuses it for good.
func retry(ctx context.Context, request func() error) error {
	for {
		err := request()
		refusal, refused := errors.AsType[*protocol.Refusal](err)
		if err == nil || refused && refusal.Code != protocol.Unavailable || ctx.Err() != nil {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// playMatch plays a deal out, or concedes at once, which ends far more matches for the same work.
func (r *regular) playMatch(ctx context.Context, club string, random *rand.Rand) error {
	var code string
	var table *client.Table
	err := retry(ctx, func() (err error) {
		if code == "" {
			code, err = r.Club(club).OpenTable(ctx, protocol.Setup{})
		}
		if err == nil {
			table, err = r.Join(ctx, code, client.Hooks{})
		}
		return err
	})
	if err != nil {
		return err
	}
	defer table.Close()
	_, err = table.Do(ctx, protocol.Command{Type: protocol.Start})
	if err != nil {
		return err
	}
	if random.IntN(12) == 0 {
		_, err = table.Play(ctx, func(v protocol.View) engine.Move { return choose(v, random) })
	} else {
		_, err = table.Do(ctx, protocol.Command{Type: protocol.Concede})
	}
	if err != nil {
		return err
	}
	view, err := table.Wait(ctx, func(v protocol.View) bool { return v.Phase == protocol.Finished })
	r.tables = append(r.tables, code)
	r.standing.Matches++
	r.standing.Points += view.Score.Of(engine.NorthSouth) - view.Score.Of(engine.EastWest)
	if view.Winner == engine.NorthSouth {
		r.standing.Wins++
	}
	return err
}

// More matches end than a club's log has entries between two summaries.
func TestEachOfAClubsMatchesCountsOnceThoughServersAreKilledAsTheyEnd(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		const members, matchesEach, killEvery = 8, 36, 32
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		h := newHome(t)
		servers := []*server{serve(t, h.flags...)}
		if slices.Contains(h.flags, "--redis") {
			servers = append(servers, serve(t, h.flags...))
		}
		code := ""
		var regulars []*regular
		for i := range members {
			r := &regular{Client: &client.Client{URL: servers[i%len(servers)].url(), HTTP: web}}
			regulars = append(regulars, r)
			player, err := r.Register(ctx, fmt.Sprint("Player ", i))
			must(t, err)
			r.standing.Player = player
			if i == 0 {
				settings := setup(t, `{"rules":{"maxDeals":1},"pace":"instant","botLevel":"easy"}`)
				founded, err := r.FoundClub(ctx, protocol.NewClub{Name: "Sundays", Settings: &settings})
				must(t, err)
				code = founded.Code
			}
			_, err = r.Club(code).Join(ctx)
			must(t, err)
		}

		var ended atomic.Int64
		var playing sync.WaitGroup
		defer playing.Wait()
		defer cancel()
		for i, r := range regulars {
			playing.Go(func() {
				random := rand.New(rand.NewPCG(*seed, uint64(i)))
				for range matchesEach {
					if err := r.playMatch(ctx, code, random); err != nil {
						t.Errorf("%s could not play: %v", r.standing.Player.Name, err)
						return
					}
					ended.Add(1)
				}
			})
		}
		for kill := 1; kill*killEvery < members*matchesEach; kill++ {
			await(t, "more matches to end", func() bool { return int(ended.Load()) >= kill*killEvery })
			victim := servers[kill%len(servers)]
			victim.kill()
			victim.start()
		}
		playing.Wait()

		// A table credits its players only after it has noted its report, so no report is still to come.
		for _, r := range regulars {
			await(t, "every match to be credited", func() bool {
				me, err := r.Me(ctx)
				return err == nil && me.Stats.Matches == matchesEach
			})
		}
		for _, s := range servers {
			checkClub(t, s, code, regulars)
		}

		file, moved := filepath.Join(t.TempDir(), "export"), embedded(t)
		for _, args := range [][]string{
			append([]string{"admin", "check"}, h.flags...),
			append([]string{"export", file}, h.flags...),
			append([]string{"import", file}, moved.flags...),
		} {
			if out, err := command(args...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %v\n%s", args, err, out)
			}
		}
		checkClub(t, serve(t, moved.flags...), code, regulars)
	})
}

// checkClub compares a club's standings and past matches with what its members saw.
func checkClub(t *testing.T, s *server, code string, regulars []*regular) {
	t.Helper()
	club := (&client.Client{URL: s.url(), HTTP: web}).Club(code)
	var page protocol.Club
	persist(t, func() (err error) {
		page, err = club.Get(t.Context())
		return err
	})
	rows := map[string]protocol.ClubStanding{}
	for _, row := range page.Standings {
		row.Place = 0
		rows[row.Player.ID] = row
	}
	var played, listed []string
	for _, r := range regulars {
		played = append(played, r.tables...)
		if row := rows[r.standing.Player.ID]; row != r.standing {
			t.Errorf("the standings have %+v, and the player saw %+v", row, r.standing)
		}
	}
	for past := (protocol.ClubMatches{Next: new("")}); past.Next != nil; {
		after := *past.Next
		persist(t, func() (err error) {
			past, err = club.Matches(t.Context(), after)
			return err
		})
		for _, match := range past.Matches {
			listed = append(listed, match.Code)
		}
	}
	slices.Sort(played)
	slices.Sort(listed)
	if page.Matches != len(played) || !slices.Equal(listed, played) {
		t.Errorf("the club counts %d matches and lists %d, of %d", page.Matches, len(listed), len(played))
	}
}
