package storetest

import (
	"fmt"
	"time"

	"github.com/spades/spades/server/internal/store"
)

func (t *Trial) recent(table string) (texts []string) {
	t.Helper()
	kept, err := t.S.Recent(t.Context(), table)
	t.Must(err)
	for _, data := range kept {
		texts = append(texts, string(data))
	}
	return texts
}

func chatIsKept(t *Trial) {
	old, cancel := t.Subscribe("A")
	cancel()
	notices, _ := t.Subscribe("A")
	cancel()
	t.Append(Move("A", none))
	t.Must(t.S.Tell(t.Context(), "B", []byte("at another table"), true))

	var kept []string
	for i := range 2*store.RecentLimit + 10 {
		text, keep := fmt.Sprint("line ", i), i%2 == 0
		t.Must(t.S.Tell(t.Context(), "A", []byte(text), keep))
		t.Same(string(t.Hear(notices, store.Told).Data), text)
		if keep {
			kept = append(kept, text)
		}
	}
	t.Same(t.recent("A"), kept[5:])
	t.Same(len(old), 0)
}

func watchersAreListed(t *Trial) {
	t.Append(indexed(Move("A", none), 1, []string{"public"}))
	t.Must(t.S.Announce(t.Context(), "A", store.Presence{Players: []string{"ann"}, Watchers: 3}))
	t.Same(t.listed("public", false)[0].Watchers, 3)
	elsewhere, err := t.S.Elsewhere(t.Context(), "A")
	t.Must(err)
	t.Same(elsewhere, store.Presence{})
	t.Must(t.S.Announce(t.Context(), "A", store.Presence{}))
	t.Same(t.listed("public", false)[0].Watchers, 0)
}

func gapIsDowntime(t *Trial) {
	t.Same(t.Beat(), time.Time{})
	time.Sleep(store.BeatGap + 50*time.Millisecond)
	began := t.S.Now().Add(-10 * time.Millisecond)
	resumed := t.Beat()
	if resumed.Before(began) {
		t.Fatalf("play resumed at %v, before the gap ended at %v", resumed, began)
	}
	again := t.Beat()
	if !again.Equal(resumed) && t.S.Now().Sub(began) < store.BeatGap {
		t.Errorf("a beat without a gap moved the resumption from %v to %v", resumed, again)
	}
}
