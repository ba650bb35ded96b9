package archive

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spades/spades/server/internal/store"
)

// Write writes all that from holds, and fails at the first thing that it would have to leave out.
// After an error, what it wrote has no trailer.
func Write(ctx context.Context, to io.Writer, from store.Source) error {
	return WriteSound(ctx, to, from, func(fault store.Fault) error {
		if fault.Mended {
			return nil
		}
		return fault.Err()
	})
}

// WriteSound is Write, but that it tells of each fault, and goes on unless it is answered with an error.
func WriteSound(ctx context.Context, to io.Writer, from store.Source, onFault func(store.Fault) error) error {
	w := &writer{onFault: onFault}
	return w.write(ctx, to, from)
}

// Send is WriteSound for another process: each fault becomes a line, which a File reports in its turn.
func Send(ctx context.Context, to io.Writer, from store.Source) error {
	w := &writer{}
	w.onFault = func(fault store.Fault) error { return w.lines.Encode(line{Fault: &fault}) }
	return w.write(ctx, to, from)
}

type writer struct {
	lines   *json.Encoder
	onFault func(store.Fault) error
	Counts
}

func (w *writer) write(ctx context.Context, to io.Writer, from store.Source) error {
	buffer := bufio.NewWriterSize(to, 64<<10)
	sum := sha256.New()
	w.lines = json.NewEncoder(io.MultiWriter(buffer, sum))
	w.lines.SetEscapeHTML(false)
	if err := from.Dump(ctx, w); err != nil {
		return err
	}
	if err := w.lines.Encode(line{End: &trailer{w.Counts, hex.EncodeToString(sum.Sum(nil))}}); err != nil {
		return err
	}
	return buffer.Flush()
}

func (w *writer) Expect(tables, players int) error {
	return w.lines.Encode(header{fmt.Sprint(formatName, store.Format), tables, players})
}

func (w *writer) Fault(fault store.Fault) error { return w.onFault(fault) }

// Table and Player write nothing that an import would refuse, so that one bad line never spoils a backup.
func (w *writer) Table(whole store.WholeTable) error {
	t := tableOf(whole)
	what := "table " + t.Code
	if t.Index != nil && !storable(t.Index.Summary) {
		t.Index = nil
		if err := w.Fault(store.Fault{What: what, Why: "its row in the lists is not JSON, and is left out"}); err != nil {
			return err
		}
	}
	if t.check() != nil {
		return w.Fault(store.Fault{What: what, Why: "it holds what no server writes; it is left out"})
	}
	return w.encode(line{Table: t}, what, &w.Tables)
}

func (w *writer) Player(whole store.WholePlayer) error {
	p := playerOf(whole)
	what := "player " + p.ID
	history := p.History
	p.History = nil
	for _, c := range history {
		if storable(c.Data) {
			p.History = append(p.History, c)
			continue
		}
		if err := w.Fault(store.Fault{What: what, Why: "the match " + c.Table + " in the history is not JSON, and is left out"}); err != nil {
			return err
		}
	}
	if p.check() != nil {
		return w.Fault(store.Fault{What: what, Why: "the profile holds what no server writes; the player is left out"})
	}
	return w.encode(line{Player: p}, what, &w.Players)
}

func storable(data []byte) bool { return len(data) == 0 || json.Valid(data) }

func (w *writer) encode(l line, what string, count *int) error {
	err := w.lines.Encode(l)
	// The error is not passed on, since it quotes what is stored.
	if _, bad := errors.AsType[*json.MarshalerError](err); bad {
		return w.Fault(store.Fault{What: what, Why: "a part of it is not JSON; it is left out"})
	}
	*count++
	return err
}
