package protocol

import "github.com/spades/spades/engine"

// NewDuplicate is the body of POST /api/v1/duplicates, which answers a [TableCode] with the duplicate's
// code. It names either Deals and Rules, for fresh cards, or Table and Seat, for a finished match's.
type NewDuplicate struct {
	// Deals is 5 unless it is given.
	Deals *int          `json:"deals,omitempty"`
	Rules *engine.Rules `json:"rules,omitempty"`
	Table string        `json:"table,omitempty"`
	// Seat is the caller's own at that table unless it is given.
	Seat *engine.Seat `json:"seat,omitempty"`
}

// PlayDuplicate is the body of POST /api/v1/duplicates/{code}/play, which answers the [TableCode] of your one try.
type PlayDuplicate struct {
	Pace *Pace `json:"pace,omitempty"`
}

// Duplicate answers GET /api/v1/duplicates/{code}?after=NEXT. In place of a code, "daily" names today's deals, and a date that day's.
type Duplicate struct {
	Code  string `json:"code"`
	Deals int    `json:"deals"`
	Rules Rules  `json:"rules"`
	// Seat is where each player sits, and BotLevel that of the other three.
	Seat     engine.Seat `json:"seat"`
	BotLevel BotLevel    `json:"botLevel"`
	// Day and Closes, in milliseconds since 1970, are null but for the daily deals. Over is true once that has passed.
	Day    *string `json:"day"`
	Closes *int64  `json:"closes"`
	Over   bool    `json:"over"`
	// FromMatch is true if the cards are those of a finished match.
	FromMatch bool `json:"fromMatch"`
	// Commitment is that of every record of these deals. It is empty if they have no proofs.
	Commitment string `json:"commitment"`
	// Open is true if you may see the cards. Until then, Spread and each result's deals are empty.
	Open bool `json:"open"`

	// Par is the strong bot's points, and null until they are worked out. Marks has the bots that have finished.
	Par   *int   `json:"par"`
	Marks []Mark `json:"marks"`
	// Players counts people's results. Results has a page of them, best first.
	Players int               `json:"players"`
	Results []DuplicateResult `json:"results"`
	Next    *string           `json:"next"`
	// Spread has, for each deal, how many people scored how much, to the nearest ten.
	Spread [][]PointsCount `json:"spread"`

	// Table is that of your try, once you have begun it, and You your result, once you have finished.
	Table *string          `json:"table"`
	You   *DuplicateResult `json:"you"`
}

// A TryResult is how one try went.
type TryResult struct {
	// Points is the side's final lead.
	Points int `json:"points"`
	// Table is null for the match that the cards come from, while you may not read it.
	Table *string `json:"table"`
	// Place is among Of results: the marks, those that are not late, and this one.
	Place int          `json:"place"`
	Of    int          `json:"of"`
	Deals []DealResult `json:"deals"`
}

// A DuplicateResult is a person's.
type DuplicateResult struct {
	Player Player `json:"player"`
	TryResult
	// Late is true if it was finished after its day.
	Late bool `json:"late"`
}

// A Mark is the result of a bot in the player's seat.
type Mark struct {
	Level BotLevel `json:"level"`
	TryResult
}

// A DealResult is one deal of a try. Under team bidding, its bid and tricks are the side's.
type DealResult struct {
	// Bid is null in a deal that bids itself.
	Bid    *int `json:"bid"`
	Tricks int  `json:"tricks"`
	// Points is what the deal added to the side's lead.
	Points int `json:"points"`
}

// A PointsCount is how many people scored about that much.
type PointsCount struct {
	Points int `json:"points"`
	Count  int `json:"count"`
}

// Partings answers GET /api/v1/duplicates/{code}/partings?with=WHO, where WHO is a player's id or a bot's level.
type Partings struct {
	// Deals has null for a deal that you both played alike.
	Deals []*Parting `json:"deals"`
}

// A Parting is the first move of a deal that differs between your table and theirs.
type Parting struct {
	// Play counts the deal's cards from 1, and is 0 for a bid or a pass.
	Play   int         `json:"play"`
	Seat   engine.Seat `json:"seat"`
	Yours  Choice      `json:"yours"`
	Theirs Choice      `json:"theirs"`
}

// Daily answers GET /api/v1/daily: where you stand with today's deals. Asking sets nothing going.
type Daily struct {
	Day string `json:"day"`
	// Table is that of your try, once you have begun it, and Result is null until you have finished.
	Table  *string    `json:"table"`
	Result *TryResult `json:"result"`
}

// DuplicateHistory answers GET /api/v1/me/duplicates?after=NEXT, newest first.
type DuplicateHistory struct {
	// Streak counts the days in a row, up to today or yesterday, whose deals you finished on time.
	Streak     int       `json:"streak"`
	BestStreak int       `json:"bestStreak"`
	Tries      []PastTry `json:"tries"`
	Next       *string   `json:"next"`
}

// A PastTry is a duplicate that a player has finished.
type PastTry struct {
	Code  string  `json:"code"`
	Day   *string `json:"day"`
	Table string  `json:"table"`
	// Ended is in milliseconds since 1970.
	Ended  int64 `json:"ended"`
	Points int   `json:"points"`
	Par    *int  `json:"par"`
	Late   bool  `json:"late"`
}
