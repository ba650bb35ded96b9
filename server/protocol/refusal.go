package protocol

import "fmt"

// A Refusal is the server's no, over HTTP or a socket. Nothing has changed,
// except after [Unavailable], when that is not known.
type Refusal struct {
	Code Code `json:"code"`
	// Reason, if set, is finer than Code, so that a client can say it in its own language.
	Reason Reason `json:"reason,omitempty"`
	// Message is in English.
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a Refusal with a formatted message. The reason may be empty.
func Refuse(code Code, reason Reason, format string, args ...any) *Refusal {
	return &Refusal{code, reason, fmt.Sprintf(format, args...)}
}

// A Code is the kind of a refusal.
type Code string

// The codes. After Unavailable, send the same command again.
const (
	BadMessage      Code = "bad_message"
	Unauthorized    Code = "unauthorized"
	Forbidden       Code = "forbidden"
	NotFound        Code = "not_found"
	SeatTaken       Code = "seat_taken"
	NotYourTurn     Code = "not_your_turn"
	StaleTurn       Code = "stale_turn"
	IllegalBid      Code = "illegal_bid"
	CardNotHeld     Code = "card_not_held"
	MustFollowSuit  Code = "must_follow_suit"
	SpadesNotBroken Code = "spades_not_broken"
	RateLimited     Code = "rate_limited"
	Unavailable     Code = "unavailable"
)

// A Reason is the cause of a refusal that a player can meet in ordinary use.
type Reason string

// The reasons.
const (
	// NameNeeded: only a player may do this, or enter this waiting room. Make one, and try again.
	NameNeeded Reason = "name_needed"
	// PasswordNeeded: the site is private, and its password is missing or wrong.
	PasswordNeeded Reason = "password_needed"
	Banned         Reason = "banned"
	NameEmpty      Reason = "name_empty"
	NameTooLong    Reason = "name_too_long"
	NameLikeBot    Reason = "name_like_bot"
	// WrongKey: a recovery key is unknown, or a one-time link is used or out of date.
	WrongKey Reason = "wrong_key"

	HostOnly       Reason = "host_only"
	NotSeated      Reason = "not_seated"
	NoWatchers     Reason = "no_watchers"
	TableFull      Reason = "table_full"
	AlreadyStarted Reason = "already_started"
	NotRunning     Reason = "not_running"
	MatchPaused    Reason = "paused"
	MatchRated     Reason = "rated"
	TooSoon        Reason = "too_soon"
	OthersPlaying  Reason = "others_playing"
	PresetOnly     Reason = "preset_only"
	PhrasesOnly    Reason = "phrases_only"
	AlreadyQueued  Reason = "already_queued"
	// SeatLost: the host removed you or gave your seat away, and the table has no watchers.
	SeatLost Reason = "seat_lost"
	// CardsSealed: these cards are those of a duplicate or a round that is not over for you.
	CardsSealed Reason = "cards_sealed"
	// RulesClash: two house rules cannot be played together. The message names their keys.
	RulesClash Reason = "rules_clash"

	TooManyTables   Reason = "too_many_tables"
	TooManySockets  Reason = "too_many_sockets"
	TooManyWatchers Reason = "too_many_watchers"
	ServerFull      Reason = "server_full"
	// ServerBusy: the server's share for this kind of work is used up, because play comes first. Ask again in a moment.
	ServerBusy Reason = "server_busy"
	// Damaged: something stored that this needs cannot be read. Asking again will not help until the host has seen to it.
	Damaged Reason = "damaged"
	// ServerError: the server met an error that it did not expect. Its log has the cause.
	ServerError Reason = "server_error"
)
