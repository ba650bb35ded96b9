package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// Review returns the coach's verdict on a seat's moves in a finished deal, counted from 1.
func (c *Client) Review(ctx context.Context, code string, deal int, seat engine.Seat) (review protocol.Review, err error) {
	err = c.Call(ctx, http.MethodGet, fmt.Sprintf("tables/%s/review?deal=%d&seat=%s", url.PathEscape(code), deal, seat), nil, &review)
	return review, err
}

// Chances returns a seat's chance of winning over the finished deals of a match.
func (c *Client) Chances(ctx context.Context, code string, seat engine.Seat) (chances protocol.Chances, err error) {
	err = c.Call(ctx, http.MethodGet, fmt.Sprintf("tables/%s/chances?seat=%s", url.PathEscape(code), seat), nil, &chances)
	return chances, err
}

// KeepFigures has the server add up the reviews of the player's own finished match, and keep the sum.
func (c *Client) KeepFigures(ctx context.Context, code string) (figures protocol.MatchFigures, err error) {
	err = c.Call(ctx, http.MethodPost, "tables/"+url.PathEscape(code)+"/figures", nil, &figures)
	return figures, err
}

// Figures returns those that are kept for the player.
func (c *Client) Figures(ctx context.Context) (history protocol.FigureHistory, err error) {
	err = c.Call(ctx, http.MethodGet, "me/figures", nil, &history)
	return history, err
}
