package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/spades/spades/server/protocol"
)

// Blocks returns those whom the player has blocked. Hiding what they say is up to the program.
func (c *Client) Blocks(ctx context.Context) (blocks protocol.Blocks, err error) {
	err = c.Call(ctx, http.MethodGet, "me/blocks", nil, &blocks)
	return blocks, err
}

// Block keeps quick match from seating the player with the one of that id.
func (c *Client) Block(ctx context.Context, player string) (blocks protocol.Blocks, err error) {
	err = c.Call(ctx, http.MethodPut, "me/blocks/"+url.PathEscape(player), nil, &blocks)
	return blocks, err
}

// Unblock undoes a block, if there is one.
func (c *Client) Unblock(ctx context.Context, player string) (blocks protocol.Blocks, err error) {
	err = c.Call(ctx, http.MethodDelete, "me/blocks/"+url.PathEscape(player), nil, &blocks)
	return blocks, err
}
