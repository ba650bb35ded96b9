//go:build !amd64 || purego

package policy

import "github.com/spades/spades/engine/bot/internal/sim"

func readPatterns(patterns *[5]pattern, hand, live sim.Set, best sim.Card) {
	readPatternsInGo(patterns, hand, live, best)
}

func score(t *table, c *Choice, scores *Scores) sim.Card { return scoreInGo(t, c, scores) }
