// Package client plays on a Spades server from Go: for bots, load tests and tools.
//
// A [Client] is one player, or a watcher. A [Table] is its socket to one table,
// which reconnects by itself and resends what was not answered. A server's
// refusal is always a [*protocol.Refusal].
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

// A Client calls a server's HTTP routes. It is safe for concurrent use once its fields are set.
type Client struct {
	// URL is the server's home page, such as "https://example.org/spades".
	URL string
	// Spares are other servers on the same store, which a table tries in turn when it reconnects.
	Spares []string
	// Token is the player's. [Client.Register] sets it; without one the client can only watch.
	Token string
	// Password is that of a private site.
	Password string
	// HTTP is http.DefaultClient if it is nil.
	HTTP *http.Client
}

// largestAnswer is far above the replay of the longest match.
const largestAnswer = 16 << 20

// Register makes a new player, and keeps its token.
func (c *Client) Register(ctx context.Context, name string) (protocol.Player, error) {
	var identity protocol.Identity
	err := c.Call(ctx, http.MethodPost, "players", protocol.Naming{Name: name}, &identity)
	if err == nil {
		c.Token = identity.Token
	}
	return identity.Player, err
}

// Me returns the player, their unfinished tables and their statistics.
func (c *Client) Me(ctx context.Context) (me protocol.Me, err error) {
	err = c.Call(ctx, http.MethodGet, "me", nil, &me)
	return me, err
}

// OpenTable makes a table where the player is host and sits South, and returns its code.
func (c *Client) OpenTable(ctx context.Context, setup protocol.Setup) (string, error) {
	var table protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "tables", setup, &table)
	return table.Code, err
}

// QuickMatch seats the player at a table of quick match, and returns its code.
func (c *Client) QuickMatch(ctx context.Context, preset string) (string, error) {
	var table protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "quick-match", protocol.QuickMatch{Preset: preset}, &table)
	return table.Code, err
}

// Tables returns a page of the public tables. after is "" for the first, and then the Next of the one before.
func (c *Client) Tables(ctx context.Context, after string) (list protocol.TableList, err error) {
	err = c.Call(ctx, http.MethodGet, "tables?after="+url.QueryEscape(after), nil, &list)
	return list, err
}

// Record returns a table's finished deals.
func (c *Client) Record(ctx context.Context, code string) (r record.Record, err error) {
	err = c.Call(ctx, http.MethodGet, "tables/"+url.PathEscape(code)+"/record", nil, &r)
	return r, err
}

// Call makes any request under /api/v1/. It sends body and reads into answer, as JSON, unless they are nil.
func (c *Client) Call(ctx context.Context, method, route string, body, answer any) error {
	got, err := c.fetch(ctx, method, route, body)
	if err != nil || answer == nil {
		return err
	}
	return json.Unmarshal(got, answer)
}

func (c *Client) fetch(ctx context.Context, method, route string, body any) ([]byte, error) {
	var sent bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, routeURL(c.URL, route), &sent)
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, refusalIn(response)
	}
	return io.ReadAll(io.LimitReader(response.Body, largestAnswer))
}

func routeURL(home, route string) string { return strings.TrimRight(home, "/") + "/api/v1/" + route }

func (c *Client) header() http.Header {
	header := http.Header{}
	if c.Password != "" {
		header.Set("Spades-Password", c.Password)
	}
	return header
}

func refusalIn(response *http.Response) error {
	refusal := new(protocol.Refusal)
	if json.NewDecoder(io.LimitReader(response.Body, largestAnswer)).Decode(refusal) != nil || refusal.Code == "" {
		return fmt.Errorf("the answer was %s, and not that of a Spades server", response.Status)
	}
	return refusal
}
