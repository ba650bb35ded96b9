package search

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// bidScatter is how far, in tricks, a bid commonly lies from the policy's.
const bidScatter = 0.6

// A style is a way of playing that a seat may have. The others at the table are
// not the policy, so no card of theirs is taken to be impossible.
type style struct {
	// share is how common the style is.
	share float64
	// sharpness is how closely it follows the policy, and whim how often not at all.
	sharpness, whim float64
	// custom is how often it minds which of equal cards it plays.
	custom float64
}

// Each seat is taken to keep one style through a deal, and its cards show which.
var styles = [...]style{
	{share: 0.4, sharpness: 0.9, whim: 0.06, custom: 0.9},
	{share: 0.6, sharpness: 0.35, whim: 0.25, custom: 0.4},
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
}

// A turn is a card, the state that it was played in, and all that its seat has played from then on.
type turn struct {
	state sim.State
	card  sim.Card
	since sim.Set
}

func gather(v *sim.View, p *policy.Policy, readsPlay bool) evidence {
	e := evidence{view: v, policy: p}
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
			e.turns[seat] = append(e.turns[seat], turn{state: state, card: card})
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
	return chanceOfBid(bid, auction.Options(rules, seat), tricks, odds)
}

// beforeExchange returns the partner's hand as it was dealt.
func (e *evidence) beforeExchange(hand sim.Set) sim.Set {
	v := e.view
	if passer, _ := v.Start.Passer(&v.Match.Rules, v.Blind, v.Seat); passer == v.Seat {
		return (hand | v.Got) &^ v.Gave
	}
	return hand&^v.Gave | v.Got
}

func chanceOfBid(bid int, o sim.Options, tricks, nilOdds float64) float64 {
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
		ofNil = 0.001 + 0.8*logistic(0.8*nilOdds)
	}
	if bid == 0 {
		return ofNil
	}
	miss := (float64(bid) - min(max(tricks, float64(o.Least)), float64(o.Most))) / bidScatter
	return (1 - ofNil) * nearness(miss)
}

// nearness falls from 1 as a miss, in standard errors, grows. Its tails are long, since people are not the policy.
func nearness(miss float64) float64 {
	tail := 1 / (1 + miss*miss/7)
	return tail * tail * tail * tail
}

// playChance is the chance of the seat's cards so far, if it now holds hand.
func (e *evidence) playChance(seat uint8, hand sim.Set) float64 {
	var choice policy.Choice
	var scores [13]int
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
			choice.Read(&t.state, cards)
			best := e.policy.Score(&choice, &scores)
			played := (cards & (t.card.Set()<<1 - 1)).Len() - 1
			for i, style := range styles {
				chance := policy.Chance(scores[:choice.N], best, played, style.sharpness)
				chances[i] *= (1-style.whim)*chance + style.whim/float64(choice.N)
			}
		}
	}
	return chances[0] + chances[1]
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
