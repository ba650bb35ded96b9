package duplicate

import (
	"cmp"
	"math"
	"slices"
)

// standings are people's results. Adding one, and finding the top or anyone's place, take time in the logarithm of their number.
type standings struct {
	byPlayer *tree[playerID, ranked]
	// onTime is what places are counted in, so that a late result moves nobody down.
	all, onTime *tree[rank, *Result]
	// spread has, for each deal, how many people scored about the same, lowest first.
	spread [][]scored
	// added counts all results ever, and orders equal ones.
	added int
}

type playerID string

func (id playerID) compare(other playerID) int { return cmp.Compare(id, other) }

type ranked struct {
	rank   rank
	result *Result
}

// A rank sorts the best first, and among equals the earliest.
type rank struct{ points, number int }

func (r rank) compare(other rank) int {
	return cmp.Or(cmp.Compare(other.points, r.points), cmp.Compare(r.number, other.number))
}

func (s standings) resultOf(player string) *Result { return s.byPlayer.get(playerID(player)).result }

// better counts the results on time that have more points.
func (s standings) better(points int) int { return s.onTime.before(rank{points, 0}) }

func (s standings) with(result *Result) standings {
	s.added++
	at := rank{result.Points(), s.added}
	s.byPlayer = s.byPlayer.with(playerID(result.Player), ranked{at, result})
	s.all = s.all.with(at, result)
	if !result.Late {
		s.onTime = s.onTime.with(at, result)
	}
	s.spread = s.spreadWith(result, 1)
	return s
}

func (s standings) without(player string) standings {
	found := s.byPlayer.get(playerID(player))
	if found.result == nil {
		return s
	}
	s.byPlayer = s.byPlayer.without(playerID(player))
	s.all = s.all.without(found.rank)
	s.onTime = s.onTime.without(found.rank)
	s.spread = s.spreadWith(found.result, -1)
	return s
}

// spreadStep is what a deal's points are rounded to, which leaves a few dozen counts however many have played.
const spreadStep = 10

// A scored is how many people have about that many points in a deal.
type scored struct{ points, count int }

func (s standings) spreadWith(result *Result, change int) [][]scored {
	spread := make([][]scored, len(result.Deals))
	copy(spread, s.spread)
	for i, deal := range result.Deals {
		about := int(math.Round(float64(deal.Points)/spreadStep)) * spreadStep
		spread[i] = counted(spread[i], about, change)
	}
	return spread
}

// counted returns a copy of a deal's spread, with one count changed.
func counted(deal []scored, points, change int) []scored {
	at, found := slices.BinarySearchFunc(deal, points, func(s scored, points int) int { return s.points - points })
	deal = slices.Clone(deal)
	if !found {
		deal = slices.Insert(deal, at, scored{points: points})
	}
	deal[at].count += change
	if deal[at].count == 0 {
		return slices.Delete(deal, at, at+1)
	}
	return deal
}
