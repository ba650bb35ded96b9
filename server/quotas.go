package server

import (
	"context"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var errTooManyTables = protocol.Refuse(protocol.RateLimited, protocol.TooManyTables,
	"a player may have %d unfinished tables: finish one, or throw it away", tablesAPlayer)

// A quotaStore holds every player to tablesAPlayer. The append itself checks that,
// so it holds for every way to a seat, and however many servers race. Only an event seats someone past it.
type quotaStore struct{ store.Store }

func (s quotaStore) Append(ctx context.Context, a store.Append) error {
	if a.Index != nil && !table.Uncapped(a.Index.Claims) {
		for _, list := range a.Index.Lists {
			together := table.CountedWith(list)
			if together != nil {
				a.Quotas = append(a.Quotas, store.Quota{Lists: together, Most: tablesAPlayer})
			}
		}
	}
	return s.Store.Append(ctx, a)
}
