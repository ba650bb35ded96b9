package errlog

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodIsBoundedCountedAndHidesNoOtherError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var text strings.Builder
		log := New(slog.New(slog.NewTextHandler(&text, nil)))
		for range 1000 {
			log.Error("failed", errors.New("frequent"))
		}
		log.Error("failed", errors.New("rare"))
		time.Sleep(time.Minute)
		log.Error("failed", errors.New("frequent"))
		for i := range 1000 {
			log.Error("failed", fmt.Errorf("different %d", i))
		}
		for line, want := range map[string]int{"frequent": 2, "error=rare skipped=999": 1, "different": 29} {
			if got := strings.Count(text.String(), line); got != want {
				t.Errorf("%q is logged %d times, want %d", line, got, want)
			}
		}
	})
}
