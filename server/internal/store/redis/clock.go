package redis

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// clock follows the time of Redis.
type clock struct {
	// ahead is how far Redis is ahead of this machine, in nanoseconds.
	ahead atomic.Int64
	// down is true from a failed write or a broken connection until a beat has reported it.
	// That covers a restart of Redis that is too quick to leave a gap between beats.
	down atomic.Bool
	// beats is how many beats of all servers Redis had counted at this one's last. It falls only if Redis loses writes.
	beats atomic.Int64
}

// Now implements store.Clock.
func (c *clock) Now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())).Round(0) }

func (c *clock) interrupted() { c.down.Store(true) }

// correct takes a reading of Redis's clock from some moment since asked. It moves only as
// far as the reading proves it wrong, so that a slow answer does no harm.
func (c *clock) correct(asked time.Time, millis int64) {
	reading := time.UnixMilli(millis)
	least := reading.Sub(time.Now().Round(0))
	most := reading.Add(time.Millisecond).Sub(asked.Round(0))
	c.ahead.Store(min(max(c.ahead.Load(), int64(least)), int64(most)))
}

// Beat implements store.Clock. It also notices when Redis has lost writes, or has a new master.
func (s *Store) Beat(ctx context.Context) (time.Time, error) {
	asked := time.Now()
	wasDown := s.down.Swap(false)
	beatsSeen := s.beats.Load()
	session := s.listener.sessionChannel()
	answer, err := s.write(ctx, beatScript, store.BeatGap.Milliseconds(), wasDown, beatsSeen, session)
	if err != nil {
		s.interrupted()
		return time.Time{}, err
	}
	numbers, err := answer.Int64Slice()
	if err != nil {
		return time.Time{}, s.named(err)
	}
	now, resumed, beats, sessionListeners := numbers[0], numbers[1], numbers[2], numbers[3]

	s.beats.Store(beats)
	if beats <= beatsSeen {
		s.logRollBack("heartbeats_lost", beatsSeen-beats+1)
	}
	if sessionListeners == 0 {
		// After a fail-over, go-redis moves commands to the new master, but leaves subscriptions at the old one.
		s.listener.abandon(session)
	}
	s.correct(asked, now)
	s.listener.resumedAt(resumed)
	return store.DeadlineAt(resumed), nil
}
