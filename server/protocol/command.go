package protocol

import "github.com/spades/spades/engine"

// MostPossible is the most possibles that a say command may have.
const MostPossible = 3

// A Command is a message from a client. All but hello have an ID, and get exactly one answer.
type Command struct {
	Type CommandType `json:"type"`
	// ID is of the client's choosing, up to 64 bytes.
	ID    string `json:"id,omitempty"`
	Token string `json:"token,omitempty"`
	// Again tells that a hello follows a lost connection. It only feeds a metric.
	Again bool `json:"again,omitempty"`

	Turn     *int         `json:"turn,omitempty"`
	Tricks   *int         `json:"tricks,omitempty"`
	Blind    bool         `json:"blind,omitempty"`
	Card     *engine.Card `json:"card,omitempty"`
	Cards    engine.Cards `json:"cards,omitempty"`
	Sure     *int         `json:"sure,omitempty"`
	Possible *int         `json:"possible,omitempty"`

	Seat     *engine.Seat `json:"seat,omitempty"`
	Player   string       `json:"player,omitempty"`
	Level    BotLevel     `json:"level,omitempty"`
	Settings *Setup       `json:"settings,omitempty"`
	Bytes    string       `json:"bytes,omitempty"`
	// Text is up to 200 characters.
	Text     string   `json:"text,omitempty"`
	Phrase   Phrase   `json:"phrase,omitempty"`
	Reaction Reaction `json:"reaction,omitempty"`
}

// A CommandType says what a command asks for.
type CommandType string

// IsMove reports whether the command answers a turn: a bid, a say, a proposal to go blind, a pass or a card.
func (t CommandType) IsMove() bool {
	return t == PlayCard || t == Bid || t == Pass || t == Say || t == GoBlind
}

// The commands, each with its keys.
const (
	// Hello (token, again) comes first, and is answered by a state.
	Hello CommandType = "hello"
	// Ping is answered by a pong.
	Ping CommandType = "ping"

	// Sit (seat, or any) takes or changes a seat. In a running match it asks for a bot's
	// seat, or at a private table that of a person who is away; see [Latecomer].
	Sit CommandType = "sit"
	// Stand gives up a seat, or a latecomer's wait for one.
	Stand CommandType = "stand"
	// Entropy (bytes: 32 hex digits) adds to the shuffle. A person's first one counts; later ones change nothing.
	Entropy CommandType = "entropy"
	// Start begins the match. In a quick match it is a vote, and all of its people must agree.
	Start CommandType = "start"

	// Bid (turn, tricks, blind) is final.
	Bid CommandType = "bid"
	// Say (turn, sure, possible) tells the table what your hand is worth, under team bidding.
	Say CommandType = "say"
	// GoBlind (turn) proposes a blind contract. The partner then bids it, or looks.
	GoBlind CommandType = "goBlind"
	// Look gives up blind nil, or your side's blind contract.
	Look CommandType = "look"
	// Pass (turn, cards) gives cards to the partner.
	Pass CommandType = "pass"
	// PlayCard (turn, card) plays to the trick.
	PlayCard CommandType = "play"
	// AskHint (turn) is answered by a patch that carries a hint. Rated matches have none.
	AskHint CommandType = "hint"
	// Claim (turn) takes the remaining tricks, when [Own.MayClaim] is true; see [Play.Claim].
	Claim CommandType = "claim"
	// Undo takes back your last card of this deal, and all played after it. With other people
	// seated, it proposes that. With a turn, it is refused if an undo or a deal has come since.
	Undo CommandType = "undo"
	// Agree answers yes to the view's [Proposal].
	Agree CommandType = "agree"
	// Disagree answers no to it, or withdraws your own.
	Disagree CommandType = "disagree"
	// Ready says that you have read a deal's score. The next comes at once when all who are present have.
	Ready CommandType = "ready"

	// Back takes your seat back from the bot that covers for you. So does a move.
	Back CommandType = "back"
	// Cover (seat) has a bot cover for whoever holds the table up (see [Turn.CoverIn]), or for yourself at any time.
	Cover CommandType = "cover"
	// Concede offers to give the match up. It ends when the side's other person agrees, or has left.
	Concede CommandType = "concede"
	// PlayOn withdraws your side's offer to concede.
	PlayOn CommandType = "playOn"
	// Discard throws away an unrated table of yours at which no other person sits.
	Discard CommandType = "discard"
	// Rematch opens a waiting room with the same seats and settings; see [Table.Next].
	Rematch CommandType = "rematch"
	// TakeHost takes over from a host who is offline; see [Table.TakeHostIn].
	TakeHost CommandType = "takeHost"
	// Chat (text or phrase) says something. Public tables take only phrases.
	Chat CommandType = "chat"
	// React (reaction) is for the seated, at any table; see [SeatReaction].
	React CommandType = "react"

	// Configure (settings) is the host's. After the start, only spectators may change.
	Configure CommandType = "configure"
	// Arrange (player, seat) is the host's: it moves a person in the waiting room, who swaps with whoever sits there.
	Arrange CommandType = "arrange"
	// AddBot (seat, level) is the host's: it seats a bot in the waiting room, or changes one's level.
	AddBot CommandType = "addBot"
	// Remove (seat) is the host's: it takes out a person, who then needs leave to sit again, or before the start a bot.
	Remove CommandType = "remove"
	// Admit (player) is the host's leave for a latecomer.
	Admit CommandType = "admit"
	// Decline (player) is the host's no to a latecomer.
	Decline CommandType = "decline"
	// PauseMatch is for the host of a private table.
	PauseMatch CommandType = "pause"
	// ResumeMatch ends the host's pause.
	ResumeMatch CommandType = "resume"
	// FindPlayers is the host's: it opens a waiting room whose rules are a plain preset to quick match.
	// Its people stay partners. If others are waiting already, they move there; see [Table.Next].
	FindPlayers CommandType = "findPlayers"
)

// A Phrase is a set line of chat, which each reader sees in their own language.
type Phrase string

// The phrases.
const (
	PhraseHello      Phrase = "hello"
	PhraseGoodLuck   Phrase = "goodLuck"
	PhraseWellPlayed Phrase = "wellPlayed"
	PhraseNiceNil    Phrase = "niceNil"
	PhraseThanks     Phrase = "thanks"
	PhraseSorry      Phrase = "sorry"
	PhraseOneMoment  Phrase = "oneMoment"
	PhraseGoodGame   Phrase = "goodGame"
)
