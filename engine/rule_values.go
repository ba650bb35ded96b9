package engine

import (
	"encoding/json"
	"strconv"
)

// A program written before a rule existed leaves its field zero, so zero is
// the classic value of each type here. In JSON that value has its own name.

// A FirstDealRule says whether a match's first deal has bids.
type FirstDealRule string

// The first deal is bid like any other, or has no bids: each trick scores 10, and nobody is set.
const (
	FirstDealIsBid      FirstDealRule = ""
	FirstDealBidsItself FirstDealRule = "bidsItself"
)

// String returns "bid" or "bidsItself".
func (r FirstDealRule) String() string { return nameOf(r, "bid") }

// MarshalText writes the rule's name.
func (r FirstDealRule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads any name. [Rules.Check] refuses a wrong one.
func (r *FirstDealRule) UnmarshalText(name []byte) error { return readName(r, name, "bid") }

// A BlindLossRule says what a failed blind contract costs.
type BlindLossRule string

// It costs what any contract of its size does, or double.
const (
	BlindLossSingle BlindLossRule = ""
	BlindLossDouble BlindLossRule = "double"
)

// String returns "single" or "double".
func (r BlindLossRule) String() string { return nameOf(r, "single") }

// MarshalText writes the rule's name.
func (r BlindLossRule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads any name. [Rules.Check] refuses a wrong one.
func (r *BlindLossRule) UnmarshalText(name []byte) error { return readName(r, name, "single") }

func nameOf[R ~string](rule R, classic string) string {
	if rule == "" {
		return classic
	}
	return string(rule)
}

func readName[R ~string](rule *R, name []byte, classic string) error {
	switch string(name) {
	case classic:
		*rule = ""
	case "":
		*rule = "empty" // which must not pass for the classic one
	default:
		*rule = R(name)
	}
	return nil
}

// A BagValue is what each bag scores. The zero BagValue is the classic one point. In JSON it is a number.
type BagValue struct{ aboveOne int }

// BagsWorth returns the BagValue of that many points.
func BagsWorth(points int) BagValue { return BagValue{points - 1} }

// Points returns what each bag scores.
func (v BagValue) Points() int { return v.aboveOne + 1 }

// String returns the points as a number.
func (v BagValue) String() string { return strconv.Itoa(v.Points()) }

// MarshalJSON writes the points.
func (v BagValue) MarshalJSON() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalJSON reads any whole number. [Rules.Check] refuses a wrong one.
func (v *BagValue) UnmarshalJSON(data []byte) error {
	points := v.Points()
	err := json.Unmarshal(withoutPoint(data), &points)
	*v = BagsWorth(points)
	return err
}
