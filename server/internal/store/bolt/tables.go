package bolt

import (
	"bytes"
	"context"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// Append implements store.Tables.
func (s *Store) Append(ctx context.Context, a store.Append) error {
	return s.writer.Do(ctx, request{subject: subject{table: a.Table}, append: a})
}

func (b *writeBatch) append(a *store.Append) error {
	if b.state(a.Table).head != a.After {
		if b.holds(a.Table, a.Head()) {
			return nil
		}
		return store.ErrConflict
	}
	if a.Index != nil {
		old := b.indexOrTraces(a.Table)
		for _, claim := range a.Index.Claims {
			holder := b.holder(claims, claim)
			if holder != "" && !slices.Contains(old.Claims, claim) {
				return &store.ClaimError{Claim: claim, Holder: holder}
			}
		}
		if err := b.checkQuotas(a, &old); err != nil {
			return err
		}
		b.reindex(a.Table, &old, a.Index)
		b.put(indexes, a.Table, encodeIndex(a.Index))
	}
	if a.Replace {
		b.wipe(a.Table)
	}
	b.extend(a.Table, a.Head().Seq, a.Entry, store.Millis(a.Deadline))
	return nil
}

// reindex moves a table from the lists and claims of one index to those of another.
func (b *writeBatch) reindex(table string, from, to *store.Index) {
	moved := from.Created != to.Created
	for i, list := range from.Lists {
		if slices.Index(from.Lists, list) == i && (moved || !slices.Contains(to.Lists, list)) {
			b.remove(listOf(list), store.Place(from.Created, table))
			b.addToCount(listOf(list), -1)
		}
	}
	for i, list := range to.Lists {
		if slices.Index(to.Lists, list) == i && (moved || !slices.Contains(from.Lists, list)) {
			b.put(listOf(list), store.Place(to.Created, table), nil)
			b.addToCount(listOf(list), +1)
		}
	}
	for _, claim := range from.Claims {
		if !slices.Contains(to.Claims, claim) {
			b.release(claims, claim, table)
		}
	}
	for _, claim := range to.Claims {
		if !slices.Contains(from.Claims, claim) {
			b.put(claims, claim, []byte(table))
		}
	}
}

// Read implements store.Tables.
func (s *Store) Read(_ context.Context, table string, after store.Head) (tail store.Tail, err error) {
	err = s.read(func(r *reader) error {
		head := r.state(table).head
		if head.Seq == 0 {
			return store.ErrNotFound
		}
		tail.Head = after
		if head == after {
			return nil
		}
		from := after.Seq + 1
		tail.FromStart = after.Seq == 0 || !r.holds(table, after)
		if tail.FromStart {
			from = 0
		}
		for seq, entry := range r.log(table, from) {
			if len(tail.Entries) == store.ReadLimit {
				tail.More = true
				break
			}
			tail.Entries = append(tail.Entries, store.Entry{ID: entry.ID, Data: bytes.Clone(entry.Data)})
			tail.Head = store.Head{Seq: seq, ID: entry.ID}
		}
		return nil
	})
	return tail, err
}

// Delete implements store.Tables.
func (s *Store) Delete(ctx context.Context, table string, head store.Head) error {
	return s.deleteIf(ctx, table, func(r *reader) bool { return r.state(table).head == head })
}

// Discard implements store.Discarder.
func (s *Store) Discard(ctx context.Context, table string) error {
	return s.deleteIf(ctx, table, func(*reader) bool { return true })
}

func (s *Store) deleteIf(ctx context.Context, table string, asExpected func(*reader) bool) error {
	err := s.writer.Do(ctx, request{subject: subject{table: table}, other: func(b *writeBatch) error {
		if !asExpected(&b.reader) {
			return store.ErrConflict
		}
		old := b.indexOrTraces(table)
		b.reindex(table, &old, &store.Index{})
		b.remove(indexes, table)
		b.wipe(table)
		return nil
	}})
	if err == nil {
		s.deleted(table)
	}
	return err
}

// List implements store.Tables.
func (s *Store) List(_ context.Context, page store.Page) (rows []store.Row, next string, err error) {
	err = s.read(func(r *reader) error {
		var places []string
		places, next = r.page(listOf(page.List), page.After, page.NewestFirst, page.Limit)
		for _, place := range places {
			table := store.NameAt(place)
			var index store.Index
			if r.sound(func() { index = r.index(table) }) {
				rows = append(rows, store.Row{Table: table, Summary: index.Summary})
			}
		}
		return nil
	})
	for i := range rows {
		rows[i].Watchers = s.watchers(rows[i].Table)
	}
	return rows, next, err
}

// Count implements store.Tables.
func (s *Store) Count(_ context.Context, list string) (n int, err error) {
	err = s.read(func(r *reader) error {
		n = int(r.count(listOf(list)))
		return nil
	})
	return n, err
}

// Holder implements store.Tables.
func (s *Store) Holder(_ context.Context, claim string) (table string, err error) {
	err = s.read(func(r *reader) error {
		// A damaged claim is free to be taken again.
		r.sound(func() { table = string(r.get(claims, claim)) })
		if table == "" {
			return store.ErrNotFound
		}
		return nil
	})
	return table, err
}
