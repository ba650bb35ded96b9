package redis

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

const probeEvery = 100 * time.Millisecond

var errSilent = errors.New("it has stopped answering")

// A breaker is a circuit breaker. A request makes several calls and may queue behind others,
// so if each of them waited for a frozen Redis, their timeouts would add up.
type breaker struct {
	// answers counts the calls that Redis has answered.
	answers atomic.Uint64
	// open is true while calls are refused without asking Redis.
	open atomic.Bool
}

// roundTrip gives exchange answerTimeout to talk to Redis, and returns its error as the store's contract has it.
func (l *link) roundTrip(ctx context.Context, exchange func(context.Context) error) error {
	if l.breaker.open.Load() {
		return l.failed(errSilent)
	}
	began := time.Now()
	answersBefore := l.breaker.answers.Load()
	limited, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	err := exchange(limited)
	deadline, hasDeadline := ctx.Deadline()
	switch {
	case err == nil || isRefusal(err):
		l.breaker.answers.Add(1)
	case ctx.Err() != nil:
		return ctx.Err()
	case hasDeadline && !time.Now().Before(deadline):
		// The socket has the same deadline as the context, and can notice it first.
		return context.DeadlineExceeded
	case time.Since(began) >= dialTimeout && l.breaker.answers.Load() == answersBefore:
		l.openBreaker()
	}
	return l.failed(err)
}

// openBreaker refuses calls until Redis answers a ping.
func (l *link) openBreaker() {
	if l.breaker.open.Swap(true) {
		return
	}
	go func() {
		defer l.breaker.open.Store(false)
		for {
			err := l.client.Ping(context.Background()).Err()
			if err == nil || isRefusal(err) || errors.Is(err, goredis.ErrClosed) {
				return
			}
			time.Sleep(probeEvery)
		}
	}()
}
