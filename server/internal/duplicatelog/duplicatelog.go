// Package duplicatelog keeps duplicates in the store, with each player's tries. It makes the daily deals, sets the bots
// playing, and is the parent of their tables and the players'.
package duplicatelog

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Config is what the Logs are built from.
type Config struct {
	Runner  *runner.Runner
	Players player.Roster
	Rooms   *room.Registry
	// Keep is how long a new duplicate is to outlast its last result.
	Keep time.Duration
	// Zone is where the days of the daily deals begin and end, or nil for UTC.
	Zone *time.Location
}

// Logs are the logs of all duplicates, and of each player's tries.
type Logs struct {
	config Config
	logs   *runner.Simple[duplicate.Duplicate, duplicate.Fact]
	tries  *playerlog.Logs[duplicate.Tries, duplicate.TriesFact]
	store  store.Store
}

// ErrNoDuplicate is the answer to a code that names none.
var ErrNoDuplicate = protocol.Refuse(protocol.NotFound, "", "there is no duplicate with that code")

// New registers the logs with a runner that has yet to start.
func New(config Config) *Logs {
	config.Zone = cmp.Or(config.Zone, time.UTC)
	all := &Logs{config: config, store: config.Players.Store}
	all.logs = runner.NewSimple[duplicate.Duplicate, duplicate.Fact](config.Runner, duplicate.Kind, ErrNoDuplicate, all.meetDeadline)
	all.tries = playerlog.New[duplicate.Tries, duplicate.TriesFact](config.Runner, duplicate.TriesKind, config.Players)
	all.tries.BeforeErase = func(ctx context.Context, id string, tries duplicate.Tries) error {
		return all.removeResults(ctx, id, tries.Finished)
	}
	return all
}

// Read returns a duplicate as it is now.
func (all *Logs) Read(ctx context.Context, code string) (duplicate.Duplicate, error) {
	return all.logs.Read(ctx, code)
}

// FreshOpening returns newly shuffled deals, from 1 to duplicate.MostDeals of them.
func FreshOpening(rules engine.Rules, deals int) duplicate.Opening {
	var secret shuffle.Hash
	_, _ = rand.Read(secret[:])
	return duplicate.Opening{
		Rules: rulebook.Stored{Rules: table.ForSharedCards(rules, deals)},
		Cards: table.ShuffleShared(secret, rules.Deck, deals, NewBotSeed()),
		Seat:  engine.South, Bots: bot.Normal,
	}
}

// NewBotSeed returns the random bits from which the bots of all a duplicate's tables think.
func NewBotSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:])
	return binary.BigEndian.Uint64(seed[:])
}

// Create stores a duplicate, and returns its code. If there is one already for its day or its source, it returns that one's.
func (all *Logs) Create(ctx context.Context, opening duplicate.Opening) (string, error) {
	opening.Keep = all.config.Keep.Milliseconds()
	for {
		code := room.NewCode()
		err := all.logs.Create(ctx, code, duplicate.Fact{Opened: &opening})
		if taken, ok := errors.AsType[*store.ClaimError](err); ok {
			return all.logs.CodeOf(taken.Holder), nil
		}
		if !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

// holder returns the key of the log that holds a claim, or "".
func (all *Logs) holder(ctx context.Context, claim string) (string, error) {
	key, err := all.store.Holder(ctx, claim)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return key, err
}

// TableOf returns the table of a player's try, or "" if they have not begun it.
func (all *Logs) TableOf(ctx context.Context, code string, d duplicate.Duplicate, id string) (string, error) {
	if id == "" {
		return "", nil
	}
	if result := d.ResultOf(id); result != nil {
		return result.Table, nil
	}
	return all.holder(ctx, duplicate.TryOf(code, id).Claim())
}

// AskForMarks sets the bots playing, unless somebody has done so.
func (all *Logs) AskForMarks(ctx context.Context, code string, known duplicate.Duplicate) error {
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

func (all *Logs) meetDeadline(ctx context.Context, code string, d duplicate.Duplicate) error {
	if d.MarksDue().IsZero() {
		return all.logs.Delete(ctx, code, func(latest duplicate.Duplicate) bool { return latest.Deadline().Equal(d.Deadline()) })
	}
	for _, level := range duplicate.Levels {
		if d.MarkOf(level) != nil {
			continue
		}
		if _, err := all.config.Rooms.OpenAssigned(ctx, d.BotAssignment(code, level)); err != nil {
			return err
		}
	}
	_, err := all.logs.Change(ctx, code, func(duplicate.Duplicate, time.Time) (*duplicate.Fact, error) {
		return &duplicate.Fact{Marking: true}, nil
	})
	return err
}

// Report stores the result of a try, once however often it is called.
func (all *Logs) Report(ctx context.Context, outcome table.Outcome) error {
	err := all.AddResult(ctx, outcome.Parent.Code, outcome)
	if errors.Is(err, ErrNoDuplicate) {
		return nil
	}
	return err
}

// AddResult stores the result at one of a duplicate's tables, or at its source. It has no second effect when it is repeated.
func (all *Logs) AddResult(ctx context.Context, code string, outcome table.Outcome) error {
	d, err := all.Read(ctx, code)
	if err != nil {
		return err
	}
	result := d.ResultAt(outcome)
	if result == nil || d.Has(result) {
		return nil
	}
	if result.Player != "" {
		gone, err := all.config.Players.Deleted(ctx, result.Player)
		if err != nil || gone {
			return err
		}
		// The player's own log comes first, so that there is no result which deleting the player would miss.
		if err := all.noteResult(ctx, code, d, result, outcome.Ended); err != nil {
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

// MayRead follows [duplicate.Duplicate.OpenTo]. The cards of a duplicate that has expired can no longer be begun.
func (all *Logs) MayRead(ctx context.Context, of table.Parent, id string) error {
	d, err := all.Read(ctx, of.Code)
	switch {
	case errors.Is(err, ErrNoDuplicate):
		return nil
	case err != nil:
		return err
	case d.OpenTo(id, all.store.Now()):
		return nil
	default:
		return table.ErrSealed
	}
}
