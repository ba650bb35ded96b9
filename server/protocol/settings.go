package protocol

import "github.com/spades/spades/engine"

// A Pace is how long a table pauses for bots, tricks and deals.
type Pace string

// The paces.
const (
	Calm    Pace = "calm"
	Brisk   Pace = "brisk"
	Instant Pace = "instant"
)

// A BotLevel is how well a bot plays.
type BotLevel string

// The levels.
const (
	Easy   BotLevel = "easy"
	Normal BotLevel = "normal"
	Strong BotLevel = "strong"
)

// Settings are how a table is run, apart from its rules.
type Settings struct {
	// Public tables are listed, and chat in set phrases.
	Public     bool `json:"public"`
	Spectators bool `json:"spectators"`
	// TurnSeconds is 0 for no clock, or from 5 to 86400.
	TurnSeconds int  `json:"turnSeconds"`
	Pace        Pace `json:"pace"`
	// BotLevel is that of the bots that fill seats and cover for people.
	BotLevel BotLevel `json:"botLevel"`
	// Undo lets a card be taken back. Unless it is named, it is on at a private table and off at a public one.
	Undo bool `json:"undo"`
}

// A Setup makes a table, or changes one. What it leaves out keeps its default,
// or its present value. A public table gets a clock of 30 s unless one is named.
type Setup struct {
	Rules       *engine.Rules `json:"rules,omitempty"`
	Public      *bool         `json:"public,omitempty"`
	Spectators  *bool         `json:"spectators,omitempty"`
	TurnSeconds *int          `json:"turnSeconds,omitempty"`
	Pace        *Pace         `json:"pace,omitempty"`
	BotLevel    *BotLevel     `json:"botLevel,omitempty"`
	Undo        *bool         `json:"undo,omitempty"`
}
