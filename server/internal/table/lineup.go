package table

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A lineup is who was dealt the cards, from one deal until the next lineup's.
type lineup struct {
	// From is the index of its first deal.
	From int `json:"from"`
	// Players has the ids of the people, and Bots the names of the bots.
	Players engine.BySeat[string] `json:"players"`
	Bots    engine.BySeat[string] `json:"bots"`
}

func (l lineup) sameAs(other lineup) bool { return l.Players == other.Players && l.Bots == other.Bots }

func (t *Table) presentLineup() (present lineup) {
	for _, seat := range engine.Seats() {
		present.Players[seat] = t.seats[seat].Player
		if t.seats[seat].isBot() {
			present.Bots[seat] = t.identity(seat)
		}
	}
	return present
}

// noteLineup remembers who is being dealt to, unless they had the last deal too.
func (t *Table) noteLineup() {
	present := t.presentLineup()
	if len(t.lineups) > 0 && t.lineups[len(t.lineups)-1].sameAs(present) {
		return
	}
	present.From = len(t.past)
	t.lineups = append(slices.Clip(t.lineups), present)
}

// lineupOf returns who had the deal with that index. An archive with no lineups gives every deal to the last occupants.
func (t *Table) lineupOf(index int) lineup {
	for _, l := range slices.Backward(t.lineups) {
		if l.From <= index {
			return l
		}
	}
	return t.presentLineup()
}

// SeatInDeal returns the seat in which the player was dealt a deal, counted from 1, if they were.
func (t *Table) SeatInDeal(player string, number int) (engine.Seat, bool) {
	players := t.lineupOf(number - 1).Players
	for _, seat := range engine.Seats() {
		if player != "" && players[seat] == player {
			return seat, true
		}
	}
	return 0, false
}

// lineupsToArchive returns nothing for a match whose seats never changed hands.
func (t *Table) lineupsToArchive() []lineup {
	if len(t.lineups) == 1 && t.lineups[0].sameAs(t.presentLineup()) {
		return nil
	}
	return t.lineups
}

// PeopleInReplay returns everyone whom a record or a replay names, some of them more than once.
func (t *Table) PeopleInReplay() []string {
	ids := t.People()
	for _, l := range t.lineups {
		ids = append(ids, l.Players[:]...)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// formerLineup returns who had the deal with that index, or nil if they all have their seats still.
func (t *Table) formerLineup(index int, names map[string]string) *protocol.Lineup {
	then := t.lineupOf(index)
	if then.sameAs(t.presentLineup()) {
		return nil
	}
	shown := &protocol.Lineup{Names: then.Bots}
	for seat, id := range then.Players {
		if id != "" {
			shown.Names[seat], shown.Players[seat] = names[id], &id
		}
	}
	return shown
}
