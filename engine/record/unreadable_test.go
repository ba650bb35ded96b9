package record_test

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/spades/spades/engine/record"
)

func TestAWholeNumberMayHaveAPoint(t *testing.T) {
	for _, file := range []string{
		regexp.MustCompile(`":(\d+)`).ReplaceAllString(saved, `":$1.0`),
		strings.Replace(saved, `"target":500`, `"target":5e2`, 1),
	} {
		if got := verdicts(t, strings.NewReader(file)); got != "ok" {
			t.Errorf("got %s for %.60s", got, file)
		}
	}
}

func TestASlipInTheWritingIsNamed(t *testing.T) {
	windows1251 := func(text string) string {
		encoded, err := charmap.Windows1251.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for _, c := range []struct{ from, to, says string }{
		{`"target":500`, `"target":500.5`, "target is 500.5: it must be a whole number"},
		{`"target":500`, `"target":1e30`, "target is 1e30: it must be a whole number"},
		{`"target":500`, `"target":"500"`, "a whole number, without quotes"},
		{`"target":500`, `"target":500,"target":300`, `"target" twice`},
		{`"Oak"}`, `"Oak",}`, "a comma after the last item"},
		{`"6C"]`, "\"6C\",\n  ]", "on line 2: there is a comma after the last item"},
		{`"format"`, `“format”`, `curly quote “: write "`},
		{`"Ben"`, `«Ben»`, `curly quote «`},
		{`"Ben"`, `"Ben”`, `curly quote ”`},
		{`"Ben"`, `'Ben'`, "single quote"},
		{`"Ben"`, "\"Ben\n", "closing quote is missing"},
		{`"Ben"`, "\"B\ten\"", "a tab"},
		{`"Ben"`, `"B\en"`, "backslash"},
		{`"Ben",`, `"Ben" `, `is missing before "E":"Ivy"`},
		{`"Ben",`, `"Ben",,`, "a comma too many"},
		{`"N":"Ben"`, `"N" "Ben"`, `a colon, a quote or a bracket is missing before "Ben"`},
		{`"Ben"`, `Ben`, "Ben is not in quotes"},
		{`"Ben"`, `tom`, "tom is not in quotes"},
		{`"Аня"`, `Аня`, "Аня is not in quotes"},
		{`"Ben",`, `"Ben", // the host`, "a comment"},
		{`"Ben",`, "\"Ben\",\u00a0", "U+00A0"},
		{`"target":500`, `"target":NaN`, "NaN is not in quotes, and is no number"},
		{`"target":500`, `"target":+500`, "+500 is not in quotes, and is no number"},
		{`"target":500`, `"target":`, "a value is missing"},
		{`"Аня"`, windows1251(`"Аня"`), "S is not in UTF-8"},
		{`"format"`, windows1251(`“format”`), "not in UTF-8"},
	} {
		t.Run(c.says, func(t *testing.T) {
			var said []string
			for _, err := range record.Read(strings.NewReader(strings.Replace(saved, c.from, c.to, 1))) {
				if err != nil {
					said = append(said, err.Error())
				}
			}
			if len(said) == 0 || !strings.Contains(said[0], c.says) {
				t.Errorf("got %q", said)
			}
		})
	}
}

func TestNotesMayBeInAnyEncoding(t *testing.T) {
	file := "# \xc0\xed\xff\n" + strings.Replace(saved, `"dealer"`, "\"note\":\"\xc0\xed\xff\",\"dealer\"", 1)
	if got := verdicts(t, strings.NewReader(file)); got != "ok" {
		t.Errorf("got %s", got)
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessInputThatHoldsNoRecordIsRefused(t *testing.T) {
	const enough = 9 << 20
	for _, c := range []struct{ start, repeated string }{
		{"", "\x00"},
		{"", "y\n"},
		{"", "{}\n"},
		{"", "\n"},
		{saved, "# " + strings.Repeat("note ", 20) + "\n"},
		{`{"deals":[`, "{},"},
		{`{"names":"`, "n"},
	} {
		file := io.MultiReader(strings.NewReader(c.start), io.LimitReader(&endless{text: c.repeated}, enough))
		var last error
		var verdicts int
		for _, last = range record.Read(file) {
			verdicts++
			if verdicts > 2000 {
				break
			}
		}
		_, isFault := errors.AsType[*record.Fault](last)
		if last == nil || isFault || !strings.Contains(last.Error(), "no record") {
			t.Errorf("%q without end: %d verdicts, the last %v", c.repeated, verdicts, last)
		}
	}
}

func TestALongFileOfRecordsAndNotesIsReadToItsEnd(t *testing.T) {
	part := "#" + strings.Repeat("-", 3<<20) + "\n" + strings.Repeat("{}\n", 400) + saved
	if got := verdicts(t, strings.NewReader(strings.Repeat(part, 3))); strings.Count(got, "ok") != 3 {
		t.Errorf("it ends with %q", got[len(got)-100:])
	}
}
