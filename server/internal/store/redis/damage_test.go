//go:build full

package redis

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

// An inventory is a sink that notes the names of what it is given.
type inventory struct{ sound, faulty []string }

func (*inventory) Expect(int, int) error { return nil }

func (i *inventory) Table(t store.WholeTable) error {
	i.sound = append(i.sound, t.Table)
	return nil
}

func (i *inventory) Player(p store.WholePlayer) error {
	i.sound = append(i.sound, p.ID)
	return nil
}

func (i *inventory) Fault(f store.Fault) error {
	i.faulty = append(i.faulty, f.What)
	return nil
}

// furnish stores the tables A, B and C, each with three entries, and the players a, b and c. It returns the heads.
func furnish(here *storetest.Trial) map[string]store.Head {
	heads := map[string]store.Head{}
	for _, code := range []string{"A", "B", "C"} {
		for range 3 {
			a := storetest.Move(code, heads[code])
			a.Deadline = time.UnixMilli(1)
			a.Index = &store.Index{Lists: []string{"public"}, Claims: []string{"of " + code}, Summary: []byte(code)}
			heads[code] = here.Append(a)
		}
		player := store.Player{ID: strings.ToLower(code), Profile: []byte("{}"), Keys: []string{"key " + code}, Rank: 1}
		here.Must(here.S.SavePlayer(here.Context(), player, &store.Credit{Table: code, Data: []byte("{}")}))
	}
	return heads
}

func TestDamageInRedisIsNamedAndConfined(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "no")
	for i, c := range []struct {
		command string
		// fault is what a dump reports, lost what it leaves out, and unreadable what a read refuses.
		fault, lost, unreadable string
	}{
		{"LSET log:B 1 garbage", "table B", "B", "B"},
		{"LSET log:B -1 garbage", "table B", "B", "B"},
		{"LSET log:B -1 00000009000000000000000f{}", "table B", "B", "B"},
		{"SET log:B garbage", "table B", "B", "B"},
		{"DEL log:B", "table B", "B", ""},
		{"HSET indexes B garbage", "table B", "", ""},
		{"HSET indexes B 7", "table B", "", ""},
		{"HSET here:B server garbage", "", "", ""},
		{"SET here:B garbage", "", "", ""},
		{"HSET swept B garbage", "", "", ""},
		{"HSET player:b keys garbage", "player b", "b", "b"},
		{"HSET player:b version garbage", "player b", "b", "b"},
		{"HDEL player:b profile", "player b", "b", "b"},
		{"SET player:b garbage", "player b", "b", "b"},
		{"DEL player:b", "player b", "b", ""},
		{"SET credits:b garbage", "player b", "", ""},
	} {
		t.Run(c.command, func(t *testing.T) {
			ctx, prefix := t.Context(), fmt.Sprint("case", i, ":")
			here := join(t, Options{URL: server.URL(), Prefix: prefix})
			heads := furnish(here)
			var command []any
			for word := range strings.FieldsSeq(c.command) {
				command = append(command, word)
			}
			command[1] = fmt.Sprint(prefix, command[1])
			server.Do(command...)

			var found inventory
			here.Must(here.S.(*Store).Dump(ctx, &found))
			here.Same(strings.Join(found.faulty, ","), c.fault)
			here.Same(strings.Join(found.sound, ""), strings.Replace("ABCabc", c.lost, "", 1))

			_, err := here.S.Read(ctx, "B", none)
			here.Same(errors.Is(err, store.ErrDamaged) && strings.Contains(err.Error(), "table B"), c.unreadable == "B")
			players, err := here.S.Players(ctx, "a", "b", "c")
			here.Same(errors.Is(err, store.ErrDamaged) && strings.Contains(err.Error(), "player b"), c.unreadable == "b")
			here.Same(players["a"].ID+players["c"].ID, "ac")
			_, err = here.S.PlayerByKey(ctx, "key B")
			here.Same(errors.Is(err, store.ErrDamaged), c.unreadable == "b")

			leaders, err := here.S.Leaders(ctx, 10)
			here.Must(err)
			here.Same(len(leaders), len(players))
			rows, _, err := here.S.List(ctx, store.Page{List: "public", Limit: 10})
			here.Must(err)
			here.Same(len(rows), 3)
			due, err := here.S.Overdue(ctx, 0, 10)
			here.Must(err)
			here.Same(len(due), 3)
			_, err = here.S.Elsewhere(ctx, "B")
			here.Must(err)
			_, _, err = here.S.History(ctx, "b", "", 10)
			here.Must(err)

			var group []*write
			for _, code := range []string{"A", "B", "C"} {
				group = append(group, &write{Request: request{append: storetest.Move(code, heads[code])}})
			}
			here.S.(*Store).commit(slices.Clone(group))
			here.Must(errors.Join(group[0].Err, group[2].Err))
			here.Same(errors.Is(group[1].Err, store.ErrUnreachable), false)

			here.Must(here.S.Discard(ctx, "B"))
			here.Must(here.S.DeletePlayer(ctx, "b"))
			_, err = here.S.Holder(ctx, "of B")
			here.Refused(err, store.ErrNotFound)
			rows, _, err = here.S.List(ctx, store.Page{List: "public", Limit: 10})
			here.Must(err)
			here.Same(len(rows), 2)
			found = inventory{}
			here.Must(here.S.(*Store).Dump(ctx, &found))
			here.Same(found, inventory{sound: []string{"A", "C", "a", "c"}})
		})
	}
}

func TestARefusalThatNobodyExpectedIsNotCalledAnOutage(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	here := join(t, Options{URL: server.URL()})
	server.Do("ACL", "SETUSER", "default", "-rpush", "-zcard")
	_, countErr := here.S.Count(t.Context(), "public")
	for _, err := range []error{countErr, here.S.Append(t.Context(), storetest.Move("A", none))} {
		if err == nil || errors.Is(err, store.ErrUnreachable) || errors.Is(err, store.ErrDamaged) {
			t.Errorf("got %v", err)
		}
	}
}
