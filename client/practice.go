package client

import (
	"context"
	"net/http"

	"github.com/spades/spades/server/protocol"
)

// NewPractice returns the code of a table that plays on against bots from a point of a finished deal.
// It replaces the player's earlier practice, if that is unfinished.
func (c *Client) NewPractice(ctx context.Context, body protocol.NewPractice) (string, error) {
	var answer protocol.TableCode
	err := c.Call(ctx, http.MethodPost, "practice", body, &answer)
	return answer.Code, err
}
