package redis

import (
	"context"
	"slices"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
)

// Append implements store.Tables.
func (s *Store) Append(ctx context.Context, a store.Append) error {
	return s.writer.Do(ctx, request{append: a})
}

// Read implements store.Tables.
func (s *Store) Read(ctx context.Context, table string, after store.Head) (store.Tail, error) {
	texts, err := s.askDurably(ctx, readScript, table, putHead(nil, after), store.ReadLimit+1)
	switch {
	case err != nil:
		return store.Tail{}, blame("table", table, err)
	case len(texts) == 0:
		return store.Tail{}, store.ErrNotFound
	case len(texts) == 1:
		return store.Tail{Head: after}, nil
	}
	fromStart, stored := texts[0] == "1", texts[1:]
	entries, head, err := decodeEntries(stored[:min(len(stored), store.ReadLimit)])
	if err != nil {
		return store.Tail{}, blame("table", table, err)
	}
	// A log that was replaced begins later than any head that it had before.
	firstSeq := head.Seq - len(entries) + 1
	if fromStart && firstSeq <= after.Seq {
		s.logRollBack("table", table)
	}
	return store.Tail{FromStart: fromStart, Entries: entries, Head: head, More: len(stored) > store.ReadLimit}, nil
}

// askDurably returns only what the replicas have too. Else a move whose WAIT failed could be found in the log, and acknowledged.
func (s *Store) askDurably(ctx context.Context, script *goredis.Script, args ...any) ([]string, error) {
	if s.replicas == 0 {
		return s.ask(ctx, script, args...)
	}
	answer, err := s.write(ctx, script, args...)
	if err != nil {
		return nil, err
	}
	return answer.StringSlice()
}

// Delete implements store.Tables.
func (s *Store) Delete(ctx context.Context, table string, head store.Head) error {
	answer, err := s.write(ctx, deleteScript, table, putHead(nil, head), string(deletedMark)+s.origin)
	if err == nil && answer.Val() == int64(0) {
		return store.ErrConflict
	}
	return blame("table", table, err)
}

// Discard implements store.Discarder.
func (s *Store) Discard(ctx context.Context, table string) error {
	_, err := s.write(ctx, discardScript, table, string(deletedMark)+s.origin)
	return err
}

// Reschedule implements store.Tables.
func (s *Store) Reschedule(ctx context.Context, table string, head store.Head, deadline time.Time) error {
	_, err := s.write(ctx, rescheduleScript, table, putHead(nil, head), store.Millis(deadline))
	return blame("table", table, err)
}

// Overdue implements store.Tables.
func (s *Store) Overdue(ctx context.Context, grace time.Duration, limit int) (due []store.Due, err error) {
	args := []any{grace.Milliseconds(), store.Bounded(limit)}
	for n := 1; store.Backoff(n) > store.Backoff(n-1); n++ {
		args = append(args, store.Backoff(n).Milliseconds())
	}
	texts, err := s.ask(ctx, overdueScript, args...)
	for row := range slices.Chunk(texts, 2) {
		table, deadline := row[0], row[1]
		due = append(due, store.Due{Table: table, Deadline: store.DeadlineAt(parseScore(deadline))})
	}
	return due, err
}

// List implements store.Tables.
func (s *Store) List(ctx context.Context, page store.Page) (rows []store.Row, next string, err error) {
	const width = 3
	limit := store.Bounded(page.Limit)
	texts, err := s.ask(ctx, listScript, page.List, page.After, page.NewestFirst, limit)
	texts, next = cutPage(texts, width, limit)
	for row := range slices.Chunk(texts, width) {
		place, summary := row[0], row[1]
		watchers, _ := strconv.Atoi(row[2])
		if summary != unreadable {
			rows = append(rows, store.Row{Table: store.NameAt(place), Summary: []byte(summary), Watchers: watchers})
		}
	}
	return rows, next, err
}

// Count implements store.Tables.
func (s *Store) Count(ctx context.Context, list string) (int, error) {
	return s.size(ctx, "list:"+list)
}

// Holder implements store.Tables.
func (s *Store) Holder(ctx context.Context, claim string) (string, error) {
	var holders []any
	err := s.roundTrip(ctx, func(ctx context.Context) (err error) {
		// HGET would report no holder with the same error as Sentinel reports no master.
		holders, err = s.client.HMGet(ctx, s.prefix+"claims", claim).Result()
		return err
	})
	if err != nil {
		return "", err
	}
	table, held := holders[0].(string)
	if !held {
		return "", store.ErrNotFound
	}
	return table, nil
}
