package event

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/internal/pairing"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Round is in play until all its tables have a result.
type Round struct {
	Tables []Table `json:"tables"`
	// Cards is nil unless the round is a duplicate.
	Cards *cards `json:"cards,omitempty"`
	// StopAt is 0 if there is no time limit, and Ended while it is in play.
	StopAt int64 `json:"stopAt,omitempty"`
	Ended  int64 `json:"ended,omitempty"`
	// Held is true if the next round waits for an organiser, though it was to start by itself.
	Held bool `json:"held,omitempty"`
	// Left has the numbers of those who left while it was in play. Entering again gives them no seat in it.
	Left []int `json:"left,omitempty"`
}

type cards struct {
	Secret  shuffle.Hash `json:"secret"`
	BotSeed uint64       `json:"botSeed,string"`
}

// A Table is one match of a round.
type Table struct {
	// Sides has the numbers of North and South, and then of East and West. A bot is 0.
	Sides [2][2]int `json:"sides"`
	// Code is empty until the table is known to be open.
	Code     string  `json:"code,omitempty"`
	Stopping bool    `json:"stopping,omitempty"`
	Result   *Result `json:"result,omitempty"`
}

// seats and sides are in the order of [Table.Sides].
var (
	seats = [2][2]engine.Seat{{engine.North, engine.South}, {engine.East, engine.West}}
	sides = [2]engine.Side{engine.NorthSouth, engine.EastWest}
)

// people yields the seat and number of each entrant at the table.
func (t Table) people(yield func(engine.Seat, int) bool) {
	for side, partners := range t.Sides {
		for i, number := range partners {
			if number != pairing.Bot && !yield(seats[side][i], number) {
				return
			}
		}
	}
}

// A Slot is a table's place in an event. Both count from 1.
type Slot struct {
	Round int `json:"round"`
	Table int `json:"table,omitempty"`
}

const slotFormat = "%d/%d"

// SlotOf returns the place of one of an event's tables, or the zero Slot if it names none.
func SlotOf(parent table.Parent) (slot Slot) {
	if _, err := fmt.Sscanf(parent.Slot, slotFormat, &slot.Round, &slot.Table); err != nil {
		return Slot{}
	}
	return slot
}

func (e Event) tableAt(slot Slot) (_ Table, exists bool) {
	if slot.Round < 1 || slot.Round > len(e.Rounds) || slot.Table < 1 || slot.Table > len(e.Rounds[slot.Round-1].Tables) {
		return Table{}, false
	}
	return e.Rounds[slot.Round-1].Tables[slot.Table-1], true
}

// editRound returns a round that no other copy of the event shares.
func (e *Event) editRound(number int) *Round {
	e.Rounds = slices.Clone(e.Rounds)
	round := &e.Rounds[number-1]
	round.Tables = slices.Clone(round.Tables)
	return round
}

// vacate has an entrant go without a seat for the rest of the round in play.
func (e *Event) vacate(number int) {
	if !slices.Contains(e.Current().Left, number) {
		round := e.editRound(len(e.Rounds))
		round.Left = append(slices.Clip(round.Left), number)
	}
}

func (r Round) lostSeat(who numbered) bool { return who.gone() || slices.Contains(r.Left, who.Number) }

// Sealed reports whether someone may still have to play the cards of that table.
func (e Event) Sealed(slot Slot) bool { return slot.Round == len(e.Rounds) && e.playing() }

type began struct {
	// Paired are those who had no fixed partner until now.
	Paired []numbered `json:"paired,omitempty"`
	Round  Round      `json:"round"`
}

func (e *Event) begin(f *began) error {
	if err := e.setEntrants(f.Paired); err != nil {
		return err
	}
	if len(e.Rounds) == e.Plan.Rounds || e.checkRound(f.Round) != nil {
		return errDamaged
	}
	for _, t := range f.Round.Tables {
		for _, number := range t.people {
			e.Entrants[number-1].Played = true
		}
	}
	e.Rounds = append(slices.Clip(e.Rounds), f.Round)
	e.CheckedAt = e.Changed
	e.order()
	return nil
}

// Chance is the fresh random bits that a round is made from.
type Chance struct {
	Cards         shuffle.Hash
	Bots, Seating [8]byte
}

// StartRound pairs the round of that number, unless it has begun.
func (e Event) StartRound(by string, number int, chance Chance, now time.Time) (*Fact, error) {
	switch {
	case !e.Organises(by):
		return nil, ErrOrganiserOnly
	case number < 1 || number > e.Plan.Rounds:
		return nil, within("round", number, 1, e.Plan.Rounds)
	case number <= len(e.Rounds):
		return nil, nil
	case e.CutShort:
		return nil, errOver
	case e.playing():
		return nil, protocol.Refuse(protocol.Forbidden, protocol.RoundInPlay, "round %d is still in play: wait for it, or end it", len(e.Rounds))
	case number > len(e.Rounds)+1:
		return nil, protocol.Refuse(protocol.Forbidden, "", "round %d comes first", len(e.Rounds)+1)
	case e.tooFew():
		return nil, protocol.Refuse(protocol.Forbidden, protocol.TooFewEntrants, "too few are there to play: an event begins with two")
	default:
		return e.nextRound(chance, now), nil
	}
}

// tooFew lets an event go on for the last person in it.
func (e Event) tooFew() bool {
	present := e.count(Entrant.present)
	return present == 0 || present == 1 && len(e.Rounds) == 0
}

// EndBreak starts the next round, if it is due to start by itself.
func (e Event) EndBreak(chance Chance, now time.Time) *Fact {
	at := e.startsAt()
	switch {
	case at == 0 || now.UnixMilli() < at:
		return nil
	case e.tooFew():
		return &Fact{Held: true}
	default:
		return e.nextRound(chance, now)
	}
}

func (e Event) startsAt() int64 {
	if e.Phase() != protocol.EventBreak || e.Plan.BreakSeconds == 0 || e.Current().Held {
		return 0
	}
	return e.Current().Ended + int64(e.Plan.BreakSeconds)*1000
}

func (e Event) nextRound(chance Chance, now time.Time) *Fact {
	var f began
	if e.Plan.Fixed {
		f.Paired = e.pairTheLone()
		// They are made from sound entrants, so they apply.
		_ = e.setEntrants(f.Paired)
		f.Round.Tables = e.seatFixed()
	} else {
		f.Round.Tables = e.seatRotating(binary.LittleEndian.Uint64(chance.Seating[:]))
	}
	if e.Plan.Duplicate {
		f.Round.Cards = &cards{chance.Cards, binary.LittleEndian.Uint64(chance.Bots[:])}
	}
	if e.Plan.Minutes > 0 {
		f.Round.StopAt = now.Add(time.Duration(e.Plan.Minutes) * time.Minute).UnixMilli()
	}
	return &Fact{Began: &f}
}

// pairTheLone pairs those who have no fixed partner, in the order that they entered.
func (e Event) pairTheLone() (paired []numbered) {
	var lone []numbered
	for i, entrant := range e.Entrants {
		who := numbered{i + 1, entrant}
		if !who.present() || who.Partner != 0 {
			continue
		}
		found := slices.IndexFunc(lone, func(other numbered) bool { return mayPair(other, who) })
		if found < 0 {
			lone = append(lone, who)
			continue
		}
		paired = append(paired, pair(lone[found], who)...)
		lone = slices.Delete(lone, found, found+1)
	}
	return paired
}

func (e Event) seatRotating(seed uint64) (tables []Table) {
	var present []int
	for i, who := range e.Entrants {
		if who.present() {
			present = append(present, i+1)
		}
	}
	var past []pairing.Table
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			past = append(past, pairing.Table{t.Sides[0], t.Sides[1]})
		}
	}
	for _, t := range pairing.Rotating(present, past, seed) {
		tables = append(tables, Table{Sides: [2][2]int{t[0], t[1]}})
	}
	return tables
}

// seatFixed gives a bot the seat of a partner who is not there.
func (e Event) seatFixed() (tables []Table) {
	var ranked []int
	present := map[int][2]int{}
	for _, standing := range e.Standings() {
		there := slices.DeleteFunc(slices.Clone(standing.members), func(number int) bool { return !e.entrant(number).present() })
		if len(there) > 0 {
			ranked = append(ranked, standing.line)
			present[standing.line] = [2]int(append(there, pairing.Bot))
		}
	}
	var past []pairing.Pair
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			past = append(past, pairing.Pair{e.lineOf(t.Sides[0][0]), e.lineOf(t.Sides[1][0])})
		}
	}
	for _, meeting := range pairing.Fixed(ranked, past, e.Plan.Rounds) {
		tables = append(tables, Table{Sides: [2][2]int{present[meeting[0]], present[meeting[1]]}})
	}
	return tables
}
