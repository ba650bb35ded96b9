package sim

import "github.com/spades/spades/engine"

// Options are the bids that the rules leave to a seat: nil or not, and the
// tricks from Least to Most, of which there are none if Least is the greater.
type Options struct {
	Nil         bool
	Least, Most int
}

// Options returns what the seat may bid with its hand, after the bids so far.
func (s *State) Options(rules *engine.Rules, seat uint8) Options {
	o := Options{Nil: rules.NilValue > 0, Least: 1, Most: 13}
	partner := int(s.Bids[seat^2])
	short := rules.MinContract - partner
	if partner != NoBid && short > 0 {
		o.Nil, o.Least = false, short
	}
	spades := (s.Hands[seat] & AllSpades).Len()
	switch rules.Bidding {
	case engine.Whiz, engine.Mirror:
		o = Options{Nil: rules.Bidding == engine.Whiz || spades == 0, Least: max(spades, 1), Most: spades}
	case engine.Suicide:
		o.Nil, o.Least = partner != 0, 4
		if partner > 0 {
			o.Most = 0
		}
	case engine.FreeBidding, engine.TeamBidding:
	}
	return o
}

// Give passes cards from the seat to its partner.
func (s *State) Give(seat uint8, cards Set) {
	s.Hands[seat] &^= cards
	s.Hands[seat^2] |= cards
}

// Passer returns which of the seat and its partner begins their side's exchange,
// and with how many cards: 0 if there is none. The first lead must be yet to come.
func (s *State) Passer(rules *engine.Rules, blind [4]bool, seat uint8) (passer uint8, count int) {
	first := (s.Turn + (seat-s.Turn)&1) & 3
	for _, passer := range [2]uint8{first, first ^ 2} {
		count := rules.NilPass
		if blind[passer] {
			count = rules.BlindNilPass
		}
		if s.Bids[passer] == 0 && count > 0 {
			return passer, count
		}
	}
	return 0, 0
}

// Result returns the bids and tricks, for the engine to score.
func (s *State) Result(blind [4]bool) (result engine.Result) {
	for seat := range 4 {
		if !s.NoBids {
			result.Bids[seat] = engine.Bid{Tricks: int(s.Bids[seat]), Blind: blind[seat]}
		}
		result.Tricks[seat] = int(s.Taken[seat])
	}
	return result
}
