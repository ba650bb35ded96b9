package redis

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

type storedPresence struct {
	Players  []string `json:"players"`
	Watchers int      `json:"watchers"`
}

// Subscribe implements store.SideChannel.
func (s *Store) Subscribe(ctx context.Context, table string, hear func(store.Notice)) (func(), error) {
	return s.listener.subscribe(ctx, table, hear)
}

// Announce implements store.SideChannel.
func (s *Store) Announce(ctx context.Context, table string, here store.Presence) error {
	var presence []byte
	if len(here.Players) > 0 || here.Watchers > 0 {
		presence = toJSON(storedPresence{slices.Sorted(slices.Values(here.Players)), here.Watchers})
	}
	_, err := s.write(ctx, announceScript, table, s.origin, presence, store.PresenceTTL.Milliseconds())
	return err
}

// Elsewhere implements store.SideChannel. It names each player once, in order.
func (s *Store) Elsewhere(ctx context.Context, table string) (sum store.Presence, err error) {
	texts, err := s.ask(ctx, elsewhereScript, table, s.origin)
	for _, text := range texts {
		var there storedPresence
		if json.Unmarshal([]byte(text), &there) != nil {
			continue // it expires by itself
		}
		sum.Players = append(sum.Players, there.Players...)
		sum.Watchers += there.Watchers
	}
	slices.Sort(sum.Players)
	sum.Players = slices.Compact(sum.Players)
	return sum, err
}

// Tell implements store.SideChannel.
func (s *Store) Tell(ctx context.Context, table string, data []byte, keep bool) error {
	limit := 0
	if keep {
		limit = store.RecentLimit
	}
	_, err := s.write(ctx, tellScript, table, string(toldMark)+s.origin, data, limit, store.RecentTTL.Milliseconds())
	return err
}

// Recent implements store.SideChannel.
func (s *Store) Recent(ctx context.Context, table string) (kept [][]byte, err error) {
	var texts []string
	err = s.roundTrip(ctx, func(ctx context.Context) (err error) {
		texts, err = s.client.LRange(ctx, s.prefix+"told:"+table, -store.RecentLimit, -1).Result()
		return err
	})
	for _, text := range texts {
		kept = append(kept, []byte(text))
	}
	return kept, blame("table", table, err)
}
