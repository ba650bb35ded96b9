package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/spades/spades/server/protocol"
)

// PushKey returns the key that a device subscribes to its push service with.
func (c *Client) PushKey(ctx context.Context) (string, error) {
	var key protocol.PushKey
	err := c.Call(ctx, http.MethodGet, "push/key", nil, &key)
	return key.Key, err
}

// Subscriptions returns the devices that get the player's notices.
func (c *Client) Subscriptions(ctx context.Context) (all protocol.Subscriptions, err error) {
	err = c.Call(ctx, http.MethodGet, "me/push", nil, &all)
	return all, err
}

// Subscribe has a device get the player's notices, or changes its language.
func (c *Client) Subscribe(ctx context.Context, device protocol.Subscription) (all protocol.Subscriptions, err error) {
	err = c.Call(ctx, http.MethodPut, "me/push", device, &all)
	return all, err
}

// Unsubscribe stops the notices to the device with that endpoint, if there is one.
func (c *Client) Unsubscribe(ctx context.Context, endpoint string) (all protocol.Subscriptions, err error) {
	err = c.Call(ctx, http.MethodDelete, "me/push?endpoint="+url.QueryEscape(endpoint), nil, &all)
	return all, err
}

// Turns returns the codes of the matches that wait for the player's move.
func (c *Client) Turns(ctx context.Context) ([]string, error) {
	var turns protocol.Turns
	err := c.Call(ctx, http.MethodGet, "me/turns", nil, &turns)
	return turns.Tables, err
}
