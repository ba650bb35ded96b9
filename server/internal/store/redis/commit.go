package redis

import (
	"context"
	"errors"
	"slices"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
)

// appendsPerCall bounds how long one script keeps Redis from its other clients.
const appendsPerCall = 256

// The flags that append.lua takes, and the numbers that it answers.
const (
	flagReplace = 1 << iota
	flagIndexed
	flagSubscribed
)

const (
	answerHeard    = 1
	answerConflict = 2
)

// A request is a call or, if that is nil, an append.
type request struct {
	call   *call
	append store.Append
}

type write = batch.Write[request]

// write runs a script with the next group. Its answer is as durable as an append.
func (s *Store) write(ctx context.Context, script *goredis.Script, args ...any) (*goredis.Cmd, error) {
	c := s.call(script, args...)
	if err := s.writer.Do(ctx, request{call: c}); err != nil {
		return nil, err
	}
	return c.answer, nil
}

// commit sends a group as one pipeline, in which one script makes many appends.
func (s *Store) commit(group []*write) {
	ctx := context.Background()
	var appends, others []*write
	for _, w := range group {
		if w.Request.call == nil {
			appends = append(appends, w)
		} else {
			others = append(others, w)
		}
	}
	var calls []*call
	runs := slices.Collect(slices.Chunk(appends, appendsPerCall))
	for _, run := range runs {
		calls = append(calls, s.appendCall(run))
	}
	for _, w := range others {
		calls = append(calls, w.Request.call)
	}

	if err := s.send(ctx, calls, s.replicas); err != nil {
		s.interrupted()
		for _, w := range group {
			w.Err = err
		}
		return
	}
	for _, w := range others {
		w.Err = s.failed(w.Request.call.answer.Err())
	}
	var heard []*write
	for i, run := range runs {
		heard = append(heard, s.answer(run, calls[i].answer)...)
	}
	if len(heard) > 0 {
		// Notices may be lost, so the appends stand whatever happens to these.
		_ = s.roundTrip(ctx, func(ctx context.Context) error {
			pipe := s.client.Pipeline()
			for _, w := range heard {
				pipe.Publish(ctx, s.tableChannels()+w.Request.append.Table, appendedNotice(s.origin, &w.Request.append))
			}
			_, err := pipe.Exec(ctx)
			return err
		})
	}
}

func (s *Store) appendCall(run []*write) *call {
	s.listener.mu.Lock()
	defer s.listener.mu.Unlock()
	c := s.call(appendScript, s.origin, s.listener.session, s.replicas == 0)
	c.args = slices.Grow(c.args, 5*len(run))
	for _, w := range run {
		a, flags := &w.Request.append, 0
		if a.Replace {
			flags |= flagReplace
		}
		if a.Index != nil {
			flags |= flagIndexed
		}
		if sub := s.listener.subscribers[a.Table]; sub != nil && sub.confirmed {
			flags |= flagSubscribed
		}
		text := putEntry(putHead(make([]byte, 0, 2*headLength+len(a.Entry.Data)), a.After), a.Head().Seq, a.Entry)
		c.args = append(c.args, &a.Table, text[:headLength], text[headLength:], store.Millis(a.Deadline), flags)
		if a.Index != nil {
			c.args = append(c.args, encodeIndex(a.Table, a.Index), a.Index.Summary, toJSON(a.Quotas))
		}
	}
	return c
}

// answer sets the outcome of each append, and returns those of which other Stores have yet to hear.
// Where writes wait for replicas the script tells nobody, as a viewer must not see what a fail-over can undo.
func (s *Store) answer(run []*write, cmd *goredis.Cmd) (heard []*write) {
	answers, err := cmd.Slice()
	if err != nil {
		s.interrupted()
		for _, w := range run {
			w.Err = s.failed(err)
		}
		return nil
	}
	for i, w := range run {
		switch answer := answers[i].(type) {
		case []any:
			w.Err = &store.ClaimError{Claim: answer[0].(string), Holder: answer[1].(string)}
		case error:
			w.Err = blame("table", w.Request.append.Table, s.failed(answer))
			if errors.Is(w.Err, store.ErrUnreachable) {
				s.interrupted()
			}
		case string:
			w.Err = &store.QuotaError{List: answer}
		case int64:
			if answer == answerConflict {
				w.Err = store.ErrConflict
			} else if answer == answerHeard && s.replicas > 0 {
				heard = append(heard, w)
			}
		}
	}
	return heard
}
