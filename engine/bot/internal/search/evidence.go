package search

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// A bid commonly lies so many tricks from the policy's, and further when the match may be about to end.
const bidScatter, lateBidScatter = 0.5, 0.75

// A style is a way of playing that a seat may have. The others at the table are
// not the policy, so no card of theirs is taken to be impossible.
type style struct {
	// share is how common the style is.
	share float64
	// odds are how closely it follows the policy, and whim how often not at all.
	odds *policy.Odds
	whim float64
	// custom is how often it minds which of equal cards it plays.
	custom float64
}

// Each seat is taken to keep one style through a deal, and its cards show which.
var styles = [...]style{
	{share: 0.6, odds: policy.NewOdds(0.55), whim: 0.02, custom: 0.96},
	{share: 0.4, odds: policy.NewOdds(0.25), whim: 0.15, custom: 0.5},
}

// evidence says how likely a seat's bid and cards were, had it held a given hand.
type evidence struct {
	view   *sim.View
	policy *policy.Policy
	// auctions has the state that each seat bid in, and turns each time that it played.
	auctions [4]sim.State
	turns    [4][]turn
	played   [4]sim.Set
	// exchanged is true for both seats of a side whose exchange has begun.
	exchanged [4]bool
	scatter   float64
}

// A turn is a card, the state that it was played in, and all that its seat has played from then on.
type turn struct {
	state sim.State
	card  sim.Card
	since sim.Set
	// choice has read the table, which is the same whatever the hand.
	choice policy.Choice
}

func gather(v *sim.View, p *policy.Policy, readsPlay bool) evidence {
	e := evidence{view: v, policy: p, scatter: bidScatter}
	if endIsNear(&v.Match, 90) && !v.ForPoints {
		e.scatter = lateBidScatter
	}
	auction, bidding := v.Start, false
	for place := range uint8(4) {
		seat := (v.Start.Turn + 3 - place) & 3
		bidding = bidding || auction.Bids[seat] == sim.NoBid
		auction.Bids[seat] = sim.NoBid
		e.auctions[seat] = auction
	}
	_, ours := v.Start.Passer(&v.Match.Rules, v.Blind, v.Seat)
	passing := ours > 0 && v.Gave == 0 && len(v.Plays) == 0
	for seat := range uint8(4) {
		_, count := v.Start.Passer(&v.Match.Rules, v.Blind, seat)
		e.exchanged[seat] = count > 0 && !bidding && (!passing || seat^2 == v.Seat && v.Hand().Len() > 13)
	}
	state := v.Start
	for _, card := range v.Plays {
		seat := state.Turn
		e.played[seat] |= card.Set()
		if readsPlay && seat != v.Seat {
			t := turn{state: state, card: card}
			t.choice.ReadTable(&state)
			e.turns[seat] = append(e.turns[seat], t)
			for i := range e.turns[seat] {
				e.turns[seat][i].since |= card.Set()
			}
		}
		state.Play(card)
	}
	return e
}

// bidChance is in proportion to the chance of the seat's bid, if it now holds hand.
func (e *evidence) bidChance(seat uint8, hand sim.Set) float64 {
	v, rules := e.view, &e.view.Match.Rules
	bid, auction := int(v.Bids[seat]), &e.auctions[seat]
	hand |= e.played[seat]
	switch {
	case v.Teams || v.NoBids:
		return e.countChance(seat, hand)
	case bid == sim.NoBid:
		return 1
	case !e.exchanged[seat]:
	case seat == v.Seat^2:
		hand = e.beforeExchange(hand)
	case bid == 0: // what it passed is not known, but what it kept should suit a nil
		auction.Hands[seat] = hand
		_, odds := e.policy.Bidding.Aim(auction, new(engine.Classic()), seat)
		return 0.05 + logistic(odds/2)
	default:
		return 1
	}
	if v.Blind[seat] || hand.Len() != 13 {
		return 1
	}
	auction.Hands[seat] = hand
	tricks, odds := e.policy.Bidding.Aim(auction, rules, seat)
	return e.chanceOfBid(bid, auction.Options(rules, seat), tricks, odds)
}

// beforeExchange returns the partner's hand as it was dealt.
func (e *evidence) beforeExchange(hand sim.Set) sim.Set {
	v := e.view
	if passer, _ := v.Start.Passer(&v.Match.Rules, v.Blind, v.Seat); passer == v.Seat {
		return (hand | v.Got) &^ v.Gave
	}
	return hand&^v.Gave | v.Got
}

func (e *evidence) chanceOfBid(bid int, o sim.Options, tricks, nilOdds float64) float64 {
	// A hand that the rules would not allow the bid is all but ruled out, in steps that lead a chain away from it.
	if bid == 0 && !o.Nil || bid > 0 && (bid < o.Least || bid > o.Most) {
		return math.Pow(1e-4, math.Abs(float64(bid-o.Most)))
	}
	ofNil := 0.0
	switch {
	case o.Least > o.Most:
		return 1
	case o.Nil:
		// People are slower than the policy to bid nil, and a few bid it on anything.
		ofNil = 0.001 + 0.88*logistic(nilOdds)
	}
	if bid == 0 {
		return ofNil
	}
	miss := (float64(bid) - min(max(tricks, float64(o.Least)), float64(o.Most))) / e.scatter
	return (1 - ofNil) * nearness(miss)
}

// nearness falls from 1 as a miss, in standard errors, grows. Its tails are long, since people are not the policy.
func nearness(miss float64) float64 {
	tail := 1 / (1 + miss*miss/7)
	return tail * tail * tail * tail
}

// playChance is the chance of the seat's cards so far, if it now holds hand.
func (e *evidence) playChance(seat uint8, hand sim.Set) float64 {
	var scores policy.Scores
	var chances [len(styles)]float64
	for i, style := range styles {
		chances[i] = style.share
	}
	for i := range e.turns[seat] {
		t := &e.turns[seat][i]
		t.state.Hands[seat] = hand | t.since
		equals := t.state.Equals(t.card)
		if equals != t.card.Set() {
			// The more equals it had, the less likely that it chose this one.
			usual := expected(&t.state, equals.Low()) == t.card
			for i, style := range styles {
				chance := (1 - style.custom) / float64(equals.Len())
				if usual {
					chance += style.custom
				}
				chances[i] *= chance
			}
		}
		cards := t.state.Distinct(t.state.Legal())
		if cards.Len() > 1 {
			t.choice.ReadHand(&t.state, cards)
			best := cards.Place(e.policy.Score(&t.choice, &scores))
			played, byWhim := cards.Place(equals.Low()), 1/float64(t.choice.N)
			for i := range styles {
				style := &styles[i]
				chances[i] *= (1-style.whim)*style.odds.Chance(scores[:t.choice.N], scores[best], played) + style.whim*byWhim
			}
		}
	}
	var total float64
	for _, chance := range chances {
		total += chance
	}
	return total
}

func logistic(x float64) float64 {
	const negligible = -9 // most hands are so far from a nil
	if x < negligible {
		return 0
	}
	return 1 / (1 + math.Exp(-x))
}
