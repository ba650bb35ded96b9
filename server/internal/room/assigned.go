package room

import (
	"context"
	"errors"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// OpenAssigned returns the code of the one table that has the assignment's slot, which it opens if nobody has.
func (rooms *Registry) OpenAssigned(ctx context.Context, assignment table.Assignment) (string, error) {
	code, err := rooms.Create(ctx, func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenAssigned(assignment, secret)
	})
	if taken, ok := errors.AsType[*store.ClaimError](err); ok {
		return taken.Holder, nil
	}
	return code, err
}
