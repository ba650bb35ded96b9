package botpool

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/engine/bot"
)

// withPool runs test on a fake clock, with a pool of one worker.
func withPool(t *testing.T, test func(*testing.T, *Pool)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		pool := New(Config{Logger: slog.New(slog.DiscardHandler), Meters: Meters{
			Panics: prometheus.NewCounter(prometheus.CounterOpts{}), Haste: prometheus.NewGauge(prometheus.GaugeOpts{}),
			Thinking: prometheus.NewHistogramVec(prometheus.HistogramOpts{}, []string{"level"}),
		}})
		defer pool.Close()
		test(t, pool)
	})
}

// thinking takes that long at full strength.
func thinking(full time.Duration) func(int) { return func(haste int) { time.Sleep(full >> haste) } }

// hasteNow returns the haste that a short piece of work is given.
func hasteNow(t *testing.T, pool *Pool, class Class) (haste int) {
	t.Helper()
	if err := pool.Do(t.Context(), class, "strong", func(given int) { haste = given }); err != nil {
		t.Fatal(err)
	}
	return haste
}

func overload(pool *Pool, class Class) {
	for range 2000 {
		pool.Offer(class, "strong", thinking(time.Second))
		time.Sleep(100 * time.Microsecond)
	}
}

func TestUnderLoadBotsThinkLessAndAfterwardsInFullAgain(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		if haste := hasteNow(t, pool, WithPeople); haste != 0 {
			t.Fatalf("an idle pool has the haste %d", haste)
		}
		overload(pool, WithPeople)
		time.Sleep(2500 * time.Millisecond)
		if pool.Offer(WithPeople, "strong", thinking(0)) {
			t.Error("an overloaded pool takes more, where the rule of thumb must do")
		}
		time.Sleep(time.Minute)
		if hasteNow(t, pool, WithPeople) != 0 {
			t.Error("a minute later the bots still hurry")
		}
	})
}

func TestPeoplesBotsKeepTheirStrengthAndGoFirstWhateverElseWaits(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		const step = 300 * time.Millisecond
		ctx, stop := context.WithCancel(t.Context())
		var others sync.WaitGroup
		defer others.Wait()
		defer stop()
		for _, class := range []Class{BotsAlone, BotsAlone, Hint, Review, Review, Unhurried} {
			others.Go(func() {
				for ctx.Err() == nil {
					_ = pool.Do(ctx, class, "strong", func(int) { time.Sleep(step) })
				}
			})
		}
		for range 100 {
			time.Sleep(10 * time.Millisecond)
			asked := time.Now()
			haste := hasteNow(t, pool, WithPeople)
			if waited := time.Since(asked); haste != 0 || waited > step {
				t.Fatalf("a bot waited %v, and got the haste %d", waited, haste)
			}
		}
	})
}

func TestALoneReviewOrHintIsNotRefusedHoweverBusyTheBotsAre(t *testing.T) {
	for _, busy := range []Class{WithPeople, BotsAlone} {
		withPool(t, func(t *testing.T, pool *Pool) {
			overload(pool, busy)
			for range 14 {
				if max(hasteNow(t, pool, Review), hasteNow(t, pool, Hint)) >= bot.FullHaste {
					t.Fatal("the coach is left nothing to think with")
				}
			}
		})
	}
}

func TestUnhurriedMovesAreNeverHurriedOrRefused(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		overload(pool, WithPeople)
		var moves sync.WaitGroup
		for range 2 * queueSize {
			moves.Go(func() {
				err := pool.Do(t.Context(), Unhurried, "strong", func(haste int) {
					time.Sleep(time.Second)
					if haste != 0 {
						t.Errorf("got the haste %d", haste)
					}
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		moves.Wait()
	})
}

func TestWorkThatTakesTooLongBlamesTheBots(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := pool.Do(ctx, Hint, "coach", thinking(time.Minute)); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v", err)
		}
	})
}

func TestABotsPanicFailsOnlyItsOwnWork(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		failed := pool.Do(t.Context(), Hint, "coach", func(int) { panic("on purpose") })
		next := pool.Do(t.Context(), Hint, "coach", func(int) {})
		if failed == nil || next != nil {
			t.Errorf("got %v and then %v, want an error and then none", failed, next)
		}
	})
}
