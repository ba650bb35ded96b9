package room

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Deadline implements runner.Machine. A bot's move begins here: the runner asks after every job, and
// a bot on turn starts to think. It wakes the log when it has chosen, and Meet then plays its move.
func (r *room) Deadline() (at time.Time, ready bool) {
	task, at := r.table.Deadline()
	switch {
	case task == table.MoveBot:
		r.startThinking()
		return at, r.botTurn.done.Load()
	case task == table.RunOut && at.Before(r.clockHeldUntil):
		return r.clockHeldUntil, true
	default:
		return at, true
	}
}

// Meet implements runner.Machine.
func (r *room) Meet() error {
	task, at := r.table.Deadline()
	switch task {
	case table.MoveBot:
		return r.playBot()
	case table.RunOut:
		return r.runClockOut(at)
	case table.Credit:
		return r.credit()
	case table.Report:
		return r.report()
	case table.Expire:
		return r.log.Delete()
	default:
		return r.tick()
	}
}

func (r *room) tick() error {
	// A queue starts without those who have gone, wherever the others are.
	waiting := r.table.Phase() == protocol.Waiting
	if waiting && !r.presence.following {
		if err := r.lookForOffline(); err != nil {
			return err
		}
	}
	return r.commit(func(change *table.Change) error {
		if waiting {
			change.Offline = r.offline.since
		}
		return driver.Advance(change, nil)
	}, answer{})
}

func (r *room) report() error {
	if err := r.config.Report(r.context(), r.table.Outcome()); err != nil {
		return err
	}
	return r.commit(func(change *table.Change) error {
		change.Reported()
		return nil
	}, answer{})
}

func (r *room) credit() error {
	var ratings engine.BySeat[*protocol.RatingChange]
	outcome := r.table.Outcome()
	// An organiser can stop a table before it has finished a deal, and then it has no result.
	unplayed := outcome.Ending == protocol.PlayedOut && len(outcome.Sheet) == 0
	if outcome.InStatistics && !unplayed {
		var err error
		ratings, err = r.config.Players.Credit(r.context(), outcome)
		if err != nil {
			return err
		}
	}
	return r.commit(func(change *table.Change) error {
		change.Credited(ratings)
		return nil
	}, answer{})
}

// A botTurn is a bot's move on its way through the pool.
type botTurn struct {
	move *driver.BotMove
	done atomic.Bool // the pool has let go of move
}

// startThinking gives the turn of a bot to the pool, unless it has that one already.
func (r *room) startThinking() {
	if r.botTurn != nil && r.botTurn.move.IsFor(r.table) {
		return
	}
	turn := &botTurn{move: driver.NextBotMove(r.table)}
	r.botTurn = turn
	switch {
	case turn.move.Exact():
		r.thinkUnhurried(turn)
	case turn.move.Level() == bot.Easy:
		turn.done.Store(true) // it plays by rule of thumb, which playBot sees to
	default:
		r.thinkInPool(turn)
	}
}

// thinkInPool leaves the move unchosen if the pool has too much to do.
func (r *room) thinkInPool(turn *botTurn) {
	class := botpool.WithPeople
	if len(r.table.People()) == 0 {
		class = botpool.BotsAlone
	}
	queued := r.config.Bots.Offer(class, string(turn.move.Level()), func(haste int) {
		defer r.finishThinking(turn)
		turn.move.Think(rand.Uint64(), haste)
	})
	if !queued {
		turn.done.Store(true)
	}
}

// finishThinking runs in the pool, also after a panic.
func (r *room) finishThinking(turn *botTurn) {
	turn.done.Store(true)
	r.log.Wake()
}

// thinkUnhurried has an exact move wait for the pool, however long that takes.
func (r *room) thinkUnhurried(turn *botTurn) {
	class := botpool.Unhurried
	if len(r.table.People()) == 0 {
		class = botpool.UnhurriedAlone
	}
	r.config.Runner.Go(func() {
		// A panic in the pool leaves the move unchosen, which playBot sees.
		_ = r.config.Bots.Do(r.context(), class, string(turn.move.Level()), func(int) {
			defer r.finishThinking(turn)
			turn.move.Think(0, 0)
		})
	})
}

var errNoExactMove = errors.New("a bot whose move must be the same at every table has chosen none")

// playBot makes the bot's move: by rule of thumb, which takes microseconds, if the pool gave none.
// An exact move is thought about again instead.
func (r *room) playBot() error {
	move := r.botTurn.move
	r.botTurn = nil
	if !move.Chosen() && move.Exact() {
		return errNoExactMove
	}
	if !move.Chosen() {
		move.Think(rand.Uint64(), bot.FullHaste)
	}
	return r.commit(func(change *table.Change) error { return driver.Advance(change, move) }, answer{})
}
