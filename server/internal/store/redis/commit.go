package redis

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/batch"
)

// appendsPerCall bounds how long one script keeps Redis from its other clients.
const appendsPerCall = 256

// keptBufferBytes keeps one huge group from holding its memory for ever.
const keptBufferBytes = 256 << 10

// The flags that append.lua takes, and the numbers that it answers.
const (
	flagReplace = 1 << iota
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
	if cap(s.packed) > keptBufferBytes {
		s.packed = nil
	}
	s.packed = s.packed[:0]
	appends := make([]*write, 0, len(group))
	var others []*write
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

// appendCall packs a run into one argument at the end of s.packed, so that a move makes no garbage.
func (s *Store) appendCall(run []*write) *call {
	s.listener.mu.Lock()
	defer s.listener.mu.Unlock()
	start := len(s.packed)
	for _, w := range run {
		a := &w.Request.append
		sub := s.listener.subscribers[a.Table]
		s.packed = packAppend(s.packed, a, sub != nil && sub.confirmed)
	}
	return s.call(appendScript, s.origin, s.listener.session, s.serversChannel(), s.replicas == 0, s.packed[start:])
}

// packAppend writes the fields that append.lua unpacks.
func packAppend(b []byte, a *store.Append, subscribed bool) []byte {
	var flags byte
	if a.Replace {
		flags |= flagReplace
	}
	if subscribed {
		flags |= flagSubscribed
	}
	var index, summary, quotas []byte
	if a.Index != nil {
		index = encodeIndex(a.Table, a.Index)
		summary = a.Index.Summary
		quotas = toJSON(a.Quotas)
	}
	var digits [20]byte
	b = append(b, flags)
	b = packText(b, a.Table)
	b = putHead(b, a.After)
	b = binary.BigEndian.AppendUint32(b, uint32(headLength+len(a.Entry.Data)))
	b = putEntry(b, a.Head().Seq, a.Entry)
	b = packText(b, strconv.AppendInt(digits[:0], store.Millis(a.Deadline), 10))
	b = packText(b, index)
	b = packText(b, summary)
	return packText(b, quotas)
}

func packText[Text string | []byte](b []byte, text Text) []byte {
	b = binary.BigEndian.AppendUint32(b, uint32(len(text)))
	return append(b, text...)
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
