package coach

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// takings returns how often each card of the hand took a trick.
func (r *reading) takings(option *bot.Option) (share [64]float64) {
	for _, outcome := range option.Outcomes {
		for card := range outcome.Won.All() {
			share[card] += 1 / float64(len(option.Outcomes))
		}
	}
	// A bot plays the lowest of equals first. A person counts the highest.
	hand := r.deck.Sorted(r.Hand)
	for i, high := range hand {
		for _, low := range hand[i+1:] {
			if r.suitOf(high).Has(low) && r.threats(high) == r.threats(low) && share[low] > share[high] {
				share[low], share[high] = share[high], share[low]
			}
		}
	}
	return share
}

// count counts the hand out, suit by suit, by what its cards took after the bid. Cards that lie face down cannot be counted.
func (r *reading) count(best *bot.Option) (all []protocol.SuitCount) {
	if r.Blind {
		return nil
	}
	suits := [4]engine.Suit{engine.Spades, engine.Hearts, engine.Diamonds, engine.Clubs}
	share := r.takings(best)
	var tricks [4]float64
	for i, suit := range suits {
		// A card that the partner may yet pass counts too.
		for card := range r.deck.InSuit(suit).All() {
			tricks[i] += share[card]
		}
	}
	// A card is named if it takes a trick this often, and a suit has no more names than tricks.
	const often = 0.3
	for i, counted := range inHalves(tricks) {
		count := protocol.SuitCount{Suit: suitLetter(suits[i]), Tricks: counted}
		for _, card := range r.deck.Sorted(r.Hand & r.deck.InSuit(suits[i])) {
			if share[card] >= often && float64(len(count.Cards)) < counted {
				count.Cards = append(count.Cards, card)
			}
		}
		all = append(all, count)
	}
	return all
}

// inHalves rounds the parts so that they add up to their rounded sum: each half goes to the part that has most left.
func inHalves(parts [4]float64) (rounded [4]float64) {
	for range int(math.Round(2 * (parts[0] + parts[1] + parts[2] + parts[3]))) {
		most := slices.Index(parts[:], slices.Max(parts[:]))
		parts[most] -= 0.5
		rounded[most] += 0.5
	}
	return rounded
}

// whyBid says how often a bid is made, and what speaks for it against another, which is nil if there is none.
func (r *reading) whyBid(best, other *bot.Option) []protocol.Why {
	if best.Move.Kind == engine.MoveSay {
		return []protocol.Why{{Kind: protocol.WhySay}}
	}
	if best.Move.Kind == engine.MoveLook {
		return []protocol.Why{r.howOftenMade(other, protocol.WhyOtherMade), r.bidContrast(best, other)}
	}
	made := r.howOftenMade(best, protocol.WhyMade)
	follows := r.Blind && best.Move.Kind == engine.MoveBid && best.Move.Tricks == r.Legal().Bids[0]
	if other == nil || follows {
		return []protocol.Why{made, {Kind: r.forcedBy()}}
	}
	if isNil(other) && !good(other) {
		return append([]protocol.Why{made, r.howOftenMade(other, protocol.WhyOtherMade)}, r.danger(other)...)
	}
	if isNil(best) {
		return append([]protocol.Why{made, r.bidContrast(best, other)}, r.danger(best)...)
	}
	contrast := r.bidContrast(best, other)
	set := r.setting(r.side)
	risk, gain := set.compare(best, other)
	if gain == 0 || other.Move.Tricks < best.Move.Tricks {
		return []protocol.Why{made, contrast}
	}
	outOf := float64(risk.OutOf)
	whys := []protocol.Why{{Kind: protocol.WhyMadeMore, With: outOf - risk.With, Without: outOf - risk.Without, OutOf: risk.OutOf}}
	if contrast.Kind == protocol.WhyClose || contrast.Kind == protocol.WhyWin {
		whys = append(whys, contrast)
	}
	return whys
}

// rivalBid returns the bid that a player would weigh the best against: the next higher
// if the hand takes about that many tricks, and else the next best.
func (r *reading) rivalBid(options []bot.Option) *bot.Option {
	best := &options[0]
	taken := measure{of: func(result *engine.Result) float64 { return float64(result.Tricks[r.Seat]) }}
	higher := slices.IndexFunc(options, func(o bot.Option) bool { return o.Move == engine.BidMove(best.Move.Tricks+1) })
	if higher > 0 && best.Move.Tricks > 0 && taken.mean(best.Outcomes) >= float64(best.Move.Tricks)+0.25 {
		return &options[higher]
	}
	return &options[1]
}

// forcedBy says why a bid has no rival: the rules, or a partner who has proposed to go blind.
func (r *reading) forcedBy() protocol.WhyKind {
	if r.Blind {
		return protocol.WhyFollowBlind
	}
	return protocol.WhyOnly
}

func isNil(option *bot.Option) bool {
	return option.Move.Kind == engine.MoveBlindNil || option.Move == engine.BidMove(0)
}

// bidContrast puts the match first. Against a higher bid it then looks for sets, and against any other for points.
func (r *reading) bidContrast(best, other *bot.Option) protocol.Why {
	if why, decides := r.decidesMatch(best, other); decides {
		return why
	}
	higher := best.Move.Tricks > 0 && other.Move.Tricks > best.Move.Tricks
	if why, gain := new(r.scoring()).compare(best, other); !higher && !good(other) && gain > other.Lost/3 {
		return why
	}
	return r.contrast(best, other, func(bids *engine.Result) []measure { return r.sideMeasures(r.side, bids) })
}

// howOftenMade words how often a nil takes no trick, or else how often the side makes its contract.
func (r *reading) howOftenMade(bid *bot.Option, kind protocol.WhyKind) protocol.Why {
	made := measure{of: func(result *engine.Result) float64 {
		if isNil(bid) {
			return oneIf(result.Tricks[r.Seat] == 0)
		}
		line := r.match.Line(r.side, result)
		return oneIf(line.Tricks >= line.Contract)
	}}
	return protocol.Why{Kind: kind, With: math.Round(10 * made.mean(bid.Outcomes)), OutOf: 10}
}

// danger names the card that most often takes a trick for a nil, if any does so often enough to tell.
func (r *reading) danger(nilBid *bot.Option) []protocol.Why {
	share := r.takings(nilBid)
	var worst *engine.Card
	top := 0.1
	for card := range r.Hand.All() {
		if share[card] > top {
			worst, top = &card, share[card]
		}
	}
	if worst == nil {
		return nil
	}
	return []protocol.Why{{Kind: protocol.WhyDanger, Card: worst, With: math.Round(10 * top), OutOf: 10}}
}
