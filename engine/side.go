package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Side is the seats that score together: "NS" or "EW", or in Solo one seat's
// letter. The empty Side is nobody, and is null in JSON.
type Side string

// The sides of a match with partners.
const (
	NorthSouth Side = "NS"
	EastWest   Side = "EW"
)

var (
	partnerSides = []Side{NorthSouth, EastWest}
	soloSides    = []Side{"N", "E", "S", "W"}
)

// Has reports whether seat plays for the side.
func (s Side) Has(seat Seat) bool { return strings.Contains(string(s), seat.String()) }

// MarshalJSON writes the side's name, or null.
func (s Side) MarshalJSON() ([]byte, error) {
	if s == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(s))
}

// Sides returns the two sides, or the four of Solo.
func (r Rules) Sides() []Side { return slices.Clone(sides(r.Partners)) }

// SideOf returns the side that seat plays for.
func (r Rules) SideOf(seat Seat) Side {
	all := sides(r.Partners)
	return all[int(seat)%len(all)]
}

func sides(partners bool) []Side {
	if partners {
		return partnerSides
	}
	return soloSides
}

// A Tally holds a number for each side, such as its score. In JSON it is an
// object keyed by side. The zero Tally is that of a new match with partners.
type Tally struct {
	solo   bool
	counts [4]int
}

// Of returns the side's number, or 0 for a side that is not in the tally.
func (t Tally) Of(side Side) int {
	i := slices.Index(sides(!t.solo), side)
	if i >= 0 {
		return t.counts[i]
	}
	return 0
}

// With returns the tally with the side's number set to n.
func (t Tally) With(side Side, n int) Tally {
	i := slices.Index(sides(!t.solo), side)
	if i >= 0 {
		t.counts[i] = n
	}
	return t
}

// leader returns the side with the highest number, or nobody if that is shared.
func (t Tally) leader() Side {
	all := sides(!t.solo)
	counts := t.counts[:len(all)]
	top := slices.Index(counts, slices.Max(counts))
	if slices.Contains(counts[top+1:], counts[top]) {
		return ""
	}
	return all[top]
}

// MarshalJSON writes a key for each side.
func (t Tally) MarshalJSON() ([]byte, error) {
	if t.solo {
		return BySeat[int](t.counts).MarshalJSON()
	}
	return fmt.Appendf(nil, `{"NS":%d,"EW":%d}`, t.counts[0], t.counts[1]), nil
}

// UnmarshalJSON reads an object with the keys NS and EW, or N, E, S and W.
func (t *Tally) UnmarshalJSON(data []byte) error {
	var counts map[Side]int
	if err := json.Unmarshal(data, &counts); err != nil {
		return err
	}
	*t = Tally{solo: len(counts) == len(soloSides)}
	for side, n := range counts {
		if !slices.Contains(sides(!t.solo), side) {
			return fmt.Errorf("%.12q is not a side here: write NS and EW, or for Solo all of N, E, S and W", string(side))
		}
		*t = t.With(side, n)
	}
	return nil
}
