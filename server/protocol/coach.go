package protocol

import "github.com/spades/spades/engine"

// A Hint is what the strong bot would do in your place.
type Hint struct {
	Choice
	// Reason is a key for a general sentence about the move. Text says Reasons in English.
	Reason  string   `json:"reason"`
	Text    string   `json:"text"`
	Reasons *Reasons `json:"reasons,omitempty"`
}

// Reasons are what speaks for a hint's move with these very cards, for a client to word.
type Reasons struct {
	// Against is the move that Why compares it with: the next best, or in a review the one made.
	Against *Choice `json:"against,omitempty"`
	// Count counts the hand out for a bid, from spades down to clubs.
	Count []SuitCount `json:"count,omitempty"`
	// Why has a sentence for each reason, in the order to say them.
	Why []Why `json:"why"`
}

// A SuitCount is what the cards of one suit of a hand take.
type SuitCount struct {
	// Suit is "S", "H", "D" or "C".
	Suit string `json:"suit"`
	// Cards are those that take the tricks, the highest first.
	Cards []engine.Card `json:"cards,omitempty"`
	// Tricks is an average, in halves. The suits are so rounded that they add up to the hand's own.
	Tricks float64 `json:"tricks"`
}

// A Why is one reason for a hint's move. Its kind says which of the other fields count.
type Why struct {
	Kind WhyKind `json:"kind"`
	Who  Who     `json:"who,omitempty"`
	// Suit is "S", "H", "D" or "C".
	Suit  string        `json:"suit,omitempty"`
	Card  *engine.Card  `json:"card,omitempty"`
	Cards []engine.Card `json:"cards,omitempty"`
	// With is a figure for the hint's move, and Without the same for the move that it is compared with.
	// If OutOf is set, they are so many times in that many.
	With    float64 `json:"with,omitempty"`
	Without float64 `json:"without,omitempty"`
	OutOf   int     `json:"outOf,omitempty"`
}

// Who is a player, as seen from the seat that is coached.
type Who string

// The players. Across is for Solo, where the one opposite is no partner.
const (
	WhoYou     Who = "you"
	WhoPartner Who = "partner"
	WhoLeft    Who = "left"
	WhoAcross  Who = "across"
	WhoRight   Who = "right"
)

// Review answers GET /api/v1/tables/{code}/review?deal=1&seat=S: how the seat bid and played a finished deal.
type Review struct {
	// Findings are the five costliest mistakes, the worst first.
	Findings []Finding `json:"findings"`
	// Decisions are all the moves in which the seat had a real choice, in order.
	Decisions []Decision `json:"decisions"`
	Figures
}

// A Finding is a move that the strong bot, knowing only what the seat knew, would have made otherwise.
type Finding struct {
	// Play counts the deal's cards from 1, and is 0 for a bid or a pass.
	Play   int    `json:"play"`
	Made   Choice `json:"made"`
	Better Hint   `json:"better"`
	// Points is about what the difference was worth.
	Points int `json:"points"`
}

// A Decision is a moment in which a seat had a real choice, and what the coach makes of it, knowing only what the seat knew.
type Decision struct {
	// Play counts the deal's cards from 1, and is 0 for a bid or a pass.
	Play int  `json:"play"`
	Seen Seen `json:"seen"`
	// Made is the seat's move. In a puzzle from the bots' play it is the most tempting wrong one.
	Made Choice `json:"made"`
	// Best has the reasons for it against Made, or against the next best if Made is as good.
	Best Hint `json:"best"`
	// Options has every legal card or bid, the best first. Of passes it has those that were weighed.
	Options []Option `json:"options"`
	// Lost is the points that Made gave away, and Mistake whether that is both costly and certain.
	Lost    int  `json:"lost"`
	Mistake bool `json:"mistake,omitempty"`
	// Good is as in the option that was made. A move that is neither good nor a mistake was probably a small one.
	Good bool `json:"good,omitempty"`
	// Clear is true if all but Best and its equals are mistakes by a wide margin, so that this is fit for a puzzle.
	Clear bool  `json:"clear,omitempty"`
	Theme Theme `json:"theme"`
}

// An Option is a legal move, and what it was worth.
type Option struct {
	Choice
	// Lost is how many points less than the best move it was worth.
	Lost int `json:"lost"`
	// Good is true of the best move, and of any other that cannot be told from it.
	Good bool `json:"good,omitempty"`
}

// Seen is all that a seat saw at its turn. Its keys mean what they do in a [View].
type Seen struct {
	Rules  Rules                      `json:"rules"`
	Trumps []engine.Card              `json:"trumps"`
	Sides  engine.BySeat[engine.Side] `json:"sides"`

	Deal       int          `json:"deal"`
	Dealer     engine.Seat  `json:"dealer"`
	Score      engine.Tally `json:"score"`
	Bags       engine.Tally `json:"bags"`
	Sets       engine.Tally `json:"sets,omitzero"`
	BidsItself bool         `json:"bidsItself,omitempty"`

	Bids     engine.BySeat[*int]        `json:"bids"`
	Said     engine.BySeat[*engine.Say] `json:"said,omitzero"`
	Blind    []engine.Seat              `json:"blind,omitempty"`
	Tricks   engine.BySeat[int]         `json:"tricks"`
	Progress []Progress                 `json:"progress"`
	// Earlier are the tricks that have been taken, in order.
	Earlier []WholeTrick  `json:"earlier"`
	Trick   []engine.Play `json:"trick"`

	You   engine.Seat   `json:"you"`
	Hand  []engine.Card `json:"hand"`
	Legal engine.Legal  `json:"legal"`
	// Gave and Received are the cards passed to the partner, and from the partner.
	Gave     engine.Cards `json:"gave,omitempty"`
	Received engine.Cards `json:"received,omitempty"`
}

// A Theme is what a decision is about.
type Theme string

// The themes. ThemeTricks is for all that fits no other: making the contract, and taking tricks.
const (
	ThemeBid    Theme = "bid"
	ThemeNil    Theme = "nil"
	ThemeCover  Theme = "cover"
	ThemeSet    Theme = "set"
	ThemeBags   Theme = "bags"
	ThemeTricks Theme = "tricks"
)

// Figures say how well a seat bid and played. Passing and the choice to go blind count as bidding.
type Figures struct {
	Bidding Marks `json:"bidding"`
	Play    Marks `json:"play"`
}

// Marks add up over deals, key by key. The figure, from 0 to 100, is Sum divided by Count; with no count there is none.
type Marks struct {
	Sum   int `json:"sum"`
	Count int `json:"count"`
}

// MatchFigures answers POST /api/v1/tables/{code}/figures, which has no body. It adds
// up the reviews of the caller's own finished match, and keeps the sum with the player.
type MatchFigures struct {
	Code string `json:"code"`
	// Ended is in milliseconds since 1970.
	Ended int64 `json:"ended"`
	Figures
}

// FigureHistory answers GET /api/v1/me/figures, the oldest match first.
type FigureHistory struct {
	Matches []MatchFigures `json:"matches"`
}

// Chances answers GET /api/v1/tables/{code}/chances?seat=S: the seat's chance of winning
// the match, from its start to the end of the last finished deal, on what the seat knew at each moment.
type Chances struct {
	Moments []Chance `json:"moments"`
}

// A Chance is the chance of winning at one moment. The first is that of deal 0, before any cards.
// Each deal has one after its bidding, with Trick 0, and one after each of its 13 tricks.
type Chance struct {
	Deal    int `json:"deal"`
	Trick   int `json:"trick"`
	Percent int `json:"percent"`
	// Turning marks the few moments at which the chance moved most since the moment before.
	Turning bool `json:"turning,omitempty"`
}

// Puzzles is the file of positions from the bots' own play that comes with the page.
type Puzzles struct {
	Puzzles []Puzzle `json:"puzzles"`
}

// A Puzzle is a decision in which one move is clearly best.
type Puzzle struct {
	// ID follows from the position alone, so it outlasts a new file.
	ID string `json:"id"`
	// Difficulty is from 1, the easiest, to 5.
	Difficulty int `json:"difficulty"`
	Decision
}
