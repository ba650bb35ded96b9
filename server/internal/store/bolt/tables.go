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

func (d *draft) append(a *store.Append) error {
	if d.standing(a.Table).head != a.After {
		if d.holds(a.Table, a.Head()) {
			return nil
		}
		return store.ErrConflict
	}
	if a.Index != nil {
		old := d.index(a.Table)
		for _, claim := range a.Index.Claims {
			if holder := d.shared(claims, claim); holder != nil && !slices.Contains(old.Claims, claim) {
				return &store.ClaimError{Claim: claim, Holder: string(holder)}
			}
		}
		if err := d.checkQuotas(a, &old); err != nil {
			return err
		}
		d.reindex(a.Table, &old, a.Index)
		d.put(indexes, a.Table, encodeIndex(a.Index))
	}
	if a.Replace {
		d.wipe(a.Table)
	}
	d.extend(a.Table, a.Head().Seq, a.Entry, store.Millis(a.Deadline))
	return nil
}

func (d *draft) extend(table string, seq int, entry store.Entry, deadline int64) {
	d.group = putText(putNumber(d.group, changeAppend), table)
	d.group = putNumber(putEntry(putNumber(d.group, seq), entry), deadline)
}

func (d *draft) wipe(table string) { d.group = putText(putNumber(d.group, changeWipe), table) }

// reindex moves a table from the lists and claims of one index to those of another.
func (d *draft) reindex(table string, from, to *store.Index) {
	moved := from.Created != to.Created
	for i, list := range from.Lists {
		if slices.Index(from.Lists, list) == i && (moved || !slices.Contains(to.Lists, list)) {
			d.remove(listOf(list), store.Place(from.Created, table))
			d.count(listOf(list), -1)
		}
	}
	for i, list := range to.Lists {
		if slices.Index(to.Lists, list) == i && (moved || !slices.Contains(from.Lists, list)) {
			d.put(listOf(list), store.Place(to.Created, table), nil)
			d.count(listOf(list), +1)
		}
	}
	for _, claim := range from.Claims {
		if !slices.Contains(to.Claims, claim) {
			d.release(claims, claim, table)
		}
	}
	for _, claim := range to.Claims {
		if !slices.Contains(from.Claims, claim) {
			d.put(claims, claim, []byte(table))
		}
	}
}

// Read implements store.Tables.
func (s *Store) Read(_ context.Context, table string, after store.Head) (tail store.Tail, err error) {
	err = s.read(func(v *view) error {
		head := v.standing(table).head
		if head.Seq == 0 {
			return store.ErrNotFound
		}
		if tail.Head = after; head == after {
			return nil
		}
		from := after.Seq + 1
		if tail.FromStart = after.Seq == 0 || !v.holds(table, after); tail.FromStart {
			from = 0
		}
		for seq, entry := range v.log(table, from) {
			if tail.More = len(tail.Entries) == store.ReadLimit; tail.More {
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
	err := s.writer.Do(ctx, request{subject: subject{table: table}, other: func(d *draft) error {
		if d.standing(table).head != head {
			return store.ErrConflict
		}
		old := d.index(table)
		d.reindex(table, &old, &store.Index{})
		d.remove(indexes, table)
		d.wipe(table)
		return nil
	}})
	if err == nil {
		s.deleted(table)
	}
	return err
}

// List implements store.Tables.
func (s *Store) List(_ context.Context, page store.Page) (rows []store.Row, next string, err error) {
	err = s.read(func(v *view) error {
		var places []string
		places, next = v.page(listOf(page.List), page.After, page.NewestFirst, page.Limit)
		for _, place := range places {
			table := store.NameAt(place)
			rows = append(rows, store.Row{Table: table, Summary: v.index(table).Summary})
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
	err = s.read(func(v *view) error {
		n = int(decode(v, v.get(counts, string(listOf(list))), (*fields).number))
		return nil
	})
	return n, err
}

// Holder implements store.Tables.
func (s *Store) Holder(_ context.Context, claim string) (table string, err error) {
	err = s.read(func(v *view) error {
		if table = string(v.get(claims, claim)); table == "" {
			return store.ErrNotFound
		}
		return nil
	})
	return table, err
}
