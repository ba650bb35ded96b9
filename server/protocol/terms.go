package protocol

import "github.com/spades/spades/engine"

// Terms are what the rules make of the bid or pass that is before you, so that a client need not work it out.
type Terms struct {
	// BlindNilValue is what a blind nil wins or loses, while it is open to you.
	BlindNilValue int `json:"blindNilValue,omitempty"`
	// TeamMustBid is the least that both partners may bid together, if your partner's bid falls short of it.
	TeamMustBid int `json:"teamMustBid,omitempty"`
	// PassTo is the seat that gets the cards that you are to pass.
	PassTo *engine.Seat `json:"passTo,omitempty"`
}

// A Nil is a bid of no tricks in the deal in play.
type Nil struct {
	Seat   engine.Seat `json:"seat"`
	Failed bool        `json:"failed"`
}

// A Decider is what ended a match, whatever its score.
type Decider string

// A side took all 13 tricks, or a side failed as many contracts as lose the match.
const (
	DecidedByBoston Decider = "boston"
	DecidedBySets   Decider = "sets"
)
