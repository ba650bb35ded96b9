package server

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/duplicatelog"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var (
	errMatchUnfinished = protocol.Refuse(protocol.Forbidden, protocol.CardsSealed, "only a finished match's cards can be played again")
	errPracticeCards   = protocol.Refuse(protocol.Forbidden, protocol.CardsSealed, "the cards of a practice are for its player alone")
	errNoFinishedDeal  = protocol.Refuse(protocol.Forbidden, "", "that match has no finished deal to play again")
)

// duplicateOfMatch returns the one duplicate in which people play a finished match's cards from one seat.
func (s *Server) duplicateOfMatch(c *call, body protocol.NewDuplicate) (string, error) {
	t, err := s.readableTable(c, body.Table, c.me.ID)
	if err != nil {
		return "", err
	}
	if t.IsPractice() {
		return "", errPracticeCards
	}
	if t.Phase() != protocol.Finished {
		return "", errMatchUnfinished
	}
	seat, err := seatToPlay(t.Table, c.me.ID, body.Seat)
	if err != nil {
		return "", err
	}
	if of, _ := t.Parent(); of.Kind == table.OfDuplicate {
		d, err := s.duplicates.Read(c.ctx, of.Code)
		if err == nil && d.Seat == seat {
			return of.Code, nil
		}
	}
	// A second duplicate would show its players cards that they have yet to play in the first.
	if t.SharesCards() {
		if err := s.parents.mayRead(c.ctx, t.Table, ""); err != nil {
			return "", err
		}
	}
	cards := t.FinishedCards(duplicate.MostDeals, duplicatelog.NewBotSeed())
	if len(cards.Deals) == 0 {
		return "", errNoFinishedDeal
	}
	if err := s.mayMakeDuplicate(c); err != nil {
		return "", err
	}
	code, err := s.duplicates.Create(c.ctx, duplicate.Opening{
		Rules: rulebook.Stored{Rules: table.ForSharedCards(t.Rules(), len(cards.Deals))},
		Cards: cards, Seat: seat, Bots: bot.Level(t.BotLevel()),
		Source: &duplicate.Source{Table: t.Code(), Private: !t.SharesCards() && t.MayView("") != nil},
	})
	if err != nil {
		return "", err
	}
	return code, s.duplicates.AddResult(c.ctx, code, t.Outcome())
}

// seatToPlay returns the seat that was asked for, or else the player's own.
func seatToPlay(t *table.Table, player string, asked *engine.Seat) (engine.Seat, error) {
	if asked != nil {
		return *asked, nil
	}
	for seat, starter := range t.Outcome().Starters {
		if starter.ID == player {
			return engine.Seat(seat), nil
		}
	}
	return 0, badMessage(`you did not begin that match: say which "seat" is to be played`)
}
