package bolt

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// SavePlayer implements store.Players.
func (s *Store) SavePlayer(ctx context.Context, p store.Player, credit *store.Credit) error {
	return s.writer.Do(ctx, request{subject: subject{player: p.ID}, other: func(b *writeBatch) error {
		old := b.player(p.ID)
		inHistory := credit != nil && b.has(creditedOf(p.ID), credit.Table)
		switch {
		case old.Version == p.Version+1 && bytes.Equal(old.Profile, p.Profile) && (credit == nil || inHistory):
			return nil
		case inHistory:
			return store.ErrCredited
		case old.Version != p.Version:
			return store.ErrConflict
		}
		saved := p
		saved.Version++
		b.unlist(old)
		b.putPlayer(saved)
		if credit != nil {
			b.credit(p.ID, *credit)
		}
		return nil
	}})
}

func (b *writeBatch) putPlayer(p store.Player) {
	b.put(players, p.ID, encodePlayer(p))
	for _, key := range p.Keys {
		b.put(keys, key, []byte(p.ID))
	}
	if p.Rank > 0 {
		b.put(ranks, store.Place(int64(p.Rank), p.ID), nil)
	}
}

// unlist removes a player's keys and rank.
func (b *writeBatch) unlist(p store.Player) {
	for _, key := range p.Keys {
		b.release(keys, key, p.ID)
	}
	if p.Rank > 0 {
		b.remove(ranks, store.Place(int64(p.Rank), p.ID))
	}
}

func (b *writeBatch) credit(id string, c store.Credit) {
	place := store.Place(c.At, c.Table)
	b.put(historyOf(id), place, encodeCredit(c))
	b.put(creditedOf(id), c.Table, nil)
	if b.addToCount(historyOf(id), +1) > store.HistoryLimit {
		oldest, _ := b.page(historyOf(id), "", false, 1)
		b.uncredit(id, slices.Min(append(oldest, place)))
		b.addToCount(historyOf(id), -1)
	}
}

func (b *writeBatch) uncredit(id, place string) {
	b.remove(historyOf(id), place)
	b.remove(creditedOf(id), store.NameAt(place))
}

// DeletePlayer implements store.Players.
func (s *Store) DeletePlayer(ctx context.Context, id string) error {
	return s.writer.Do(ctx, request{subject: subject{player: id}, other: func(b *writeBatch) error {
		b.unlist(b.player(id))
		b.remove(players, id)
		for place := range b.scan(historyOf(id), "", false) {
			b.uncredit(id, place)
		}
		b.remove(counts, string(historyOf(id)))
		return nil
	}})
}

// Players implements store.Players.
func (s *Store) Players(_ context.Context, ids ...string) (map[string]store.Player, error) {
	found := make(map[string]store.Player, len(ids))
	return found, s.read(func(r *reader) (firstErr error) {
		for _, id := range ids {
			p := r.player(id)
			if r.err == nil && p.Version > 0 {
				found[id] = p
			}
			firstErr = cmp.Or(firstErr, r.err)
			r.err = nil
		}
		return firstErr
	})
}

// PlayerByKey implements store.Players.
func (s *Store) PlayerByKey(_ context.Context, key string) (p store.Player, err error) {
	err = s.read(func(r *reader) error {
		id := r.get(keys, key)
		if id == nil {
			return store.ErrNotFound
		}
		p = r.player(string(id))
		return nil
	})
	return p, err
}

// History implements store.Players.
func (s *Store) History(_ context.Context, id, after string, limit int) (credits []store.Credit, next string, err error) {
	err = s.read(func(r *reader) error {
		var places []string
		places, next = r.page(historyOf(id), after, true, limit)
		for _, place := range places {
			var credit store.Credit
			if r.sound(func() { credit = r.creditAt(id, place) }) {
				credits = append(credits, credit)
			}
		}
		return nil
	})
	return credits, next, err
}

func (r *reader) creditAt(id, place string) store.Credit {
	return decodeItem(r, historyOf(id), place, func(d *decoder) store.Credit { return d.credit(store.NameAt(place)) })
}

// Leaders implements store.Players.
func (s *Store) Leaders(_ context.Context, limit int) (leaders []store.Player, err error) {
	err = s.read(func(r *reader) error {
		places, _ := r.page(ranks, "", true, limit)
		for _, place := range places {
			var p store.Player
			if r.sound(func() { p = r.player(store.NameAt(place)) }) {
				leaders = append(leaders, p)
			}
		}
		return nil
	})
	return leaders, err
}
