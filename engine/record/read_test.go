package record_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
)

// verdicts lists "ok" for each record that reads as the saved one, or else its fault's code.
func verdicts(t *testing.T, file io.Reader) string {
	t.Helper()
	var list []string
	for sheet, err := range record.Read(file) {
		fault, ok := errors.AsType[*record.Fault](err)
		switch {
		case ok:
			list = append(list, fault.Code)
		case err != nil:
			list = append(list, err.Error())
		case strings.EqualFold(written(t, sheet.Record), strings.TrimSpace(saved)):
			list = append(list, "ok")
		default:
			list = append(list, "misread")
		}
	}
	return strings.Join(list, " ")
}

func indented(indent string) string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(saved), "", indent)
	return text.String()
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ := unicode.UTF16(order, mark).NewEncoder().String(saved)
	return text
}

func TestRecordsReadAsPeopleSaveAndTypeThem(t *testing.T) {
	cards := regexp.MustCompile(`"([2-9TJQKA])([CDHS])"`)
	for name, text := range map[string]string{
		"indented":         indented("\t"),
		"CRLF and blanks":  "\r\n \r\n" + strings.ReplaceAll(indented("  "), "\n", "\r\n\r\n"),
		"byte-order mark":  "\uFEFF" + saved,
		"UTF-16":           utf16(unicode.LittleEndian, unicode.UseBOM),
		"big-endian":       utf16(unicode.BigEndian, unicode.UseBOM),
		"unmarked":         utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"unmarked big":     utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"lower case":       regexp.MustCompile(`"\w\w?"`).ReplaceAllStringFunc(saved, strings.ToLower),
		"tens":             strings.ReplaceAll(saved, `"T`, `"10`),
		"symbols":          strings.NewReplacer("/C", "♣", "/D", "♦", "/H", "♥\uFE0F", "/S", "♤").Replace(cards.ReplaceAllString(saved, `"$1/$2"`)),
		"spaces":           cards.ReplaceAllString(saved, `" $1 $2 "`),
		"seats in full":    strings.ReplaceAll(saved, `"W"`, `"West"`),
		"bids with points": strings.ReplaceAll(saved, `"W":5}`, `"W":5.0}`),
		"notes":            strings.ReplaceAll(saved, `"dealer"`, `"note":{"a":[1]},"dealer"`),
		"pasted":           "// last night\n```json\n" + saved + "```",
		"in a list":        "[\n" + indented(" ") + "]",
	} {
		if got := verdicts(t, iotest.HalfReader(strings.NewReader(text))); got != "ok" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestEachRecordOfAFileGetsOneVerdict(t *testing.T) {
	brokenIndented := strings.Replace(indented(""), `"bids": {`, `"bids" {`, 1)
	for _, c := range []struct{ name, file, want string }{
		{"empty", " \n", ""},
		{"one byte", "{", "bad_record"},
		{"joined files", saved + "\uFEFF" + indented(" ") + strings.TrimSpace(saved) + saved, "ok ok ok ok"},
		{"a list", "[" + saved + "," + saved + "]", "ok ok"},
		{"a foul", strings.Replace(saved, `["AC","TC"`, `["AC","AH"`, 1) + saved, "must_follow_suit ok"},
		{"cut inside a name", saved[:30] + "\n" + saved, "bad_record ok"},
		{"cut where a value is due", `{"deals":[` + "\n" + saved + saved, "bad_record ok ok"},
		{"cut twice", `{"deals":` + "\n" + `{"format":` + "\n" + saved + saved[:900], "bad_record bad_record ok bad_record"},
		{"no records", "hello there\n[1,2]\nnull\n{}\n" + saved, "bad_record bad_record bad_record bad_record ok"},
		{"broken and indented", strings.Replace(indented(" "), `"bids": {`, `"bids" {`, 1) + indented(" "), "bad_record ok"},
		{"broken, on many lines", brokenIndented + brokenIndented + saved, "bad_record bad_record ok"},
		{"too deep", strings.Repeat(`{"a":`, 20000) + "\n" + saved, "bad_record ok"},
	} {
		if got := verdicts(t, strings.NewReader(c.file)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const bid = `"bids":{"N":4,`
	for _, c := range []struct {
		from, to   string
		deal, play int
		code, says string
	}{
		{bid, `"bids":{`, 2, 0, engine.IllegalBid, "N is missing"},
		{bid, `"bids":{"N":null,`, 2, 0, engine.IllegalBid, "N is null"},
		{bid, `"bids":{"N":2.5,`, 2, 0, engine.IllegalBid, "N is 2.5"},
		{bid, `"bids":{"N":"3",`, 2, 0, engine.IllegalBid, `N is "3"`},
		{bid, `"bids":{"N":-1,`, 2, 0, engine.IllegalBid, "N is -1"},
		{bid, `"bids":{"N":14,`, 2, 0, engine.IllegalBid, "N is 14"},
		{bid, `"bids":{"N":4,"n":3,`, 2, 0, engine.IllegalBid, "twice"},
		{bid, `"bids":{"N":4,"north":3,`, 2, 0, engine.IllegalBid, "twice"},
		{bid, `"bids":{"X":4,`, 2, 0, engine.IllegalBid, "not a seat"},
		{bid, `"bid":{"N":4,`, 2, 0, engine.IllegalBid, "missing"},
		{`"dealer":"N",`, ``, 2, 0, record.BadRecord, `"dealer" is missing`},
		{`["AC","TC"`, `["AC",null`, 1, 2, record.BadCard, "null"},
		{`["AC","TC"`, `["AC","1C"`, 1, 2, record.BadCard, `"1C"`},
		{`["AC","TC","KC"`, `["AC","AH","XX"`, 1, 2, engine.MustFollowSuit, "AH"},
		{`["KS","6S"`, `["KS","ks"`, 1, 0, record.BadHands, "N has KS twice"},
		{`["E"]`, `["Q"]`, 2, 0, record.BadRecord, `"blind"`},
		{`["9S","8S"]`, `"9S"`, 2, 0, engine.IllegalPass, "list"},
		{`"seed":"c5`, `"seed":"`, 1, 0, record.BadProof, "64 hex digits"},
		{`"N":"11`, `"N":"zz`, 1, 0, record.BadProof, "32 hex digits"},
		{`"commitment"`, `"promise"`, 0, 0, record.BadProof, "missing"},
		{`record/1`, `record/2`, 0, 0, record.BadRecord, "spades-record/2"},
		{`"target"`, `"goal"`, 0, 0, record.BadRules, "goal"},
		{`"rules"`, `"rule"`, 0, 0, record.BadRules, "rules"},
		{`"deals"`, `"rounds"`, 0, 0, record.BadRecord, `"deals" is missing`},
		{`"Ben"`, `7`, 0, 0, record.BadRecord, `"names"`},
		{`"deals":`, "\n\n\"deals\"", 0, 0, record.BadRecord, "on line 3"},
		{`Ben`, strings.Repeat("n", 4<<20), 0, 0, record.BadRecord, "longer than 4 MiB"},
	} {
		t.Run(c.says, func(t *testing.T) {
			var errs []error
			for _, err := range record.Read(strings.NewReader(strings.Replace(saved, c.from, c.to, 1))) {
				errs = append(errs, err)
			}
			if len(errs) != 1 {
				t.Fatalf("got %v", errs)
			}
			wantFault(t, errs[0], record.Fault{Deal: c.deal, Play: c.play, Code: c.code, Message: c.says})
		})
	}
}

func TestAFailingFileIsNoFaultOfARecord(t *testing.T) {
	file := io.MultiReader(strings.NewReader(saved+saved[:100]), iotest.ErrReader(errors.New("unplugged")))
	if got := verdicts(t, file); got != "ok unplugged" {
		t.Errorf("got %q", got)
	}
}

func TestARecordIsScoredWithoutReadingTheRestOfTheFile(t *testing.T) {
	file := strings.NewReader(strings.Repeat(saved, 100))
	for _, err := range record.Read(file) {
		if read := file.Size() - int64(file.Len()); err != nil || read > 64<<10 {
			t.Errorf("after %d bytes: %v", read, err)
		}
		break
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{saved, savedFamily, "{\n", "[{},{}]\n#\n{\"deals\":[\n{}", "\xff\xfe{\x00}\x00", `{"format":"spades-record/1","rules":{},"deals":[]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		for sheet, err := range record.Read(strings.NewReader(file)) {
			if fault, ok := errors.AsType[*record.Fault](err); ok && fault.Code != "" && fault.Message != "" {
				continue
			}
			var again record.Record
			err = errors.Join(err, json.Unmarshal([]byte(written(t, sheet.Record)), &again))
			if rescored, _ := again.Score(); err != nil || rescored.Match != sheet.Match {
				t.Errorf("scored as %+v, then as %+v: %v", sheet.Match, rescored.Match, err)
			}
		}
	})
}

func ExampleRead() {
	for sheet, err := range record.Read(strings.NewReader(saved + `{"format":"spades-record/1","rules":{},"deals":[{}]}`)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(sheet.Match.Winner, "won after", sheet.Match.Deals, "deals")
	}
	// Output:
	// NS won after 3 deals
	// deal 1: "dealer" is missing: it must be N, E, S or W
}
