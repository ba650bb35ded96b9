package engine

import "fmt"

// A MoveKind tells the moves apart.
type MoveKind string

// The kinds of move. Look gives up bidding blind; it is the one move that is allowed out of turn.
// Say and GoBlind are for the first of two partners under [TeamBidding].
const (
	MoveBid      MoveKind = "bid"
	MoveBlindNil MoveKind = "blindNil"
	MoveLook     MoveKind = "look"
	MovePass     MoveKind = "pass"
	MovePlay     MoveKind = "play"
	MoveSay      MoveKind = "say"
	MoveGoBlind  MoveKind = "goBlind"
)

// A Move is one thing that a player does in a deal. Only the field for its kind counts.
type Move struct {
	Kind   MoveKind
	Tricks int   // of a bid
	Cards  Cards // of a pass
	Card   Card  // of a play
	Say    Say
}

// BidMove returns a bid of that many tricks; 0 is nil.
func BidMove(tricks int) Move { return Move{Kind: MoveBid, Tricks: tricks} }

// SayMove returns the telling of how many tricks are sure, and how many more are possible.
func SayMove(sure, possible int) Move { return Move{Kind: MoveSay, Say: Say{sure, possible}} }

// PassMove returns the passing of cards to the partner.
func PassMove(cards Cards) Move { return Move{Kind: MovePass, Cards: cards} }

// PlayMove returns the play of a card.
func PlayMove(card Card) Move { return Move{Kind: MovePlay, Card: card} }

// String describes the move, such as "bid 3" or "play 7H".
func (m Move) String() string {
	switch m.Kind {
	case MoveBid:
		return fmt.Sprint("bid ", m.Tricks)
	case MoveSay:
		return fmt.Sprintf("say %d and %d possible", m.Say.Sure, m.Say.Possible)
	case MovePass:
		return "pass " + m.Cards.String()
	case MovePlay:
		return "play " + m.Card.String()
	default:
		return string(m.Kind)
	}
}

// Legal is what the player on turn may do. Exactly one field is set.
type Legal struct {
	// BlindNil offers the choice between bidding blind nil and looking.
	BlindNil bool `json:"blindNil,omitempty"`
	// BlindContract offers the choice between proposing to go blind and looking.
	BlindContract bool `json:"blindContract,omitempty"`
	// Say asks for a [Say].
	Say bool `json:"say,omitempty"`
	// Bids are the bids allowed, from low to high. If the partner has proposed to go blind, so is looking.
	Bids []int `json:"bids,omitempty"`
	// Pass is how many cards to pass.
	Pass int `json:"pass,omitempty"`
	// Cards may be played.
	Cards Cards `json:"cards,omitempty"`
}

// A Foul is the error for a move that the rules refuse. Its message names no
// card but those of the move.
type Foul struct {
	// Code is one of the constants below.
	Code    string
	Message string
}

// The codes of fouls.
const (
	NotYourTurn     = "not_your_turn"
	IllegalBid      = "illegal_bid"
	IllegalPass     = "illegal_pass"
	CardNotHeld     = "card_not_held"
	MustFollowSuit  = "must_follow_suit"
	SpadesNotBroken = "spades_not_broken"
)

func (f *Foul) Error() string { return f.Message }

func foul(code, format string, args ...any) error { return &Foul{code, fmt.Sprintf(format, args...)} }
