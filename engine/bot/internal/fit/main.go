// Command fit makes the policy's weights by self-play, from nothing but the rules. This makes the shipped ones:
//
//	go run ./engine/bot/internal/fit -out engine/bot/internal/policy/weights.gz
//
// The same flags give the same bytes, on any processor and with any number of workers. So that they
// do, the package uses no function of package math but the square root, and converts every product
// that is added to something, which forbids a fused multiply-add.
package main

import (
	"flag"
	"log"
	"os"
	"runtime"
)

const stepsAReport = 2000

func main() {
	var c course
	out := flag.String("out", "weights.gz", "the file to write, at each report")
	flag.IntVar(&c.steps, "steps", 20000, "how many steps of 200 deals to learn from")
	flag.Uint64Var(&c.seed, "seed", 1, "the seed of the first weights and of the deals")
	flag.IntVar(&c.workers, "workers", runtime.NumCPU(), "how many deals to play at once")
	flag.Parse()

	c.begin()
	for step := range c.steps {
		c.lesson(step)
		if (step+1)%stepsAReport != 0 && step+1 < c.steps {
			continue
		}
		log.Printf("step %d: the policy gains %+.1f points a deal on the rule of thumb", step+1, exam(c.policy, 20000))
		if err := c.save(*out); err != nil {
			log.Fatal(err)
		}
	}
}

func (c *course) save(name string) error {
	file, err := c.export()
	if err != nil {
		return err
	}
	return os.WriteFile(name, file, 0o600)
}
