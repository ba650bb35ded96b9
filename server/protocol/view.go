package protocol

import "github.com/spades/spades/engine"

// A View is all that one viewer may know of a table. In JSON it is one flat
// object, and a patch replaces whole keys of it.
type View struct {
	Table
	Play
	Own
}

// A Phase is how far a table has come.
type Phase string

// The phases. Between two deals the phase stays "playing", and there is no turn.
const (
	Waiting  Phase = "waiting"
	Bidding  Phase = "bidding"
	Passing  Phase = "passing"
	Playing  Phase = "playing"
	Finished Phase = "finished"
)

// Table is the part of a view that is the same for everyone, and seldom changes.
type Table struct {
	Code     string   `json:"code"`
	Rules    Rules    `json:"rules"`
	Settings Settings `json:"settings"`
	// Trumps are the cards that count as spades, from the highest down.
	Trumps []engine.Card `json:"trumps"`
	// Sides has the side that each seat plays for.
	Sides engine.BySeat[engine.Side] `json:"sides"`
	// Host is a player's id. A quick match has none.
	Host *string `json:"host"`
	// TakeHostIn is the milliseconds until a seated person may take over from a host who is offline.
	TakeHostIn *int64                   `json:"takeHostIn"`
	Seats      engine.BySeat[*Occupant] `json:"seats"`
	// OpenSeats are those that someone without a seat may take, or in a running match ask for.
	OpenSeats []engine.Seat `json:"openSeats"`
	// Latecomers wait for a seat, one at most for each. Those whom the end of the match
	// overtook after they were admitted stay, and have that seat in the rematch.
	Latecomers []Latecomer `json:"latecomers"`
	// Visitors are the people without a seat in the waiting room of a private table.
	Visitors []Player `json:"visitors"`
	// Losses are what people have lost at the hands of others, and have not got back.
	Losses   []Loss `json:"losses"`
	Watchers int    `json:"watchers"`
	// Quick is set at a table of quick match.
	Quick *Quick `json:"quick"`
	Rated bool   `json:"rated"`
	// Parent is the duplicate, club or event that the table belongs to, if any.
	Parent *Parent `json:"parent"`
	// Assigned is true if the parent gave out the seats. There is then no host, conceding, throwing away or rematch.
	Assigned bool `json:"assigned"`
	// SharedCards is true if other tables play the same deals. Nobody's random bytes go into those,
	// and the record, replay and review stay closed at least until the match is over.
	SharedCards bool `json:"sharedCards"`
	// Practice is set if the match plays on from a point of another. It then has
	// one person, no proof, conceding or rematch, and counts for nothing.
	Practice *Practice `json:"practice"`
	// HintsOn is false where hints are refused.
	HintsOn bool `json:"hintsOn"`
	// Paused says why play stands still, if it does.
	Paused *Pause `json:"paused"`

	// Deal counts from 1, and is 0 in the waiting room.
	Deal   int          `json:"deal"`
	Dealer *engine.Seat `json:"dealer"`
	Score  engine.Tally `json:"score"`
	Bags   engine.Tally `json:"bags"`
	// Sets counts failed contracts, where the rules let them lose the match.
	Sets engine.Tally `json:"sets"`
	// BidsItself is true if this deal is played with no bids.
	BidsItself bool `json:"bidsItself"`
	// Sheet has the deals that are scored.
	Sheet []ScoredDeal `json:"sheet"`
	// Hints counts the hints that each seat's occupant has asked for in this match.
	Hints engine.BySeat[int] `json:"hints"`
	// Undos counts how often each seat's occupant has taken a card back in this match.
	Undos engine.BySeat[int] `json:"undos"`
	// Conceding are the seats that have offered to concede for their side.
	Conceding []engine.Seat `json:"conceding"`
	Proof     Proof         `json:"proof"`

	// Winner is null while playing, after a draw, and if the match was thrown away or closed.
	Winner engine.Side `json:"winner"`
	Ending *Ending     `json:"ending"`
	// DecidedBy is null unless something other than the score ended a match that was played out.
	DecidedBy *Decider `json:"decidedBy"`
	// Conceded is the side that gave the match up, if one did.
	Conceded engine.Side `json:"conceded"`
	// RatingChanges are set for the people who began a rated match and still sit there, once it is credited.
	RatingChanges engine.BySeat[*RatingChange] `json:"ratingChanges"`
	// Evening counts the finished matches in this chain of rematches; see [Occupant.Wins].
	Evening int `json:"evening"`
	// Next is the code of the table that this one's people have moved on to. Follow it.
	Next *string `json:"next"`
}

// Play is the part of a view that is the same for everyone, and changes with the moves.
type Play struct {
	Phase Phase `json:"phase"`
	Turn  *Turn `json:"turn"`
	// Bids has, under team bidding, a side's contract at the seat that bid it.
	Bids engine.BySeat[*int] `json:"bids"`
	// Said has what the other partner said.
	Said engine.BySeat[*engine.Say] `json:"said"`
	// Blind are the seats that bid blind nil, or that proposed or bid a blind contract.
	Blind  []engine.Seat      `json:"blind"`
	Tricks engine.BySeat[int] `json:"tricks"`
	Nils   []Nil              `json:"nils"`
	// Progress has a row for each side that has bid any tricks in this deal, or for every side if it bids itself.
	Progress []Progress `json:"progress"`
	// Trick never holds four cards: the fourth moves it to LastTrick.
	Trick        []engine.Play `json:"trick"`
	LastTrick    *WholeTrick   `json:"lastTrick"`
	SpadesBroken bool          `json:"spadesBroken"`
	// Proposal is null unless someone asks to take a card back.
	Proposal *Proposal `json:"proposal"`
	// Claim is set from a claim until the next deal.
	Claim *ClaimedTricks `json:"claim"`
}

// Own is the part of a view that is for one seat alone. A watcher's is empty.
type Own struct {
	You *engine.Seat `json:"you"`
	// Hand is sorted from the top spade down to the lowest club.
	Hand []engine.Card `json:"hand"`
	// Legal is null unless you are on turn.
	Legal *engine.Legal `json:"legal"`
	// Blocked is the code that playing any other card of your hand would get, if you are on turn and hold one.
	Blocked *Code `json:"blocked"`
	// Terms is null unless it has something to say.
	Terms *Terms `json:"terms"`
	// MayLook is true while your cards lie face down, because a blind bid is open to you.
	MayLook bool `json:"mayLook"`
	// MayUndo is true if you can take your last card back, or propose it.
	MayUndo bool `json:"mayUndo"`
	// MayClaim is true if you are on lead, and what you know proves that you take every trick that is left.
	MayClaim bool `json:"mayClaim"`
	// Received are the cards that your partner passed to you in this deal.
	Received engine.Cards `json:"received"`
}

// A Parent is what a table belongs to.
type Parent struct {
	Kind ParentKind `json:"kind"`
	Code string     `json:"code"`
}

// A ParentKind says what a [Parent] is.
type ParentKind string

// The kinds.
const (
	OfDuplicate ParentKind = "duplicate"
	OfClub      ParentKind = "club"
	OfEvent     ParentKind = "event"
)

// An Occupant is the person or bot in a seat.
type Occupant struct {
	// Name is empty for a person who has deleted their data.
	Name   string    `json:"name"`
	Player *string   `json:"player"`
	Bot    *BotLevel `json:"bot"`
	Online bool      `json:"online"`
	// Away is true while a bot covers for the person.
	Away bool `json:"away"`
	// Wins is how many of the evening's matches this occupant has won.
	Wins int `json:"wins,omitempty"`
	// Rating is shown at a table of quick match.
	Rating int `json:"rating,omitempty"`
}

// A Latecomer has asked for a seat. Once admitted, they get it with the next deal.
type Latecomer struct {
	Player   string      `json:"player"`
	Name     string      `json:"name"`
	Seat     engine.Seat `json:"seat"`
	Admitted bool        `json:"admitted"`
}

// A Loss tells a player what became of their seat, or of their hosting.
type Loss struct {
	Player string    `json:"player"`
	What   LostThing `json:"what"`
	Why    LossCause `json:"why"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
}

// A LostThing is what a [Loss] is of.
type LostThing string

// A seat, or being the table's host.
const (
	LostSeat    LostThing = "seat"
	LostHosting LostThing = "host"
)

// A LossCause is why something was lost.
type LossCause string

// The causes.
const (
	// LossRemoved: the host took the player out of their seat.
	LossRemoved LossCause = "removed"
	// LossReplaced: the host gave the seat to a latecomer while the player was away.
	LossReplaced LossCause = "replaced"
	// LossAbsent: a quick match was about to start, and the player had no socket there.
	LossAbsent LossCause = "absent"
	// LossAway: hosting passed on when a bot had to cover for the host.
	LossAway LossCause = "away"
	// LossOffline: somebody took over from a host who had been offline.
	LossOffline LossCause = "offline"
)

// Progress is how far a side has come toward its contract.
type Progress struct {
	Side     engine.Side `json:"side"`
	Contract int         `json:"contract"`
	// Tricks are those that count toward the contract.
	Tricks int `json:"tricks"`
}

// Quick is the state of a quick match.
type Quick struct {
	// StartsIn is the milliseconds until bots fill the empty seats, and null after the start.
	StartsIn *int64 `json:"startsIn"`
	// Votes are the seats that want to start now.
	Votes []engine.Seat `json:"votes"`
}

// A Pause is why play stands still.
type Pause string

// The host has paused the match, or every person is away.
const (
	PausedByHost Pause = "host"
	PausedAway   Pause = "away"
)

// An Ending is how a table came to be finished.
type Ending string

// The endings. Only the first two count in statistics.
const (
	PlayedOut Ending = "played"
	Conceded  Ending = "conceded"
	Discarded Ending = "discarded"
	Closed    Ending = "closed"
)

// A Turn is the move that the table waits for. Times count from when it was sent.
type Turn struct {
	// ID goes back with the move.
	ID   int         `json:"id"`
	Seat engine.Seat `json:"seat"`
	// MsLeft is null if no clock runs.
	MsLeft *int64 `json:"msLeft"`
	// CoverIn is the milliseconds until the others may ask for a bot to cover, at a table with no clock.
	CoverIn *int64 `json:"coverIn,omitempty"`
}

// A WholeTrick is four cards and the seat that took them.
type WholeTrick struct {
	Cards  []engine.Play `json:"cards"`
	Winner engine.Seat   `json:"winner"`
}

// A Proposal is what one person asks the others to agree to. It lapses
// if one of them plays on instead, or the proposer does, or the deal ends.
type Proposal struct {
	Kind ProposalKind `json:"kind"`
	By   engine.Seat  `json:"by"`
	// WaitsFor are the seats that have yet to agree.
	WaitsFor []engine.Seat `json:"waitsFor"`
}

// A ProposalKind says what is proposed.
type ProposalKind string

// ProposeUndo asks to take back the proposer's last card, and all played after it.
const ProposeUndo ProposalKind = "undo"

// ClaimedTricks are those that a claim played out in one step. The next deal waits for a client to show them.
type ClaimedTricks struct {
	By     engine.Seat  `json:"by"`
	Tricks []WholeTrick `json:"tricks"`
}

// A ScoredDeal is one row of the score sheet.
type ScoredDeal struct {
	engine.Result
	Lines []engine.Line `json:"lines"`
	// BidsItself is true of a deal with no bids. In it, and under team bidding, a bid of 0 is no nil.
	BidsItself bool `json:"bidsItself,omitempty"`
}

// Proof is what a client keeps in order to check the deals against the record.
type Proof struct {
	// Commitment is 64 hex digits, fixed when the table is made. It is empty in a practice, and if shared cards come with no proof.
	Commitment string `json:"commitment"`
	// Entropy has each seated person's 32 hex digits, or "". They go into every later deal.
	Entropy engine.BySeat[string] `json:"entropy"`
}

// A RatingChange is a rating before and after a match.
type RatingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
}
