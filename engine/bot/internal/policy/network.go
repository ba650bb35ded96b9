// Package policy is the fitted model of a good player: which card it plays
// and what it bids. The search plays deals out with it, and asks it how likely
// the other players' moves were. It never reads a hand but that of the seat to move.
package policy

import (
	"encoding/binary"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// The network has one hidden layer. A card's score is the sum of the
// even Units that are above zero, less that of the odd ones.
const (
	Units = 32
	// Scale is the whole number that stands for a weight or a score of 1.
	Scale = 16
	// MostWeight is the greatest size of a weight.
	MostWeight = 31
)

// A packedRow has a byte for each unit, eight to a word. Each is a weight plus
// bias, which fits 6 bits, so that plain addition sums four rows without a carry.
type packedRow [Units / 8]uint64

const (
	bias = MostWeight + 1
	// totalBias is that of all the rows of a card, its suit and the context.
	totalBias = (16 + 4 + 4) * bias

	laneOnes  = 0x0001_0001_0001_0001
	laneBytes = 0x00ff * laneOnes
	laneSigns = 0x8000 * laneOnes
)

type table [Rows]packedRow

// A Policy is a set of weights.
type Policy struct {
	experts [Roles][Situations]table
	Bidding Bidding
}

// SetRow sets one row of an expert's table.
func (p *Policy) SetRow(role, situation, row int, weights *[Units]int8) {
	var biased [Units]byte
	for unit, weight := range weights {
		biased[unit] = byte(min(max(weight, -MostWeight), MostWeight) + bias)
	}
	for word := range Units / 8 {
		p.experts[role][situation][row][word] = binary.LittleEndian.Uint64(biased[8*word:])
	}
}

// Row returns one row of an expert's table.
func (p *Policy) Row(role, situation, row int) (weights [Units]int8) {
	for unit := range weights {
		weights[unit] = int8(p.experts[role][situation][row][unit/8]>>(unit%8*8)) - bias
	}
	return weights
}

// Scores has a score for each card of a choice, from the lowest card up.
type Scores [13]int

// Score scores each card of the choice, and returns the best: the lowest, if several are.
func (p *Policy) Score(c *Choice, scores *Scores) sim.Card {
	return score(&p.experts[c.Role][c.Situation], c, scores)
}

// A sums has a 16-bit number for each unit, four to a word: the even units, and then the odd ones.
type sums [Units / 4]uint64

// add sets sum to base and four rows.
func (t *table) add(sum, base *sums, rows [4]uint16) {
	a, b, c, d := &t[rows[0]], &t[rows[1]], &t[rows[2]], &t[rows[3]]
	w, x, y, z := a[0]+b[0]+c[0]+d[0], a[1]+b[1]+c[1]+d[1], a[2]+b[2]+c[2]+d[2], a[3]+b[3]+c[3]+d[3]
	sum[0], sum[4] = base[0]+w&laneBytes, base[4]+w>>8&laneBytes
	sum[1], sum[5] = base[1]+x&laneBytes, base[5]+x>>8&laneBytes
	sum[2], sum[6] = base[2]+y&laneBytes, base[6]+y>>8&laneBytes
	sum[3], sum[7] = base[3]+z&laneBytes, base[7]+z>>8&laneBytes
}

// positive takes lanes that are offset by their sign bit, and zeroes those that are below it.
func positive(word uint64) uint64 {
	signs := word & laneSigns
	return word & (signs - signs>>15)
}

func (s *sums) score() int {
	plus := positive(s[0]) + positive(s[1]) + positive(s[2]) + positive(s[3])
	minus := positive(s[4]) + positive(s[5]) + positive(s[6]) + positive(s[7])
	return int(plus*laneOnes>>48) - int(minus*laneOnes>>48)
}

// scoreInGo is Score for any processor.
func scoreInGo(t *table, c *Choice, scores *Scores) sim.Card {
	const start = laneSigns - totalBias*laneOnes
	context := sums{start, start, start, start, start, start, start, start}
	for i := 0; i < len(c.Context); i += 4 {
		t.add(&context, &context, [4]uint16(c.Context[i:]))
	}
	var inSuit, sum sums
	suit, top := -1, -1<<30
	for i, rest := 0, c.Cards; rest != 0; i, rest = i+1, rest&(rest-1) {
		card := rest.Low()
		if card.Suit() != suit {
			suit = card.Suit()
			t.add(&inSuit, &context, c.SuitRows(suit))
		}
		t.add(&sum, &inSuit, c.CardRows(i))
		scores[i] = sum.score()
		top = max(top, scores[i]*64+63-int(card))
	}
	return sim.Card(63 - top&63)
}

// Card returns the best of the legal cards of the seat on turn.
func (p *Policy) Card(s *sim.State, legal sim.Set) sim.Card {
	var choice Choice
	var scores Scores
	return p.card(s, legal, &choice, &scores)
}

func (p *Policy) card(s *sim.State, legal sim.Set, choice *Choice, scores *Scores) sim.Card {
	cards := s.Distinct(legal)
	if cards&(cards-1) == 0 {
		return cards.Low()
	}
	choice.ReadTable(s)
	choice.ReadHand(s, cards)
	return p.Score(choice, scores)
}

// PlayOut plays the deal to its end, each seat choosing its best card. It allocates nothing.
func (p *Policy) PlayOut(s *sim.State) {
	var choice Choice
	var scores Scores
	for s.Left > 1 {
		s.Play(p.card(s, s.Legal(), &choice, &scores))
	}
	playLastTrick(s)
}
