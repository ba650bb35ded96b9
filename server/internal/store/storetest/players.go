package storetest

import (
	"errors"
	"fmt"

	"github.com/spades/spades/server/internal/store"
)

func profile(text any) []byte { return fmt.Appendf(nil, `{"name":"%v"}`, text) }

// save returns p as it is then stored.
func (t *Trial) save(p store.Player, credit *store.Credit) store.Player {
	t.Helper()
	t.Must(t.S.SavePlayer(t.Context(), p, credit))
	p.Version++
	return p
}

func (t *Trial) history(id string) (all []store.Credit) {
	t.Helper()
	for after := ""; ; {
		credits, next, err := t.S.History(t.Context(), id, after, 250)
		t.Must(err)
		all, after = append(all, credits...), next
		if next == "" {
			return all
		}
	}
}

func playerVersions(t *Trial) {
	first := store.Player{ID: "ann", Profile: profile("Ann"), Keys: []string{"old", "kept"}}
	ann := t.save(first, nil)
	t.save(first, nil)
	t.Refused(t.S.SavePlayer(t.Context(), store.Player{ID: "ann", Profile: profile("Rival")}, nil), store.ErrConflict)
	t.Refused(t.S.SavePlayer(t.Context(), store.Player{ID: "ben", Version: 1}, nil), store.ErrConflict)

	ann.Profile, ann.Keys = profile("Анна"), []string{"kept", "new"}
	ann = t.save(ann, nil)
	t.Refused(t.S.SavePlayer(t.Context(), first, nil), store.ErrConflict)
	found, err := t.S.Players(t.Context(), "nobody", "ann")
	t.Must(err)
	t.Same(found, map[string]store.Player{"ann": ann})
	for _, key := range ann.Keys {
		byKey, err := t.S.PlayerByKey(t.Context(), key)
		t.Must(err)
		t.Same(byKey, ann)
	}
	_, err = t.S.PlayerByKey(t.Context(), "old")
	t.Refused(err, store.ErrNotFound)

	t.Must(t.S.DeletePlayer(t.Context(), "ann"))
	t.Must(t.S.DeletePlayer(t.Context(), "ann"))
	_, err = t.S.PlayerByKey(t.Context(), "kept")
	t.Refused(err, store.ErrNotFound)
}

func creditedOnce(t *Trial) {
	ann := t.save(store.Player{ID: "ann", Profile: profile(0)}, nil)
	credit := &store.Credit{Table: "A", At: 5, Data: profile("won")}
	t.Refused(t.S.SavePlayer(t.Context(), store.Player{ID: "ann", Profile: profile(0)}, credit), store.ErrConflict)
	t.Same(t.history("ann"), []store.Credit{})

	ann.Profile = profile(1)
	t.save(ann, credit)
	ann = t.save(ann, credit)
	// This is what a server does after a crash between the credit and the table's note of it.
	ann.Profile = profile(2)
	t.Refused(t.S.SavePlayer(t.Context(), ann, &store.Credit{Table: "A", At: 6}), store.ErrCredited)
	t.Same(t.history("ann"), []store.Credit{*credit})

	t.Must(t.S.DeletePlayer(t.Context(), "ann"))
	t.Same(t.history("ann"), []store.Credit{})
	t.save(store.Player{ID: "ann"}, credit)
}

func historyIsBounded(t *Trial) {
	ann := store.Player{ID: "ann", Profile: profile("Ann")}
	for i := range int64(store.HistoryLimit + 2) {
		ann = t.save(ann, &store.Credit{Table: fmt.Sprint("T", i), At: 10 + i, Data: profile(i)})
	}
	t.save(ann, &store.Credit{Table: "ancient", At: 1})
	history := t.history("ann")
	t.Same(len(history), store.HistoryLimit)
	for i, credit := range history {
		n := int64(store.HistoryLimit + 1 - i)
		t.Same(credit, store.Credit{Table: fmt.Sprint("T", n), At: 10 + n, Data: profile(n)})
	}
}

func leadersInOrder(t *Trial) {
	leaders := func(limit int) (ids []string) {
		found, err := t.S.Leaders(t.Context(), limit)
		t.Must(err)
		for _, p := range found {
			ids = append(ids, fmt.Sprint(p.ID, p.Rank))
		}
		return ids
	}
	ranks := []int{900, 1500, 0, 10000}
	t.Must(errors.Join(together(len(ranks), func(i int) error {
		return t.S.SavePlayer(t.Context(), store.Player{ID: "abcd"[i : i+1], Rank: ranks[i]}, nil)
	})...))
	t.Same(leaders(10), []string{"d10000", "b1500", "a900"})
	t.save(store.Player{ID: "a", Version: 1, Rank: 1600}, nil)
	t.Same(leaders(2), []string{"d10000", "a1600"})
	t.save(store.Player{ID: "b", Version: 1}, nil)
	t.Must(t.S.DeletePlayer(t.Context(), "d"))
	t.Same(leaders(10), []string{"a1600"})
}
