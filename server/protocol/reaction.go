package protocol

import "github.com/spades/spades/engine"

// A Reaction is a gesture that shows at its sender's seat for a moment.
type Reaction string

// The reactions.
const (
	ReactionNice  Reaction = "nice"
	ReactionLaugh Reaction = "laugh"
	ReactionWow   Reaction = "wow"
	ReactionOuch  Reaction = "ouch"
	ReactionHmm   Reaction = "hmm"
)

// A SeatReaction is what a reaction message holds. It reaches those who are there at the time, and is not kept.
type SeatReaction struct {
	Seat     engine.Seat `json:"seat"`
	Player   string      `json:"player"`
	Reaction Reaction    `json:"reaction"`
}
