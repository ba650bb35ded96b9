// Package store says what storage promises. Packages bolt and redis keep the
// promise, and storetest proves it.
//
// A store knows no rules: logs, summaries and profiles are opaque bytes to it.
// Whatever a method reports as written is synced to disk, except on the side
// channel. Every read is bounded. An error that is not declared here, nor the
// context's own, is one that nobody expected: log it as itself. After such an error,
// as after ErrUnreachable, a write may or may not have happened.
package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Format is the version of everything stored. A store of a later one is refused at start-up.
const Format = 1

// A Store is safe for concurrent use.
type Store interface {
	Tables
	Players
	SideChannel
	Clock
	Close() error
}

var (
	// ErrNotFound means that there is no such table, player or claim.
	ErrNotFound = errors.New("not found in the store")
	// ErrConflict means that somebody else wrote first. Read again, and decide again.
	ErrConflict = errors.New("the store has changed since it was read")
	// ErrUnreachable means that the store cannot be reached, or cannot write just now, as
	// when its disk is full. A write may or may not have happened. It is wrapped with its cause.
	ErrUnreachable = errors.New("the store is out of reach")
	// ErrDamaged means that something stored cannot be read, and that trying again will
	// not help. It is wrapped with the name of that thing: see Damaged.
	ErrDamaged = errors.New("damaged")
)

// Unreachable returns an error that is both ErrUnreachable and cause, or nil if cause is nil.
func Unreachable(cause error) error {
	if cause == nil || errors.Is(cause, ErrUnreachable) {
		return cause
	}
	return fmt.Errorf("%w: %w", ErrUnreachable, cause)
}

// Damaged returns an error that is both ErrDamaged and cause. what names the thing, as in "table ABCD".
func Damaged(what string, cause error) error {
	return fmt.Errorf("%s is %w: %w", what, ErrDamaged, cause)
}

// Clock is the time that all servers on a store agree on.
type Clock interface {
	// Now returns the store's time, without asking it: the local clock, corrected at each Beat.
	Now() time.Time
	// Beat records that a server is alive and can write, and returns when play last
	// became possible again: the end of the latest gap of more than BeatGap between
	// beats, restart of the store, or spell of failed writes. It is the zero time if there was none.
	Beat(ctx context.Context) (resumed time.Time, err error)
}

const (
	// BeatEvery is how often each server beats.
	BeatEvery = 500 * time.Millisecond
	// BeatGap is the longest silence that does not count as downtime.
	BeatGap = 3 * BeatEvery
)
