package load

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/server/protocol"
)

func TestHomePagesReadersAndBotTablesGoOnBesideTheMoves(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	url := serve(t)
	listed := 0
	allServed := func(r Report) bool {
		list, _ := (&client.Client{URL: url}).Tables(ctx, "")
		listed = max(listed, len(list.Tables))
		for _, kind := range []string{listRequest, meRequest, recordRequest, replayRequest, reviewRequest} {
			if r.Requests[kind].Served == 0 {
				return false
			}
		}
		return r.BotMatches > 0
	}
	r, err := Run(ctx, Plan{
		URLs: []string{url}, Tables: 2, BotLevel: protocol.Easy, Deals: 1, Think: 200 * time.Millisecond, For: 2 * time.Minute,
		HomePages: 8, Records: 5, Replays: 5, Reviews: 0.5, ReadDeals: 2, BotTables: 1,
	}, until{allServed, stop})
	if err != nil || r.Errors > 0 || !allServed(r) {
		t.Fatalf("got %+v, %v", r, err)
	}
	if listed != 2 {
		t.Errorf("the home pages were shown %d tables, want 2", listed)
	}
}

func TestARefusalIsCountedApartFromAnErrorAndAnETagIsSentBack(t *testing.T) {
	statuses := make(chan int, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status := <-statuses
		if status == http.StatusNotModified && r.Header.Get("If-None-Match") != `"1"` {
			t.Errorf("the request had the headers %v", r.Header)
		}
		w.Header().Set("ETag", `"1"`)
		w.WriteHeader(status)
	}))
	defer server.Close()
	r, etag := &run{}, ""
	for _, status := range []int{200, 429, 503, 304, 404} {
		statuses <- status
		etag = r.fetch(t.Context(), &client.Client{URL: server.URL, HTTP: server.Client()}, listRequest, "tables", etag)
	}
	report := r.tally.report(&r.Plan)
	if got := report.Requests[listRequest]; got.Served != 2 || got.Refused != 2 || report.Errors != 1 {
		t.Errorf("got %+v and %d errors, want 2 served, 2 refused and 1 error", got, report.Errors)
	}
}
