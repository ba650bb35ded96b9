package main

import (
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/spades/spades/engine/bot/internal/policy"
)

const (
	dealsAStep = 200
	// The rate and the heat ease off from the first step on, and over the lastSteps they fall to nothing and to lastHeat.
	firstRate           = 0.007
	firstHeat, lastHeat = 6, 0.8
	lastSteps           = 6000
)

// A course is one run of the fit.
type course struct {
	steps, workers int
	seed           uint64

	network *network
	policy  *policy.Policy
	pupils  [dealsAStep]pupil
}

// begin sets the weights at random.
func (c *course) begin() {
	c.network, c.policy = new(network), new(policy.Policy)
	c.network.scatter(rand.New(rand.NewPCG(c.seed, 0)), c.policy)
	for row := range policy.BidRows {
		c.policy.Bidding.Tricks[row], c.policy.Bidding.Nil[row] = 0.1, -0.02
	}
}

// lesson takes the step of that number. Each of its deals has a seed of its own and meets
// the same weights, and their notes are learnt in order, so it does not matter who plays which.
func (c *course) lesson(step int) {
	left, age := min(float64(c.steps-step)/float64(min(c.steps, lastSteps)), 1), 1+float64(step)/1800
	pace, heat := left/math.Sqrt(age), lastHeat+(firstHeat-lastHeat)*left/age
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < dealsAStep; i = int(next.Add(1)) - 1 {
			p := &c.pupils[i]
			p.policy, p.heat, p.random = c.policy, heat, rand.New(rand.NewPCG(c.seed, uint64(1+step*dealsAStep+i)*0x9e3779b97f4a7c15))
			p.study()
		}
	}
	var others sync.WaitGroup
	for range c.workers - 1 {
		others.Go(work)
	}
	work()
	others.Wait()

	for i := range c.pupils {
		c.pupils[i].bidNotes.teach(&c.policy.Bidding, pace)
		for j := range c.pupils[i].cardNotes {
			c.network.learn(&c.pupils[i].cardNotes[j])
		}
	}
	c.network.step(float32(firstRate*pace), c.policy)
}

// noise returns a number whose spread is close to the standard normal one.
func noise(random *rand.Rand) float64 {
	const (
		most   = 1<<16 - 1
		spread = 37837 // of the sum of four even draws up to most
	)
	bits := random.Uint64()
	return (float64(bits&most+bits>>16&most+bits>>32&most+bits>>48) - 2*most) / spread
}
