package runner

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnUrgentJobGoesFirstAndFindsRoomInAFullMailbox(t *testing.T) {
	onBench(t, func(b *bench) {
		l := b.hold()
		unblock := b.block(l)
		var ran []int
		want := []int{-1}
		for i := range 2 * mailboxSize {
			want = append(want, i)
			go func() { _ = l.Post(b.Context(), Normal, func() { ran = append(ran, i) }) }()
			synctest.Wait()
		}
		check(b.T, l.Post(b.Context(), Urgent, func() { ran = append(ran, -1) }))
		unblock()
		if !slices.Equal(ran, want) {
			b.Errorf("the jobs ran as %v", ran)
		}
	})
}

func TestAJobWhoseCallerGaveUpNeverRuns(t *testing.T) {
	onBench(t, func(b *bench) {
		l := b.hold()
		unblock := b.block(l)
		ctx, cancel := context.WithTimeout(b.Context(), time.Second)
		defer cancel()
		err := l.Call(ctx, Normal, func() error {
			b.Error("the job ran")
			return nil
		})
		unblock()
		if !errors.Is(err, ErrBusy) {
			b.Errorf("got %v", err)
		}
	})
}

func TestAJobThatHasBegunIsWaitedFor(t *testing.T) {
	onBench(t, func(b *bench) {
		ctx, cancel := context.WithTimeout(b.Context(), time.Second)
		defer cancel()
		check(b.T, b.hold().Call(ctx, Normal, func() error {
			time.Sleep(2 * time.Second)
			return nil
		}))
	})
}

func TestAJobThatComesAsTheLogFallsAsleepIsNotLeftWaiting(t *testing.T) {
	onBench(t, func(b *bench) {
		l := b.hold()
		for _, priority := range []Priority{Normal, Urgent} {
			// This test is the goroutine that has just found the mailbox empty.
			l.awake.Store(true)
			check(b.T, l.Post(b.Context(), priority, func() {}))
			if l.sleep() {
				b.Fatalf("the log sleeps on a job of priority %d", priority)
			}
			l.run()
		}
	})
}

func TestJobsRunOneAtATimeWhileCopiesRetireAndOpen(t *testing.T) {
	onBench(t, func(b *bench) {
		const senders, each = 8, 500
		count := 0
		var sending sync.WaitGroup
		for range senders {
			sending.Go(func() {
				for range each {
					_ = b.call("A", func(*alarm) error {
						count++
						return nil
					})
				}
			})
		}
		sending.Wait()
		if count != senders*each {
			b.Errorf("counted %d of %d jobs", count, senders*each)
		}
	})
}

func TestAPanicDropsTheCopyAndTheNextJobReadsItAfresh(t *testing.T) {
	onBench(t, func(b *bench) {
		b.hold()
		b.setAlarm(time.Hour)
		err := b.call("A", func(a *alarm) error {
			a.at = time.Now()
			panic("on purpose")
		})
		if !errors.Is(err, ErrBusy) {
			b.Errorf("got %v", err)
		}
		check(b.T, b.call("A", func(a *alarm) error {
			err := a.log.CatchUp()
			if !a.at.Equal(b.began.Add(time.Hour)) || b.logged.count("on purpose") != 1 {
				b.Errorf("the alarm is at %v, and the panic was logged %d times", a.at, b.logged.count("on purpose"))
			}
			return err
		}))
	})
}

func TestAClosedRunnerTakesNoJob(t *testing.T) {
	onBench(t, func(b *bench) {
		b.setAlarm(time.Second)
		b.runner.Close()
		err := b.call("A", func(*alarm) error { return nil })
		if rings := b.ringsAfter(time.Minute); !errors.Is(err, ErrBusy) || len(rings) > 0 {
			b.Errorf("got %v, and rings at %v", err, rings)
		}
	})
}
