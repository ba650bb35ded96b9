// Package thumb bids, passes and plays by the rules of thumb of a sound
// beginner. It never searches, and never reads a hand but that of the seat to move.
//
// Its sums often land exactly on a threshold. So that every processor then decides alike, a product that
// is added to something is converted to float64, which forbids a fused multiply-add.
package thumb

import (
	"math"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// Tricks counts the tricks that hand should take, when the deck is all of live.
func Tricks(hand, live sim.Set) float64 {
	spades := (hand & sim.AllSpades).Len()
	var tricks, ruffs float64
	for suit := range sim.Spades {
		cards := hand & sim.Suit(suit)
		length := cards.Len()
		for rest := cards; rest != 0; rest &= rest - 1 {
			tricks += honour((rest.Low().Above() & live).Len(), (rest.Low().Above() & hand).Len(), length)
		}
		ruffs += [...]float64{1.5, 0.9, 0.35, 0}[min(length, 3)]
	}
	var high float64
	for rest := hand & sim.AllSpades; rest != 0; rest &= rest - 1 {
		card := rest.Low()
		missing, guards := (card.Above() & live &^ hand).Len(), (card.Below() & hand).Len()
		if missing <= guards && missing < 4 {
			high += [...]float64{1, 0.85, 0.6, 0.35}[missing]
		}
	}
	long := float64(max(float64(spades-3), 0) * 0.7)
	trumps := min(high+long, float64(spades))
	return tricks + trumps + min(ruffs, (float64(spades)-trumps)*0.6)
}

// honour is the chance that a side card takes a trick, with so many cards above it, of which held are in the hand.
func honour(above, held, length int) float64 {
	if above > 2 {
		return 0
	}
	chance := [3][7]float64{
		{0, 1, 1, 0.95, 0.95, 0.85, 0.7},
		{0, 0.2, 0.7, 0.65, 0.6, 0.45, 0.25},
		{0, 0.05, 0.15, 0.3, 0.2, 0.1, 0},
	}[above][min(length, 6)]
	return float64(chance * (1 + 0.25*float64(held)))
}

// NilChance is about how often hand would take no trick.
func NilChance(hand, live sim.Set) float64 {
	chance := 1.0
	for suit := range 4 {
		cards := hand & sim.Suit(suit)
		for rest, place := cards, 0; rest != 0; rest, place = rest&(rest-1), place+1 {
			chance *= 1 - danger(rest.Low(), place, live&^hand)
		}
		if suit != sim.Spades && cards.Len() < 2 {
			chance *= 1.12 - float64(0.06*float64(cards.Len()))
		}
	}
	return min(chance, 0.99)
}

// exposure falls with each card that the other hands have above one's own.
var exposure = func() (table [16]float64) {
	for above := range table {
		table[above] = math.Pow(0.62, float64(above))
	}
	return table
}()

// danger is the chance that card, with place cards of its suit under it in the hand, takes a trick for a player on nil.
func danger(card sim.Card, place int, others sim.Set) float64 {
	above, below := (card.Above() & others).Len(), (card.Below() & others).Len()
	if card.Suit() == sim.Spades {
		return min(1, float64(exposure[above]*[...]float64{1, 1, 1.3, 1.6}[min(place, 3)])+[...]float64{0, 0, 0.08, 0.5, 0.9}[min(place, 4)])
	}
	if below <= place {
		return 0
	}
	return float64(exposure[above] * [...]float64{0.85, 0.6, 0.33, 0.12, 0.04}[min(place, 4)])
}

// Bid returns the best of the bids allowed, which are in rising order.
func Bid(v *sim.View, allowed []int) int {
	if len(allowed) == 1 {
		return allowed[0]
	}
	tricks := Tricks(v.Hand(), v.Live)
	partner := int(v.Bids[v.Seat^2])
	if v.Solo {
		partner = sim.NoBid
	}
	if partner == 0 {
		tricks += 0.6
	}
	positive := allowed
	if allowed[0] == 0 {
		positive = allowed[1:]
	}
	// The dearer a bag, the more a doubtful trick is worth bidding.
	reach := 0.05 + float64(0.15*float64(v.Thrift[v.Seat])) - sim.SetCaution(&v.Match, v.Seat)/2
	bid := positive[0]
	for _, higher := range positive {
		if float64(higher) <= tricks+reach && higher+max(partner, 0) <= 13 {
			bid = higher
		}
	}
	if allowed[0] == 0 && NilChance(v.Hand(), v.Live) > nilBar(v, partner, float64(bid)-tricks) {
		bid = 0
	}
	if partner == 0 && bid > 0 {
		allowed = positive // the score is no reason for a second nil
	}
	return MindScore(v, allowed, bid, count(v))
}

// nilBar is the chance that a nil needs, when the other choice is to bid so many tricks over the count.
func nilBar(v *sim.View, partner int, over float64) float64 {
	rules := &v.Match.Rules
	bar := 0.42
	switch {
	case partner == 0:
		return 0.95
	case v.Solo:
		bar = 0.62
	case partner > 0:
		bar -= float64(0.04 * float64(min(partner, 7)-3))
	}
	if !v.Solo {
		bar -= float64(0.12 * float64(min(rules.NilPass, 3)))
	}
	if rules.NilValue < 100 {
		bar += 0.06
	}
	return bar - float64(0.15*max(over-1, 0))
}

// BlindNil reports whether the seat's side is so far behind, so late, that blind nil is its best hope.
func BlindNil(v *sim.View) bool {
	rules, score := &v.Match.Rules, v.Match.Score
	sides := rules.Sides()
	ours, best := score.Of(sides[int(v.Seat)%len(sides)]), math.MinInt
	for i, side := range sides {
		if i != int(v.Seat)%len(sides) {
			best = max(best, score.Of(side))
		}
	}
	late := best >= rules.Target-60 || v.Match.Deals+1 >= rules.MaxDeals
	return late && !v.ForPoints && best-ours >= 2*rules.NilValue && (v.Solo || v.Bids[v.Seat^2] != 0)
}
