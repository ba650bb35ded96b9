//go:build unix

package faults

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

// doneWithin runs a step that races one of the server's clocks, and reports whether it won.
// A busy machine can stall for seconds, so a test whose step lost sets up afresh.
func doneWithin(t *testing.T, limit time.Duration, step func(context.Context) error) bool {
	t.Helper()
	began := time.Now()
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	err := step(ctx)
	if time.Since(began) >= limit {
		return false
	}
	must(t, err)
	return true
}

// persist repeats a request for as long as it fails only because the server or its store has stalled.
func persist(t *testing.T, request func() error) {
	t.Helper()
	await(t, "a request to be served", func() bool {
		err := request()
		refusal, refused := errors.AsType[*protocol.Refusal](err)
		if os.IsTimeout(err) || refused && refusal.Code == protocol.Unavailable {
			return false
		}
		must(t, err)
		return true
	})
}
