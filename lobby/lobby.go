// Package lobby brings strangers together at tables of quick match.
//
// It keeps no queue of its own: a waiting player simply sits at a waiting
// table. So any number of lobbies can share the same tables, and one that dies
// loses nobody.
package lobby

import (
	"context"
	"errors"
	"sync"
)

// Tables is what the lobby needs of tables. Players and tables are named by id and code.
type Tables interface {
	// Seat returns the waiting quick match where a player sits, and its preset, or "" for both.
	Seat(ctx context.Context, player string) (code, preset string, err error)
	// Waiting returns quick matches that have people and free seats, the longest waiting first.
	Waiting(ctx context.Context, preset string) (codes []string, err error)
	// Join seats one player, or two as partners. It fails with ErrTaken if there is
	// no room, or if one of them waits at another quick match.
	Join(ctx context.Context, code string, party ...string) error
	// Open makes a table for a player. It fails with ErrTaken while another newly
	// opened table of the preset has room, or if the player waits at another.
	Open(ctx context.Context, preset, player string) (code string, err error)
	// Leave frees a player's seat, unless the match has started.
	Leave(ctx context.Context, code, player string) error
}

// ErrTaken means that somebody else was quicker.
var ErrTaken = errors.New("somebody else was quicker")

// A Lobby is safe for concurrent use.
type Lobby struct {
	tables Tables
	// locks has a channel for each preset, which lets one player at a time look for
	// a seat. It only spares this lobby's players from racing each other.
	locks sync.Map
}

// New returns a lobby for the tables.
func New(tables Tables) *Lobby { return &Lobby{tables: tables} }

// Match seats a player with whoever has waited longest, or else at a new table, and
// returns its code. A player who already waits for this preset keeps their seat;
// any other may be refused by admit. It tries until ctx ends. The preset must be one of a fixed few.
func (l *Lobby) Match(ctx context.Context, preset, player string, admit func() error) (string, error) {
	if code, waitsFor, err := l.tables.Seat(ctx, player); err == nil && waitsFor == preset {
		return code, nil
	}
	if err := admit(); err != nil {
		return "", err
	}
	stored, _ := l.locks.LoadOrStore(preset, make(chan struct{}, 1))
	lock := stored.(chan struct{})
	select {
	case lock <- struct{}{}:
		defer func() { <-lock }()
	case <-ctx.Done():
	}
	for ctx.Err() == nil {
		if code, err := l.seat(ctx, preset, player); !errors.Is(err, ErrTaken) {
			return code, err
		}
	}
	return "", ctx.Err()
}

func (l *Lobby) seat(ctx context.Context, preset, player string) (string, error) {
	code, waitsFor, err := l.tables.Seat(ctx, player)
	if err != nil || waitsFor == preset {
		return code, err
	}
	if code != "" {
		if err := l.tables.Leave(ctx, code, player); err != nil {
			return "", err
		}
	}
	if code, err := l.Place(ctx, preset, player); code != "" || err != nil {
		return code, err
	}
	return l.tables.Open(ctx, preset, player)
}

// Place seats one player, or two as partners, with people who are waiting
// already. It returns "" if no table has room for them.
func (l *Lobby) Place(ctx context.Context, preset string, party ...string) (string, error) {
	waiting, err := l.tables.Waiting(ctx, preset)
	if err != nil {
		return "", err
	}
	// An earlier try may have seated them, at a table that is now full.
	if code, waitsFor, err := l.tables.Seat(ctx, party[0]); err == nil && waitsFor == preset {
		waiting = []string{code}
	}
	for _, code := range waiting {
		err := l.tables.Join(ctx, code, party...)
		if err == nil {
			return code, nil
		}
		if !errors.Is(err, ErrTaken) {
			return "", err
		}
	}
	return "", nil
}
