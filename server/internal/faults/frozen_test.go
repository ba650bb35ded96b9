//go:build full && unix

package faults

import (
	"context"
	"syscall"
	"testing"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestOneFrozenServerOfTwoCostsItsPlayersNoTurn(t *testing.T) {
	t.Parallel()
	flags := inRedis(t).flags
	frozen, other := serve(t, flags...), serve(t, flags...)
	var ann *solo
	await(t, "a freeze before the clock has run out", func() bool {
		frozen.signal(syscall.SIGCONT)
		ann = newSolo(t, frozen)
		ann.host(withAClock, client.Hooks{})
		return doneWithin(t, turn, func(ctx context.Context) error {
			defer frozen.signal(syscall.SIGSTOP)
			return ann.start(ctx)
		})
	})
	defer frozen.signal(syscall.SIGCONT)

	watcher := newSolo(t, other)
	watcher.code = ann.code
	watcher.join(client.Hooks{})
	before := watcher.View().Turn
	// A clock with more left than before has been lengthened.
	after := watcher.until(func(v protocol.View) bool {
		return v.Seats[engine.South].Away || v.Turn.ID != before.ID || *v.Turn.MsLeft > *before.MsLeft
	})
	if after.Seats[engine.South].Away || after.Turn.ID != before.ID {
		t.Fatalf("the other server ran the clock out: the turn is %+v", after.Turn)
	}

	frozen.signal(syscall.SIGCONT)
	watcher.until(func(v protocol.View) bool { return v.Seats[engine.South].Away })
}
