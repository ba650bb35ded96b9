package coach

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// A measure is one thing that a deal's end can be asked, such as whether the side was set.
type measure struct {
	kind protocol.WhyKind
	who  protocol.Who
	of   func(*engine.Result) float64
	// worth is about the points that one more of it brings, and is negative for what is bad.
	worth float64
	// averaged is true of a number, and false of something that happens or does not.
	averaged bool
}

func oneIf(happens bool) float64 {
	if happens {
		return 1
	}
	return 0
}

// measures returns all that may set two moves apart, given the bids of some supposed deal.
func (r *reading) measures(bids *engine.Result) []measure {
	rules := &r.match.Rules
	var all []measure
	for _, side := range rules.Sides() {
		all = append(all, r.sideMeasures(side, bids)...)
	}
	for _, seat := range engine.Seats() {
		if !r.onNil(seat) {
			continue
		}
		broken := func(result *engine.Result) float64 { return oneIf(result.Tricks[seat] > 0) }
		worth := 2 * float64(rules.NilValue)
		if r.side.Has(seat) {
			worth = -worth
		}
		all = append(all, measure{kind: protocol.WhyNil, who: r.who(seat), of: broken, worth: worth})
	}
	return all
}

func (r *reading) sideMeasures(side engine.Side, bids *engine.Result) []measure {
	rules := &r.match.Rules
	set := r.setting(side).of
	bags := func(result *engine.Result) float64 { return float64(r.match.Line(side, result).NewBags) }
	penalty := func(result *engine.Result) float64 { return oneIf(r.match.Line(side, result).Penalty < 0) }
	tricks := func(result *engine.Result) float64 { return float64(r.match.Line(side, result).Tricks) }
	aSet := 20 * float64(r.match.Line(side, bids).Contract)
	aBag := float64(-rules.BagValue.Points())
	if rules.BagLimit > 0 {
		aBag += float64(rules.BagPenalty) / float64(rules.BagLimit)
	}
	if side != r.side {
		var who protocol.Who
		for _, seat := range engine.Seats() {
			if !rules.Partners && side.Has(seat) {
				who = r.who(seat)
			}
		}
		return []measure{
			{kind: protocol.WhySetThem, who: who, of: set, worth: aSet},
			{kind: protocol.WhyTheirBags, who: who, of: bags, worth: max(aBag, 0) / 2, averaged: true},
		}
	}
	aTrick := max(-aBag, 0.5)
	if r.match.BidsItself() {
		aTrick = 20
	}
	return []measure{
		{kind: protocol.WhySet, of: set, worth: -aSet},
		{kind: protocol.WhyPenalty, of: penalty, worth: -float64(rules.BagPenalty)},
		{kind: protocol.WhyBags, of: bags, worth: -max(aBag, 0), averaged: true},
		{kind: protocol.WhyTricks, of: tricks, worth: aTrick, averaged: true},
	}
}

// setting measures whether a side is set.
func (r *reading) setting(side engine.Side) measure {
	set := func(result *engine.Result) float64 {
		line := r.match.Line(side, result)
		return oneIf(line.Tricks < line.Contract)
	}
	return measure{kind: protocol.WhySet, of: set, worth: -1}
}

// winning measures the chance of winning the match.
func (r *reading) winning() measure {
	chance := func(result *engine.Result) float64 { return bot.ChanceFrom(r.match.Settle(*result), r.Seat) }
	return measure{kind: protocol.WhyWin, of: chance, worth: 1}
}

// scoring measures the side's points for the deal.
func (r *reading) scoring() measure {
	score := func(result *engine.Result) float64 { return float64(r.match.Line(r.side, result).Points) }
	return measure{kind: protocol.WhyScore, of: score, worth: 1, averaged: true}
}

func (m *measure) mean(outcomes []bot.Outcome) float64 {
	var sum float64
	for i := range outcomes {
		sum += m.of(&outcomes[i].Result)
	}
	return sum / float64(len(outcomes))
}

// compare words the measure for two moves, on the deals that both have met. It also returns about how many
// points that gains for the best move, which is 0 if the gap is against it, within the noise, or too small to word.
func (m *measure) compare(best, other *bot.Option) (why protocol.Why, gain float64) {
	const leastErrors = 1.5
	n := float64(min(len(best.Outcomes), len(other.Outcomes)))
	var with, without, squares float64
	for i := range int(n) {
		a, b := m.of(&best.Outcomes[i].Result), m.of(&other.Outcomes[i].Result)
		with, without, squares = with+a/n, without+b/n, squares+(a-b)*(a-b)/n
	}
	gap := with - without
	why = m.word(with, without)
	if why.With == why.Without || gap*gap < leastErrors*leastErrors*(squares-gap*gap)/n {
		return why, 0
	}
	return why, max(gap*m.worth, 0)
}

// word rounds two means as a person would say them: in tenths, unless they are too close for that.
func (m *measure) word(with, without float64) protocol.Why {
	why := protocol.Why{Kind: m.kind, Who: m.who}
	switch {
	case m.kind == protocol.WhyScore:
		why.With, why.Without = float64(points(with)), float64(points(without))
	case m.averaged:
		why.With, why.Without = tenths(with), tenths(without)
	default:
		why.OutOf = 10
		if math.Abs(with-without) < 0.15 {
			why.OutOf = 100
		}
		why.With, why.Without = math.Round(with*float64(why.OutOf)), math.Round(without*float64(why.OutOf))
	}
	return why
}

func tenths(value float64) float64 { return math.Round(10*value) / 10 }

// contrast returns the one of the measures that most sets the best move apart from another in the search.
func (r *reading) contrast(best, other *bot.Option, measures func(bids *engine.Result) []measure) protocol.Why {
	if other == nil {
		return protocol.Why{Kind: protocol.WhyOnly}
	}
	if good(other) {
		return protocol.Why{Kind: protocol.WhyClose}
	}
	// A measure must account for this share of the gap to be given as its reason.
	const leastShare = 0.1
	most, top := protocol.Why{}, leastShare*other.Lost
	for _, m := range measures(&other.Outcomes[0].Result) {
		if why, gain := m.compare(best, other); gain > top {
			most, top = why, gain
		}
	}
	if most.Kind != "" {
		return most
	}
	if why, decides := r.decidesMatch(best, other); decides {
		return why
	}
	if why, gain := new(r.scoring()).compare(best, other); gain > 0 {
		return why
	}
	return protocol.Why{Kind: protocol.WhyPoints, With: math.Round(other.Lost)}
}

// decidesMatch compares the chances of winning, and reports whether they differ much in a deal that may well be the last.
func (r *reading) decidesMatch(best, other *bot.Option) (protocol.Why, bool) {
	const oftenLast, much = 0.25, 0.04
	ends := measure{of: func(result *engine.Result) float64 { return oneIf(r.match.Settle(*result).Over) }}
	if good(other) || max(ends.mean(best.Outcomes), ends.mean(other.Outcomes)) < oftenLast {
		return protocol.Why{}, false
	}
	why, gain := new(r.winning()).compare(best, other)
	return why, gain >= much
}
