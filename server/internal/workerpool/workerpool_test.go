package workerpool

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// The bubble fails the test if a goroutine is left at its end.
func TestNoJobWaitsAndFewGoroutinesStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stop, release := make(chan struct{}), make(chan struct{})
		defer close(stop)
		pool := New(stop)
		var started atomic.Int32
		for range 3 * mostIdle {
			pool.Go(func() { started.Add(1); <-release })
		}
		synctest.Wait()
		if started.Load() != 3*mostIdle {
			t.Errorf("%d jobs have started", started.Load())
		}
		close(release)
		synctest.Wait()
		if pool.idle.Load() != mostIdle {
			t.Errorf("%d goroutines stay", pool.idle.Load())
		}
	})
}
