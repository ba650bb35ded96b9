package sim

import (
	"math"

	"github.com/spades/spades/engine"
)

// BagPrices are the points that one more bag may be expected to cost, in the steps that a policy tells apart.
var BagPrices = [...]float64{0, 4, 9, 15, 26}

// What a deal between good players is like.
const (
	pace       = 58.0  // points that the leading side gains
	swing      = 100.0 // standard deviation of the change in the lead
	bagsADeal  = 0.95
	bagsSpread = 1.2
	setsADeal  = 0.1
)

// Part of a result's worth is plain points, up to mostGain of them. That part grows from
// leastPointsShare as the match becomes as good as won or lost, so that a bot still plays sensibly.
const leastPointsShare, mostGain = 0.12, 250

// Stakes say what a deal's result is worth to one side. The worth follows the
// chance of winning the match, scaled so that near the present score 1 is a point.
type Stakes struct {
	match     *engine.Match
	sides     []engine.Side
	ours      engine.Side
	forPoints bool
	// lead is our lead before the deal, and scale the worth of the whole match.
	lead, scale, pointsShare float64
}

// NewStakes returns the stakes of the match's next deal for the seat. With forPoints, a result is worth the lead that it leaves.
func NewStakes(match *engine.Match, seat uint8, forPoints bool) Stakes {
	s := Stakes{match: match, sides: match.Rules.Sides(), ours: match.Rules.SideOf(engine.Seat(seat)), forPoints: forPoints}
	// A match is all but decided when step points either way move its chance by less than this.
	const step, decided = 80, 0.2
	deals := max(dealsLeft(match, s.sides)-1, 0.5)
	up, _ := s.outlook(match, deals, step)
	down, _ := s.outlook(match, deals, -step)
	_, s.lead = s.outlook(match, deals, 0)
	s.scale = (1 - leastPointsShare) * 2 * step / max(up-down, decided)
	s.pointsShare = 1 - s.scale*(up-down)/(2*step)
	return s
}

// Worth returns the worth of a result. Only differences between worths mean
// anything. A win of the match is worth more than any other result, whatever the losers score.
func (s *Stakes) Worth(result engine.Result) float64 {
	// Processors differ in a result's last bits, by fused multiply-add and by how they take a power.
	// Rounded so, worths add up exactly, and a tie between two moves is a tie on all of them.
	const steps = 1024
	return math.Round(s.worth(result)*steps) / steps
}

func (s *Stakes) worth(result engine.Result) float64 {
	after := s.match.Settle(result)
	if s.forPoints {
		_, lead := s.outlook(&after, dealsLeft(&after, s.sides), 0)
		return lead
	}
	chance, gain := 0.5, 0.0
	switch {
	case !after.Over:
		var lead float64
		chance, lead = s.outlook(&after, dealsLeft(&after, s.sides), 0)
		gain = math.Tanh((lead - s.lead) / mostGain)
	case after.Winner == s.ours:
		chance, gain = 1, 1+float64(max(after.Score.Of(s.ours)-s.match.Score.Of(s.ours), 0))/mostGain
	case after.Winner != "":
		chance, gain = 0, -1
	}
	return chance*s.scale + gain*mostGain*s.pointsShare
}

// outlook returns the chance of winning and the lead over the other sides'
// mean, with so many deals to go and bonus added to our score.
func (s *Stakes) outlook(match *engine.Match, deals, bonus float64) (chance, lead float64) {
	standing := func(side engine.Side) float64 {
		return float64(match.Score.Of(side)) - bagDebt(&match.Rules, match.Bags.Of(side), deals)
	}
	ours, odds := standing(s.ours)+bonus, 1.0
	for _, side := range s.sides {
		if side != s.ours {
			gap := ours - standing(side)
			odds += math.Exp(-1.7 * gap / (swing * math.Sqrt(max(deals, 0.5))))
			lead += gap / float64(len(s.sides)-1)
		}
	}
	return s.withSets(1/odds, match, deals), lead
}

// withSets corrects a chance of winning on points for that of either side losing by sets first.
func (s *Stakes) withSets(chance float64, match *engine.Match, deals float64) float64 {
	if match.Rules.SetsToLose == 0 {
		return chance
	}
	theirs := s.sides[0]
	if theirs == s.ours {
		theirs = s.sides[1]
	}
	weLose, theyLose := setRisk(match, s.ours, deals), setRisk(match, theirs, deals)
	return chance*(1-weLose)*(1-theyLose) + theyLose*(1-weLose/2)
}

// setRisk is the chance that a side fails enough contracts to lose, in so many deals.
func setRisk(match *engine.Match, side engine.Side, deals float64) float64 {
	rules := &match.Rules
	missing := max(rules.SetsToLose-match.Sets.Of(side), 1)
	if rules.SetsInARow {
		now := math.Pow(setsADeal, float64(missing)) * min(max(deals-float64(missing-1), 0), 1)
		later := math.Pow(setsADeal, float64(rules.SetsToLose)) * max(deals-float64(missing), 0)
		return min(now+later, 1)
	}
	// Sets come about as Poisson's law has it.
	expected, fewer := setsADeal*deals, 0.0
	for sets, term := 0, math.Exp(-expected); sets < missing; sets++ {
		fewer += term
		term *= expected / float64(sets+1)
	}
	return 1 - fewer
}

// dealsLeft is about how many more deals the match will have.
func dealsLeft(match *engine.Match, sides []engine.Side) float64 {
	if match.Over {
		return 0
	}
	rules, speed := &match.Rules, pace
	if !rules.Partners {
		speed *= 0.6
	}
	deals := float64(rules.MaxDeals - match.Deals)
	for _, side := range sides {
		score := match.Score.Of(side)
		deals = min(deals, 0.6+max(float64(rules.Target-score), 0)/speed)
		if rules.LosingScore != 0 {
			deals = min(deals, 1+max(float64(score-rules.LosingScore), 0)/15)
		}
	}
	return deals
}

// bagDebt is the penalty that a side with so many bags may expect to pay in the deals to come.
func bagDebt(rules *engine.Rules, bags int, deals float64) float64 {
	if rules.BagLimit == 0 || deals == 0 {
		return 0
	}
	expected, spread := float64(bags)+bagsADeal*deals+0.5, bagsSpread*math.Sqrt(deals)
	var penalties float64
	for limit := float64(rules.BagLimit); limit < expected+4*spread; limit += float64(rules.BagLimit) {
		penalties += 1 / (1 + math.Exp(1.7*(limit-expected)/spread))
	}
	return penalties * float64(rules.BagPenalty)
}

// thrift returns the step of BagPrices that is nearest to what the side's next bags cost.
func thrift(match *engine.Match, side engine.Side) (step uint8) {
	const next = 2
	if match.BidsItself() {
		return 0
	}
	rules, bags := &match.Rules, match.Bags.Of(side)
	deals := max(dealsLeft(match, rules.Sides())-1, 0.5)
	price := (bagDebt(rules, bags+next, deals) - bagDebt(rules, bags, deals)) / next
	price += float64(1 - rules.BagValue.Points()) // the steps take the classic point for granted
	for int(step)+1 < len(BagPrices) && price > (BagPrices[step]+BagPrices[step+1])/2 {
		step++
	}
	return step
}

// closing reports whether the seat's side wins the match by making its bids, even if everyone else makes theirs.
func (v *View) closing(seat engine.Seat) bool {
	result := v.Result(v.Blind)
	for seat, bid := range result.Bids {
		result.Tricks[seat] = bid.Tricks
	}
	return v.Match.Settle(result).Winner == v.Match.Rules.SideOf(seat)
}
