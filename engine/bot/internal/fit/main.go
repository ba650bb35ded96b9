// Command fit makes the policy's weights by self-play, from nothing but the rules.
// The same flags give the same weights on the same kind of processor:
//
//	go run ./engine/bot/internal/fit -out engine/bot/internal/policy/weights.gz
package main

import (
	"bytes"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/spades/spades/engine/bot/internal/policy"
)

const (
	dealsAStep   = 200
	stepsAReport = 500
	// The heat falls from the first to the last over the run.
	firstHeat, lastHeat = 6, 0.8
)

func main() {
	out := flag.String("out", "weights.gz", "the file to write, at each report")
	steps := flag.Int("steps", 12000, "how many steps of 200 deals to learn from")
	rate := flag.Float64("rate", 0.007, "the first learning rate, which falls to nothing")
	seed := flag.Uint64("seed", 1, "the seed of the deals")
	from := flag.String("from", "", "weights to go on from, in place of random ones")
	done := flag.Float64("done", 0, "the share of the fall in rate and heat that those weights have been through")
	flag.Parse()

	p := newPupil(*seed)
	if *from != "" {
		if err := p.resume(*from); err != nil {
			log.Fatal(err)
		}
	}
	for step := range *steps {
		p.lesson(*done+(1-*done)*float64(step)/float64(*steps), *rate)
		if (step+1)%stepsAReport != 0 && step+1 < *steps {
			continue
		}
		log.Printf("step %d: the policy gains %+.1f points a deal on the rule of thumb", step+1, exam(p.policy, 20000))
		if err := save(p.policy, *out); err != nil {
			log.Fatal(err)
		}
	}
}

func newPupil(seed uint64) *pupil {
	p := &pupil{network: new(network), policy: new(policy.Policy), random: rand.New(rand.NewPCG(seed, 1))}
	p.network.scatter(p.random)
	for row := range policy.BidRows {
		p.policy.Bidding.Tricks[row], p.policy.Bidding.Nil[row] = 0.1, -0.02
	}
	return p
}

func (p *pupil) resume(name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	p.policy, err = policy.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	p.network.adopt(p.policy)
	return nil
}

// lesson takes one step, when that share of the run is done.
func (p *pupil) lesson(done, rate float64) {
	p.rate, p.heat = 1-done, lastHeat+(firstHeat-lastHeat)*(1-done)*(1-done)
	for range dealsAStep {
		p.study()
	}
	p.network.step(float32(rate*p.rate), p.policy)
}

func save(p *policy.Policy, name string) error {
	var data bytes.Buffer
	if err := p.Write(&data); err != nil {
		return err
	}
	return os.WriteFile(name, data.Bytes(), 0o600)
}
