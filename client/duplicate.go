package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/spades/spades/server/protocol"
)

// NewDuplicate makes a duplicate, of fresh cards or of a finished match's, and returns its code.
func (c *Client) NewDuplicate(ctx context.Context, body protocol.NewDuplicate) (string, error) {
	var answer protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "duplicates", body, &answer)
	return answer.Code, err
}

// PlayDuplicate returns the table of the player's one try. Here and below, code may be "daily" or a date.
func (c *Client) PlayDuplicate(ctx context.Context, code string, body protocol.PlayDuplicate) (string, error) {
	var answer protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "duplicates/"+url.PathEscape(code)+"/play", body, &answer)
	return answer.Code, err
}

// Duplicate returns a duplicate, with the page of results that follows after, which is empty for the best.
func (c *Client) Duplicate(ctx context.Context, code, after string) (shown protocol.Duplicate, err error) {
	err = c.Call(ctx, http.MethodGet, "duplicates/"+url.PathEscape(code)+"?after="+url.QueryEscape(after), nil, &shown)
	return shown, err
}

// Partings returns where, in each deal, the player's try first differed from that of another player or a bot's level.
func (c *Client) Partings(ctx context.Context, code, with string) (partings protocol.Partings, err error) {
	err = c.Call(ctx, http.MethodGet, "duplicates/"+url.PathEscape(code)+"/partings?with="+url.QueryEscape(with), nil, &partings)
	return partings, err
}

// Daily returns where the player stands with today's deals.
func (c *Client) Daily(ctx context.Context) (daily protocol.Daily, err error) {
	err = c.Call(ctx, http.MethodGet, "daily", nil, &daily)
	return daily, err
}

// DuplicateHistory returns the player's streak, and the page of finished tries that follows after, which is empty for the newest.
func (c *Client) DuplicateHistory(ctx context.Context, after string) (history protocol.DuplicateHistory, err error) {
	err = c.Call(ctx, http.MethodGet, "me/duplicates?after="+url.QueryEscape(after), nil, &history)
	return history, err
}
