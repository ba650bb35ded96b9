package limit

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestARateAllowsABurstAndThenRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRate[string](2, time.Minute)
		got := [...]bool{r.Allow("a"), r.Allow("a"), r.Spent("a"), r.Allow("a"), r.Allow("b")}
		if got != [...]bool{true, true, true, false, true} {
			t.Errorf("got %v", got)
		}
		time.Sleep(61 * time.Second)
		if first, second := r.Allow("a"), r.Allow("a"); !first || second {
			t.Errorf("a minute later got %v and %v, want one more", first, second)
		}
	})
}

func TestARateKeepsBoundedKeysAndStillKnowsABusyOne(t *testing.T) {
	r := NewRate[int](1, time.Hour)
	r.Allow(-1)
	for key := range 3 * mostKeys {
		r.Allow(key)
		if key%1000 == 0 && r.Allow(-1) {
			t.Fatal("a flood of other keys gave a spent one a new allowance")
		}
	}
	if kept := len(r.fresh) + len(r.old); kept > 2*mostKeys {
		t.Errorf("it keeps %d keys", kept)
	}
}

func TestACountForgetsAKeyThatHoldsNothing(t *testing.T) {
	c := NewCount[string](1)
	if first, second := c.Take("a"), c.Take("a"); !first || second {
		t.Errorf("got %v and %v, want only the first", first, second)
	}
	c.Give("a")
	if len(c.held) != 0 {
		t.Errorf("it still holds %v", c.held)
	}
}
