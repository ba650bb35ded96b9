// Package pairing says who sits with whom in a round of an event, as package lobby does for a quick match.
//
// It is pure: the same arguments give the same tables. Entrants are numbers above 0.
package pairing

import "slices"

// Bot stands in a place that no entrant fills.
const Bot = 0

// A Pair is two partners, or two fixed pairs that meet.
type Pair [2]int

// A Table is the two sides of a match.
type Table [2]Pair

// meetings counts how often two entrants, or an entrant and a [Bot], have come together.
type meetings map[Pair]int

func (m meetings) add(a, b int)    { m[Pair{min(a, b), max(a, b)}]++ }
func (m meetings) of(a, b int) int { return m[Pair{min(a, b), max(a, b)}] }

// repeats returns how often the pairs have come together before, bots aside.
func (m meetings) repeats(pairs []Pair) (n int) {
	for _, pair := range pairs {
		if pair[0] != Bot && pair[1] != Bot {
			n += m.of(pair[0], pair[1])
		}
	}
	return n
}

// fewestBots returns how often those who have had a bot least have had one.
func (m meetings) fewestBots(entrants []int) int {
	least := slices.MinFunc(entrants, func(a, b int) int { return m.of(a, Bot) - m.of(b, Bot) })
	return m.of(least, Bot)
}

// unplayedRounds returns the rounds of an all-play-all, by the circle method, that repeat nothing.
// Choosing each round by itself can leave the last ones with no way to avoid a repeat; keeping to the circle cannot.
func unplayedRounds(entrants []int, met meetings) (rounds [][]Pair) {
	circle := slices.Sorted(slices.Values(entrants))
	if len(circle)%2 == 1 {
		circle = slices.Insert(circle, 0, Bot)
	}
	centre, rim := circle[0], circle[1:]
	for turn := range rim {
		if centre == Bot && met.of(rim[turn], Bot) > met.fewestBots(entrants) {
			continue
		}
		round := []Pair{{rim[turn], centre}}
		for step := 1; step <= len(rim)/2; step++ {
			round = append(round, Pair{rim[(turn+step)%len(rim)], rim[(turn-step+len(rim))%len(rim)]})
		}
		if met.repeats(round) == 0 {
			rounds = append(rounds, round)
		}
	}
	return rounds
}
