package coach

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// after returns the trick as the engine has it once the card is played.
func (c *claim) after(card engine.Card) engine.Trick {
	deal := c.deal
	must(0, deal.Apply(deal.Turn(), engine.PlayMove(card)))
	if deal.Trick().Len() == 0 {
		return deal.LastTrick()
	}
	return deal.Trick()
}

func (c *claim) wins(card engine.Card) bool { return c.after(card).Winner() == c.deal.Turn() }

func (c *claim) suit(card engine.Card) string {
	return string("CDHS"[c.deal.Match().Rules.Deck.Suit(card)])
}

// held lists what the seats really hold of a suit, the highest first.
func (c *claim) held(suit string, seats ...engine.Seat) []engine.Card {
	var cards engine.Cards
	for _, seat := range seats {
		cards |= c.deal.Hand(seat)
	}
	return slices.DeleteFunc(c.deal.Match().Rules.Deck.Sorted(cards), func(card engine.Card) bool { return c.suit(card) != suit })
}

func (c *claim) others() []engine.Seat {
	seat := c.deal.Turn()
	return []engine.Seat{(seat + 1) % 4, (seat + 2) % 4, (seat + 3) % 4}
}

// over lists the cards of the other hands that are above one of the seat's own.
func (c *claim) over(card engine.Card) []engine.Card {
	all := c.held(c.suit(card), append(c.others(), c.deal.Turn())...)
	return slices.DeleteFunc(all[:slices.Index(all, card)], c.deal.Hand(c.deal.Turn()).Has)
}

func (c *claim) seatOf(who protocol.Who) engine.Seat {
	partners := c.deal.Match().Rules.Partners
	if who == protocol.WhoPartner && !partners || who == protocol.WhoAcross && partners {
		c.fail(who)
	}
	steps := map[protocol.Who]engine.Seat{"you": 0, "left": 1, "partner": 2, "across": 2, "right": 3}[who]
	return (c.deal.Turn() + steps) % 4
}

// keepsNil reports whether the seat would score a nil if the deal ended here.
func (c *claim) keepsNil(seat engine.Seat) bool {
	return slices.ContainsFunc(c.deal.Match().Lines(c.deal.Result()), func(line engine.Line) bool { return line.NilPoints[seat] > 0 })
}

// factHolds reports whether what a reason says of the best card and the other is so.
func (c *claim) factHolds(why protocol.Why, best, other engine.Card) bool {
	seat, trick := c.deal.Turn(), c.deal.Trick()
	winning := why.Card != nil && slices.Contains(trick.Plays(), engine.Play{Seat: trick.Winner(), Card: *why.Card})
	partners, onNil := c.deal.Match().Rules.SideOf(seat).Has(trick.Winner()), c.keepsNil(trick.Winner())
	onlyBest, onlyOther := winning && c.wins(best) && !c.wins(other), winning && c.wins(other) && !c.wins(best)
	neither := !c.wins(best) && !c.wins(other)

	overBest, overOther := c.over(best), c.over(other)
	oneSuit := c.suit(best) == c.suit(other)
	higher := oneSuit && len(overBest) < len(overOther) && slices.Equal(why.Cards, overOther[len(overBest):])
	lower := oneSuit && len(overOther) < len(overBest) && slices.Equal(why.Cards, overBest[len(overOther):])
	bestTop, otherTop := len(overBest) == 0 && len(overOther) > 0, len(overOther) == 0 && len(overBest) > 0
	bestSpade, otherSpade := c.suit(best) == "S" && !oneSuit, c.suit(other) == "S" && !oneSuit
	ofBest, ofOther := c.held(c.suit(best), seat), c.held(c.suit(other), seat)
	lengths := int(why.With) == len(ofBest) && int(why.Without) == len(ofOther)

	if why.Kind == protocol.WhyTrumps || why.Kind == protocol.WhyThrows {
		return c.voidHolds(why, best, other)
	}
	if why.Kind == protocol.WhyGuards {
		return *why.Card == ofOther[0] && *why.Card != other && slices.Equal(why.Cards, c.over(*why.Card)) && len(ofOther)-1 == len(why.Cards)
	}
	return map[protocol.WhyKind]bool{
		protocol.WhyCovers:     onlyBest && partners && onNil,
		protocol.WhyOvertakes:  onlyBest && partners,
		protocol.WhyTakes:      onlyBest && trick.Len() == 3,
		protocol.WhyBeats:      onlyBest,
		protocol.WhyPartners:   onlyOther && partners,
		protocol.WhyUnderNil:   onlyOther && !partners && onNil,
		protocol.WhyDucks:      onlyOther,
		protocol.WhyEnough:     winning && c.wins(best) && oneSuit && len(overBest) > len(overOther),
		protocol.WhySpends:     higher,
		protocol.WhyOver:       higher,
		protocol.WhyUnder:      lower,
		protocol.WhySaves:      lower && neither,
		protocol.WhySheds:      higher && neither,
		protocol.WhyTop:        bestTop && why.Suit == c.suit(best) && slices.Equal(why.Cards, overOther),
		protocol.WhyLoses:      otherTop && why.Suit == c.suit(other) && slices.Equal(why.Cards, overBest),
		protocol.WhyKeepsTop:   otherTop && why.Suit == c.suit(other),
		protocol.WhyKeeps:      len(overOther) < len(overBest) && slices.Equal(why.Cards, overOther),
		protocol.WhyShedsTop:   bestTop && neither,
		protocol.WhyShedsSpade: bestSpade && neither,
		protocol.WhyKeepsSpade: otherSpade,
		protocol.WhyDraws:      bestSpade && trick.Len() == 0 && int(why.With) == len(c.held("S", c.others()...)),
		protocol.WhyLast:       len(ofBest) == 1 && len(ofOther) > 1 && why.Suit == c.suit(best),
		protocol.WhyShorter:    lengths && len(ofBest) < len(ofOther),
		protocol.WhyLonger:     lengths && len(ofBest) > len(ofOther),
		protocol.WhyHigher:     int(why.With) == len(overBest) && int(why.Without) == len(overOther),
	}[why.Kind]
}

// voidHolds checks a sentence that names one of the two cards. To be swapped like the others, it holds only with the hint's card first.
func (c *claim) voidHolds(why protocol.Why, best, other engine.Card) bool {
	who, named := c.seatOf(why.Who), *why.Card
	out := len(c.held(why.Suit, who)) == 0 && why.Suit == c.suit(named) && c.deal.Trick().Len() == 0
	ofOne := (named == best || named == other) && c.suit(best) != c.suit(other) && best == *c.hint.Card
	if why.Kind == protocol.WhyThrows {
		return out && ofOne && c.keepsNil(who)
	}
	return out && ofOne && why.Suit != "S" && len(c.held("S", c.others()...)) > 0
}
