package protocol

import (
	"encoding/json"

	"github.com/spades/spades/engine"
)

// A Message is a frame from the server.
type Message struct {
	Type MessageType `json:"type"`
	// Re is the id of the command that this answers.
	Re string `json:"re,omitempty"`

	// Version is the number of the last entry in the table's log. Presence changes a view without changing it.
	Version int `json:"version,omitempty"`
	// View is a whole [View] in a state, and its changed keys in a patch.
	View json.RawMessage `json:"view,omitempty"`
	// Hint is set in the patch that answers a hint command.
	Hint *Hint `json:"hint,omitempty"`

	// Lines are those of a chat message. After hello, the recent ones come again.
	Lines []ChatLine `json:"lines,omitempty"`
	// Reaction is that of a reaction message.
	Reaction *SeatReaction `json:"reaction,omitempty"`

	// Code, Reason and Text are those of a [Refusal].
	Code   Code   `json:"code,omitempty"`
	Reason Reason `json:"reason,omitempty"`
	Text   string `json:"message,omitempty"`
}

// A MessageType says what a message holds.
type MessageType string

// The messages.
const (
	StateMessage    MessageType = "state"
	PatchMessage    MessageType = "patch"
	ErrorMessage    MessageType = "error"
	PongMessage     MessageType = "pong"
	ChatMessage     MessageType = "chat"
	ReactionMessage MessageType = "reaction"
)

// The codes with which the server closes a socket, besides 1009 for an oversized frame.
const (
	// CloseRestart asks the client to reconnect soon, with jitter.
	CloseRestart = 1012
	// CloseTryLater asks it to reconnect with a growing pause: the store is away,
	// the server is full, or the client fell behind or flooded.
	CloseTryLater = 1013
	// CloseRefused follows an error that says why. Reconnecting would get the same.
	CloseRefused = 4000
)

// A ChatLine is something said at a table. Watchers' lines reach only watchers, unless ToAll is set.
type ChatLine struct {
	// ID tells a line that comes again from a new one.
	ID string `json:"id"`
	// At is in milliseconds since 1970.
	At     int64  `json:"at"`
	Player string `json:"player"`
	Name   string `json:"name"`
	// Seat is null for a watcher.
	Seat   *engine.Seat `json:"seat"`
	Text   string       `json:"text,omitempty"`
	Phrase Phrase       `json:"phrase,omitempty"`
	// ToAll marks what someone without a seat said in the waiting room of a private table.
	ToAll bool `json:"toAll,omitempty"`
}

// A Choice is a move, in the shape that a bot answers. Exactly one field is set.
type Choice struct {
	Bid *int        `json:"bid,omitempty"`
	Say *engine.Say `json:"say,omitempty"`
	// BlindContract is true to propose going blind.
	BlindContract *bool `json:"blindContract,omitempty"`
	// BlindNil is true to bid it, and false to look, whichever blind bid is open.
	BlindNil *bool        `json:"blindNil,omitempty"`
	Pass     engine.Cards `json:"pass,omitempty"`
	Card     *engine.Card `json:"card,omitempty"`
}

// ChoiceOf returns move as a Choice.
func ChoiceOf(move engine.Move) Choice {
	switch move.Kind {
	case engine.MoveBid:
		return Choice{Bid: &move.Tricks}
	case engine.MoveSay:
		return Choice{Say: &move.Say}
	case engine.MoveGoBlind:
		return Choice{BlindContract: new(true)}
	case engine.MovePass:
		return Choice{Pass: move.Cards}
	case engine.MovePlay:
		return Choice{Card: &move.Card}
	default:
		return Choice{BlindNil: new(move.Kind == engine.MoveBlindNil)}
	}
}
