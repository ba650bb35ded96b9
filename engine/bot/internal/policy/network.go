// Package policy is the fitted model of a good player: which card it plays
// and what it bids. The search plays deals out with it, and asks it how likely
// the other players' moves were. It never reads a hand but that of the seat to move.
package policy

import (
	"math"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// The network has one hidden layer. A card's score is the sum of the first half
// of the Units that are above zero, less that of the second half.
const (
	Units = 32
	// Scale is the whole number that stands for a weight or a score of 1.
	Scale = 64
)

// A lanes holds a 16-bit number for each unit, four to a word, so that plain
// addition sums four units at once. Weights are 8 bits, so no sum overflows.
type lanes [Units / 4]uint64

const (
	laneOnes  = 0x0001_0001_0001_0001
	laneSigns = 0x8000 * laneOnes
	// tableSize is a power of two, so that a mask does for a bounds check.
	tableSize = 2048
	_         = uint(tableSize - Rows)
)

type table [tableSize]lanes

// A Policy is a set of weights.
type Policy struct {
	experts [Roles][Situations]table
	Bidding Bidding
}

// SetRow sets one row of an expert's table.
func (p *Policy) SetRow(role, situation, row int, weights *[Units]int8) {
	var packed lanes
	for unit, weight := range weights {
		packed[unit/4] += uint64(weight) << (unit % 4 * 16)
	}
	p.experts[role][situation][row] = packed
}

// Row returns one row of an expert's table.
func (p *Policy) Row(role, situation, row int) (weights [Units]int8) {
	for unit := range weights {
		weights[unit] = int8((p.experts[role][situation][row][unit/4] + laneSigns) >> (unit % 4 * 16))
	}
	return weights
}

// add sets sum to base and four rows.
func (t *table) add(sum, base *lanes, rows *[4]uint16) {
	a, b, c, d := &t[rows[0]%tableSize], &t[rows[1]%tableSize], &t[rows[2]%tableSize], &t[rows[3]%tableSize]
	sum[0] = base[0] + a[0] + b[0] + c[0] + d[0]
	sum[1] = base[1] + a[1] + b[1] + c[1] + d[1]
	sum[2] = base[2] + a[2] + b[2] + c[2] + d[2]
	sum[3] = base[3] + a[3] + b[3] + c[3] + d[3]
	sum[4] = base[4] + a[4] + b[4] + c[4] + d[4]
	sum[5] = base[5] + a[5] + b[5] + c[5] + d[5]
	sum[6] = base[6] + a[6] + b[6] + c[6] + d[6]
	sum[7] = base[7] + a[7] + b[7] + c[7] + d[7]
}

// positive takes lanes that are offset by their sign bit, and zeroes those that are below it.
func positive(word uint64) uint64 {
	signs := word & laneSigns
	return word & (signs - signs>>15)
}

func (l *lanes) score() int {
	plus := positive(l[0]) + positive(l[1]) + positive(l[2]) + positive(l[3])
	minus := positive(l[4]) + positive(l[5]) + positive(l[6]) + positive(l[7])
	return int(plus*laneOnes>>48) - int(minus*laneOnes>>48)
}

var zero = lanes{laneSigns, laneSigns, laneSigns, laneSigns, laneSigns, laneSigns, laneSigns, laneSigns}

// Score scores each card of the choice, and returns the index of the best.
func (p *Policy) Score(c *Choice, scores *[13]int) (best int) {
	t := &p.experts[c.Role][c.Situation]
	var context, inSuit, sum lanes
	t.add(&context, &zero, (*[4]uint16)(c.Context[0:]))
	t.add(&context, &context, (*[4]uint16)(c.Context[4:]))
	t.add(&context, &context, (*[4]uint16)(c.Context[8:]))
	suit, top := -1, math.MinInt
	for i, card := range c.Cards[:c.N] {
		if card.Suit() != suit {
			suit = card.Suit()
			t.add(&inSuit, &context, &c.Suits[suit])
		}
		t.add(&sum, &inSuit, &c.Rows[i])
		scores[i] = sum.score()
		top = max(top, scores[i]*16+15-i)
	}
	return 15 - top&15
}

// Chance returns how likely card i is to be played, given the scores and the index of the best.
// A sharpness below 1 models a player who is less like the policy.
func Chance(scores []int, best, i int, sharpness float64) float64 {
	odds := func(score int) float64 { return decay[min(int(float64(scores[best]-score)*sharpness), len(decay)-1)] }
	var total float64
	for _, score := range scores {
		total += odds(score)
	}
	return odds(scores[i]) / total
}

var decay = func() (table [12 * Scale]float64) {
	for gap := range table {
		table[gap] = math.Exp(-float64(gap) / Scale)
	}
	return table
}()

// Card returns the best of some cards that the seat on turn may play.
func (p *Policy) Card(s *sim.State, cards sim.Set) sim.Card {
	cards = s.Distinct(cards)
	if cards&(cards-1) == 0 {
		return cards.Low()
	}
	var choice Choice
	var scores [13]int
	choice.Read(s, cards)
	return choice.Cards[p.Score(&choice, &scores)]
}

// PlayOut plays the deal to its end, each seat choosing its best card. It allocates nothing.
func (p *Policy) PlayOut(s *sim.State) {
	for s.Left > 0 {
		s.Play(p.Card(s, s.Legal()))
	}
}
