package coach

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// takings returns how often each card of the hand took a trick.
func (t *table) takings(option *bot.Option) (share [64]float64) {
	for _, outcome := range option.Outcomes {
		for card := range outcome.Won.All() {
			share[card] += 1 / float64(len(option.Outcomes))
		}
	}
	// A bot plays the lowest of equals first. A person counts the highest.
	hand := t.deck.Sorted(t.Hand)
	for i, high := range hand {
		for _, low := range hand[i+1:] {
			if t.suitOf(high).Has(low) && t.threats(high) == t.threats(low) && share[low] > share[high] {
				share[low], share[high] = share[high], share[low]
			}
		}
	}
	return share
}

// count counts the hand out, suit by suit, by what its cards took after the bid. Cards that lie face down cannot be counted.
func (t *table) count(best *bot.Option) (all []protocol.SuitCount) {
	// A card is named if it takes a trick this often.
	const often = 0.3
	if t.Blind {
		return nil
	}
	share := t.takings(best)
	for _, suit := range []engine.Suit{engine.Spades, engine.Hearts, engine.Diamonds, engine.Clubs} {
		count := protocol.SuitCount{Suit: suitLetter(suit)}
		for _, card := range t.deck.Sorted(t.Hand & t.deck.InSuit(suit)) {
			count.Tricks += share[card]
			if share[card] >= often {
				count.Cards = append(count.Cards, card)
			}
		}
		count.Tricks = tenths(count.Tricks)
		all = append(all, count)
	}
	return all
}

// whyBid says how often a bid is made, and what speaks for it against another, which is nil if there is none.
func (t *table) whyBid(best, other *bot.Option) []protocol.Why {
	if best.Move.Kind == engine.MoveSay {
		return []protocol.Why{{Kind: protocol.WhySay}}
	}
	if best.Move.Kind == engine.MoveLook {
		return []protocol.Why{t.howOftenMade(other, protocol.WhyOtherMade), t.bidContrast(best, other)}
	}
	made := t.howOftenMade(best, protocol.WhyMade)
	if other == nil || t.Blind && best.Move.Kind == engine.MoveBid {
		return []protocol.Why{made, {Kind: t.forcedBy()}}
	}
	if isNil(other) && !good(other) {
		return append([]protocol.Why{made, t.howOftenMade(other, protocol.WhyOtherMade)}, t.danger(other)...)
	}
	if isNil(best) {
		return append([]protocol.Why{made, t.bidContrast(best, other)}, t.danger(best)...)
	}
	contrast := t.bidContrast(best, other)
	if contrast.Kind == protocol.WhySet {
		outOf := float64(contrast.OutOf)
		return []protocol.Why{{Kind: protocol.WhyMadeMore, With: outOf - contrast.With, Without: outOf - contrast.Without, OutOf: contrast.OutOf}}
	}
	return []protocol.Why{made, contrast}
}

// forcedBy says why a bid has no rival: the rules, or a partner who has proposed to go blind.
func (t *table) forcedBy() protocol.WhyKind {
	if t.Blind {
		return protocol.WhyFollowBlind
	}
	return protocol.WhyOnly
}

func isNil(option *bot.Option) bool {
	return option.Move.Kind == engine.MoveBlindNil || option.Move == engine.BidMove(0)
}

// bidContrast puts the match first. Against a higher bid it then looks for sets, and against any other for points.
func (t *table) bidContrast(best, other *bot.Option) protocol.Why {
	if why, decides := t.decidesMatch(best, other); decides {
		return why
	}
	higher := best.Move.Tricks > 0 && other.Move.Tricks > best.Move.Tricks
	if why, gain := new(t.scoring()).compare(best, other); !higher && !good(other) && gain > other.Lost/3 {
		return why
	}
	return t.contrast(best, other, func(bids *engine.Result) []measure { return t.sideMeasures(t.side, bids) })
}

// howOftenMade words how often a nil takes no trick, or else how often the side makes its contract.
func (t *table) howOftenMade(bid *bot.Option, kind protocol.WhyKind) protocol.Why {
	made := measure{of: func(result *engine.Result) float64 {
		if isNil(bid) {
			return oneIf(result.Tricks[t.Seat] == 0)
		}
		line := t.match.Line(t.side, result)
		return oneIf(line.Tricks >= line.Contract)
	}}
	return protocol.Why{Kind: kind, With: math.Round(10 * made.mean(bid.Outcomes)), OutOf: 10}
}

// danger names the card that most often takes a trick for a nil, if any does so often enough to tell.
func (t *table) danger(nilBid *bot.Option) []protocol.Why {
	share := t.takings(nilBid)
	var worst *engine.Card
	top := 0.1
	for card := range t.Hand.All() {
		if share[card] > top {
			worst, top = &card, share[card]
		}
	}
	if worst == nil {
		return nil
	}
	return []protocol.Why{{Kind: protocol.WhyDanger, Card: worst, With: math.Round(10 * top), OutOf: 10}}
}
