package table

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// An Assignment is a match that a duplicate or an event sets up. It has no waiting room and no host.
type Assignment struct {
	Parent Parent
	Setup  protocol.Setup
	// Players has the ids of the people. The other seats get the bot in Bots, or else one of the settings' level.
	Players engine.BySeat[string]
	Bots    engine.BySeat[protocol.BotLevel]
	// Cards is nil if the table is to shuffle its own.
	Cards *SharedCards
	// StopAt, unless it is zero, makes the deal that is in play at that time the last.
	StopAt time.Time
}

// OpenAssigned makes a table, and deals. The secret must be 256 fresh random bits.
func (c *Change) OpenAssigned(a Assignment, secret shuffle.Hash) error {
	chosen, err := defaults.with(a.Setup)
	if err != nil {
		return err
	}
	chosen.Settings = chosen.Settings.madePrivate()
	first := opened{Rules: chosen.Rules, Settings: chosen.Settings, Parent: a.Parent}
	if !a.StopAt.IsZero() {
		first.StopAt = a.StopAt.UnixMilli()
	}
	switch {
	case a.Cards == nil:
		first.Secret = secret
		c.open(first)
	case len(a.Cards.Deals) == 0:
		return errors.New("shared cards need a deal")
	default:
		first.share(a.Cards)
		c.add(first)
	}
	for _, seat := range engine.Seats() {
		who := occupant{Player: a.Players[seat]}
		if who.empty() {
			who.Bot = cmp.Or(level(a.Bots[seat]), c.settings.BotLevel)
		}
		c.add(seated{Seat: seat, Who: who})
	}
	c.begin()
	return nil
}

// assigned is what the tables of duplicates and events have in common.
type assigned struct{ friendly }

func (assigned) offers(command protocol.CommandType) bool {
	return !slices.Contains([]protocol.CommandType{protocol.AskHint, protocol.Concede, protocol.Discard, protocol.Rematch}, command)
}

// mayJoin lets people come back to their own seat, and nobody else in.
func (assigned) mayJoin(t *Table, player string, seat engine.Seat) (may, needsLeave bool) {
	return t.starters[seat].Player == player && !slices.Contains(t.removed, player), false
}

func (k assigned) nextDeal(t *Table) dealt {
	if t.shared == nil {
		return k.friendly.nextDeal(t)
	}
	return dealt(t.shared.Deals[t.match.Deals])
}

func (assigned) addToView(_ *Table, _ time.Time, view *protocol.Table) {
	view.Assigned = true
	view.OpenSeats = []engine.Seat{}
}

// duplicateTry is one player's one try at a duplicate, or a bot's.
type duplicateTry struct{ assigned }

// offers keeps the try the player's own: no bot takes it over.
func (k duplicateTry) offers(command protocol.CommandType) bool {
	return k.assigned.offers(command) && command != protocol.Stand && command != protocol.Cover
}

func (duplicateTry) hasClock(*Table) bool { return false }

func (duplicateTry) botsTakeOver() bool { return false }

func (duplicateTry) countsInStatistics() bool { return false }

// eventTable is one table of a round. Others wait for its result.
type eventTable struct{ assigned }

func (eventTable) pausesWhenAllAway() bool { return false }

// Stop ends a match where it stands, for an event's organiser. The deal in play does not count, and the leader wins.
func (c *Change) Stop() {
	if c.running() {
		c.add(ended{playedOut, c.leader()})
	}
}

// Expel gives a player's seat to a bot for good.
func (c *Change) Expel(player string) {
	if _, began := c.starterOf(player); began && !c.finished() && !slices.Contains(c.removed, player) {
		c.add(removed{player})
	}
	c.Unseat(player)
}

// timeIsUp reports whether no more deals are to be begun.
func (c *Change) timeIsUp() bool { return !c.stopAt.IsZero() && !c.now.Before(c.stopAt) }

// leader returns the side with the highest score, or nobody if that is shared.
func (t *Table) leader() engine.Side {
	sides := t.match.Rules.Sides()
	slices.SortFunc(sides, func(a, b engine.Side) int { return t.match.Score.Of(b) - t.match.Score.Of(a) })
	if t.match.Score.Of(sides[0]) == t.match.Score.Of(sides[1]) {
		return ""
	}
	return sides[0]
}

// madePrivate leaves undo as it is, though a private table's default is another.
func (s settings) madePrivate() settings {
	s.NoUndo = !s.undo()
	s.PublicUndo = false
	s.Public = false
	return s
}
