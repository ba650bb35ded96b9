package botpool

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestExactMovesAreNeverHurriedOrRefusedAndAPersonsGoFirst(t *testing.T) {
	withPool(t, func(t *testing.T, pool *Pool) {
		pool.Offer(WithPeople, "strong", thinking(time.Second))
		synctest.Wait()
		var order []Class
		var waiting sync.WaitGroup
		for _, class := range slices.Concat(slices.Repeat([]Class{UnhurriedAlone}, 2*queueSize), slices.Repeat([]Class{Unhurried}, 20)) {
			waiting.Go(func() {
				err := pool.Do(t.Context(), class, "strong", func(haste int) {
					order = append(order, class)
					if haste != 0 {
						t.Errorf("a move has the haste %d", haste)
					}
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		waiting.Wait()
		if !slices.IsSorted(order) {
			t.Error("a person's table waited behind the bots' own")
		}
	})
}
