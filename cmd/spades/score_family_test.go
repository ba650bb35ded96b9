package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestScorePrintsTheFamilySheetThatTheManualShows(t *testing.T) {
	page, err := os.ReadFile("../../docs/records.md")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	file, err := os.Open("../../engine/record/testdata/family.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	err = new(scoreCommand).score(file, &out)
	if got := out.String(); err != nil || !strings.Contains(string(page), "\n"+got+"```") {
		t.Errorf("got %s%v", got, err)
	}
}

func TestADealThatBidsItselfShowsNoNil(t *testing.T) {
	match := strings.Replace(savedMatch(t), `"rules":{`, `"rules":{"firstDeal":"bidsItself","bagValue":-10,`, 1)
	firstBids := regexp.MustCompile(`"bids":\{.*?\},`).FindString(match)
	got, err := scored(scoreCommand{}, strings.Replace(match, firstBids, "", 1))
	want := regexp.MustCompile(`(?s)firstDeal bidsItself, bagValue -10\n.*\n +1 +3 +3 +3 +4 +\| +\+60 .*\n +2 +5/4 +1/blind`)
	if err != nil || !want.MatchString(got) {
		t.Errorf("got %s%v", got, err)
	}
}
