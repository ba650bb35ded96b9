package store

import (
	"context"
	"errors"
)

// Players keeps each player's profile, keys, rank and history.
type Players interface {
	// SavePlayer writes p as version p.Version+1, with credit if that is not nil, all or nothing. It fails
	// with ErrCredited if the history has credit's table, and else with ErrConflict unless the
	// stored version is p.Version (0 for a new player). A repeat of a save that happened, with
	// the same Profile, succeeds, unless somebody has written since.
	SavePlayer(ctx context.Context, p Player, credit *Credit) error
	// Players returns those of the ids that exist, by id. If some are damaged, it returns
	// the others together with an ErrDamaged.
	Players(ctx context.Context, ids ...string) (map[string]Player, error)
	// PlayerByKey returns the player who has key.
	PlayerByKey(ctx context.Context, key string) (Player, error)
	// DeletePlayer removes a player, with keys, rank and history. A missing one is no error.
	DeletePlayer(ctx context.Context, id string) error
	// History returns a page of a player's credits, newest first, without damaged ones. See Page.After.
	History(ctx context.Context, id, after string, limit int) (credits []Credit, next string, err error)
	// Leaders returns the players of the highest rank, best first, without damaged ones.
	Leaders(ctx context.Context, limit int) ([]Player, error)
}

// HistoryLimit is how many credits a player keeps. Older ones drop out.
const HistoryLimit = 1000

// ErrCredited means that the player has been credited with that table before.
var ErrCredited = errors.New("the match is already credited")

// A Player is a stored identity.
type Player struct {
	ID      string
	Version int
	// Profile is JSON.
	Profile []byte
	// Keys are the hashes by which the player is found.
	Keys []string
	// Rank places the player among the leaders, if it is above 0.
	Rank int
}

// A Credit is one match in a player's history.
type Credit struct {
	Table string
	// At, in milliseconds since 1970, orders the history.
	At int64
	// Data is JSON.
	Data []byte
}
