// Package playerlog keeps something for each player in a log of its own, whose code is the player's id.
//
// Such things are no part of the profile, since a server of the first
// release rewrites a profile without the keys that it does not know.
package playerlog

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
)

// CheckEvery is how long a log lies unchanged before someone looks whether its player still exists.
// A server of the first release deletes a player and leaves the log.
const CheckEvery = 30 * 24 * time.Hour

// Logs are the players' logs of one kind. A player has none until there is something to keep.
// The state's deadline is when to look whether the player still exists, and the zero fact says that they do.
type Logs[S runner.State[S, F], F any] struct {
	// BeforeErase, if it is set, removes what a log points to elsewhere. Set it before the runner starts.
	BeforeErase func(ctx context.Context, id string, state S) error

	simple  *runner.Simple[S, F]
	players player.Roster
}

var errNoLog = errors.New("nothing is kept for the player")

// New registers a kind of log with a runner that has yet to start.
func New[S runner.State[S, F], F any](r *runner.Runner, kind string, players player.Roster) *Logs[S, F] {
	logs := &Logs[S, F]{players: players}
	logs.simple = runner.NewSimple[S, F](r, kind, errNoLog, logs.lookForPlayer)
	return logs
}

func (l *Logs[S, F]) lookForPlayer(ctx context.Context, id string, _ S) error {
	_, err := l.players.Profile(ctx, id)
	if errors.Is(err, player.ErrMissing) {
		return l.Erase(ctx, id)
	}
	// Whatever else is wrong with the profile, the log waits for the next look.
	_, err = l.simple.Change(ctx, id, func(S, time.Time) (*F, error) { return new(F), nil })
	return err
}

// Read returns a player's state, which is the zero one if nothing is kept.
func (l *Logs[S, F]) Read(ctx context.Context, id string) (S, error) {
	state, err := l.simple.Read(ctx, id)
	if errors.Is(err, errNoLog) {
		err = nil
	}
	return state, err
}

// Change stores the fact that decide returns, or nothing for nil, and returns the state after it. decide may run again.
func (l *Logs[S, F]) Change(ctx context.Context, id string, decide func(S) (*F, error)) (S, error) {
	for {
		state, err := l.simple.Change(ctx, id, func(state S, _ time.Time) (*F, error) { return decide(state) })
		if !errors.Is(err, errNoLog) {
			return state, err
		}
		var empty S
		first, err := decide(empty)
		if err != nil || first == nil {
			return empty, err
		}
		err = l.simple.Create(ctx, id, *first)
		if err == nil {
			return empty.Apply(*first, l.players.Store.Now())
		}
		// After a conflict, another device has just begun the log.
		if !errors.Is(err, store.ErrConflict) {
			return empty, err
		}
	}
}

// Erase removes a player's log. One that cannot be read must not keep its player from being deleted.
func (l *Logs[S, F]) Erase(ctx context.Context, id string) error {
	err := l.eraseElsewhere(ctx, id)
	if err == nil || errors.Is(err, store.ErrDamaged) {
		err = l.simple.Discard(ctx, id)
	}
	if errors.Is(err, errNoLog) {
		return nil
	}
	return err
}

func (l *Logs[S, F]) eraseElsewhere(ctx context.Context, id string) error {
	if l.BeforeErase == nil {
		return nil
	}
	state, err := l.simple.Read(ctx, id)
	if err != nil {
		return err
	}
	return l.BeforeErase(ctx, id, state)
}
