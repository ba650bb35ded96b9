package protocol

import "github.com/spades/spades/engine"

// NewPractice is the body of POST /api/v1/practice, which answers a [TableCode]: a table where
// the caller plays on against bots, from a point of a finished deal that they may read.
type NewPractice struct {
	Practice
	Seat engine.Seat `json:"seat"`
	// BotLevel and Pace default to those of any new table.
	BotLevel *BotLevel `json:"botLevel,omitempty"`
	Pace     *Pace     `json:"pace,omitempty"`
}

// A Practice is the point of another table's match from which a practice table plays on.
type Practice struct {
	Table string `json:"table"`
	// Deal counts from 1.
	Deal int `json:"deal"`
	// Stage is bidding, passing or playing, and Made is how many of that stage's moves stand.
	// Each seat has one move in the bidding: a bid, or what it says to its partner.
	Stage Phase `json:"stage"`
	Made  int   `json:"made"`
}
