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

// Deadline implements runner.Machine. It sets a bot on turn thinking.
func (r *room) Deadline() (at time.Time, ready bool) {
	task, at := r.table.Deadline()
	switch {
	case task == table.MoveBot:
		return at, r.think()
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
	if outcome.InStatistics {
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

// think sees that the bot on turn is thinking, and reports whether it has finished.
func (r *room) think() bool {
	if r.botTurn != nil && r.botTurn.move.IsFor(r.table) {
		return r.botTurn.done.Load()
	}
	turn := &botTurn{move: driver.NextBotMove(r.table)}
	r.botTurn = turn
	if turn.move.Exact() {
		r.thinkUnhurried(turn)
		return false
	}
	class := botpool.WithPeople
	if len(r.table.People()) == 0 {
		class = botpool.BotsAlone
	}
	level := turn.move.Level()
	queued := level != bot.Easy && r.config.Bots.Offer(class, string(level), func(haste int) {
		defer r.log.Wake()
		defer turn.done.Store(true)
		turn.move.Think(rand.Uint64(), haste)
	})
	if !queued {
		turn.done.Store(true)
	}
	return !queued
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
			defer r.log.Wake()
			defer turn.done.Store(true)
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
