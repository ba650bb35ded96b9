package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spades/spades/server/internal/store"
)

var (
	// ErrNotAnExport refuses a file that does not begin with a header.
	ErrNotAnExport = errors.New("not a file that spades export wrote")
	// ErrCutOff refuses a file that ends before its trailer.
	ErrCutOff = errors.New("the export is cut off")
	// ErrDamaged refuses a file that has been altered.
	ErrDamaged = errors.New("the export is damaged")

	errOutOfOrder = errors.New("out of order")
)

// A File is an export as a store.Source. It is known to be whole only once Dump has returned nil.
type File struct{ io.Reader }

// Dump implements store.Source, once.
func (f File) Dump(ctx context.Context, to store.Sink) error {
	input := bufio.NewReaderSize(f, headerLimit)
	first, err := input.ReadSlice('\n')
	if errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
		return ErrNotAnExport
	}
	if err != nil {
		return err
	}
	if err := readHeader(first, to); err != nil {
		return err
	}
	sum := sha256.New()
	sum.Write(first)

	lines := bufio.NewScanner(input)
	lines.Buffer(make([]byte, 64<<10), lineLimit)
	lines.Split(wholeLines())
	r := reader{to: to}
	for n := 2; lines.Scan(); n++ {
		var l line
		if err := json.Unmarshal(lines.Bytes(), &l); err != nil {
			return fmt.Errorf("%w: line %d: %w", ErrDamaged, n, err)
		}
		if l.End != nil {
			if *l.End != (trailer{r.Counts, hex.EncodeToString(sum.Sum(nil))}) || lines.Scan() {
				return fmt.Errorf("%w: its last line does not match the rest", ErrDamaged)
			}
			return readError(lines)
		}
		sum.Write(lines.Bytes())
		if err := r.check(l); err != nil {
			return fmt.Errorf("%w: line %d: %w", ErrDamaged, n, err)
		}
		if err := cmp.Or(ctx.Err(), r.pass(l)); err != nil {
			return err
		}
	}
	return cmp.Or(readError(lines), fmt.Errorf("%w after %d tables and %d players", ErrCutOff, r.Tables, r.Players))
}

// wholeLines yields lines with their ends, and so not one that is cut off. It looks at each byte once, however slowly a long line comes.
func wholeLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, _ bool) (int, []byte, error) {
		at := bytes.IndexByte(data[searched:], '\n')
		if at < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		end := searched + at + 1
		searched = 0
		return end, data[:end], nil
	}
}

func readError(lines *bufio.Scanner) error {
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%w: a line is longer than %d MB", ErrDamaged, lineLimit>>20)
	}
	return lines.Err()
}

func readHeader(text []byte, to store.Sink) error {
	var h header
	err := json.Unmarshal(text, &h)
	version, named := strings.CutPrefix(h.Format, formatName)
	format, _ := strconv.Atoi(version)
	if err != nil || !named || format < 1 {
		return ErrNotAnExport
	}
	if err := store.CheckFormat(format); err != nil {
		return fmt.Errorf("the export has %w", err)
	}
	return to.Expect(h.Tables, h.Players)
}

type reader struct {
	to store.Sink
	Counts
	lastTable, lastPlayer string
}

// check refuses what no store could hold, before the checksum has had its say.
func (r *reader) check(l line) error {
	switch {
	case l.Table != nil && l.Player == nil && l.Fault == nil:
		if l.Table.Code <= r.lastTable || r.Players > 0 {
			return errOutOfOrder
		}
		return l.Table.check()
	case l.Player != nil && l.Table == nil && l.Fault == nil:
		if l.Player.ID <= r.lastPlayer {
			return errOutOfOrder
		}
		return l.Player.check()
	case l.Fault != nil && l.Table == nil && l.Player == nil:
		return nil
	default:
		return errors.New("neither a table nor a player")
	}
}

func (r *reader) pass(l line) error {
	switch {
	case l.Table != nil:
		r.Tables++
		r.lastTable = l.Table.Code
		return r.to.Table(l.Table.whole())
	case l.Player != nil:
		r.Players++
		r.lastPlayer = l.Player.ID
		return r.to.Player(l.Player.whole())
	default:
		return store.Report(r.to, *l.Fault)
	}
}
