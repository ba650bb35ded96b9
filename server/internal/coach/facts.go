package coach

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A pair is the best card, and another that is not its equal.
type pair struct {
	*reading
	best, other engine.Card
	// ducking is true if the aim is to lose tricks, and covering if it is to protect the partner's nil.
	ducking, covering bool
}

// fact returns the most telling thing that the seat can see to be true of one card and not of the other. It may have no kind.
func (p pair) fact() protocol.Why {
	sameSuit := p.suitOf(p.best).Has(p.other)
	trick := p.Trick().Plays()
	if len(trick) == 0 && sameSuit {
		return p.leadInSuit()
	}
	if len(trick) == 0 {
		return p.leadOfSuit()
	}
	winner := p.Trick().Winner()
	winning := trick[slices.IndexFunc(trick, func(play engine.Play) bool { return play.Seat == winner })].Card
	about := func(kind protocol.WhyKind) protocol.Why { return protocol.Why{Kind: kind, Card: &winning} }
	partners, last := p.side.Has(winner), len(trick) == 3
	bestBeats, otherBeats := p.beats(p.best, winning), p.beats(p.other, winning)
	lower := p.above(p.best).Has(p.other)
	switch {
	case bestBeats && !otherBeats && partners && p.onNil(winner):
		return about(protocol.WhyCovers)
	case bestBeats && !otherBeats && partners:
		return about(protocol.WhyOvertakes)
	case bestBeats && !otherBeats && last:
		return about(protocol.WhyTakes)
	case bestBeats && !otherBeats:
		return about(protocol.WhyBeats)
	case otherBeats && !bestBeats && partners && !p.onNil(winner) && !p.onNil(p.Seat):
		return about(protocol.WhyPartners)
	case otherBeats && !bestBeats && !partners && p.onNil(winner):
		return about(protocol.WhyUnderNil)
	case otherBeats && !bestBeats:
		return about(protocol.WhyDucks)
	case bestBeats && lower && p.ducking && !last:
		return p.between(protocol.WhyUnder)
	case bestBeats && lower:
		return about(protocol.WhyEnough)
	case bestBeats && (last || p.ducking):
		return p.between(protocol.WhySpends)
	case bestBeats:
		return p.between(protocol.WhyOver)
	case sameSuit && lower && !p.ducking:
		return p.between(protocol.WhySaves)
	case sameSuit && !lower && p.ducking:
		return p.between(protocol.WhySheds)
	case sameSuit:
		return protocol.Why{}
	default:
		return p.discard()
	}
}

// between names the unplayed cards that lie between two cards of one suit.
func (p pair) between(kind protocol.WhyKind) protocol.Why {
	return protocol.Why{Kind: kind, Cards: p.deck.Sorted(p.threats(p.best) ^ p.threats(p.other))}
}

func (p pair) leadInSuit() protocol.Why {
	switch {
	case p.ducking && p.above(p.other).Has(p.best):
		return p.between(protocol.WhySpends)
	case p.threats(p.best) == 0:
		return p.top()
	case p.above(p.other).Has(p.best):
		return p.between(protocol.WhyOver)
	case p.ducking:
		return p.between(protocol.WhyUnder)
	default:
		return p.keeps()
	}
}

// top is for a best card that nothing of its suit beats, where the other card can be beaten.
func (p pair) top() protocol.Why {
	return protocol.Why{Kind: protocol.WhyTop, Suit: p.suit(p.best), Cards: p.deck.Sorted(p.threats(p.other))}
}

// keeps is for another card that is too good to spend.
func (p pair) keeps() protocol.Why {
	if p.threats(p.other) == 0 {
		return protocol.Why{Kind: protocol.WhyKeepsTop, Suit: p.suit(p.other)}
	}
	return protocol.Why{Kind: protocol.WhyKeeps, Cards: p.deck.Sorted(p.threats(p.other))}
}

func (p pair) suit(card engine.Card) string { return suitLetter(p.deck.Suit(card)) }

func (p pair) leadOfSuit() protocol.Why {
	if why := p.void(); why.Kind != "" {
		return why
	}
	spadesOut := (p.unplayed & p.deck.InSuit(engine.Spades)).Len()
	bestTop, otherTop := p.threats(p.best) == 0, p.threats(p.other) == 0
	switch {
	case !p.ducking && bestTop && !otherTop:
		return p.top()
	case p.ducking && otherTop && !bestTop:
		return protocol.Why{Kind: protocol.WhyLoses, Suit: p.suit(p.other), Cards: p.deck.Sorted(p.threats(p.best))}
	case !p.ducking && p.isSpade(p.best) && spadesOut > 0:
		return protocol.Why{Kind: protocol.WhyDraws, With: float64(spadesOut)}
	case !p.ducking && p.isSpade(p.other):
		return protocol.Why{Kind: protocol.WhyKeepsSpade}
	case p.ducking && p.threats(p.best).Len() > p.threats(p.other).Len(), p.covering && p.threats(p.best).Len() < p.threats(p.other).Len():
		return p.higher()
	default:
		return p.shape()
	}
}

// void finds a player who is out of one card's suit and not known to be out of the other's, where that speaks for the best.
func (p pair) void() protocol.Why {
	for _, seat := range []engine.Seat{p.Seat.Opposite(), p.Seat.Left(), p.Seat.Left().Opposite()} {
		ofBest, ofOther := p.lacks[seat].Has(p.best), p.lacks[seat].Has(p.other)
		if ofBest == ofOther {
			continue
		}
		led := p.other
		if ofBest {
			led = p.best
		}
		why := protocol.Why{Who: p.who(seat), Suit: p.suit(led), Card: &led}
		partner := p.side.Has(seat)
		mayTrump := p.unplayed&p.deck.InSuit(engine.Spades)&^p.lacks[seat] != 0
		// A void that helps its owner is wanted in the partner's hand, and to be kept out of in an opponent's.
		helps := partner == ofBest
		switch {
		case p.onNil(seat) && helps:
			why.Kind = protocol.WhyThrows
		case !p.onNil(seat) && mayTrump && (p.onNil(p.Seat) && ofBest || !p.onNil(p.Seat) && helps != p.ducking):
			why.Kind = protocol.WhyTrumps
		default:
			continue
		}
		return why
	}
	return protocol.Why{}
}

// discard is for two cards of different suits, neither of which can win the trick.
func (p pair) discard() protocol.Why {
	const honour = 2 // an honour has at most so many cards above it
	overBest, overOther := p.threats(p.best).Len(), p.threats(p.other).Len()
	switch {
	case p.ducking && overBest == 0 && overOther > 0:
		return protocol.Why{Kind: protocol.WhyShedsTop, Suit: p.suit(p.best)}
	case p.ducking && p.isSpade(p.best):
		return protocol.Why{Kind: protocol.WhyShedsSpade}
	case p.ducking && overBest < overOther:
		return p.higher()
	case p.ducking:
		return p.shape()
	case p.isSpade(p.other):
		return protocol.Why{Kind: protocol.WhyKeepsSpade}
	case overOther <= honour && overOther < overBest:
		return p.keeps()
	default:
		return p.shape()
	}
}

// higher counts the unplayed cards above each of the two.
func (p pair) higher() protocol.Why {
	return protocol.Why{Kind: protocol.WhyHigher, With: float64(p.threats(p.best).Len()), Without: float64(p.threats(p.other).Len())}
}

// shape says what two cards of different suits do to the rest of the hand.
func (p pair) shape() protocol.Why {
	ofBest, ofOther := (p.Hand & p.suitOf(p.best)).Len(), (p.Hand & p.suitOf(p.other)).Len()
	guarded, bestGuards := p.guardedBy(p.other), p.guardedBy(p.best) != nil
	switch {
	case !p.ducking && guarded != nil && !bestGuards:
		return protocol.Why{Kind: protocol.WhyGuards, Card: guarded, Cards: p.deck.Sorted(p.threats(*guarded))}
	case ofBest == 1 && ofOther > 1 && p.unplayed&p.suitOf(p.best) != 0:
		return protocol.Why{Kind: protocol.WhyLast, Suit: p.suit(p.best)}
	case ofBest < ofOther:
		return protocol.Why{Kind: protocol.WhyShorter, With: float64(ofBest), Without: float64(ofOther)}
	case ofBest > ofOther:
		return protocol.Why{Kind: protocol.WhyLonger, With: float64(ofBest), Without: float64(ofOther)}
	case p.threats(p.best).Len() != p.threats(p.other).Len():
		return p.higher()
	default:
		return protocol.Why{}
	}
}

// guardedBy returns the honour of the hand that has, with card, just enough low cards to outlast the higher ones that are out.
func (p pair) guardedBy(card engine.Card) *engine.Card {
	held := p.Hand & p.suitOf(card)
	top := p.deck.Sorted(held)[0]
	out := p.threats(top).Len()
	if top == card || out == 0 || out > 2 || held.Len() != out+1 || p.threats(card).Len() == out {
		return nil
	}
	return &top
}
