package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// RuleBook returns the rules that the player keeps.
func (c *Client) RuleBook(ctx context.Context) (book protocol.RuleBook, err error) {
	err = c.Call(ctx, http.MethodGet, "me/rules", nil, &book)
	return book, err
}

// SetLastRules names the rules that the player last played.
func (c *Client) SetLastRules(ctx context.Context, rules engine.Rules) (book protocol.RuleBook, err error) {
	err = c.Call(ctx, http.MethodPut, "me/rules/last", protocol.NamedRules{Rules: &rules}, &book)
	return book, err
}

// KeepRules keeps rules under a name.
func (c *Client) KeepRules(ctx context.Context, set protocol.NamedRules) (book protocol.RuleBook, err error) {
	err = c.Call(ctx, http.MethodPost, "me/rules/sets", set, &book)
	return book, err
}

// RemoveRules removes the set of that name, if there is one.
func (c *Client) RemoveRules(ctx context.Context, name string) (book protocol.RuleBook, err error) {
	err = c.Call(ctx, http.MethodDelete, "me/rules/sets?name="+url.QueryEscape(name), nil, &book)
	return book, err
}

// CheckRules returns the rules as the server would play them, or its refusal. It needs no token.
func (c *Client) CheckRules(ctx context.Context, set protocol.NamedRules) (checked protocol.RuleSet, err error) {
	err = c.Call(ctx, http.MethodPost, "rules/check", set, &checked)
	return checked, err
}
