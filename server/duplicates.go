package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"strings"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// duplicates are the logs of all duplicates, and the parent of their tables.
type duplicates struct {
	logs    *runner.Simple[duplicate.Duplicate, duplicate.Fact]
	tries   *playerlog.Logs[duplicate.Tries, duplicate.TriesFact]
	store   store.Store
	rooms   *room.Registry
	players player.Roster
	// keep is how long a new duplicate is to outlast its last result.
	keep time.Duration
	// zone is where the days of the daily deals begin and end.
	zone *time.Location
}

var errNoDuplicate = protocol.Refuse(protocol.NotFound, "", "there is no duplicate with that code")

func newDuplicates(b *backend, config backendConfig) *duplicates {
	all := &duplicates{store: b.store, rooms: b.rooms, players: b.players, keep: config.policy.KeepFinished, zone: cmp.Or(config.zone, time.UTC)}
	all.logs = runner.NewSimple[duplicate.Duplicate, duplicate.Fact](b.runner, duplicate.Kind, errNoDuplicate, all.meetDeadline)
	all.tries = playerlog.New[duplicate.Tries, duplicate.TriesFact](b.runner, duplicate.TriesKind, b.players)
	all.tries.BeforeErase = all.removeResults
	b.parents[table.OfDuplicate] = all
	return all
}

func (all *duplicates) read(ctx context.Context, code string) (duplicate.Duplicate, error) {
	d, _, err := all.logs.Read(ctx, code)
	return d, err
}

// freshOpening returns newly shuffled deals, from 1 to duplicate.MostDeals of them.
func freshOpening(rules engine.Rules, deals int) duplicate.Opening {
	var secret shuffle.Hash
	_, _ = rand.Read(secret[:])
	return duplicate.Opening{
		Rules: table.ForSharedCards(rules, deals), Cards: table.ShuffleShared(secret, rules.Deck, deals, newBotSeed()),
		Seat: engine.South, Bots: bot.Normal,
	}
}

func newBotSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:])
	return binary.BigEndian.Uint64(seed[:])
}

// create stores a duplicate, and returns its code. If there is one already for its day or its source, it returns that one's.
func (all *duplicates) create(ctx context.Context, opening duplicate.Opening) (string, error) {
	opening.Keep = all.keep.Milliseconds()
	for {
		code := room.NewCode()
		err := all.logs.Create(ctx, code, duplicate.Fact{Opened: &opening})
		if taken, ok := errors.AsType[*store.ClaimError](err); ok {
			return codeOfDuplicate(taken.Holder), nil
		}
		if !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

func codeOfDuplicate(key string) string { return strings.TrimPrefix(key, duplicate.Kind+"/") }

// holder returns the key of the log that holds a claim, or "".
func (all *duplicates) holder(ctx context.Context, claim string) (string, error) {
	key, err := all.store.Holder(ctx, claim)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return key, err
}

// tableOf returns the table of a player's try, or "" if they have not begun it.
func (all *duplicates) tableOf(ctx context.Context, code string, d duplicate.Duplicate, id string) (string, error) {
	if id == "" {
		return "", nil
	}
	if result := d.ResultOf(id); result != nil {
		return result.Table, nil
	}
	return all.holder(ctx, duplicate.TryOf(code, id).Claim())
}

// openTable returns the table in an assignment's slot, which it opens if there is none.
func (all *duplicates) openTable(ctx context.Context, assignment table.Assignment) (string, error) {
	code, err := all.rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenAssigned(assignment, secret)
	})
	if taken, ok := errors.AsType[*store.ClaimError](err); ok {
		return taken.Holder, nil
	}
	return code, err
}

// askForMarks sets the bots playing, unless somebody has done so.
func (all *duplicates) askForMarks(ctx context.Context, code string, known duplicate.Duplicate) error {
	if known.Asked() {
		return nil
	}
	_, err := all.logs.Change(ctx, code, func(d duplicate.Duplicate, _ time.Time) (*duplicate.Fact, error) {
		if d.Asked() {
			return nil, nil
		}
		return &duplicate.Fact{Asked: true}, nil
	})
	return err
}

func (all *duplicates) meetDeadline(ctx context.Context, code string, d duplicate.Duplicate) error {
	if d.MarksDue().IsZero() {
		return all.logs.Delete(ctx, code, func(latest duplicate.Duplicate) bool { return latest.Deadline().Equal(d.Deadline()) })
	}
	for _, level := range duplicate.Levels {
		if d.MarkOf(level) != nil {
			continue
		}
		if _, err := all.openTable(ctx, d.BotAssignment(code, level)); err != nil {
			return err
		}
	}
	_, err := all.logs.Change(ctx, code, func(duplicate.Duplicate, time.Time) (*duplicate.Fact, error) {
		return &duplicate.Fact{Marking: true}, nil
	})
	return err
}

// Report implements parent.
func (all *duplicates) Report(ctx context.Context, outcome table.Outcome) error {
	err := all.addResult(ctx, outcome.Parent.Code, outcome)
	if errors.Is(err, errNoDuplicate) {
		return nil
	}
	return err
}

// addResult has no second effect when it is repeated.
func (all *duplicates) addResult(ctx context.Context, code string, outcome table.Outcome) error {
	d, err := all.read(ctx, code)
	if err != nil {
		return err
	}
	result := d.ResultAt(outcome)
	if result == nil || d.Has(result) {
		return nil
	}
	if result.Player != "" {
		gone, err := all.isGone(ctx, result.Player)
		if err != nil || gone {
			return err
		}
		// The player's own log comes first, so that there is no result which deleting the player would miss.
		if err := all.noteTry(ctx, result.Player, d.TryFor(code, result, outcome.Ended)); err != nil {
			return err
		}
	}
	_, err = all.logs.Change(ctx, code, func(d duplicate.Duplicate, _ time.Time) (*duplicate.Fact, error) {
		if d.Has(result) {
			return nil, nil
		}
		return &duplicate.Fact{Result: result}, nil
	})
	return err
}

// MayRead implements parent. The cards of a duplicate that has expired can no longer be begun.
func (all *duplicates) MayRead(ctx context.Context, of table.Parent, id string) error {
	d, err := all.read(ctx, of.Code)
	switch {
	case errors.Is(err, errNoDuplicate):
		return nil
	case err != nil:
		return err
	case d.OpenTo(id, all.store.Now()):
		return nil
	default:
		return table.ErrSealed
	}
}
