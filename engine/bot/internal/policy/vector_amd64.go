//go:build !purego

package policy

import (
	"golang.org/x/sys/cpu"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// vectors is true if the processor can run the assembly, whose results are exactly those of the Go.
var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

func readPatterns(patterns *[5]pattern, hand, live sim.Set, best sim.Card) {
	if vectors {
		readPatternsBMI2(patterns, hand, live, best)
		return
	}
	readPatternsInGo(patterns, hand, live, best)
}

func score(t *table, c *Choice, scores *Scores) sim.Card {
	if vectors {
		return scoreAVX2(t, c, scores)
	}
	return scoreInGo(t, c, scores)
}

//go:noescape
func readPatternsBMI2(patterns *[5]pattern, hand, live sim.Set, best sim.Card)

//go:noescape
func scoreAVX2(t *table, c *Choice, scores *Scores) sim.Card
