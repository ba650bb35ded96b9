package club

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Standings are running totals, whose size depends on how many have played, and not on how often.
type Standings struct {
	Players map[string]Record `json:"players,omitempty"`
	// Partners and Rivals are keyed by pairKey.
	Partners map[string]Record  `json:"partners,omitempty"`
	Rivals   map[string]Rivalry `json:"rivals,omitempty"`
}

// A Record is the results of a player or a partnership.
type Record struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins,omitempty"`
	Points  int `json:"points,omitempty"`
	// Last is when the latest match ended.
	Last int64 `json:"last"`
}

func (r Record) plus(more Record) Record {
	return Record{r.Matches + more.Matches, r.Wins + more.Wins, r.Points + more.Points, max(r.Last, more.Last)}
}

// A Rivalry is the results of two players on different sides.
type Rivalry struct {
	Matches int `json:"matches"`
	// Wins are in the order of the pair's key.
	Wins [2]int `json:"wins"`
	Last int64  `json:"last"`
}

// pairKey names two players, whichever comes first.
func pairKey(a, b string) string { return min(a, b) + " " + max(a, b) }

// otherIn returns who else is in a pair, if the player is.
func otherIn(key, id string) (other string, found bool) {
	first, second, _ := strings.Cut(key, " ")
	if second == id {
		return first, true
	}
	return second, first == id
}

// seenBy turns a rivalry from the order of its key to that of a and b, and back.
func (r Rivalry) seenBy(a, b string) Rivalry {
	if a > b {
		r.Wins = [2]int{r.Wins[1], r.Wins[0]}
	}
	return r
}

func (s Standings) rows() int { return len(s.Players) + len(s.Partners) + len(s.Rivals) }

func (s Standings) clone() Standings {
	return Standings{writable(s.Players), writable(s.Partners), writable(s.Rivals)}
}

func writable[V any](rows map[string]V) map[string]V {
	if rows == nil {
		return map[string]V{}
	}
	return maps.Clone(rows)
}

func (s Standings) addPartners(a, b string, more Record) {
	key := pairKey(a, b)
	s.Partners[key] = s.Partners[key].plus(more)
}

// addRivals takes the wins of a first.
func (s Standings) addRivals(a, b string, more Rivalry) {
	key := pairKey(a, b)
	had, more := s.Rivals[key], more.seenBy(a, b)
	s.Rivals[key] = Rivalry{had.Matches + more.Matches, [2]int{had.Wins[0] + more.Wins[0], had.Wins[1] + more.Wins[1]}, max(had.Last, more.Last)}
}

func (side Side) wins() int {
	if side.Won {
		return 1
	}
	return 0
}

// with returns the standings after a match. Past their bounds, those who have not played for longest drop out, but never a member's own row.
func (s Standings) with(r Result, members []string) Standings {
	s = s.clone()
	for i, side := range r.Sides {
		record := Record{Matches: 1, Wins: side.wins(), Points: side.Lead, Last: r.Ended}
		if len(side.Players) == 2 {
			s.addPartners(side.Players[0], side.Players[1], record)
		}
		for _, id := range side.Players {
			s.Players[id] = s.Players[id].plus(record)
			for _, other := range r.Sides[:i] {
				for _, rival := range other.Players {
					s.addRivals(id, rival, Rivalry{1, [2]int{side.wins(), other.wins()}, r.Ended})
				}
			}
		}
	}
	for len(s.Players) > mostPlayers {
		guests := maps.Clone(s.Players)
		for _, id := range members {
			delete(guests, id)
		}
		s = s.replace(stalest(guests, Record.last), "")
	}
	for len(s.Partners) > mostPairs {
		delete(s.Partners, stalest(s.Partners, Record.last))
	}
	for len(s.Rivals) > mostPairs {
		delete(s.Rivals, stalest(s.Rivals, Rivalry.last))
	}
	return s
}

func (r Record) last() int64  { return r.Last }
func (r Rivalry) last() int64 { return r.Last }

// stalest breaks a tie by key, so that every server drops the same row.
func stalest[V any](rows map[string]V, last func(V) int64) string {
	return slices.MinFunc(slices.Collect(maps.Keys(rows)), func(a, b string) int {
		return cmp.Or(cmp.Compare(last(rows[a]), last(rows[b])), cmp.Compare(a, b))
	})
}

// replace returns the standings with one player's results added to another's, or with into "" left out.
func (s Standings) replace(from, into string) Standings {
	record, played := s.Players[from]
	if !played {
		return s
	}
	after := s.clone()
	delete(after.Players, from)
	if into != "" {
		after.Players[into] = after.Players[into].plus(record)
	}
	for key, together := range s.Partners {
		if other, found := otherIn(key, from); found {
			delete(after.Partners, key)
			if into != "" && into != other {
				after.addPartners(into, other, together)
			}
		}
	}
	for key, rivalry := range s.Rivals {
		if other, found := otherIn(key, from); found {
			delete(after.Rivals, key)
			if into != "" && into != other {
				after.addRivals(into, other, rivalry.seenBy(from, other))
			}
		}
	}
	return after
}
