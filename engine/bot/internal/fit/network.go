package main

import (
	"math"
	"math/rand/v2"

	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

type units = [policy.Units]float32

// A row is weights that learn by Adam, with one measure of the gradient's size for the whole row.
type row struct {
	Weights, Momentum units
	Power, Steps      float32
	gradient          units
	// touched is true if the row has come up in this step.
	touched bool
}

// A network is the policy's network in floating point. An expert's weight is the sum of one
// that its situation shares and one of its own, so that rare roles learn from common ones.
type network struct {
	Shared [policy.Situations][policy.Rows]row
	Own    [policy.Roles][policy.Situations][policy.Rows]row
	// sums is what the policy was last given.
	sums [policy.Roles][policy.Situations][policy.Rows]units
}

func (n *network) scatter(random *rand.Rand, p *policy.Policy) {
	for situation := range n.Shared {
		for i := range n.Shared[situation] {
			for unit := range policy.Units {
				n.Shared[situation][i].Weights[unit] = float32(noise(random) * 0.025)
			}
			n.publish(situation, i, p)
		}
	}
}

// learn adds a note to the gradient.
func (n *network) learn(note *cardNote) {
	c := &note.choice
	sums, own := &n.sums[c.Role][c.Situation], &n.Own[c.Role][c.Situation]
	forward := func(sum, base *units, rows [4]uint16) {
		*sum = *base
		for _, r := range rows {
			add(sum, &sums[r])
		}
	}
	backward := func(gradient *units, rows [4]uint16) {
		for _, r := range rows {
			add(&own[r].gradient, gradient)
			own[r].touched = true
		}
	}
	var context, total, inSuit, gradient units
	for i := 0; i < len(c.Context); i += 4 {
		forward(&context, &context, [4]uint16(c.Context[i:]))
	}
	for suit := range 4 {
		first, count := c.Cards.Place(sim.Suit(suit).Low()), (c.Cards & sim.Suit(suit)).Len()
		if count == 0 {
			continue
		}
		forward(&inSuit, &context, c.SuitRows(suit))
		var ofSuit units
		for i := first; i < first+count; i++ {
			slope := note.slopes[i]
			if max(slope, -slope) < 0.01 {
				continue
			}
			forward(&gradient, &inSuit, c.CardRows(i))
			// A unit below zero has no slope, and an odd one counts against the score.
			slopes := [4]float32{slope, 0, -slope, 0}
			for unit, sum := range &gradient {
				gradient[unit] = slopes[(unit*2+int(math.Float32bits(sum)>>31))&3]
			}
			backward(&gradient, c.CardRows(i))
			add(&ofSuit, &gradient)
		}
		backward(&ofSuit, c.SuitRows(suit))
		add(&total, &ofSuit)
	}
	for i := 0; i < len(c.Context); i += 4 {
		backward(&total, [4]uint16(c.Context[i:]))
	}
}

// step climbs the gradient, and gives the policy the new weights.
func (n *network) step(rate float32, p *policy.Policy) {
	for situation := range policy.Situations {
		for i := range policy.Rows {
			shared := &n.Shared[situation][i]
			for role := range policy.Roles {
				own := &n.Own[role][situation][i]
				if own.touched {
					add(&shared.gradient, &own.gradient)
					shared.touched = true
					own.step(rate)
				}
			}
			if shared.touched {
				shared.step(rate)
				n.publish(situation, i, p)
			}
		}
	}
}

func (n *network) publish(situation, i int, p *policy.Policy) {
	for role := range policy.Roles {
		sum := &n.sums[role][situation][i]
		*sum = n.Shared[situation][i].Weights
		add(sum, &n.Own[role][situation][i].Weights)
		rounded := whole(sum)
		p.SetRow(role, situation, i, &rounded)
	}
}

// whole returns the nearest weights that the policy can hold.
func whole(weights *units) (rounded [policy.Units]int8) {
	const offset = 1024 // keeps the number positive, so that the conversion rounds down
	for unit, weight := range weights {
		nearest := int(float32(weight*policy.Scale)+(offset+0.5)) - offset
		rounded[unit] = int8(min(max(nearest, -policy.MostWeight), policy.MostWeight))
	}
	return rounded
}

func (r *row) step(rate float32) {
	const (
		decay = 0.01
		// calm keeps a row that is seldom met from leaping at each sample.
		calm = 10
	)
	var power float32
	for _, g := range &r.gradient {
		power += float32(g * g / policy.Units)
	}
	r.Steps++
	r.Power += (power - r.Power) / min(r.Steps, 200)
	size := rate / (float32(math.Sqrt(float64(r.Power))) + calm)
	for unit, g := range &r.gradient {
		r.Momentum[unit] += float32(0.2 * (g - r.Momentum[unit]))
		r.Weights[unit] += float32(size*r.Momentum[unit]) - float32(rate*decay*r.Weights[unit])
	}
	r.gradient, r.touched = units{}, false
}
