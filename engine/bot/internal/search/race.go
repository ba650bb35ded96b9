package search

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
)

const (
	mostOptions = 16
	// A race looks for options to drop after each lap of deals.
	lap       = 8
	mostDeals = 12_000
	// The hardest choice may cost so many times the usual work.
	mostWorkShare = 4
	// An option that needs proof must lead by so many standard errors.
	confidence = 2.0
)

// A doubt is the standard error of the gap between two hunches that are close:
// so many points, and a share of how much that gap swings from one supposed deal to the next.
type doubt struct{ points, share float64 }

// A race plays every option that is still running on the same deals.
type race struct {
	options []option
	doubt   doubt

	deals    float64
	sums     [mostOptions]float64
	products [mostOptions][mostOptions]float64
}

// choose returns the best option, spending work on those that are hard to tell apart and have much at stake.
func (s *Search) choose(options []option, doubt doubt) option {
	slices.SortStableFunc(options, func(a, b option) int { return int(math.Round(1000 * (b.hunch - b.frown - a.hunch + a.frown))) })
	r := race{options: options[:min(len(options), mostOptions)], doubt: doubt}
	running := make([]int, len(r.options))
	for i := range running {
		running[i] = i
	}
	turns := 4 * int(s.view.Left)
	for limit := s.spent + mostWorkShare*s.effort.Work; ; {
		leader := r.leader(running)
		// An option stays while the points that it may yet gain would pay for as many deals again.
		cost := s.price() * (r.deals + lap) * float64(2*turns+30)
		running = slices.DeleteFunc(running, func(i int) bool { return i != leader && r.hope(i, leader) < cost && !r.unproven(leader, i) })
		if len(running) == 1 || s.spent+lap*len(running)*turns/2 > limit || r.deals >= mostDeals {
			return r.options[r.winner(running)]
		}
		for range lap {
			r.run(s, running, leader)
		}
	}
}

// price is the points that a turn of work must be expected to gain. A standard error falls
// with the root of the work, so at this price a dead heat with the usual spread takes about three times the usual work.
func (s *Search) price() float64 {
	work := float64(max(s.effort.Work, 1))
	return 30 / (work * math.Sqrt(work))
}

func (r *race) leader(running []int) int {
	leader := running[0]
	for _, i := range running[1:] {
		if gap, _ := r.gap(i, leader); gap > 0 {
			leader = i
		}
	}
	return leader
}

// winner returns the leader of those that need no proof or have it.
func (r *race) winner(running []int) int {
	proven := slices.DeleteFunc(slices.Clone(running), func(i int) bool {
		return slices.ContainsFunc(running, func(j int) bool { return r.unproven(i, j) })
	})
	return r.leader(proven)
}

// unproven reports whether option i needs proof that it is better than j, and lacks it.
func (r *race) unproven(i, j int) bool {
	if !r.options[i].needsProof || r.options[j].needsProof {
		return false
	}
	gap, spread := r.gap(i, j)
	return gap < confidence*spread
}

// hope returns the points that more deals may be expected to gain, by showing that option i is better than the leader.
func (r *race) hope(i, leader int) float64 {
	gap, spread := r.gap(i, leader)
	spread *= 0.85 // the part of the doubt that they would settle
	z := max(-gap/spread, 0)
	// This is close to the mean of what a standard normal number has above z.
	return spread * 0.4 * math.Exp(-z*(1.22+0.35*z))
}

func (r *race) run(s *Search, running []int, leader int) {
	world := s.suppose()
	var worths [mostOptions]float64
	var line policy.Line
	cards := r.options[leader].move.Kind == engine.MovePlay
	if cards {
		worths[leader] = s.tryCard(world, &r.options[leader], &line, true)
	}
	for n, i := range running {
		switch {
		case !cards:
			worths[i] = s.try(world, &r.options[i])
		case i != leader:
			worths[i] = s.tryCard(world, &r.options[i], &line, false)
		}
		r.sums[i] += worths[i]
		for _, j := range running[:n+1] {
			r.products[i][j] += worths[i] * worths[j]
		}
	}
	r.deals++
}

// gap returns how much option i is thought better than j, and the standard error
// of that: the hunch and the play-outs, each weighted by its precision.
func (r *race) gap(i, j int) (points, spread float64) {
	// A swing that is rare may not have come up yet, so the variance begins as if one had.
	const rareSwing = 50
	// Successive deals share many cards, so they count for less than their number.
	const worthOfADeal = 0.6
	deals := max(r.deals, 1)
	mean := (r.sums[i] - r.sums[j]) / deals
	squares := r.products[i][i] + r.products[j][j] - 2*r.products[max(i, j)][min(i, j)]
	variance := (squares+rareSwing*rareSwing)/deals - mean*mean
	weight := worthOfADeal * r.deals / variance

	a, b := &r.options[i], &r.options[j]
	hunch := a.hunch - b.hunch
	trust := 1 / (r.doubt.points*r.doubt.points + r.doubt.share*r.doubt.share*variance + 0.2*hunch*hunch)
	return (hunch*trust+mean*weight)/(trust+weight) - a.frown + b.frown, 1 / math.Sqrt(trust+weight)
}
