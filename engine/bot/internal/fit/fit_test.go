package main

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"testing"
)

func shortCourse(workers int) *course {
	c := &course{steps: 2, workers: workers, seed: 1}
	c.begin()
	return c
}

func TestALessonImprovesThePolicy(t *testing.T) {
	c := shortCourse(2)
	before := exam(c.policy, 100)
	for step := range c.steps {
		c.lesson(step)
	}
	if after := exam(c.policy, 100); after < before+10 {
		t.Errorf("the policy went from %+.1f to %+.1f points a deal", before, after)
	}
}

// The sum is that of the code which made the shipped weights. If a change to the features, the
// rules of thumb or the fit alters it, the command makes other weights: run it, and then put the new sum here.
func TestTheFitIsTheSameToTheLastBitWithAnyNumberOfWorkers(t *testing.T) {
	const want = "9317393bafd470ee"
	for _, workers := range []int{1, 5} {
		c := shortCourse(workers)
		for step := range c.steps {
			c.lesson(step)
		}
		file, err := c.export()
		if err != nil {
			t.Fatal(err)
		}
		// The file's weights are rounded, which would hide a last bit for many steps.
		sum := sha256.New()
		if err := binary.Write(sum, binary.LittleEndian, &c.network.sums); err != nil {
			t.Fatal(err)
		}
		sum.Write(file)
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("with %d workers the sum is %s, want %s", workers, got, want)
		}
	}
}

func TestTheAssemblyAddsAsTheGoDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var got, more units
	for unit := range got {
		got[unit], more[unit] = float32(noise(random)), float32(noise(random))
	}
	want := got
	add(&got, &more)
	addInGo(&want, &more)
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
