//go:build full

package server

import (
	"io"
	"log/slog"
	"net/http"
	"testing"

	"github.com/spades/spades/client"
	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/protocol"
)

// BenchmarkAskedAgain times whole requests by a player over one loopback connection, beside /healthz.
func BenchmarkAskedAgain(b *testing.B) {
	b.Run("embedded", func(b *testing.B) { askAgain(b, Storage{Data: b.TempDir()}) })
	b.Run("redis", func(b *testing.B) { askAgain(b, Storage{Redis: redistest.Start(b, "--appendonly", "no").URL()}) })
}

func askAgain(b *testing.B, storage Storage) {
	config := Config{Storage: storage, Listen: freeport.Address(b), NoRateLimits: true, Log: slog.New(slog.DiscardHandler)}
	server := must(Start(b.Context(), config))
	defer server.Close()
	browser := &http.Client{Transport: &http.Transport{}}
	defer browser.CloseIdleConnections()
	newPlayer := func() *client.Client {
		player := &client.Client{URL: "http://" + config.Listen, HTTP: browser}
		must(player.Register(b.Context(), "Guest"))
		return player
	}
	sit := func(player *client.Client, code string) *client.Table {
		seat := must(player.Join(b.Context(), code, client.Hooks{}))
		must(seat.Do(b.Context(), protocol.Command{Type: protocol.Sit}))
		return seat
	}
	for range tablesAPage {
		code := must(newPlayer().OpenTable(b.Context(), protocol.Setup{Public: new(true)}))
		for range 3 {
			sit(newPlayer(), code).Close()
		}
	}
	ann, setup := newPlayer(), short(15)
	setup.Rules.Target, setup.Rules.LosingScore = 2000, 0
	code := must(ann.OpenTable(b.Context(), setup))
	seat := sit(ann, code)
	must(seat.Do(b.Context(), protocol.Command{Type: protocol.Start}))
	deals := len(must(seat.Play(b.Context(), firstLegal)).Sheet)
	seat.Close()
	if deals < 15 {
		b.Fatalf("the match ended after %d deals", deals)
	}

	for _, page := range []struct{ name, path string }{
		{"healthz", "/healthz"}, {"tables", "/api/v1/tables"}, {"me", "/api/v1/me"},
		{"record", "/api/v1/tables/" + code + "/record"}, {"replay", "/api/v1/tables/" + code + "/replay"},
	} {
		b.Run(page.name, func(b *testing.B) {
			request := must(http.NewRequestWithContext(b.Context(), http.MethodGet, ann.URL+page.path, nil))
			request.Header.Set("Authorization", "Bearer "+ann.Token)
			for b.Loop() {
				response := must(browser.Do(request))
				b.SetBytes(must(io.Copy(io.Discard, response.Body)))
				if response.Body.Close() != nil || response.StatusCode != http.StatusOK {
					b.Fatal(response.Status)
				}
			}
		})
	}
}
