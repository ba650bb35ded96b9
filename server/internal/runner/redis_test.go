//go:build full

package runner

import (
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redis"
	"github.com/spades/spades/server/internal/store/redistest"
)

func init() {
	stores["redis"] = func(t *testing.T) func() store.Store {
		url := redistest.Start(t, "--appendonly", "no").URL()
		return func() store.Store {
			kept := must(redis.Open(t.Context(), redis.Options{URL: url}))
			t.Cleanup(func() { check(t, kept.Close()) })
			return kept
		}
	}
}
