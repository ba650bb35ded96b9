package sim

import "github.com/spades/spades/engine"

// Chance returns how likely the seat's side is to win the match from a standing. A draw counts half.
func Chance(match *engine.Match, seat engine.Seat) float64 {
	s := Stakes{match: match, sides: match.Rules.Sides(), ours: match.Rules.SideOf(seat)}
	switch {
	case !match.Over:
		chance, _ := s.outlook(match, dealsLeft(match, s.sides), 0)
		return chance
	case match.Winner == s.ours:
		return 1
	case match.Winner == "":
		return 1 / float64(len(s.sides))
	default:
		return 0
	}
}
