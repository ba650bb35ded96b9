package coach

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// whyCard says what the first option does that the other does not, and what comes of that.
func (r *reading) whyCard(options []bot.Option, other *bot.Option) ([]protocol.Why, protocol.Theme) {
	best := &options[0]
	if other == nil && best.Equals.Len() > 1 {
		return []protocol.Why{{Kind: protocol.WhyAlike, Cards: r.deck.Sorted(best.Equals)}}, r.theme(protocol.Why{})
	}
	contrast := r.contrast(best, other, r.measures)
	theme := r.theme(contrast)
	if other == nil {
		return []protocol.Why{contrast}, theme
	}
	var whys []protocol.Why
	facts := pair{reading: r, best: best.Move.Card, other: other.Move.Card, ducking: r.ducking(contrast), covering: theme == protocol.ThemeCover}
	if fact := facts.fact(); fact.Kind != "" {
		whys = append(whys, fact)
	}
	whys = append(whys, contrast)
	if why, decides := r.decidesMatch(best, other); decides && contrast.Kind != why.Kind && contrast.OutOf == 0 {
		whys = append(whys, why)
	}
	return append(whys, r.asGood(options, other)...), theme
}

// asGood names the cards that do as well as the best, if the card that it is compared with does not.
func (r *reading) asGood(options []bot.Option, other *bot.Option) []protocol.Why {
	const mostNamed = 3
	var cards engine.Cards
	for i := range options {
		if options[i].Lost < trifle {
			cards |= options[i].Equals
		}
	}
	cards &^= engine.CardsOf(options[0].Move.Card)
	if good(other) || cards == 0 || cards.Len() > mostNamed {
		return nil
	}
	return []protocol.Why{{Kind: protocol.WhyAsGood, Cards: r.deck.Sorted(cards)}}
}

// theme says what a choice of card is about: by what sets the cards apart, or else by how the deal stands.
func (r *reading) theme(contrast protocol.Why) protocol.Theme {
	kind := contrast.Kind
	switch {
	case kind == protocol.WhyNil && contrast.Who == protocol.WhoYou:
		return protocol.ThemeNil
	case kind == protocol.WhyNil && contrast.Who == protocol.WhoPartner:
		return protocol.ThemeCover
	case kind == protocol.WhyNil || kind == protocol.WhySetThem:
		return protocol.ThemeSet
	case kind == protocol.WhyBags || kind == protocol.WhyPenalty || kind == protocol.WhyTheirBags:
		return protocol.ThemeBags
	case kind == protocol.WhySet || kind == protocol.WhyTricks:
		return protocol.ThemeTricks
	case r.onNil(r.Seat):
		return protocol.ThemeNil
	case r.match.Rules.Partners && r.onNil(r.Seat.Opposite()):
		return protocol.ThemeCover
	default:
		return protocol.ThemeTricks
	}
}

// ducking reports whether the seat's aim is to lose tricks.
func (r *reading) ducking(contrast protocol.Why) bool {
	switch contrast.Kind {
	case protocol.WhyNil:
		return contrast.Who != protocol.WhoPartner
	case protocol.WhyBags, protocol.WhyPenalty, protocol.WhyTheirBags:
		return true
	case protocol.WhySet, protocol.WhySetThem, protocol.WhyTricks:
		return false
	default:
		line := r.match.Line(r.side, new(r.Result()))
		covering := r.match.Rules.Partners && r.onNil(r.Seat.Opposite())
		return r.onNil(r.Seat) || line.Tricks >= line.Contract && !r.match.BidsItself() && !covering
	}
}
