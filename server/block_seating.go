package server

import (
	"context"
	"errors"
	"slices"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// blockBetween reports whether anyone of one group has blocked anyone of the other.
func (b *backend) blockBetween(ctx context.Context, these, those []string) (bool, error) {
	blocked, err := b.anyHasBlocked(ctx, these, those)
	if err != nil || blocked {
		return blocked, err
	}
	return b.anyHasBlocked(ctx, those, these)
}

func (b *backend) anyHasBlocked(ctx context.Context, players, others []string) (bool, error) {
	for _, id := range players {
		list, err := b.blocks.Read(ctx, id)
		switch {
		case errors.Is(err, store.ErrDamaged) || errors.Is(err, runner.ErrNewer):
			// The runner has logged it. One list that cannot be read must not stop quick match for everyone.
		case err != nil:
			return false, err
		case list.HasAny(others...):
			return true, nil
		}
	}
	return false, nil
}

// An uncheckedError stops a change that would seat a party with people whose blocks have not been read.
type uncheckedError struct{ people []string }

func (*uncheckedError) Error() string { return "the blocks of the table's people must be read first" }

type decision = func(*table.Change) error

// seatUnlessBlocked commits a change that seats a party, unless quick match must keep them from someone at the table.
// Then the table is just full, so that nobody is told. Blocks are read between tries, since a table waits for no other log.
func (b *backend) seatUnlessBlocked(ctx context.Context, party []string, seat decision, commit func(decision) error) error {
	checked := party
	for {
		err := commit(func(change *table.Change) error {
			strangers := slices.DeleteFunc(change.Strangers(party[0]), func(id string) bool { return slices.Contains(checked, id) })
			if err := seat(change); err != nil || len(strangers) == 0 {
				return err
			}
			return &uncheckedError{strangers}
		})
		unchecked, is := errors.AsType[*uncheckedError](err)
		if !is {
			return err
		}
		blocked, err := b.blockBetween(ctx, party, unchecked.people)
		if err != nil {
			return err
		}
		if blocked {
			return table.ErrFull
		}
		checked = slices.Concat(checked, unchecked.people)
	}
}

// sit is the way to a seat by a table's link, from a list, or from the offer.
func (k *socket) sit(ctx context.Context, request *table.Request) error {
	return k.server.seatUnlessBlocked(ctx, []string{k.player},
		func(change *table.Change) error { return change.Command(request) },
		func(decide decision) error { return k.visit.Commit(ctx, request, decide) })
}

// shutOutOfFirst reports whether err says that another table is its preset's first, and a block keeps the player from that one.
func (b *backend) shutOutOfFirst(ctx context.Context, preset, player string, err error) bool {
	claimed, is := errors.AsType[*store.ClaimError](err)
	if !is || claimed.Claim != table.FirstClaim(preset) {
		return false
	}
	// After an error the lobby tries again, and meets it where it can be reported.
	first, err := b.rooms.Table(ctx, claimed.Holder)
	if err != nil {
		return false
	}
	blocked, _ := b.blockBetween(ctx, []string{player}, first.Strangers(player))
	return blocked
}
