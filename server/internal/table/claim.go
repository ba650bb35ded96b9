package table

import (
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// claim plays the deal out in one change: the claimer's cards in the order that
// proves the claim, and everyone else's lowest. The log holds them as plain moves.
func (c *Change) claim(r *Request) error {
	seat, err := c.checkTurn(r)
	if err != nil {
		return err
	}
	position := c.deal.Position(seat)
	order := position.TakesTheRest()
	if order == nil {
		return protocol.Refuse(protocol.Forbidden, "", "what you know does not prove that you take every trick that is left")
	}
	c.arrive(seat)
	c.comeBack(seat)
	for i, lead := range order {
		c.add(moved{Seat: seat, Kind: engine.MovePlay, Card: &lead, Claims: i == 0})
		for c.deal.Trick().Len() > 0 {
			c.add(moved{Seat: c.deal.Turn(), Kind: engine.MovePlay, Card: new(c.lowestLegalCard())})
		}
	}
	c.settleDeal()
	return nil
}

func (t *Table) lowestLegalCard() engine.Card {
	deck := t.match.Rules.Deck
	legal := slices.Collect(t.deal.Legal().Cards.All())
	return slices.MinFunc(legal, func(a, b engine.Card) int { return deck.Rank(a) - deck.Rank(b) })
}

// claimView has the deal's last tricks, if they were claimed. The claimer led and took each.
func (t *Table) claimView() *protocol.ClaimedTricks {
	if t.claimed == 0 || t.deal.Stage() != engine.Done {
		return nil
	}
	view := &protocol.ClaimedTricks{By: t.deal.LastTrick().Winner()}
	plays := t.deal.Plays()
	for cards := range slices.Chunk(plays[len(plays)-t.claimed*len(t.seats):], len(t.seats)) {
		trick, seat := protocol.WholeTrick{Winner: view.By}, view.By
		for _, card := range cards {
			trick.Cards = append(trick.Cards, engine.Play{Seat: seat, Card: card})
			seat = seat.Left()
		}
		view.Tricks = append(view.Tricks, trick)
	}
	return view
}

// claimPause is what the break between deals gains, so that the claimed tricks can be shown.
func (t *Table) claimPause() time.Duration {
	return time.Duration(t.claimed) * t.pauses().claimedTrick
}
