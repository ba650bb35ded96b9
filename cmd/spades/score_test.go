package main

import (
	"os"
	"strings"
	"testing"
)

func savedMatch(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../engine/record/testdata/match.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func scored(c scoreCommand, file string) (string, error) {
	var out strings.Builder
	err := c.score(strings.NewReader(file), &out)
	return out.String(), err
}

func TestScorePrintsALineForEachRecordAndFailsAfterAFault(t *testing.T) {
	match := savedMatch(t)
	got, err := scored(scoreCommand{JSON: true},
		strings.Replace(match, `["AC","TC"`, `["AC","AH"`, 1)+match+`{"format":"spades-record/1","rules":{},"deals":[]}`)
	const want = `{"error":{"deal":1,"play":2,"code":"must_follow_suit","message":"E may not play AH while holding clubs, the suit led"}}
{"deals":[{"tricks":{"N":3,"E":3,"S":3,"W":4},"score":{"NS":24,"EW":70},"bags":{"NS":4,"EW":0}},` +
		`{"tricks":{"N":5,"E":1,"S":4,"W":3},"score":{"NS":78,"EW":-108},"bags":{"NS":8,"EW":2}},` +
		`{"tricks":{"N":3,"E":3,"S":3,"W":4},"score":{"NS":20,"EW":-56},"bags":{"NS":0,"EW":4}}],"finished":true,"winner":"NS"}
{"deals":[],"finished":false,"winner":null}
`
	if got != want || err == nil || !strings.Contains(err.Error(), "1 of 3") {
		t.Errorf("got %s%v", got, err)
	}
}

func TestScorePrintsTheSheetThatTheManualShows(t *testing.T) {
	page, err := os.ReadFile("../../docs/records.md")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := scored(scoreCommand{}, savedMatch(t)); err != nil || !strings.Contains(string(page), "\n"+got+"```") {
		t.Errorf("got %s%v", got, err)
	}
}

func TestScoreRefusesAnEmptyFile(t *testing.T) {
	if _, err := scored(scoreCommand{}, "\n"); err == nil {
		t.Error("an empty file passed")
	}
}

func TestARecordCannotCommandTheTerminal(t *testing.T) {
	const controls = "\x1b\r\u009b\u202e"
	file := strings.Replace(savedMatch(t), "Ben", `B\u001b[2J\r\u009b\u202e\nNS won`, 1) +
		"{\"format\":\"spades-record/1\",\"rules\":{\"target\":\"\u009b\u202e\"}}"
	for _, c := range []scoreCommand{{}, {JSON: true}} {
		got, _ := scored(c, file)
		if strings.ContainsAny(got, controls) || strings.Contains(got, "\nNS won\n") || !strings.Contains(got, "target") {
			t.Errorf("got %q", got)
		}
	}
}
