package policy

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// The first rows of the features of a hand. Decks with jokers have a second set of them.
const (
	honourRows   = 0
	guardRows    = honourRows + 2*8*7*3
	shapeRows    = guardRows + 2*16*6
	handRows     = shapeRows + 8*9
	partnerRows  = 2 * handRows
	opponentRows = partnerRows + 10
	houseRows    = opponentRows + 2*10
	// BidRows is the length of each table of Bidding.
	BidRows = houseRows + 3*2*2*2
)

// caution is how far a good bid lies below the tricks that a hand takes on average.
const caution = 0.5

// Bidding is two sums of weights over the features of a [Holding].
type Bidding struct {
	// Tricks sums to the tricks that the hand takes on average, and Nil to the log odds that nil is the better bid.
	Tricks, Nil [BidRows]float32
}

// A Holding is a hand and the bids before it, as rows of the bidding tables.
type Holding [2*13 + 3 + 4]uint16

// Read describes the seat's thirteen cards, in a state that has only the bids made before its own.
func (h *Holding) Read(s *sim.State, rules *engine.Rules, seat uint8) {
	hand := s.Hands[seat]
	deck := (s.Live & sim.AllSpades).Len() - 13 // 0, or 2 or 3 more spades
	first, spades, n := min(deck, 1)*handRows, (hand & sim.AllSpades).Len(), 0
	for suit := range 4 {
		held, trump := hand&sim.Suit(suit), bit(suit == sim.Spades)
		length := held.Len()
		for rest, place := held, 0; rest != 0; rest, place = rest&(rest-1), place+1 {
			above := (s.Live & rest.Low().Above()).Len()
			h[n] = row(first+honourRows, ((trump*8+min(above, 7))*7+min(length, 7)-1)*3+min(length-place-1, 2))
			h[n+1] = row(first+guardRows, (trump*16+above)*6+min(place, 5))
			n += 2
		}
		if trump == 0 {
			h[26+suit] = row(first+shapeRows, min(length, 7)*9+min(spades, 8))
		}
	}
	heard := func(seat uint8) int { return min(int(s.Bids[seat&3]), 8) + 1 }
	h[29] = row(partnerRows, heard(seat+2))
	if s.Solo {
		h[29] = row(opponentRows, heard(seat+2))
	}
	h[30], h[31] = row(opponentRows, heard(seat+1)), row(opponentRows+10, heard(seat+3))
	h[32] = row(houseRows, ((max(deck-1, 0)*2+bit(s.Solo))*2+bit(rules.NilValue == 50))*2+bit(rules.Bidding == engine.Suicide))
}

// Weigh returns the tricks that the holding takes on average, and the log odds of its bidding nil.
func (b *Bidding) Weigh(h *Holding) (tricks, nilOdds float64) {
	var t, n float32
	for _, row := range h {
		t += b.Tricks[row]
		n += b.Nil[row]
	}
	return float64(t), float64(n)
}

// Aim returns the number of tricks, not rounded, that the seat should bid, and the log odds of its bidding nil instead.
func (b *Bidding) Aim(s *sim.State, rules *engine.Rules, seat uint8) (tricks, nilOdds float64) {
	var h Holding
	h.Read(s, rules, seat)
	tricks, nilOdds = b.Weigh(&h)
	tricks -= caution
	o := s.Options(rules, seat)
	// Nil gains from passing, and when the other choice is a bid that the hand cannot bear.
	return tricks, nilOdds + 2.2*float64(rules.NilPass) + 1.2*max(float64(o.Least)-max(tricks, 1), 0)
}

// Nearest returns the bid other than nil that comes closest to tricks.
func Nearest(tricks float64, o sim.Options) int8 {
	return int8(min(max(int(math.Round(tricks)), o.Least), o.Most))
}

// Bid returns the seat's bid.
func (b *Bidding) Bid(s *sim.State, rules *engine.Rules, seat uint8) int8 {
	o := s.Options(rules, seat)
	tricks, nilOdds := b.Aim(s, rules, seat)
	if o.Least > o.Most || o.Nil && nilOdds > 0 {
		return 0
	}
	return Nearest(tricks, o)
}

// Finish makes the bids that are yet to be made, and then the exchanges that they call for.
func (b *Bidding) Finish(s *sim.State, rules *engine.Rules, blind [4]bool) {
	for place := range uint8(4) {
		seat := (s.Turn + place) & 3
		if s.Bids[seat] == sim.NoBid {
			s.Bids[seat] = b.Bid(s, rules, seat)
		}
	}
	for side := range uint8(2) {
		if passer, count := s.Passer(rules, blind, side); count > 0 {
			thumb.Exchange(s, passer, count)
		}
	}
}
