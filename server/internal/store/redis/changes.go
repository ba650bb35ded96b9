package redis

import (
	"cmp"
	"context"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
)

// changesKept is about how long the scripts let the stream of changes grow. See prelude.lua.
const changesKept = 500

var _ store.ChangeFeed = (*Store)(nil)

// Changes implements store.ChangeFeed. Its cursor is the id of an entry in the stream.
func (s *Store) Changes(ctx context.Context, cursor string) (store.Changes, error) {
	var newestFirst []goredis.XMessage
	err := s.roundTrip(ctx, func(ctx context.Context) (err error) {
		// The range includes the cursor's own entry, which shows that none after it was trimmed away or rolled back.
		newestFirst, err = s.client.XRevRangeN(ctx, s.prefix+"changes", "+", cmp.Or(cursor, "-"), changesKept).Result()
		return err
	})
	if err != nil {
		return store.Changes{}, err
	}
	if len(newestFirst) == 0 {
		return store.Changes{Missed: cursor != ""}, nil
	}
	changes := store.Changes{Cursor: newestFirst[0].ID}
	oldest := len(newestFirst) - 1
	if newestFirst[oldest].ID != cursor {
		changes.Missed = true
		return changes, nil
	}
	for _, entry := range newestFirst[:oldest] {
		topics, _ := entry.Values["topics"].(string)
		for topic := range strings.FieldsSeq(topics) {
			changes.Topics = append(changes.Topics, store.Topic(topic))
		}
	}
	return changes, nil
}
