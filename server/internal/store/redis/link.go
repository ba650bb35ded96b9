package redis

import (
	"context"
	"errors"
	"fmt"

	goredis "github.com/redis/go-redis/v9"
)

// A link runs scripts on one Redis, under one prefix.
type link struct {
	client goredis.UniversalClient
	// name is for errors.
	name   string
	prefix string
	// channels begins the name of every channel. It holds the database's number, which pub/sub ignores.
	channels string
	replicas int
	breaker  breaker
}

// A call is a script with its own arguments, and then its answer.
type call struct {
	script *goredis.Script
	args   []any
	answer *goredis.Cmd
}

func (l *link) tableChannels() string { return l.channels + "table:" }

// serversChannel carries nothing. Every Store listens to it, so that they can be counted.
func (l *link) serversChannel() string { return l.channels + "servers" }

func (l *link) call(script *goredis.Script, args ...any) *call {
	return &call{script: script, args: append([]any{l.prefix, l.tableChannels()}, args...)}
}

// ask runs a script at once, and waits for no replica.
func (l *link) ask(ctx context.Context, script *goredis.Script, args ...any) ([]string, error) {
	var answer *goredis.Cmd
	err := l.roundTrip(ctx, func(ctx context.Context) error {
		answer = script.Run(ctx, l.client, nil, l.call(script, args...).args...)
		return answer.Err()
	})
	if err != nil {
		return nil, err
	}
	return answer.StringSlice()
}

// size returns the length of a sorted set.
func (l *link) size(ctx context.Context, set string) (int, error) {
	var size int64
	err := l.roundTrip(ctx, func(ctx context.Context) (err error) {
		size, err = l.client.ZCard(ctx, l.prefix+set).Result()
		return err
	})
	return int(size), err
}

// send runs calls in one pipeline, and waits for that many replicas. If it fails, no answer counts.
func (l *link) send(ctx context.Context, calls []*call, replicas int) error {
	if err := l.pipeline(ctx, calls, replicas, (*goredis.Script).EvalSha); err != nil {
		return err
	}
	// A call did not run if Redis has not seen its script since it started.
	var unknown []*call
	for _, c := range calls {
		err := c.answer.Err()
		if errors.Is(err, goredis.ErrNoScript) || goredis.HasErrorPrefix(err, "NOSCRIPT") {
			unknown = append(unknown, c)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	return l.pipeline(ctx, unknown, replicas, (*goredis.Script).Eval)
}

type evaluator func(*goredis.Script, context.Context, goredis.Scripter, []string, ...any) *goredis.Cmd

func (l *link) pipeline(ctx context.Context, calls []*call, replicas int, eval evaluator) error {
	pipe := l.client.Pipeline()
	for _, c := range calls {
		c.answer = eval(c.script, ctx, pipe, nil, c.args...)
	}
	var fence, wait *goredis.Cmd
	if replicas > 0 {
		// WAIT counts only the writes of its own connection, and a repeat or a read makes none.
		fence = pipe.Do(ctx, "INCR", l.prefix+"fence")
		wait = pipe.Do(ctx, "WAIT", replicas, replicaTimeout.Milliseconds())
	}
	err := l.roundTrip(ctx, func(ctx context.Context) error {
		_, err := pipe.Exec(ctx)
		if isRefusal(err) {
			return nil // it belongs to the call that was refused
		}
		return err
	})
	if err != nil || replicas == 0 {
		return err
	}
	confirmed, err := wait.Int()
	err = errors.Join(fence.Err(), err)
	if err == nil && confirmed < replicas {
		err = fmt.Errorf("only %d of %d replicas confirmed a write within %v", confirmed, replicas, replicaTimeout)
	}
	return l.failed(err)
}
