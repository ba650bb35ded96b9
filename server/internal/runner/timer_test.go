package runner

import (
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
)

func TestANearDeadlineIsMetOnTimeAndThenTheCopyRetires(t *testing.T) {
	onBench(t, func(b *bench) {
		b.setAlarm(5 * time.Second)
		if open := b.openCopies(); open != 1 {
			b.Errorf("%d copies wait for the deadline", open)
		}
		if rings := b.ringsAfter(time.Minute); !slices.Equal(rings, []time.Duration{5 * time.Second}) {
			b.Errorf("it rang at %v", rings)
		}
		if open := b.openCopies(); open != 0 {
			b.Errorf("%d copies are left", open)
		}
	})
}

func TestADeadlineThatMovesIsMetOnceAtItsLastTime(t *testing.T) {
	for _, moves := range [][]time.Duration{{3 * time.Second, 9 * time.Second}, {9 * time.Second, 3 * time.Second}} {
		onBench(t, func(b *bench) {
			b.setAlarm(moves[0])
			b.setAlarm(moves[1])
			if rings := b.ringsAfter(time.Minute); !slices.Equal(rings, moves[1:]) {
				b.Errorf("set to %v, it rang at %v", moves, rings)
			}
		})
	}
}

func TestAFarDeadlineKeepsNoCopyAndTheSweepMeetsIt(t *testing.T) {
	onBench(t, func(b *bench) {
		b.setAlarm(time.Minute)
		if open := b.openCopies(); open != 0 {
			b.Errorf("%d copies wait for a minute", open)
		}
		rings := b.ringsAfter(2 * time.Minute)
		if len(rings) != 1 || rings[0] < time.Minute || rings[0] > time.Minute+sweepGrace+sweepEvery {
			b.Errorf("it rang at %v", rings)
		}
	})
}

func TestAHeldCopyStaysOpenUntilItIsReleased(t *testing.T) {
	onBench(t, func(b *bench) {
		l := must(b.runner.Hold(&b.kind, "A"))
		b.setAlarm(time.Hour)
		held := b.openCopies()
		l.Release()
		if released := b.openCopies(); held != 1 || released != 0 {
			b.Errorf("%d copies while it is held, and %d afterwards", held, released)
		}
	})
}

func TestAFailedDeadlineIsTriedAgainAndAnUnexpectedErrorIsLoggedAsItself(t *testing.T) {
	onBench(t, func(b *bench) {
		odd := errors.New("something odd")
		b.failures = []error{store.Unreachable(errors.New("no route")), odd, odd}
		b.setAlarm(time.Second)
		if rings := b.ringsAfter(time.Minute); len(rings) != 4 || rings[1]-rings[0] < retryAfter {
			b.Errorf("it rang at %v", rings)
		}
		if b.logged.count("something odd") != 1 || b.logged.count("alarm=A") != 1 || b.logged.count("out of reach") != 0 {
			b.Errorf("the log is %s", &b.logged.text)
		}
	})
}

func TestLongLogsAreOpenedInTurnAndOpenOnesDoNotWait(t *testing.T) {
	onBench(t, func(b *bench) {
		b.runner.loads.slots = make(chan struct{}, 1)
		const logs = 4
		for i := range logs {
			check(b.T, b.runner.Create(b.Context(), &b.kind, strconv.Itoa(i), alarmDraft(time.Time{})))
			check(b.T, b.call(strconv.Itoa(i), func(a *alarm) (err error) {
				for range longFold {
					err = errors.Join(err, a.set(time.Time{}))
				}
				return err
			}))
		}
		b.hold()
		b.setAlarm(1500 * time.Millisecond)
		b.openCopies()

		b.foldTakes = time.Second
		opened := make([]time.Duration, logs)
		var opening sync.WaitGroup
		for i := range logs {
			opening.Go(func() {
				_ = b.call(strconv.Itoa(i), func(a *alarm) error { return a.log.CatchUp() })
				opened[i] = time.Since(b.began)
			})
		}
		opening.Wait()
		slices.Sort(opened)
		if !slices.Equal(opened, []time.Duration{time.Second, 2 * time.Second, 3 * time.Second, 4 * time.Second}) {
			b.Errorf("the logs were open after %v", opened)
		}
		if rings := b.ringsAfter(0); !slices.Equal(rings, []time.Duration{1500 * time.Millisecond}) {
			b.Errorf("the open log rang at %v", rings)
		}
		if congested := b.runner.CongestedAt().Sub(b.began); congested != 3*time.Second {
			b.Errorf("the last long wait ended after %v", congested)
		}
	})
}
