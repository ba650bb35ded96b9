//go:build !norecordreader

package record

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	curlyQuotes = "“”„‟«»‘’"
	blanks      = " \t\r\n"
)

const (
	// wholeTexts matches JSON up to the first quote that is never closed.
	wholeTexts = `^(?:[^"]|"(?:[^"\\]|\\.)*")*`
	// closedByCurlyQuote matches the end of "Ben”, " where the next text's first quote has closed this one.
	closedByCurlyQuote = `([` + curlyQuotes + `])[\s,:{}\[\]]+"$`
	wordAtEnd          = `[\pL\pN+.-]{0,24}$`
	wordAtStart        = `^[\pL\pN+.-]{0,24}`
)

// syntaxSlip says in a typist's words why JSON stops making sense between before and rest.
// encoding/json names only a byte, and the state of its own scanner.
func syntaxSlip(before, rest []byte) string {
	found, size := utf8.DecodeRune(rest)
	if found == utf8.RuneError && size == 1 {
		return "it " + notUTF8
	}
	if len(regexp.MustCompile(wholeTexts).Find(before)) < len(before) {
		return slipInText(found)
	}
	before = before[max(0, len(before)-startBytes):]
	curly := regexp.MustCompile(closedByCurlyQuote).FindSubmatch(before)
	if curly != nil {
		found, _ = utf8.DecodeRune(curly[1])
	}
	switch {
	case strings.ContainsRune(curlyQuotes, found):
		return fmt.Sprintf(`it has the curly quote %c: write " instead`, found)
	case found == '\'':
		return `it has a single quote: write " instead`
	case found == '/' || found == '#':
		return "it has a comment, which may stand only between records"
	case unicode.IsSpace(found) || !unicode.IsPrint(found):
		return fmt.Sprintf("it has the invisible character %U: delete it", found)
	default:
		return slipInPunctuation(before, rest)
	}
}

func slipInText(found rune) string {
	switch {
	case found == '\n' || found == '\r':
		return "a closing quote is missing"
	case found < ' ':
		return "there is a tab, or another control character, between quotes"
	default:
		return `a backslash between quotes must be written twice`
	}
}

func slipInPunctuation(before, rest []byte) string {
	previous, _ := utf8.DecodeLastRune(bytes.TrimRight(before, blanks))
	closes := rest[0] == '}' || rest[0] == ']'
	wordStart := regexp.MustCompile(wordAtEnd).Find(before)
	word := string(wordStart) + string(regexp.MustCompile(wordAtStart).Find(rest))
	beforeWord, _ := utf8.DecodeLastRune(bytes.TrimRight(before[:len(before)-len(wordStart)], blanks))
	switch {
	case previous == ',' && closes:
		return "there is a comma after the last item: delete it"
	case previous == ':' && (closes || rest[0] == ','):
		return "a value is missing after a colon"
	case rest[0] == ',' && strings.ContainsRune(",[{", previous):
		return "there is a comma too many"
	case len(word) > len(wordStart) && strings.ContainsRune(",:[{", beforeWord):
		return word + " is not in quotes, and is no number"
	default:
		return "a comma, a colon, a quote or a bracket is missing before " + show(rest[:min(len(rest), startBytes)])
	}
}
