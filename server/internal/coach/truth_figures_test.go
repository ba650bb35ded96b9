package coach

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// value returns what a reason measures in one result.
func (c *claim) value(why protocol.Why, result engine.Result) float64 {
	seat, match := c.deal.Turn(), c.deal.Match()
	whose := c.seatOf(why.Who)
	if why.Who == "" && (why.Kind == protocol.WhySetThem || why.Kind == protocol.WhyTheirBags) {
		whose = seat.Left()
	}
	lines := match.Lines(result)
	line := lines[slices.IndexFunc(lines, func(line engine.Line) bool { return line.Side.Has(whose) })]
	count := map[bool]float64{true: 1}
	switch why.Kind {
	case protocol.WhySet, protocol.WhySetThem:
		return count[line.ContractPoints < 0]
	case protocol.WhyNil:
		return count[line.NilPoints[whose] < 0]
	case protocol.WhyPenalty:
		return count[line.Penalty != 0]
	case protocol.WhyBags, protocol.WhyTheirBags:
		return float64(line.NewBags)
	case protocol.WhyTricks:
		return float64(line.Tricks)
	case protocol.WhyScore:
		return float64(line.Score - match.Score.Of(line.Side))
	case protocol.WhyWin:
		return bot.ChanceFrom(match.Settle(result), seat)
	default: // whether the bid is made
		return count[line.NilPoints[seat] > 0 || line.NilPoints[seat] == 0 && line.ContractPoints > 0]
	}
}

// rounds reports whether a figure is the mean over some outcomes, rounded.
func (c *claim) rounds(figure float64, why protocol.Why, outcomes []bot.Outcome) bool {
	var sum float64
	for _, outcome := range outcomes {
		sum += c.value(why, outcome.Result)
	}
	step := 0.1
	if why.OutOf > 0 || why.Kind == protocol.WhyScore {
		step = 1
	}
	return math.Abs(figure-sum/float64(len(outcomes))*float64(max(why.OutOf, 1))) <= step/2+1e-9
}

// figureHolds checks a reason that comes from the search against the search's own deals. It returns false, false for any other.
func (c *claim) figureHolds(why protocol.Why, best, other *bot.Option) (holds, isFigure bool) {
	legal := new(c.deal.Position(c.deal.Turn())).Legal()
	compares := func(better bool) bool {
		both := min(len(best.Outcomes), len(other.Outcomes))
		return better && c.rounds(why.With, why, best.Outcomes[:both]) && c.rounds(why.Without, why, other.Outcomes[:both])
	}
	switch why.Kind {
	case protocol.WhyOnly:
		return legal.Cards.Len()+len(legal.Bids) == 1, true
	case protocol.WhyAlike:
		first, last := why.Cards[0], why.Cards[len(why.Cards)-1]
		alike := c.suit(first) == c.suit(last) && slices.Equal(c.over(first), c.over(last)) && c.wins(first) == c.wins(last)
		return alike && engine.CardsOf(why.Cards...) == legal.Cards, true
	case protocol.WhyClose:
		return other.Lost < 2 || other.Lost < 2*other.Spread, true
	case protocol.WhyAsGood:
		near := func(card engine.Card) bool {
			return slices.ContainsFunc(c.options, func(o bot.Option) bool { return o.Equals.Has(card) && o.Lost < 2 })
		}
		return !slices.ContainsFunc(why.Cards, func(card engine.Card) bool { return !near(card) }), true
	case protocol.WhyPoints:
		return why.With >= 2 && math.Abs(why.With-other.Lost) <= 0.5, true
	case protocol.WhySay:
		return legal.Say, true
	case protocol.WhyFollowBlind:
		return c.deal.GoesBlind(c.deal.Turn().Opposite()) && best.Move.Tricks == legal.Bids[0], true
	case protocol.WhyMade:
		return c.rounds(why.With, why, best.Outcomes), true
	case protocol.WhyOtherMade:
		return c.rounds(why.With, why, other.Outcomes), true
	case protocol.WhyDanger:
		return c.deal.Hand(c.deal.Turn()).Has(*why.Card) && (best.Move.Tricks == 0 || other.Move.Tricks == 0), true
	case protocol.WhySet, protocol.WhyPenalty, protocol.WhyBags:
		return compares(why.With < why.Without), true
	case protocol.WhySetThem, protocol.WhyTheirBags, protocol.WhyTricks, protocol.WhyWin, protocol.WhyScore, protocol.WhyMadeMore:
		return compares(why.With > why.Without), true
	case protocol.WhyNil:
		ours := why.Who == protocol.WhoYou || why.Who == protocol.WhoPartner
		return c.keepsNil(c.seatOf(why.Who)) && compares(why.With != why.Without && ours == (why.With < why.Without)), true
	default:
		return false, false
	}
}

// countHolds checks that a count names the seat's own cards by their suits, and adds up to the tricks that it took.
func (c *claim) countHolds(best *bot.Option) bool {
	seat := c.deal.Turn()
	var counted, taken float64
	for _, count := range c.hint.Reasons.Count {
		held := c.held(count.Suit, seat)
		if engine.CardsOf(count.Cards...)&^engine.CardsOf(held...) != 0 || count.Tricks > float64(len(held)+c.deal.Match().Rules.NilPass) {
			return false
		}
		counted += count.Tricks
	}
	for _, outcome := range best.Outcomes {
		taken += float64(outcome.Result.Tricks[seat]) / float64(len(best.Outcomes))
	}
	return math.Abs(counted-taken) <= 0.25+1e-9
}
