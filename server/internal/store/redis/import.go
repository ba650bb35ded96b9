package redis

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/spades/spades/server/internal/store"
)

// ErrInUse refuses an import under a running server.
var ErrInUse = errors.New("a server is using this store: stop it first")

// Import fills an empty store from a source. Until it has finished, a marker makes Open refuse
// the store. After a failure it removes what it wrote, and if it cannot, the next Import does.
func Import(ctx context.Context, o Options, from store.Source) error {
	l, err := connect(ctx, o)
	if err != nil {
		return err
	}
	defer func() { _ = l.client.Close() }()
	if _, err := l.check(ctx, new(clock)); err != nil {
		return err
	}
	im := &importer{link: l, ctx: ctx, token: rand.Text()}
	answer, err := im.step("begin", l.serversChannel())
	switch {
	case err != nil:
		return err
	case answer == "not empty":
		return l.named(store.ErrNotEmpty)
	case answer == "in use":
		return l.named(ErrInUse)
	}
	err = im.fill(from)
	if err != nil {
		undo := &importer{link: l, ctx: context.WithoutCancel(ctx), token: im.token}
		if undo.clear() == nil {
			_ = undo.end()
		}
	}
	return err
}

// An importer is a store.Sink that lasts for one call of Import.
type importer struct {
	*link
	ctx     context.Context
	token   string
	waiting []*call
	count   int
}

func (im *importer) fill(from store.Source) error {
	if err := im.clear(); err != nil {
		return err
	}
	if err := from.Dump(im.ctx, im); err != nil {
		return err
	}
	return im.end()
}

func (*importer) Expect(int, int) error { return nil }

func (im *importer) Table(t store.WholeTable) error {
	var index, summary []byte
	if t.Index != nil {
		index = encodeIndex(t.Table, t.Index)
		summary = t.Index.Summary
	}
	args := []any{"table", t.Table, store.Millis(t.Deadline), index, summary}
	for i, entry := range t.Entries {
		args = append(args, putEntry(nil, t.First+i, entry))
	}
	return im.add(args)
}

func (im *importer) Player(p store.WholePlayer) error {
	args := append([]any{"player"}, encodePlayer(p.Player)...)
	for _, c := range p.History {
		args = append(args, store.Place(c.At, c.Table), c.Data)
	}
	return im.add(args)
}

func (im *importer) add(args []any) error {
	im.count++
	im.queue(args)
	if len(im.waiting) < bulk {
		return nil
	}
	return im.flush()
}

func (im *importer) queue(args []any) *call {
	c := im.call(importScript, append([]any{im.token}, args...)...)
	im.waiting = append(im.waiting, c)
	return c
}

func (im *importer) flush() error {
	calls := im.waiting
	im.waiting = nil
	if err := im.send(im.ctx, calls, im.replicas); err != nil {
		return err
	}
	for _, c := range calls {
		if err := c.answer.Err(); err != nil {
			return im.failed(err)
		}
	}
	return nil
}

func (im *importer) step(args ...any) (answer any, err error) {
	c := im.queue(args)
	err = im.flush()
	return c.answer.Val(), err
}

func (im *importer) clear() error {
	for {
		answer, err := im.step("clear", bulk)
		if err != nil || answer != "more" {
			return err
		}
	}
}

func (im *importer) end() error {
	if err := im.flush(); err != nil {
		return err
	}
	_, err := im.step("end", im.count)
	return err
}
