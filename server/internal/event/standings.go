package event

import (
	"cmp"
	"slices"

	"github.com/spades/spades/internal/pairing"
)

// A Standing is one line of the standings: a person's, or a fixed pair's.
type Standing struct {
	line    int
	members []int

	place, played, wins, points, opponentWins, matchPoints int
}

// lineOf returns the number that an entrant's results go under: the lower of a fixed pair's.
func (e Event) lineOf(number int) int {
	if number == pairing.Bot {
		return pairing.Bot
	}
	return min(number, cmp.Or(e.Entrants[number-1].Partner, number))
}

// linesOf returns whose result a side's is.
func (e Event) linesOf(side [2]int) []int {
	lines := slices.Compact([]int{e.lineOf(side[0]), e.lineOf(side[1])})
	return slices.DeleteFunc(lines, func(line int) bool { return line == pairing.Bot })
}

// Standings returns the lines, best first: by match points in a duplicate, then wins, points, and opponents' wins.
// They leave out whoever was removed, or left without playing.
func (e Event) Standings() []Standing {
	lines := make([]Standing, len(e.Entrants)+1)
	for i, who := range e.Entrants {
		if who.Status != removed && (who.Played || !who.gone()) {
			line := &lines[e.lineOf(i+1)]
			line.line, line.members = e.lineOf(i+1), append(line.members, i+1)
		}
	}
	for _, round := range e.Rounds {
		e.addResults(lines, round)
	}
	for _, round := range e.Rounds {
		e.addOpponentWins(lines, round)
	}
	lines = slices.DeleteFunc(lines, func(line Standing) bool { return line.members == nil })
	slices.SortStableFunc(lines, ahead)
	for i := range lines {
		lines[i].place = i + 1
		if i > 0 && ahead(lines[i-1], lines[i]) == 0 {
			lines[i].place = lines[i-1].place
		}
	}
	return lines
}

func ahead(a, b Standing) int {
	return cmp.Or(b.matchPoints-a.matchPoints, b.wins-a.wins, b.points-a.points, b.opponentWins-a.opponentWins)
}

func (e Event) addResults(lines []Standing, round Round) {
	for i, t := range round.Tables {
		if !t.Result.counts() {
			continue
		}
		var matchPoints [2]int
		if e.Plan.Duplicate {
			matchPoints = round.matchPoints(i)
		}
		for side, partners := range t.Sides {
			for _, number := range e.linesOf(partners) {
				line := &lines[number]
				line.played++
				line.points += t.Result.Score[side] - t.Result.Score[1-side]
				line.matchPoints += matchPoints[side]
				if t.Result.Winner == sides[side] {
					line.wins++
				}
			}
		}
	}
}

func (e Event) addOpponentWins(lines []Standing, round Round) {
	for _, t := range round.Tables {
		if !t.Result.counts() {
			continue
		}
		for side, partners := range t.Sides {
			for _, line := range e.linesOf(partners) {
				for _, opponent := range e.linesOf(t.Sides[1-side]) {
					lines[line].opponentWins += lines[opponent].wins
				}
			}
		}
	}
}

// matchPoints shares 100 between the sides of a table, by how many of those who held their cards each has beaten.
// Two tables are compared over the deals that both played. A table with no other to compare with is compared with a draw.
func (r Round) matchPoints(table int) [2]int {
	own := r.Tables[table].Result.Leads
	// A win is two halves, and a tie one.
	halves, rivals := 0, 0
	for i, other := range r.Tables {
		if i != table && other.Result.counts() {
			last := min(len(own), len(other.Result.Leads)) - 1
			halves += 1 + cmp.Compare(own[last], other.Result.Leads[last])
			rivals++
		}
	}
	if rivals == 0 {
		halves, rivals = 1+cmp.Compare(own[len(own)-1], 0), 1
	}
	rounded := func(halves int) int { return (100*halves + rivals) / (2 * rivals) }
	return [2]int{rounded(halves), rounded(2*rivals - halves)}
}
