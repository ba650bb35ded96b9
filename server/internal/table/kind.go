package table

import (
	"slices"
	"time"

	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// A kind is all that one sort of table does differently from another: who may sit,
// how the match begins, where its cards come from, and how it is found. The
// rest of the package asks the table's kind, and never which kind it is.
type kind interface {
	// sit seats someone in the waiting room, or moves them there.
	sit(c *Change, r *Request) error
	// keepsSkills is true if occupants carry their skill, for the view and for ratings.
	keepsSkills() bool

	// start answers that command.
	start(c *Change, r *Request) error
	// startsAt returns when the waiting room closes by itself, if it does.
	startsAt(t *Table) (time.Time, bool)
	// arrangeSides comes last before the match begins, and reports whether it is rated.
	arrangeSides(c *Change) (rated bool)

	// nextDeal returns the cards of the deal that is due.
	nextDeal(t *Table) dealt
	// hasClock is false if the turn clock of the settings is to rest.
	hasClock(t *Table) bool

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

func (friendly) keepsSkills() bool { return false }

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

func (friendly) arrangeSides(*Change) (rated bool) { return false }

// nextDeal shuffles with the table's own secret, and its people's random bytes.
func (friendly) nextDeal(t *Table) dealt {
	proof := record.DealProof{Seed: shuffle.Seed(t.secret, t.match.Deals+1)}
	for seat := range t.seats {
		proof.Entropy[seat] = t.seats[seat].Entropy
	}
	dealer := t.deal.Dealer().Left()
	if t.match.Deals == 0 {
		dealer = shuffle.FirstDealer(proof.Seed, proof.Entropy)
	}
	return dealt{dealer, shuffle.Hands(proof.Seed, proof.Entropy, t.match.Rules.Deck, dealer), proof}
}

func (friendly) hasClock(*Table) bool { return true }

func (friendly) addToView(*Table, time.Time, *protocol.Table) {}

func (friendly) addToIndex(*Table, *Index) {}
