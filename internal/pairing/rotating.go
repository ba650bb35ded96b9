package pairing

import (
	"math/rand/v2"
	"slices"
)

const (
	// smallField is the most people for whom several ways are tried. A larger field has room enough for the first.
	smallField = 64
	tries      = 24
)

// Rotating seats people with new partners. past has all tables so far, and seed decides among ways that are equally good.
//
// Partners repeat only if that cannot be avoided. The one to three bots that make up the numbers go, as
// partners, to those who have had one least. Then the sides are set against those whom they have faced least.
func Rotating(present []int, past []Table, seed uint64) []Table {
	switch len(present) {
	case 0:
		return nil
	case 1:
		return []Table{{{present[0], Bot}, {Bot, Bot}}}
	}
	h := historyOf(past)
	var best []Table
	var lowest []int
	for _, pairs := range h.partnerings(present, rand.New(rand.NewPCG(seed, 0))) {
		tables := h.oppose(pairs)
		cost := []int{h.partners.repeats(pairs), h.botsAgain(pairs), h.cost(tables...)}
		if best == nil || slices.Compare(cost, lowest) < 0 {
			best, lowest = tables, cost
		}
	}
	return best
}

type history struct{ partners, opponents meetings }

func historyOf(past []Table) history {
	h := history{meetings{}, meetings{}}
	for _, table := range past {
		for _, side := range table {
			h.partners.add(side[0], side[1])
		}
		for _, a := range table[0] {
			for _, b := range table[1] {
				h.opponents.add(a, b)
			}
		}
	}
	return h
}

// partnerings returns some good ways to give everyone a partner.
func (h history) partnerings(present []int, random *rand.Rand) (ways [][]Pair) {
	bots := (4 - len(present)%4) % 4
	count := 1
	if len(present) <= smallField {
		count = tries
		// With more bots, each round uses up so few partnerships that the circle is not needed.
		if bots <= 1 {
			ways = unplayedRounds(present, h.partners)
		}
	}
	if len(ways) > 0 {
		return ways
	}
	people := slices.Clone(present)
	for range count {
		random.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
		fair := h.shareBots(people, bots)
		ways = append(ways, fair)
		if bots > 0 && h.partners.repeats(fair) > 0 {
			// Giving someone their next bot a round early may save a repeat.
			limit := h.partners.fewestBots(people) + 1
			mayTake := func(person int) bool { return h.partners.of(person, Bot) <= limit }
			if len(keep(people, mayTake)) >= bots {
				ways = append(ways, match(people, bots, mayTake, h.partners))
			}
		}
	}
	return ways
}

// shareBots gives nobody a bot while someone who has had fewer goes without.
func (h history) shareBots(people []int, bots int) (pairs []Pair) {
	for len(people) > 0 {
		fewest := h.partners.fewestBots(people)
		due := func(person int) bool { return h.partners.of(person, Bot) == fewest }
		next := keep(people, due)
		if len(next) > bots {
			return append(pairs, match(people, bots, due, h.partners)...)
		}
		for _, person := range next {
			pairs = append(pairs, Pair{person, Bot})
		}
		people, bots = keep(people, func(person int) bool { return !due(person) }), bots-len(next)
	}
	return pairs
}

func keep(people []int, wanted func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(people), func(person int) bool { return !wanted(person) })
}

// botsAgain returns how many bots those who get one have had before.
func (h history) botsAgain(pairs []Pair) (n int) {
	for _, pair := range pairs {
		if pair[1] == Bot {
			n += h.partners.of(pair[0], Bot)
		}
	}
	return n
}

// cost is 0 if all at each table are new to their opponents. A third meeting costs more than two second ones.
func (h history) cost(tables ...Table) (cost int) {
	const worseThanOldPartner = 8
	for _, table := range tables {
		for _, a := range table[0] {
			for _, b := range table[1] {
				if a != Bot && b != Bot {
					faced := h.opponents.of(a, b)
					cost += worseThanOldPartner*faced*faced + h.partners.of(a, b)
				}
			}
		}
	}
	return cost
}

// oppose puts the sides at tables, and then swaps sides between tables for as long as that lowers the cost.
func (h history) oppose(sides []Pair) []Table {
	var tables []Table
	for two := range slices.Chunk(sides, 2) {
		tables = append(tables, Table(two))
	}
	for improved := true; improved; {
		improved = false
		for i := range tables {
			for j := 0; j < len(tables) && h.cost(tables[i]) > 0; j++ {
				improved = i != j && h.swapIfBetter(&tables[i], &tables[j]) || improved
			}
		}
	}
	return tables
}

func (h history) swapIfBetter(a, b *Table) bool {
	before := h.cost(*a, *b)
	for side := range b {
		a[1], b[side] = b[side], a[1]
		if h.cost(*a, *b) < before {
			return true
		}
		a[1], b[side] = b[side], a[1]
	}
	return false
}
