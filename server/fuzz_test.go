package server

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/internal/jsonfuzz"
	"github.com/spades/spades/server/protocol"
)

// A fuzzedRoute has CLUB, EVENT, TABLE, DUPLICATE and BEN where a code or an id belongs.
type fuzzedRoute struct {
	route, text string
	// guarded is true if a stranger must be refused, whatever they send.
	guarded bool
}

// fuzzedBodies are sent by Ann. She subscribes only to a host that cannot exist, and nothing here is due a notice to her.
var fuzzedBodies = []fuzzedRoute{
	{"POST clubs", `{"name":"Sundays","settings":{"rules":{"preset":"family"},"turnSeconds":60,"pace":"calm"}}`, false},
	{"PATCH clubs/CLUB", `{"name":"Mondays","line":"At six","approval":false,"settings":{"botLevel":"easy","undo":true,"public":false}}`, true},
	{"POST clubs/CLUB/seasons", `{"number":2}`, true},
	{"PUT clubs/CLUB/members/BEN", `{"role":"owner"}`, true},
	{"POST clubs/CLUB/members/BEN/place", `{"player":"BEN"}`, true},
	{"POST clubs/CLUB/tables", `{"spectators":false,"rules":{"preset":"solo","target":200}}`, true},
	{"POST clubs/CLUB/duplicates", `{"deals":2}`, true},
	{"POST clubs/CLUB/chat", `{"id":"1","text":"Hello"}`, true},
	{"POST events", `{"name":"Cup","rounds":2,"deals":1,"partners":"fixed","duplicate":true,"minutes":5,"breakSeconds":9,"settings":{"turnSeconds":20}}`, false},
	{"PATCH events/EVENT/entrants/BEN", `{"status":"out"}`, true},
	{"POST events/EVENT/rounds", `{"round":1}`, true},
	{"POST events/EVENT/stops", `{"round":1,"table":1}`, true},
	{"POST events/EVENT/corrections", `{"round":1,"table":1,"score":{"NS":120,"EW":-40}}`, true},
	{"POST events/EVENT/announcements", `{"text":"Supper"}`, true},
	{"POST events/EVENT/entrants", `{"with":"BEN"}`, false},
	{"POST duplicates", `{"deals":1,"rules":{"preset":"jokers"}}`, false},
	{"POST duplicates", `{"table":"TABLE","seat":"N"}`, false},
	{"POST duplicates/DUPLICATE/play", `{"pace":"instant"}`, false},
	{"POST practice", `{"table":"TABLE","deal":1,"stage":"playing","made":5,"seat":"N","botLevel":"easy","pace":"instant"}`, false},
	{"PUT me/rules/last", `{"rules":{"preset":"family","setsToLose":3,"blindContract":7}}`, false},
	{"POST me/rules/sets", `{"name":"Ours","replace":true,"rules":{"deck":"jokers","bagLimit":5}}`, false},
	{"POST rules/check", `{"name":"Ours","rules":{"bidding":"team","nilValue":0}}`, false},
	{"PUT me/push", `{"endpoint":"https://push.invalid/1","language":"ru","keys":{"auth":"AAAAAAAAAAAAAAAAAAAAAA",` +
		`"p256dh":"BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU"}}`, false},
}

// fuzzedAddresses have ANY where the text goes.
var fuzzedAddresses = []fuzzedRoute{
	{route: "PUT me/blocks/ANY", text: "BEN"},
	{route: "DELETE me/blocks/ANY", text: "BEN"},
	{route: "DELETE me/push?endpoint=ANY", text: "https://push.invalid/1"},
	{route: "DELETE me/rules/sets?name=ANY", text: "Ours"},
	{route: "GET clubs/ANY", text: "CLUB"},
	{route: "GET clubs/CLUB/standings?span=season&by=partnership&after=ANY", text: "100"},
	{route: "GET clubs/CLUB/head-to-head/ANY", text: "BEN"},
	{route: "GET clubs/CLUB/matches?after=ANY", text: "0"},
	{route: "DELETE clubs/CLUB/members/ANY", text: "BEN", guarded: true},
	{route: "GET events/ANY", text: "EVENT"},
	{route: "GET events/EVENT?round=ANY&rows=ANY", text: "1"},
	{route: "PUT events/EVENT/organisers/ANY", text: "BEN", guarded: true},
	{route: "GET duplicates/ANY/partings?with=ANY", text: "DUPLICATE"},
	{route: "GET duplicates/DUPLICATE?after=ANY", text: "120_3"},
	{route: "GET tables/TABLE/review?deal=ANY&seat=N", text: "1"},
	{route: "GET tables/TABLE/chances?seat=ANY", text: "N"},
	{route: "POST tables/ANY/figures", text: "TABLE", guarded: true},
	{route: "GET me/duplicates?after=ANY", text: "DUPLICATE"},
}

// A fuzzedSite has a club and an event of Ann's, with Ben in both, and the event's first round over.
type fuzzedSite struct {
	handler       http.Handler
	ann, stranger string // tokens
	names         *strings.Replacer
	uses          int
}

func newFuzzedSite(f *testing.F) *fuzzedSite {
	server := must(Start(f.Context(), Config{
		Storage: Storage{Data: f.TempDir()}, Listen: "127.0.0.1:0", NoRateLimits: true, PushServices: []string{"push.invalid"},
		Log: slog.New(slog.DiscardHandler), leastHaste: bot.FullHaste,
	}))
	f.Cleanup(func() { must(0, server.Close()) })
	return &fuzzedSite{handler: server.routes()}
}

func (s *fuzzedSite) send(token, route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, "/api/v1/"+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	answer := httptest.NewRecorder()
	s.handler.ServeHTTP(answer, request)
	return answer
}

// renew begins again now and then, before the bounds on a player would refuse everything.
func (s *fuzzedSite) renew(t *testing.T) {
	const usesOfAPlayer = 40
	s.uses++
	if s.uses%usesOfAPlayer != 1 {
		return
	}
	type anyAnswer struct {
		protocol.Identity
		Code, Table string
	}
	do := func(token, route, body string) (made anyAnswer) {
		answer := s.send(token, route, body)
		if answer.Code >= http.StatusMultipleChoices || json.Unmarshal(answer.Body.Bytes(), &made) != nil {
			t.Fatalf("%s got %d %s", route, answer.Code, answer.Body)
		}
		return made
	}
	ben := do("", "POST players", `{"name":"Ben"}`)
	s.ann, s.stranger = do("", "POST players", `{"name":"Ann"}`).Token, do("", "POST players", `{"name":"Eve"}`).Token
	club, event := do(s.ann, "POST clubs", `{"name":"Sundays"}`).Code, do(s.ann, "POST events", `{"name":"Cup","rounds":1}`).Code
	do(ben.Token, "POST clubs/"+club+"/members", "")
	do(ben.Token, "POST events/"+event+"/entrants", "")
	do(do("", "POST players", `{"name":"Cat"}`).Token, "POST events/"+event+"/entrants", "")
	do(s.ann, "POST events/"+event+"/rounds", `{"round":1}`)
	do(s.ann, "POST events/"+event+"/stops", `{"round":1}`)
	table := do(ben.Token, "GET events/"+event, "").Table
	duplicate := do(s.ann, "POST duplicates", `{"deals":1}`).Code
	s.names = strings.NewReplacer("CLUB", club, "EVENT", event, "TABLE", table, "DUPLICATE", duplicate, "BEN", ben.Player.ID)
}

// try wants a success or a refusal in the protocol's words, and that all which Ann keeps can be read afterwards.
func (s *fuzzedSite) try(t *testing.T, route, body string, guarded bool) {
	if guarded {
		if answer := s.send(s.stranger, route, body); answer.Code < http.StatusMultipleChoices {
			t.Errorf("%s let a stranger in: %d %s", route, answer.Code, answer.Body)
		}
	}
	answer := s.send(s.ann, route, body)
	if answer.Code < http.StatusBadRequest {
		if data := s.send(s.ann, "GET me/data", ""); data.Code != http.StatusOK && !isBusy(data) {
			t.Errorf("after %s, her data is %d %s", route, data.Code, data.Body)
		}
		return
	}
	var refusal protocol.Refusal
	must(0, json.Unmarshal(answer.Body.Bytes(), &refusal))
	isOurFault := answer.Code >= http.StatusInternalServerError && !isBusy(answer)
	hasGoWords := strings.Contains(refusal.Message, "Go value") && !strings.Contains(route+body, "Go")
	if isOurFault || hasGoWords || refusal.Code == "" || refusal.Message == "" {
		t.Errorf("%s got %d %s", route, answer.Code, answer.Body)
	}
}

// isBusy is true of a read that was refused its share of a machine that is slow just now.
func isBusy(answer *httptest.ResponseRecorder) bool {
	return bytes.Contains(answer.Body.Bytes(), []byte(protocol.ServerBusy))
}

func FuzzRequestBodies(f *testing.F) {
	s := newFuzzedSite(f)
	var seeds []string
	for _, fuzzed := range fuzzedBodies {
		seeds = append(seeds, fuzzed.text)
	}
	jsonfuzz.Run(f, seeds, func(t *testing.T, which int, body []byte) {
		s.renew(t)
		fuzzed := fuzzedBodies[which]
		s.try(t, s.names.Replace(fuzzed.route), s.names.Replace(string(body)), fuzzed.guarded)
	})
}

func FuzzRequestAddresses(f *testing.F) {
	s := newFuzzedSite(f)
	for which, fuzzed := range fuzzedAddresses {
		f.Add(uint8(which), fuzzed.text)
		f.Add(uint8(which), "-1\x00\xff/..")
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		s.renew(t)
		fuzzed := fuzzedAddresses[int(which)%len(fuzzedAddresses)]
		s.try(t, strings.ReplaceAll(s.names.Replace(fuzzed.route), "ANY", url.QueryEscape(s.names.Replace(text))), "", fuzzed.guarded)
	})
}
