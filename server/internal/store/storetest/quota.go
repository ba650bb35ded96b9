package storetest

import (
	"fmt"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

func quotaHolds(t *Trial) {
	quotas := []store.Quota{{Lists: []string{"sits", "waits"}, Most: 3}}
	enter := func(table string, after store.Head, lists ...string) store.Append {
		a := Move(table, after)
		a.Index = &store.Index{Created: 1, Summary: []byte("{}"), Lists: lists}
		a.Quotas = quotas
		return a
	}
	first := t.Append(enter("FIRST", store.Head{}, "waits"))
	outside := t.Append(enter("OUTSIDE", store.Head{}, "other"))

	full := &store.QuotaError{List: "sits"}
	errs := together(20, func(i int) error {
		return t.S.Append(t.Context(), enter(fmt.Sprint("T", i), store.Head{}, "sits"))
	})
	refusals := slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	t.Same(refusals, slices.Repeat([]error{full}, 18))
	t.Same(t.S.Append(t.Context(), enter("OUTSIDE", outside, "other", "waits")), full)
	t.Same(t.Read("OUTSIDE", store.Head{}).Head, outside)

	// A table that is counted already may move between the lists, and makes room when it leaves them.
	first = t.Append(enter("FIRST", first, "sits"))
	t.Append(enter("FIRST", first))
	t.Append(enter("OUTSIDE", outside, "waits"))
}
