package pairing

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func field(size int) (entrants []int) {
	for i := range size {
		entrants = append(entrants, i+1)
	}
	return entrants
}

func sidesOf(tables []Table) (sides []Pair) {
	for _, table := range tables {
		sides = append(sides, table[:]...)
	}
	return sides
}

// checkSeated fails unless everyone present has one place, with no more bots than are needed.
func checkSeated(t *testing.T, present []int, pairs []Pair, atATable int) {
	t.Helper()
	var seated []int
	for _, pair := range pairs {
		seated = append(seated, pair[:]...)
	}
	bots := make([]int, (atATable-len(present)%atATable)%atATable)
	if !slices.Equal(slices.Sorted(slices.Values(seated)), slices.Sorted(slices.Values(slices.Concat(bots, present)))) {
		t.Fatalf("%v were seated as %v", present, pairs)
	}
}

func botSpread(entrants []int, met meetings) (spread int) {
	for _, entrant := range entrants {
		spread = max(spread, met.of(entrant, Bot)-met.fewestBots(entrants))
	}
	return spread
}

// canAvoidRepeats tries every way.
func canAvoidRepeats(people []int, met meetings) bool {
	for i := 1; i < len(people); i++ {
		if met.of(people[0], people[i]) == 0 && canAvoidRepeats(slices.Concat(people[1:i], people[i+1:]), met) {
			return true
		}
	}
	return len(people) == 0
}

func TestNoPartnerRepeatsInAsManyRoundsAsThereAreOthers(t *testing.T) {
	for size := 2; size <= 24; size++ {
		var past []Table
		for round := 1; round < size; round++ {
			tables := Rotating(field(size), past, uint64(round))
			checkSeated(t, field(size), sidesOf(tables), 4)
			if historyOf(past).partners.repeats(sidesOf(tables)) > 0 {
				t.Fatalf("%d people: round %d repeats a partnership: %v", size, round, tables)
			}
			past = append(past, tables...)
			if spread := botSpread(field(size), historyOf(past).partners); spread > 1 {
				t.Fatalf("%d people: after round %d someone has had %d more bots than another", size, round, spread)
			}
		}
	}
}

func TestSixteenPeopleFaceNobodyTwiceInThreeRounds(t *testing.T) {
	var past []Table
	for round := range 3 {
		past = append(past, Rotating(field(16), past, uint64(round))...)
	}
	for pair, times := range historyOf(past).opponents {
		if times > 1 {
			t.Errorf("%v faced each other %d times", pair, times)
		}
	}
}

func TestPartnersRepeatOnlyIfTheyMustWhilePeopleComeAndGo(t *testing.T) {
	forced := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var past []Table
		for range 14 {
			present := keep(field(10), func(int) bool { return random.IntN(5) > 0 })
			tables, met := Rotating(present, past, seed), historyOf(past).partners
			checkSeated(t, present, sidesOf(tables), 4)
			if !reflect.DeepEqual(tables, Rotating(present, past, seed)) {
				t.Fatalf("seed %d: the same arguments gave other tables", seed)
			}
			if len(present)%4 == 0 && met.repeats(sidesOf(tables)) > 0 {
				forced++
				if canAvoidRepeats(present, met) {
					t.Fatalf("seed %d: %v repeats a partnership for nothing", seed, tables)
				}
			}
			past = append(past, tables...)
		}
	}
	if forced == 0 {
		t.Error("no round had to repeat")
	}
}

func TestAMatchingIsFoundWheneverThereIsOne(t *testing.T) {
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 1))
		people, met := field(2+2*random.IntN(6)), meetings{}
		for range random.IntN(2 * len(people) * len(people)) {
			met.add(1+random.IntN(len(people)), 1+random.IntN(len(people)))
		}
		pairs := match(people, 0, nil, met)
		checkSeated(t, people, pairs, 2)
		if (met.repeats(pairs) == 0) != canAvoidRepeats(people, met) {
			t.Fatalf("seed %d: %v repeats for nothing", seed, pairs)
		}
	}
}

func TestFixedPairsNeverMeetTwiceAndShareTheBots(t *testing.T) {
	for size := 1; size <= 21; size++ {
		allPlayAll := size + size%2 - 1
		for _, rounds := range []int{size / 2, allPlayAll} {
			random := rand.New(rand.NewPCG(uint64(size), 2))
			ranked, met := field(size), meetings{}
			var past []Pair
			for range rounds {
				random.Shuffle(size, func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] })
				pairs := Fixed(ranked, past, rounds)
				checkSeated(t, ranked, pairs, 2)
				for _, pair := range pairs {
					if met.of(pair[0], pair[1]) > 0 {
						t.Fatalf("%d pairs in %d rounds: %v meet again", size, rounds, pair)
					}
					met.add(pair[0], pair[1])
				}
				past = append(past, pairs...)
			}
		}
	}
}

func TestSwissSetsNeighboursTogetherAndTheLastAgainstBots(t *testing.T) {
	got := Fixed([]int{7, 3, 5, 1, 2, 6, 4}, []Pair{{7, 3}, {4, Bot}}, 3)
	if want := []Pair{{7, 5}, {3, 1}, {2, 4}, {6, Bot}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkThirtiethRoundOfAThousand(b *testing.B) {
	var past []Table
	for round := range 29 {
		past = append(past, Rotating(field(1000), past, uint64(round))...)
	}
	for b.Loop() {
		Rotating(field(1000), past, 29)
	}
}
