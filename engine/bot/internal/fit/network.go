package main

import (
	"math"
	"math/rand/v2"

	"github.com/spades/spades/engine/bot/internal/policy"
)

type units = [policy.Units]float32

// A row is weights that learn by Adam, with one measure of the gradient's size for the whole row.
type row struct {
	Weights, Momentum units
	Power, Steps      float32
	gradient          units
	// touched is true if the row has come up in this step, and met if it ever has.
	touched, met bool
}

// A network is the policy's network in floating point. An expert's weight is the sum of one
// that its situation shares and one of its own, so that rare roles learn from common ones.
type network struct {
	Shared [policy.Situations][policy.Rows]row
	Own    [policy.Roles][policy.Situations][policy.Rows]row
	// sums is what the policy was last given.
	sums [policy.Roles][policy.Situations][policy.Rows]units
}

func (n *network) scatter(random *rand.Rand) {
	for situation := range n.Shared {
		for i := range n.Shared[situation] {
			for unit := range policy.Units {
				n.Shared[situation][i].Weights[unit] = float32(random.NormFloat64() * 0.02)
			}
		}
	}
}

// adopt takes the weights of a policy, with the plain role's as the shared ones.
func (n *network) adopt(p *policy.Policy) {
	for situation := range policy.Situations {
		for i := range policy.Rows {
			shared := &n.Shared[situation][i].Weights
			for role := range policy.Roles {
				whole, own := p.Row(role, situation, i), &n.Own[role][situation][i]
				if whole == [policy.Units]int8{} {
					continue
				}
				for unit, weight := range whole {
					sum := float32(weight) / policy.Scale
					if role == 0 {
						shared[unit] = sum
					}
					own.Weights[unit], n.sums[role][situation][i][unit] = sum-shared[unit], sum
				}
				own.met = true
			}
		}
	}
}

// learn adds to the gradient, given the slope of the objective by each card's score.
func (n *network) learn(c *policy.Choice, slopes *[13]float64) {
	sums, own := &n.sums[c.Role][c.Situation], &n.Own[c.Role][c.Situation]
	forward := func(sum units, rows []uint16) units {
		for _, r := range rows {
			add(&sum, &sums[r])
		}
		return sum
	}
	backward := func(gradient *units, rows []uint16) {
		for _, r := range rows {
			add(&own[r].gradient, gradient)
			own[r].touched = true
		}
	}
	context := forward(units{}, c.Context[:])
	var total units
	for i := 0; i < c.N; {
		suit := c.Cards[i].Suit()
		inSuit := forward(context, c.Suits[suit][:])
		var ofSuit units
		for ; i < c.N && c.Cards[i].Suit() == suit; i++ {
			if math.Abs(slopes[i]) < 1e-3 {
				continue
			}
			gradient := forward(inSuit, c.Rows[i][:])
			for unit, sum := range gradient {
				active := float32(^math.Float32bits(sum) >> 31)
				gradient[unit] = active * float32(1-2*(2*unit/policy.Units)) * float32(slopes[i])
			}
			backward(&gradient, c.Rows[i][:])
			add(&ofSuit, &gradient)
		}
		backward(&ofSuit, c.Suits[suit][:])
		add(&total, &ofSuit)
	}
	backward(&total, c.Context[:])
}

func add(sum, more *units) {
	for i := 0; i < len(sum); i += 4 {
		sum[i] += more[i]
		sum[i+1] += more[i+1]
		sum[i+2] += more[i+2]
		sum[i+3] += more[i+3]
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
		own := &n.Own[role][situation][i]
		if !own.met {
			continue // the expert has never met this row: it stays zero, which packs well
		}
		sum := &n.sums[role][situation][i]
		*sum = n.Shared[situation][i].Weights
		add(sum, &own.Weights)
		var whole [policy.Units]int8
		for unit, weight := range sum {
			whole[unit] = int8(min(max(int(weight*policy.Scale+1024.5)-1024, -127), 127))
		}
		p.SetRow(role, situation, i, &whole)
	}
}

func (r *row) step(rate float32) {
	const (
		decay = 0.01
		// calm keeps a row that is seldom met from leaping at each sample.
		calm = 5
	)
	var power float32
	for _, g := range r.gradient {
		power += g * g / policy.Units
	}
	r.Steps++
	r.Power += (power - r.Power) / min(r.Steps, 200)
	size := rate / (float32(math.Sqrt(float64(r.Power))) + calm)
	for unit, g := range r.gradient {
		r.Momentum[unit] += 0.2 * (g - r.Momentum[unit])
		r.Weights[unit] += size*r.Momentum[unit] - rate*decay*r.Weights[unit]
	}
	r.gradient, r.touched, r.met = units{}, false, true
}
