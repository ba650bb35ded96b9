package table

import (
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// A kind is all that one sort of table does differently from another: who may sit,
// how the match begins, where its cards come from, who is told the result, and how it is found. The
// rest of the package asks the table's kind, and never which kind it is.
type kind interface {
	// sit seats someone in the waiting room, or moves them there.
	sit(c *Change, r *Request) error
	// mayJoin says whether someone may have that seat in a running match, and whether only with the host's leave.
	mayJoin(t *Table, player string, seat engine.Seat) (may, needsLeave bool)
	// offers is false of a command that this kind refuses from anyone.
	offers(command protocol.CommandType) bool
	// keepsSkills is true if occupants carry their skill, for the view and for ratings.
	keepsSkills() bool
	// matchesStrangers is true if people do not choose whom they sit with.
	matchesStrangers() bool

	// start answers that command.
	start(c *Change, r *Request) error
	// startsAt returns when the waiting room closes by itself, if it does.
	startsAt(t *Table) (time.Time, bool)
	// keepsWaitingRoom is true if that is kept for as long as an unfinished match.
	keepsWaitingRoom() bool
	// arrangeSides comes last before the match begins, and reports whether it is rated.
	arrangeSides(c *Change) (rated bool)

	// nextDeal returns the cards of the deal that is due.
	nextDeal(t *Table) dealt
	// hasClock is false if the turn clock of the settings is to rest.
	hasClock(t *Table) bool
	// pausesWhenAllAway is false if bots are to play on.
	pausesWhenAllAway() bool
	// botsTakeOver is false if the table is closed when its person loses their seat.
	botsTakeOver() bool
	// hasResult is false if the match counts for nothing, however it ends.
	hasResult() bool
	// countsInStatistics is false if only the parent is told the result.
	countsInStatistics() bool

	// practiceFrom is nil unless the match began as a copy of another.
	practiceFrom() *protocol.Practice

	// addToView and addToIndex add what only this kind has.
	addToView(t *Table, now time.Time, view *protocol.Table)
	addToIndex(t *Table, index *Index)
}

// friendly is the kind of table that a host opens and runs. The others embed it, and say what differs.
type friendly struct{}

func (friendly) sit(c *Change, r *Request) error {
	mine, seatedAlready := c.SeatOf(r.From.ID)
	if !seatedAlready && slices.Contains(c.removed, r.From.ID) {
		return c.askForSeat(r)
	}
	seat, err := c.chooseSeat(r.Seat, c.notAPerson)
	if err != nil {
		return err
	}
	if seatedAlready {
		c.add(swapped{mine, seat})
		return nil
	}
	c.withdraw(r.From.ID)
	c.add(seated{Seat: seat, Who: occupant{Player: r.From.ID}})
	return nil
}

func (friendly) mayJoin(t *Table, player string, seat engine.Seat) (may, needsLeave bool) {
	// A rated match counts for the seat that a player began in, so they must not play against it.
	began, isStarter := t.starterOf(player)
	welcome := player == t.host || t.settings.Public && !slices.Contains(t.removed, player)
	return !t.rated || !isStarter || seat == began, !welcome
}

func (friendly) offers(protocol.CommandType) bool { return true }

func (friendly) keepsSkills() bool { return false }

func (friendly) matchesStrangers() bool { return false }

func (friendly) start(c *Change, r *Request) error {
	switch {
	case r.From.ID != c.host:
		return errHostOnly
	case !c.waiting():
		return errStarted
	}
	c.begin()
	return nil
}

func (friendly) startsAt(*Table) (time.Time, bool) { return time.Time{}, false }

func (friendly) keepsWaitingRoom() bool { return false }

func (friendly) arrangeSides(*Change) (rated bool) { return false }

// nextDeal shuffles with the table's own secret, and its people's random bytes.
func (friendly) nextDeal(t *Table) dealt {
	var entropy engine.BySeat[shuffle.Entropy]
	for seat := range t.seats {
		entropy[seat] = t.seats[seat].Entropy
	}
	return shuffled(t.secret, t.match.Deals+1, entropy, t.match.Rules.Deck, t.deal.Dealer())
}

func (friendly) hasClock(*Table) bool { return true }

func (friendly) pausesWhenAllAway() bool { return true }

func (friendly) botsTakeOver() bool { return true }

func (friendly) hasResult() bool { return true }

func (friendly) countsInStatistics() bool { return true }

func (friendly) practiceFrom() *protocol.Practice { return nil }

func (friendly) addToView(*Table, time.Time, *protocol.Table) {}

func (friendly) addToIndex(*Table, *Index) {}
