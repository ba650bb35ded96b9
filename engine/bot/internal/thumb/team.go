package thumb

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// count is the tricks that the seat's hand takes on average. Each spade that a deck adds makes the others worth less.
func count(v *sim.View) float64 {
	addedSpades := (v.Live & sim.AllSpades).Len() - 13
	return Tricks(v.Hand(), v.Live) + 0.35 - float64(0.2*float64(addedSpades))
}

// Say tells what the seat's hand is worth.
func Say(v *sim.View) engine.Move { return sim.SayOf(count(v)) }

// Contract returns the side's contract, out of those allowed, which are in rising order. It believes the partner.
func Contract(v *sim.View, allowed []int) int {
	// A beginner bids what the two hands count, and takes fright once a set would lose the match.
	const fright = 2
	aim := count(v) + v.Counts[v.Seat^2] - fright*sim.SetCaution(&v.Match, v.Seat) + float64(0.15*float64(v.Thrift[v.Seat]))
	honest := min(max(int(math.Round(aim)), allowed[0]), allowed[len(allowed)-1])
	return MindScore(v, allowed, honest, count(v)+v.Counts[v.Seat^2])
}

// GoBlind reports whether the side is far enough behind to go blind, and can afford a set.
func GoBlind(v *sim.View) bool {
	rules, score := &v.Match.Rules, v.Match.Score
	ours, theirs := rules.SideOf(engine.Seat(v.Seat)), rules.SideOf(engine.Seat(v.Seat).Left())
	lastChance := score.Of(theirs) >= rules.Target-60 && !v.ForPoints
	lastSet := rules.SetsToLose > 0 && v.Match.Sets.Of(ours)+1 >= rules.SetsToLose
	return lastChance || score.Of(theirs)-score.Of(ours) >= 150 && !lastSet
}
