package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Rules are a table's house rules. Begin with [Classic] or [Preset]: the zero
// value cannot be played. JSON is read as a preset with overrides beside it, and
// written with every value, but for those from FirstDeal on while they are all classic.
type Rules struct {
	// Preset names the rules that these began as.
	Preset string `json:"preset"`
	// Target is the score that ends the match.
	Target int `json:"target"`
	// LosingScore ends the match when a side falls to it. 0 (null in JSON) means never.
	LosingScore int `json:"losingScore"`
	// MaxDeals ends the match after this many deals.
	MaxDeals int `json:"maxDeals"`
	// NilValue is what a nil wins or loses. 0 forbids nil.
	NilValue int `json:"nilValue"`
	// NilTricksCount pools a failed nil's tricks with the partner's.
	NilTricksCount bool `json:"nilTricksCount"`
	// BlindNil says who may bid nil before looking, for double.
	BlindNil BlindNilRule `json:"blindNil"`
	// NilPass is how many cards a player on nil exchanges with the partner.
	NilPass int `json:"nilPass"`
	// BlindNilPass is the same for blind nil.
	BlindNilPass int `json:"blindNilPass"`
	// BagLimit is how many bags cost a penalty. 0 means that none do.
	BagLimit int `json:"bagLimit"`
	// BagPenalty is what they cost.
	BagPenalty int `json:"bagPenalty"`
	// MinContract is the least that a side's two bids may add up to.
	MinContract int `json:"minContract"`
	// TenFor200 makes a contract of ten or more worth 200, won or lost.
	TenFor200 bool `json:"tenFor200"`
	// Boston says what taking all thirteen tricks brings.
	Boston BostonRule `json:"boston"`
	// SpadesLead says when spades may be led.
	SpadesLead LeadRule `json:"spadesLead"`
	// Deck says which cards are in play.
	Deck Deck `json:"deck"`
	// Bidding says which bids a hand allows.
	Bidding BiddingRule `json:"bidding"`
	// Partners is false in Solo, where each seat is a side.
	Partners bool `json:"partners"`

	// Each of the rest is classic while it is zero.

	// FirstDeal says whether a match's first deal has bids.
	FirstDeal FirstDealRule `json:"firstDeal"`
	// BlindContract is the least that a side 100 or more behind may bid before looking, for double. 0 forbids that.
	BlindContract int `json:"blindContract"`
	// BlindLoss says what such a contract costs if it fails.
	BlindLoss BlindLossRule `json:"blindLoss"`
	// SetsToLose is how many failed contracts lose the match. 0 means that none do.
	SetsToLose int `json:"setsToLose"`
	// SetsInARow has a made contract clear the side's count of them.
	SetsInARow bool `json:"setsInARow"`
	// BagValue is what each bag scores.
	BagValue BagValue `json:"bagValue"`
}

// A BlindNilRule says who may bid blind nil.
type BlindNilRule string

// Blind nil is for nobody, everybody, or a side that is 100 or more behind.
const (
	BlindNilOff    BlindNilRule = "off"
	BlindNilAlways BlindNilRule = "always"
	BlindNilBehind BlindNilRule = "behind"
)

// A BostonRule says what a side gets for taking all thirteen tricks.
type BostonRule string

// A Boston brings nothing, 200 points, or the match.
const (
	BostonOff   BostonRule = "off"
	BostonBonus BostonRule = "bonus"
	BostonWin   BostonRule = "win"
)

// A LeadRule says when spades may be led from a hand that holds other suits.
type LeadRule string

// Spades may be led once one has trumped, once one has been played in any way, or at any time.
const (
	LeadBroken LeadRule = "broken"
	LeadPlayed LeadRule = "played"
	LeadAny    LeadRule = "any"
)

// A BiddingRule says which bids a hand allows.
type BiddingRule string

// Whiz is the number of spades held, or nil. Mirror is that number. In Suicide,
// one of each side bids nil and the other 4 or more. Under TeamBidding each side names one contract.
const (
	FreeBidding BiddingRule = "free"
	Whiz        BiddingRule = "whiz"
	Mirror      BiddingRule = "mirror"
	Suicide     BiddingRule = "suicide"
	TeamBidding BiddingRule = "team"
)

// MostDeals is the highest MaxDeals, and so the length of the longest match.
const MostDeals = 100

// Check returns nil if the rules can be played, or else names each value that
// is out of range, or the first combination that does not work.
func (r Rules) Check() error {
	err := errors.Join(
		oneOf("preset", r.Preset, Presets()...),
		within("target", r.Target, 100, 2000),
		offOrWithin("losingScore", "null", r.LosingScore, -1000, -100),
		within("maxDeals", r.MaxDeals, 1, MostDeals),
		oneOf("nilValue", r.NilValue, 100, 50, 0),
		oneOf("blindNil", r.BlindNil, BlindNilOff, BlindNilAlways, BlindNilBehind),
		within("nilPass", r.NilPass, 0, 4),
		within("blindNilPass", r.BlindNilPass, 0, 4),
		offOrWithin("bagLimit", "0", r.BagLimit, 5, 10),
		within("bagPenalty", r.BagPenalty, 50, 100),
		within("minContract", r.MinContract, 0, 4),
		oneOf("boston", r.Boston, BostonOff, BostonBonus, BostonWin),
		oneOf("spadesLead", r.SpadesLead, LeadBroken, LeadPlayed, LeadAny),
		oneOf("deck", r.Deck, Standard, Jokers, JokersDeuces, JokersDeuceAce),
		oneOf("bidding", r.Bidding, FreeBidding, Whiz, Mirror, Suicide, TeamBidding),
		oneOf("firstDeal", r.FirstDeal, FirstDealIsBid, FirstDealBidsItself),
		oneOf("blindContract", r.BlindContract, 0, 6, 7),
		oneOf("blindLoss", r.BlindLoss, BlindLossSingle, BlindLossDouble),
		oneOf("setsToLose", r.SetsToLose, 0, 2, 3),
		oneOf("bagValue", r.BagValue.Points(), 1, 0, -1, -10),
	)
	if err != nil {
		return err
	}
	return r.clash()
}

func within(key string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s is %d: it must be from %d to %d", key, value, low, high)
	}
	return nil
}

func offOrWithin(key, off string, value, low, high int) error {
	if err := within(key, value, low, high); err != nil && value != 0 {
		return fmt.Errorf("%w, or %s for none", err, off)
	}
	return nil
}

func oneOf[T comparable](key string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(allowed), "[]"), " ", ", ")
	return fmt.Errorf("%s is %.24q: it must be one of %s", key, fmt.Sprint(value), list)
}
