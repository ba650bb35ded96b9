//go:build !norecordreader

package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// A match of 100 deals takes under 1 MiB, however deeply it is indented.
	mostRecordBytes = 4 << 20
	// mostSkippedBytes bounds the blanks, comments and broken text between two records.
	mostSkippedBytes = 2 * mostRecordBytes
	startBytes       = 64
	byteOrderMark    = '\uFEFF'
)

var errTooLong = errors.New("too long")

// patterns tell what a line begins.
type patterns struct{ beginsList, beginsComment, beginsRecord, insideRecord *regexp.Regexp }

func newPatterns() patterns {
	return patterns{
		beginsList:    regexp.MustCompile(`^\[\s*\{`),
		beginsComment: regexp.MustCompile("^(#|//|```)"),
		beginsRecord:  regexp.MustCompile(`(?i)^\s*\{\s*"(format|rules|names|deals)"`),
		insideRecord:  regexp.MustCompile(`(?i)^([\s",\]}]|\{\s*"(dealer|hands|bids|blind|passes|plays)")`),
	}
}

// A source cuts a file into JSON values. It keeps what it has read of one, so
// that a broken value does not take the next one with it.
type source struct {
	patterns
	file    io.Reader
	err     error // why the file has no more to give
	unread  []byte
	line    int // where unread begins
	lent    int // how much of unread the decoder has had
	skipped int // how much was dropped since the last JSON object
	inList  bool
	chunk   [32 << 10]byte
}

func newSource(file io.Reader) *source {
	buffered := bufio.NewReader(file)
	start, err := buffered.Peek(2)
	// UTF-8's decoder would hide the bytes that show a file to be in another encoding.
	var fallback transform.Transformer = transform.Nop
	// JSON begins in ASCII, so a zero byte gives away UTF-16 that has no mark.
	switch {
	case err != nil:
		return &source{patterns: newPatterns(), unread: start, err: err, line: 1}
	case start[0] == 0 && start[1] != 0:
		fallback = encoding.UTF16(encoding.BigEndian, encoding.IgnoreBOM).NewDecoder()
	case start[0] != 0 && start[1] == 0:
		fallback = encoding.UTF16(encoding.LittleEndian, encoding.IgnoreBOM).NewDecoder()
	}
	return &source{patterns: newPatterns(), file: transform.NewReader(buffered, encoding.BOMOverride(fallback)), line: 1}
}

// failure returns the error that cut the file short, if one did.
func (s *source) failure() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// has reads until n bytes are unread, and reports whether the file had that many.
func (s *source) has(n int) bool {
	for len(s.unread) < n && s.err == nil {
		if s.skipped > mostSkippedBytes {
			s.err = fmt.Errorf("stopped on line %d: there is no record in the last %d MiB", s.line, mostSkippedBytes>>20)
			break
		}
		var size int
		size, s.err = s.file.Read(s.chunk[:])
		s.unread = append(s.unread, s.chunk[:size]...)
	}
	return len(s.unread) >= n
}

func (s *source) drop(n int) {
	s.line = s.lineAt(n)
	s.unread = s.unread[n:]
	s.skipped += n
}

func (s *source) lineAt(offset int) int { return s.line + bytes.Count(s.unread[:offset], []byte("\n")) }

// seek moves to where a record should begin, and reports whether anything is left.
// It passes over comment lines, the fences of a code block, and a list around the records.
func (s *source) seek() bool {
	for s.skipBlanks() {
		first := s.unread[0]
		switch {
		case first == '[' && !s.inList && s.beginsList.Match(s.start()):
			s.inList = true
			s.drop(1)
		case s.inList && (first == ',' || first == ']'):
			s.inList = first == ','
			s.drop(1)
		case first != '{' && s.beginsComment.Match(s.start()):
			s.skipLine()
		default:
			return true
		}
	}
	return false
}

// start returns enough of what is unread to tell what begins there.
func (s *source) start() []byte {
	s.has(startBytes)
	return s.unread[:min(len(s.unread), startBytes)]
}

// skipBlanks reports whether anything is left. Files that were joined have marks in the middle.
func (s *source) skipBlanks() bool {
	for s.has(utf8.UTFMax) || len(s.unread) > 0 {
		r, size := utf8.DecodeRune(s.unread)
		if !unicode.IsSpace(r) && r != byteOrderMark {
			return true
		}
		s.drop(size)
	}
	return false
}

// Read lends the unread bytes to a decoder.
func (s *source) Read(p []byte) (int, error) {
	if s.lent >= mostRecordBytes {
		return 0, errTooLong
	}
	if !s.has(s.lent + 1) {
		return 0, s.err
	}
	n := copy(p, s.unread[s.lent:min(len(s.unread), mostRecordBytes)])
	s.lent += n
	return n, nil
}

// next takes one JSON object. After a fault it has taken nothing, and skipRecord moves on.
func (s *source) next() ([]byte, *Fault) {
	var text json.RawMessage
	s.lent = 0
	err := json.NewDecoder(s).Decode(&text)
	if err == nil && text[0] == '{' {
		s.drop(len(text))
		s.skipped = 0
		return text, nil
	}
	syntax, badSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case s.unread[0] != '{':
		return nil, faultf(BadRecord, "line %d does not begin a record: a record is a JSON object, and a file holds one, or one a line", s.line)
	case badSyntax && strings.Contains(syntax.Error(), "max depth"):
		return nil, faultf(BadRecord, "the record on line %d is nested too deeply", s.line)
	case badSyntax:
		at := int(syntax.Offset) - 1
		s.has(at + startBytes)
		slip := syntaxSlip(s.unread[:at], s.unread[at:])
		return nil, faultf(BadRecord, "the record on line %d stops being JSON on line %d: %s", s.line, s.lineAt(at), slip)
	case errors.Is(err, errTooLong):
		return nil, faultf(BadRecord, "the record on line %d is longer than %d MiB", s.line, mostRecordBytes>>20)
	default:
		return nil, faultf(BadRecord, "the record on line %d is cut short", s.line)
	}
}

// skipRecord drops a line, and those after it that look like the rest of the same record.
func (s *source) skipRecord() {
	for s.skipLine() {
		start := s.start()
		if s.beginsRecord.Match(start) || !s.insideRecord.Match(start) {
			return
		}
	}
}

func (s *source) skipLine() bool {
	for s.has(1) {
		end := bytes.IndexAny(s.unread, "\r\n")
		if end >= 0 {
			s.drop(end + 1)
			return true
		}
		s.drop(len(s.unread))
	}
	return false
}
