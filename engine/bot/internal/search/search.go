// Package search chooses a move by dealing the unseen cards many times over, in
// keeping with what the table has shown, and playing each deal out after each
// move. It is given one seat's view and nothing else, and counts work, never time.
package search

import (
	"math/rand/v2"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// Effort is how hard a search tries.
type Effort struct {
	// Work is the usual cost of a choice, counted in turns that the policy plays or weighs.
	// A plain one costs much less, and a close one with much at stake a few times as much.
	Work int
	// ReadsPlay makes the supposed hands fit each card that was chosen, and not only the bids and voids.
	ReadsPlay bool
}

// A Search weighs the moves of one position.
type Search struct {
	view   *sim.View
	rules  *engine.Rules
	policy *policy.Policy
	stakes sim.Stakes
	effort Effort
	random *rand.PCG

	sampler *sampler
	// spent is the work done so far.
	spent int
	// worths remembers what results are worth, since the same few keep coming.
	worths [512]struct {
		key   uint64
		worth float64
	}
}

// New prepares a search for the seat whose view it is, which must be on turn.
func New(v *sim.View, effort Effort, seed uint64) *Search {
	return &Search{
		view: v, rules: &v.Match.Rules, policy: policy.Fitted(), stakes: sim.NewStakes(&v.Match, v.Seat, v.ForPoints),
		effort: effort, random: rand.NewPCG(seed, uint64(v.Hand())^uint64(v.Live)*0x9e3779b97f4a7c15),
	}
}

// An option is a move, and what is thought of it before any play-out.
type option struct {
	move engine.Move
	// cards are those of a play or a pass.
	cards sim.Set
	// hunch is the policy's estimate in points, to be outweighed by evidence.
	hunch float64
	// frown is the points that the move must gain to be worth surprising a partner.
	frown float64
	// needsProof is true if it must gain that beyond reasonable doubt.
	needsProof bool
}

func (s *Search) option(move engine.Move) option {
	if move.Kind == engine.MovePlay {
		return option{move: move, cards: sim.CardOf(s.rules.Deck, move.Card).Set()}
	}
	return option{move: move, cards: sim.SetOf(s.rules.Deck, move.Cards)}
}

// suppose returns the deal as it stands, with one way that the unseen cards may lie.
func (s *Search) suppose() sim.State {
	if s.sampler == nil {
		s.sampler = newSampler(s.view, s.policy, s.effort.ReadsPlay, s.random)
	}
	world := s.view.State
	world.Hands = s.sampler.next(&s.spent)
	return world
}

// try makes the move in a supposed deal, plays it out, and returns what the result is worth.
func (s *Search) try(world sim.State, o *option) float64 {
	blind := s.begin(&world, o)
	s.playOut(&world)
	return s.worthOf(&world, blind)
}

// begin makes the move in a supposed deal, and the bids and passes that remain. It returns who has bid blind.
func (s *Search) begin(world *sim.State, o *option) [4]bool {
	seat, blind := s.view.Seat, s.view.Blind
	kind := o.move.Kind
	switch {
	case kind == engine.MovePlay:
		world.Play(o.cards.Low())
	case kind == engine.MovePass:
		s.finishPassing(world, o.cards)
	case world.Teams:
		blind[seat] = s.bidAsTeams(world, o.move)
		blind[seat^2] = blind[seat]
	case kind == engine.MoveLook:
		s.policy.Bidding.Finish(world, s.rules, blind)
	default:
		world.Bids[seat], blind[seat] = int8(o.move.Tricks), kind == engine.MoveBlindNil
		s.policy.Bidding.Finish(world, s.rules, blind)
	}
	return blind
}

func (s *Search) playOut(world *sim.State) {
	s.spent += 4 * int(world.Left)
	s.policy.PlayOut(world)
}

// worthOf returns what a deal that has been played out is worth.
func (s *Search) worthOf(world *sim.State, blind [4]bool) float64 {
	key := uint64(1)
	if blind[s.view.Seat] {
		key++
	}
	for seat := range 4 {
		key = key<<8 | uint64(world.Bids[seat])<<4 | uint64(world.Taken[seat])
	}
	known := &s.worths[key*0x9e3779b97f4a7c15>>55]
	if known.key != key {
		known.key, known.worth = key, s.stakes.Worth(world.Result(blind))
	}
	return known.worth
}

// unusual reports whether this deal may be about something else than its
// points, which is all that the policy knows: its hunches then count for less.
func (s *Search) unusual() bool {
	// Once a side has its one contract, the policy's wish to make it and to set the other is right under any of these rules.
	bonuses := (s.rules.TenFor200 || s.rules.Boston != engine.BostonOff || s.rules.SetsToLose > 0) && !s.view.Teams
	return endIsNear(&s.view.Match, 130) || bonuses || s.view.NoBids
}

// endIsNear reports whether this is the last deal, or a side is within so many points of the target or close to losing.
func endIsNear(match *engine.Match, points int) bool {
	rules := &match.Rules
	for _, side := range rules.Sides() {
		score := match.Score.Of(side)
		if score >= rules.Target-points || rules.LosingScore != 0 && score <= rules.LosingScore+100 {
			return true
		}
	}
	return match.Deals+1 >= rules.MaxDeals
}
