package record_test

import (
	_ "embed"
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
)

// savedFamily is a whole match of the family game on one line. Its first deal bids
// itself. NS are set in the second, and again in the third, where they go blind.
//
//go:embed testdata/family.json
var savedFamily string

// familyWith scores the saved match, with the first place that fits each pattern replaced.
func familyWith(t *testing.T, changes ...string) (record.Sheet, error) {
	t.Helper()
	text := savedFamily
	for i := 0; i < len(changes); i += 2 {
		place := regexp.MustCompile(changes[i]).FindStringIndex(text)
		if place == nil {
			t.Fatalf("the record has no %s", changes[i])
		}
		text = text[:place[0]] + changes[i+1] + text[place[1]:]
	}
	var r record.Record
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return record.Sheet{}, err
	}
	return r.Score()
}

const (
	firstPlays     = `"plays"`
	firstContracts = `"contracts":\{.*?\}`
	firstSaid      = `"said":\{.*?\}\}`
	blindSide      = `"blind":\[.*?\]`
)

func TestAFamilyRecordIsWrittenAsItWasReadAndAsItWasPlayed(t *testing.T) {
	sheet, err := familyWith(t)
	if got := written(t, sheet.Record); err != nil || got != strings.TrimSpace(savedFamily) || strings.Contains(got, `"bids"`) {
		t.Fatalf("got %s, %v", got, err)
	}
	standing := engine.NewMatch(sheet.Record.Rules)
	for i, deal := range sheet.Record.Deals {
		var alone record.Deal
		if err := json.Unmarshal([]byte(written(t, deal)), &alone); err != nil || !reflect.DeepEqual(alone, deal) {
			t.Errorf("deal %d alone is read as %+v, %v", i+1, alone, err)
		}
		played, err := deal.Replay(standing, nil)
		deal.Proof = nil
		if got := record.DealOf(&played); err != nil || !reflect.DeepEqual(got, deal) {
			t.Errorf("deal %d is written as %+v, %v", i+1, got, err)
		}
		standing = sheet.Rows[i].After
	}
}

func TestAFamilyRecordIsScoredHoweverItIsTyped(t *testing.T) {
	const asScored = `{"NS":-80,"EW":186}`
	for name, c := range map[string]struct {
		changes []string
		want    string
	}{
		"as saved":              {nil, asScored},
		"with nothing said":     {[]string{firstSaid + ",", "", firstSaid + ",", ""}, asScored},
		"with no possible":      {[]string{`,"possible":0`, ""}, asScored},
		"by another hand":       {[]string{firstContracts, `"Contracts":{"ns":7.0,"ew":5}`, blindSide, `"blind":["south","North"]`}, asScored},
		"with the blind passed": {[]string{blindSide + ",", ""}, asScored},
		"with a double loss":    {[]string{`"blindLoss":"single"`, `"blindLoss":"double"`}, `{"NS":-140,"EW":186}`},
	} {
		sheet, err := familyWith(t, c.changes...)
		if got := written(t, sheet.Match.Score); err != nil || got != c.want || sheet.Match.Winner != engine.EastWest {
			t.Errorf("%s: got %s, won by %q, %v", name, got, sheet.Match.Winner, err)
		}
	}
}

func TestAFaultInAFamilyRecordIsNamed(t *testing.T) {
	for _, c := range []struct {
		pattern, with string
		deal          int
		says          string
	}{
		{firstPlays, `"contracts":{"NS":6,"EW":6},"plays"`, 1, "the first deal bids itself"},
		{firstPlays, `"bids":{"N":3,"E":3,"S":3,"W":3},"plays"`, 1, "the first deal bids itself"},
		{firstPlays, `"blind":["N","S"],"plays"`, 1, "the first deal bids itself"},
		{firstContracts, `"bids":{"N":3,"E":3,"S":3,"W":3}`, 2, `has "contracts", and no "bids"`},
		{firstContracts + ",", ``, 2, `"contracts"`},
		{firstContracts, `"contracts":{"NS":7}`, 2, "EW"},
		{firstContracts, `"contracts":{"NS":"7","EW":5}`, 2, "without quotes"},
		{firstContracts, `"contracts":{"NS":14,"EW":5}`, 2, "up to 13"},
		{firstContracts, `"contracts":{"NS":3,"EW":5}`, 2, "may not bid 3"},
		{firstContracts, `"contracts":{"NS":7,"EW":5},"blind":["N","S"]`, 2, "went blind, and so said nothing"},
		{firstSaid, `"blind":["E","W"]`, 2, "cannot propose to go blind"},
		{firstSaid, `"said":{"N":{"sure":2},"S":{"sure":2}}`, 2, "who bids"},
		{firstSaid, `"said":{"N":3}`, 2, `"said"`},
		{`"sure":3`, `"certain":3`, 2, `"sure"`},
		{`"possible":1`, `"possible":4`, 2, "up to 3 may be possible"},
		{`"sure":3`, `"sure":13`, 2, "13 in all"},
		{blindSide, `"blind":["S"]`, 3, "a side goes blind together"},
		{`"blindContract":6`, `"blindContract":7`, 3, "may not bid 6"},
		{`"blindContract":6`, `"blindContract":0`, 3, "cannot propose to go blind"},
	} {
		t.Run(c.says, func(t *testing.T) {
			_, err := familyWith(t, c.pattern, c.with)
			wantFault(t, err, record.Fault{Deal: c.deal, Code: engine.IllegalBid, Message: c.says})
		})
	}
}

func TestADealBuiltInGoIsHeldToItsKindOfBidding(t *testing.T) {
	type r = record.Record
	checkSpoilers(t, []spoiler{
		{func(r *r) { r.Deals[0].Contracts = map[engine.Side]int{engine.NorthSouth: 4} }, 1, 0, engine.IllegalBid, "are for team bidding"},
		{func(r *r) { r.Deals[0].NoBids = true }, 1, 0, engine.IllegalBid, `"bids" is missing`},
	})
}
