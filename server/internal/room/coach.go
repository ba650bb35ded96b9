package room

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	// coachLabel is the level under which the time for hints and reviews is measured.
	coachLabel = "coach"
	// A review halves its budget each time that this has passed, so that a slow or busy machine still answers in time.
	reviewHurries = time.Second
)

var errCoachBusy = protocol.Refuse(protocol.RateLimited, protocol.ServerFull, "the bots are too busy to coach: ask again later")

// Hint is the Handler of that command. It thinks first, and stores that it was asked for only if the turn still stands.
func (v *Visit) Hint(ctx context.Context, request *table.Request) error {
	t, err := v.Table(ctx)
	if err != nil {
		return err
	}
	position, err := t.HintPosition(request)
	if err != nil {
		return err
	}
	var hint protocol.Hint
	think := func(haste int) { hint = driver.Hint(&position, rand.Uint64(), haste) }
	if v.room.config.Bots.Do(ctx, botpool.Hint, coachLabel, think) != nil {
		return errCoachBusy
	}
	decide := func(change *table.Change) error { return change.Command(request) }
	return v.call(ctx, func() error { return v.room.commit(decide, answer{v, frame.Reply{ID: request.ID, Hint: &hint}}) })
}

// Coach does a job of the coach's, and returns its answer. The steps queue one at a time, so that bots at tables get their turns between.
func (rooms *Registry) Coach(ctx context.Context, job driver.Job) (any, error) {
	began := time.Now()
	step := func(haste int) { job.Step(haste + int(time.Since(began)/reviewHurries)) }
	for !job.Done() {
		if rooms.config.Bots.Do(ctx, botpool.Review, coachLabel, step) != nil {
			return nil, errCoachBusy
		}
	}
	return job.Answer(), nil
}
