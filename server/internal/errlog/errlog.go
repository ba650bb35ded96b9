// Package errlog logs errors that a visitor can cause again and again, at a bounded rate.
package errlog

import (
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/spades/spades/server/internal/limit"
)

// A Log writes the same error once a minute, so that a frequent one hides no other. A nil Log drops everything.
type Log struct {
	to      *slog.Logger
	each    *limit.Rate[string]
	all     *rate.Limiter
	skipped atomic.Int64
}

// New returns a Log that writes 30 lines at once, and then one a second.
func New(to *slog.Logger) *Log {
	return &Log{to: to, each: limit.NewRate[string](1, time.Minute), all: rate.NewLimiter(1, 30)}
}

// Error logs err as it is, under a message that says what came of it. The line counts those skipped since the one before.
func (l *Log) Error(message string, err error) {
	if l == nil {
		return
	}
	// The first test keeps a flood of different errors from filling the memory of each.
	if l.all.Tokens() < 1 || !l.each.Allow(err.Error()) || !l.all.Allow() {
		l.skipped.Add(1)
		return
	}
	l.to.Error(message, "error", err, "skipped", l.skipped.Swap(0))
}
