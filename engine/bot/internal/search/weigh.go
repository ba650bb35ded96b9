package search

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// An Outcome is how one supposed deal ended. Package bot explains its fields.
type Outcome struct {
	Result engine.Result
	Won    engine.Cards
}

// Weighed is a move and what came of it.
type Weighed struct {
	Move engine.Move
	// Lost is the points by which it trails the best move, and Spread the standard error of that.
	Lost, Spread float64
	// Outcomes are of the same supposed deals for every move, though some moves meet only the first few.
	Outcomes []Outcome

	option option
	worths []float64
}

// How many deals a move meets in a weighing.
const (
	// Every move meets a lap of them, and the weighing looks for moves to drop after each lap.
	weighingLap = 16
	// The two moves that a reason compares meet enough to say how often things happen.
	enoughToTell = 96
	mostWeighed  = 1200
)

// A weighing plays moves on the same deals, each until its place is known.
type weighing struct {
	all, running []*Weighed
	// made is the player's move, and usual the policy's. They may be one.
	made, usual *Weighed
}

// Weigh prices every one of the moves, and returns them with the best first. They must have usual, the move that the
// policy would make, and made, which gets most of the work if it may be a mistake. Those two win where it is close.
func (s *Search) Weigh(moves []engine.Move, usual, made engine.Move) []*Weighed {
	var w weighing
	for _, move := range moves {
		w.all = append(w.all, &Weighed{Move: move, option: s.option(move)})
	}
	w.usual, w.made = w.all[slices.Index(moves, usual)], w.all[slices.Index(moves, made)]
	w.running = slices.Clone(w.all)
	work := s.effort.Work
	if made.Kind != engine.MovePlay {
		work *= bidWorkShare
	}
	for {
		for range weighingLap {
			world := s.suppose()
			for _, move := range w.running {
				s.observe(world, move)
			}
		}
		leader := w.leader()
		w.drop(leader)
		if w.done(leader, float64(s.spent)/float64(work)) {
			return w.ranked(leader)
		}
	}
}

// observe makes the move in a supposed deal, plays it out, and keeps what came of it.
func (s *Search) observe(world sim.State, move *Weighed) {
	var won sim.Set
	blind := s.begin(&world, &move.option)
	if move.Move.Kind == engine.MovePlay {
		s.playOut(&world)
	} else {
		won = s.playOutCounting(&world)
	}
	move.worths = append(move.worths, s.worthOf(&world, blind))
	move.Outcomes = append(move.Outcomes, Outcome{world.Result(blind), won.Engine(s.rules.Deck)})
}

// playOutCounting plays the deal out, and returns the seat's cards that take tricks.
func (s *Search) playOutCounting(world *sim.State) (won sim.Set) {
	s.spent += 4 * int(world.Left)
	for world.Left > 0 {
		world.Play(s.policy.Card(world, world.Legal()))
		if world.Size == 0 && world.Winner == s.view.Seat {
			won |= world.Best.Set()
		}
	}
	return won
}

// behind returns the points by which a move trails another on the deals that both have met, and the standard error of that.
func (m *Weighed) behind(other *Weighed) (points, spread float64) {
	// A swing that is rare may not have come up yet, so the variance begins as if one had.
	const rareSwing = 30
	// Successive deals share many cards, so they count for less than their number.
	const independent = 0.7
	n := min(len(m.worths), len(other.worths))
	var sum, squares float64
	for i, worth := range m.worths[:n] {
		gap := other.worths[i] - worth
		sum, squares = sum+gap, squares+gap*gap
	}
	return sum / float64(n), math.Sqrt((squares+rareSwing*rareSwing-sum*sum/float64(n))/independent) / float64(n)
}

func (w *weighing) leader() *Weighed {
	leader := w.running[0]
	for _, move := range w.running[1:] {
		if points, _ := leader.behind(move); points > 0 {
			leader = move
		}
	}
	return leader
}

// drop stops the moves that are plainly worse than the leader, or as good as it to within a point.
func (w *weighing) drop(leader *Weighed) {
	deals := len(leader.worths)
	rival := w.rival(leader)
	w.running = slices.DeleteFunc(w.running, func(move *Weighed) bool {
		points, spread := move.behind(leader)
		switch {
		case move == leader:
			return false
		case move == w.made:
			return deals >= 2*enoughToTell && (points > 4*spread || spread < 0.5)
		// The usual move may yet be named the best, and a reason would then count its deals.
		case (move == rival || move == w.usual && points <= 2*spread) && deals < enoughToTell:
			return false
		default:
			return points > 2*spread || deals >= 2*weighingLap && spread < 0.7
		}
	})
}

// rival returns the best of the running moves that are worse than the leader beyond doubt.
func (w *weighing) rival(leader *Weighed) (rival *Weighed) {
	least := math.Inf(1)
	for _, move := range w.running {
		points, spread := move.behind(leader)
		if points > 2*spread && points < least {
			rival, least = move, points
		}
	}
	return rival
}

// done reports whether to stop, with that share of the work spent. Only a move that may be a mistake gets it all.
func (w *weighing) done(leader *Weighed, share float64) bool {
	const costly, usualShare = 1.5, 0.3
	deals := len(leader.worths)
	points, _ := w.made.behind(leader)
	suspect := points > costly && slices.Contains(w.running, w.made)
	switch {
	case share >= 1 || deals >= mostWeighed:
		return true
	case len(w.running) == 1:
		return deals >= enoughToTell
	default:
		return !suspect && share >= usualShare && deals >= enoughToTell/2
	}
}

// ranked settles on the best move, and prices the others against it.
func (w *weighing) ranked(leader *Weighed) []*Weighed {
	const trifle = 0.5
	best := leader
	// The leader of a close race is mostly lucky, and may be a move that no person would think of.
	if points, spread := w.usual.behind(leader); points <= max(spread, trifle) {
		best = w.usual
	}
	if points, _ := w.made.behind(best); points <= trifle {
		best = w.made
	}
	for _, move := range w.all {
		points, spread := move.behind(best)
		move.Lost, move.Spread = max(points, 0), spread
	}
	others := slices.DeleteFunc(w.all, func(move *Weighed) bool { return move == best })
	slices.SortStableFunc(others, func(a, b *Weighed) int { return int(math.Round(1000 * (a.Lost - b.Lost))) })
	return append([]*Weighed{best}, others...)
}
