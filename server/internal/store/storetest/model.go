package storetest

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
)

var (
	modelLists  = []string{"public", "player/a", "player/ab"}
	modelClaims = []string{"seat/a", "seat/b", "open/classic"}
)

// A model is what a store should hold, in the plainest form.
type model map[string]store.WholeTable

func agreesWithModel(t *Trial) {
	random, m := rand.New(rand.NewPCG(1, 2)), model{}
	for step := range 400 {
		m.step(t, random)
		t.S = t.home.Disturb(t.S, random)
		if step%4 == 0 {
			m.compare(t, random)
		}
	}
}

func (m model) step(t *Trial, random *rand.Rand) {
	n := random.IntN(12)
	code, head := fmt.Sprint("T", n), none
	table, exists := m[code]
	if exists {
		head = table.Head()
	}
	if exists && random.IntN(15) == 0 {
		t.Must(t.S.Delete(t.Context(), code, head))
		delete(m, code)
		return
	}
	a := Move(code, head)
	a.Replace = random.IntN(15) == 0
	if random.IntN(2) == 0 {
		a.Deadline = time.UnixMilli(1 + random.Int64N(1<<41))
	}
	if random.IntN(3) == 0 {
		a = indexed(a, int64(n%4), some(random, modelLists, 2), some(random, modelClaims, 6)...)
		for _, claim := range a.Index.Claims {
			holder := m.holder(claim)
			if holder != "" && holder != code {
				t.Same(t.S.Append(t.Context(), a), &store.ClaimError{Claim: claim})
				return
			}
		}
	}
	t.Append(a)
	if a.Replace || !exists {
		table.First, table.Entries = a.Head().Seq, nil
	}
	m[code] = store.WholeTable{Table: code, First: table.First, Entries: append(table.Entries, a.Entry), Deadline: a.Deadline, Index: cmp.Or(a.Index, table.Index)}
}

func some(random *rand.Rand, names []string, oneIn int) []string {
	return slices.DeleteFunc(slices.Clone(names), func(string) bool { return random.IntN(oneIn) > 0 })
}

func (m model) holder(claim string) string {
	for code, table := range m {
		if table.Index != nil && slices.Contains(table.Index.Claims, claim) {
			return code
		}
	}
	return ""
}

func (m model) compare(t *Trial, random *rand.Rand) {
	codes := slices.Sorted(maps.Keys(m))
	for _, code := range codes {
		table := m[code]
		t.Same(t.Read(code, none), store.Tail{FromStart: true, Entries: table.Entries, Head: table.Head()})
		i := random.IntN(len(table.Entries))
		t.Same(t.Read(code, store.Head{Seq: table.First + i, ID: table.Entries[i].ID}), store.Tail{Entries: table.Entries[i+1:], Head: table.Head()})
	}
	for _, list := range modelLists {
		var rows []store.Row
		for _, code := range codes {
			x := m[code].Index
			if x != nil && slices.Contains(x.Lists, list) {
				rows = append(rows, store.Row{Table: code, Summary: x.Summary})
			}
		}
		slices.SortStableFunc(rows, func(a, b store.Row) int { return cmp.Compare(m[a.Table].Index.Created, m[b.Table].Index.Created) })
		t.Same(t.listed(list, false), rows)
		slices.Reverse(rows)
		t.Same(t.listed(list, true), rows)
		count, err := t.S.Count(t.Context(), list)
		t.Must(err)
		t.Same(count, len(rows))
	}
	for _, claim := range modelClaims {
		holder, _ := t.S.Holder(t.Context(), claim)
		t.Same(holder, m.holder(claim))
	}
	if random.IntN(10) == 0 {
		dumped := t.dump().tables
		t.Same(len(dumped), len(m))
		for _, table := range dumped {
			want := m[table.Table]
			t.Same([]any{table.First, table.Entries, table.Deadline}, []any{want.First, want.Entries, want.Deadline})
			t.Same(table.Index, want.Index)
		}
	}
}
