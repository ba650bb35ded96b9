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

// Caution is how far a good bid lies below the tricks that a hand takes on average.
const Caution = 0.5

// Bidding is two sums of weights over the features of a [Holding].
type Bidding struct {
	// Tricks sums to the tricks that the hand takes on average, and Nil to the log odds that nil is the better bid.
	Tricks, Nil [BidRows]float32
	// bySuit, once the weights are final, has the sums for each way to hold a side suit, and spades, of the standard deck.
	bySuit *[2][1 << 13]weight
}

type weight struct{ tricks, nilOdds float32 }

// A Holding is a hand and the bids before it, as rows of the bidding tables: two for each card, and then the rest.
type Holding [2*13 + 3 + 4]uint16

// Read describes the seat's thirteen cards, in a state that has only the bids made before its own.
func (h *Holding) Read(s *sim.State, rules *engine.Rules, seat uint8) {
	first, rows := min(addedSpades(s), 1)*handRows, h[:0]
	for suit := range 4 {
		rows = appendSuit(rows, first, s.Hands[seat]&sim.Suit(suit), s.Live)
	}
	h.readRest(s, rules, seat)
}

// addedSpades is 0, or the 2 or 3 that a deck with jokers has more.
func addedSpades(s *sim.State) int { return (s.Live & sim.AllSpades).Len() - 13 }

func appendSuit(rows []uint16, first int, held, live sim.Set) []uint16 {
	trump, length := bit(held&sim.AllSpades != 0), held.Len()
	for rest, place := held, 0; rest != 0; rest, place = rest&(rest-1), place+1 {
		above := (live & rest.Low().Above()).Len()
		rows = append(rows,
			row(first+honourRows, ((trump*8+min(above, 7))*7+min(length, 7)-1)*3+min(length-place-1, 2)),
			row(first+guardRows, (trump*16+above)*6+min(place, 5)))
	}
	return rows
}

func (h *Holding) readRest(s *sim.State, rules *engine.Rules, seat uint8) {
	hand, deck := s.Hands[seat], addedSpades(s)
	first, spades := min(deck, 1)*handRows, (hand & sim.AllSpades).Len()
	for suit := range sim.Spades {
		h[26+suit] = row(first+shapeRows, min((hand&sim.Suit(suit)).Len(), 7)*9+min(spades, 8))
	}
	heard := func(seat uint8) int { return min(int(s.Bids[seat&3]), 8) + 1 }
	h[29] = row(partnerRows, heard(seat+2))
	if s.Solo {
		h[29] = row(opponentRows, heard(seat+2))
	}
	h[30], h[31] = row(opponentRows, heard(seat+1)), row(opponentRows+10, heard(seat+3))
	h[32] = row(houseRows, ((max(deck-1, 0)*2+bit(s.Solo))*2+bit(rules.NilValue == 50))*2+bit(rules.Bidding == engine.Suicide))
}

// tabulate fills bySuit.
func (b *Bidding) tabulate() {
	b.bySuit = new([2][1 << 13]weight)
	var h Holding
	for trump, shift := range [...]int{0, 16 * sim.Spades} {
		for held := range b.bySuit[trump] {
			b.bySuit[trump][held] = b.sum(weight{}, appendSuit(h[:0], 0, sim.Set(held)<<shift, standardDeck))
		}
	}
}

const standardDeck = (1<<13 - 1) * laneOnes

func (b *Bidding) sum(total weight, rows []uint16) weight {
	for _, row := range rows {
		total.tricks += b.Tricks[row]
		total.nilOdds += b.Nil[row]
	}
	return total
}

// weighSeat reads and weighs the seat's holding.
func (b *Bidding) weighSeat(s *sim.State, rules *engine.Rules, seat uint8) (tricks, nilOdds float64) {
	var h Holding
	if b.bySuit == nil || s.Live != standardDeck {
		h.Read(s, rules, seat)
		return b.Weigh(&h)
	}
	h.readRest(s, rules, seat)
	total := b.sum(weight{}, h[26:])
	for suit := range 4 {
		ofSuit := b.bySuit[bit(suit == sim.Spades)][s.Hands[seat]>>(16*suit)%(1<<13)]
		total.tricks += ofSuit.tricks
		total.nilOdds += ofSuit.nilOdds
	}
	return float64(total.tricks), float64(total.nilOdds)
}

// Weigh returns the tricks that the holding takes on average, and the log odds of its bidding nil.
func (b *Bidding) Weigh(h *Holding) (tricks, nilOdds float64) {
	total := b.sum(weight{}, h[:])
	return float64(total.tricks), float64(total.nilOdds)
}

// Aim returns the number of tricks, not rounded, that the seat should bid, and the log odds of its bidding nil instead.
func (b *Bidding) Aim(s *sim.State, rules *engine.Rules, seat uint8) (tricks, nilOdds float64) {
	tricks, nilOdds = b.weighSeat(s, rules, seat)
	tricks -= Caution
	o := s.Options(rules, seat)
	// Nil gains from passing, and when the other choice is a bid that the hand cannot bear.
	// The conversions forbid a fused multiply-add, which would make the fit depend on the processor.
	return tricks, nilOdds + float64(2.2*float64(rules.NilPass)) + float64(1.2*max(float64(o.Least)-max(tricks, 1), 0))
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
