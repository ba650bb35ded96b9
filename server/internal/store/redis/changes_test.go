//go:build full

package redis

import (
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

func TestTheChangeFeedTellsWhatAnotherServerWroteOrThatItCannot(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "no")
	here, there := join(t, Options{URL: server.URL()}), join(t, Options{URL: server.URL()})
	var cursor string
	expect := func(missed bool, topics ...store.Topic) {
		t.Helper()
		changes, err := there.S.(store.ChangeFeed).Changes(t.Context(), cursor)
		there.Must(err)
		there.Same(changes, store.Changes{Topics: topics, Missed: missed, Cursor: changes.Cursor})
		cursor = changes.Cursor
	}
	expect(false)
	here.Must(here.S.SavePlayer(t.Context(), store.Player{ID: "ann"}, nil))
	expect(true)

	opening := storetest.Move("A", none)
	opening.Index = &store.Index{Lists: []string{"public"}}
	head := here.Append(opening)
	expect(false, store.TableTopic("A"), store.ListTopic("public"))
	head = here.Append(storetest.Move("A", head))
	expect(false)
	here.Must(here.S.Delete(t.Context(), "A", head))
	here.Must(here.S.SavePlayer(t.Context(), store.Player{ID: "ann", Version: 1, Rank: 1}, nil))
	expect(false, store.PlayerTopic("ann"), store.LeadersTopic, store.TableTopic("A"))
	here.Must(here.S.DeletePlayer(t.Context(), "ann"))
	expect(false, store.PlayerTopic("ann"))

	for range 2 * changesKept {
		here.Must(here.S.DeletePlayer(t.Context(), "ann"))
	}
	expect(true)
	length := server.Do("XLEN", "spades:changes").(int64)
	if length > changesKept+100 {
		t.Errorf("the stream has grown to %d entries", length)
	}
	server.Do("DEL", "spades:changes")
	expect(true)
	expect(false)
}
