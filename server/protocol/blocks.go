package protocol

// Blocks answers every route under /api/v1/me/blocks: the players whom you have blocked, the latest first.
type Blocks struct {
	Players []Player `json:"players"`
}

// TooManyBlocks is the reason that a player who has blocked as many as they may cannot block another.
const TooManyBlocks Reason = "too_many_blocks"
