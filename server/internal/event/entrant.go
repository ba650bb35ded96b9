package event

import (
	"slices"

	"github.com/spades/spades/server/protocol"
)

// An Entrant is someone who has entered, whether or not they are still there.
type Entrant struct {
	Player string `json:"player"`
	Status status `json:"status,omitempty"`
	// Partner is the number of their fixed partner, or 0.
	Partner int `json:"partner,omitempty"`
	// Played is true once they have had a seat.
	Played bool `json:"played,omitempty"`
	// Missing is true if a bot was playing for them when their last table ended.
	Missing bool `json:"missing,omitempty"`
}

type status string

const (
	in      status = ""
	out     status = "out"
	left    status = "left"
	removed status = "removed"
)

var statuses = map[status]protocol.EntrantStatus{
	in: protocol.EntrantIn, out: protocol.EntrantOut, left: protocol.EntrantLeft, removed: protocol.EntrantRemoved,
}

func (who Entrant) gone() bool    { return who.Status == left || who.Status == removed }
func (who Entrant) present() bool { return who.Status == in }

// numbered is an entrant as they are from now on. The number after the last adds one.
type numbered struct {
	Number int `json:"number"`
	Entrant
}

func (e *Event) setEntrants(changed []numbered) error {
	e.Entrants = slices.Clone(e.Entrants)
	for _, who := range changed {
		if who.Number == len(e.Entrants)+1 {
			e.Entrants = append(e.Entrants, Entrant{})
		}
		if !e.has(who.Number) {
			return errDamaged
		}
		e.Entrants[who.Number-1] = who.Entrant
		if who.Status == removed {
			e.Organisers = without(e.Organisers, who.Player)
		}
		if who.gone() && e.playing() {
			e.vacate(who.Number)
			e.order()
		}
	}
	return e.checkEntrants()
}

func (e Event) has(number int) bool { return number >= 1 && number <= len(e.Entrants) }

func (e Event) entrant(number int) numbered { return numbered{number, e.Entrants[number-1]} }

func (e Event) find(player string) (who numbered, entered bool) {
	i := slices.IndexFunc(e.Entrants, func(who Entrant) bool { return who.Player == player })
	if i < 0 {
		return numbered{len(e.Entrants) + 1, Entrant{Player: player, Status: left}}, false
	}
	return e.entrant(i + 1), true
}

func (e Event) count(counts func(Entrant) bool) (n int) {
	for _, who := range e.Entrants {
		if counts(who) {
			n++
		}
	}
	return n
}

func (e Event) staying() int { return len(e.Entrants) - e.count(Entrant.gone) }

// TakesEntrants reports whether people may still enter.
func (e Event) TakesEntrants() bool { return !e.noMoreRounds() && e.staying() < MostEntrants }

// Knows reports whether a player organises the event or has entered it.
func (e Event) Knows(player string) bool {
	_, entered := e.find(player)
	return entered || e.Organises(player)
}

var (
	errOver       = protocol.Refuse(protocol.Forbidden, protocol.EventOver, "this event has no more rounds")
	errFull       = protocol.Refuse(protocol.Forbidden, protocol.EventFull, "this event has all the entrants that it can take, %d", MostEntrants)
	errRemoved    = protocol.Refuse(protocol.Forbidden, protocol.RemovedFromEvent, "an organiser has removed you from this event")
	errNoEntrant  = protocol.Refuse(protocol.NotFound, "", "that player has not entered this event")
	errPairIsMade = protocol.Refuse(protocol.Forbidden, protocol.PairSettled, "one of you has a partner already, or you have both played")
)

// hasRoomFor refuses someone who would be one too many, or too late.
func (e Event) hasRoomFor(who numbered) error {
	switch {
	case e.noMoreRounds():
		return errOver
	case who.gone() && e.staying() >= MostEntrants, who.Number > mostEverEntered:
		return errFull
	default:
		return nil
	}
}

// Enter has a player seated from the next round on. with, unless it is empty, is to be their fixed partner.
func (e Event) Enter(player, with string) (*Fact, error) {
	who, _ := e.find(player)
	partner, partnerEntered := e.find(with)
	paired := with == "" || partnerEntered && who.Partner == partner.Number
	switch {
	case who.Status == removed:
		return nil, errRemoved
	case who.present() && paired:
		return nil, nil
	}
	if err := e.hasRoomFor(who); err != nil {
		return nil, err
	}
	who.Status, who.Missing = in, false
	switch {
	case paired:
		return &Fact{Entrants: []numbered{who}}, nil
	case !e.Plan.Fixed:
		return nil, badMessage("with is only for an event of fixed pairs")
	case with == player:
		return nil, badMessage("with is your own id: name your partner")
	case partner.gone():
		return nil, errNoEntrant
	case !mayPair(who, partner):
		return nil, errPairIsMade
	default:
		return &Fact{Entrants: pair(who, partner)}, nil
	}
}

// mayPair is false of two who both have results, since those cannot become one line of the standings.
func mayPair(a, b numbered) bool { return a.Partner == 0 && b.Partner == 0 && (!a.Played || !b.Played) }

func pair(a, b numbered) []numbered {
	a.Partner, b.Partner = b.Number, a.Number
	return []numbered{a, b}
}

// withoutPartner parts someone who has not played from their partner.
func (e Event) withoutPartner(who numbered) []numbered {
	if who.Partner == 0 || who.Played {
		return []numbered{who}
	}
	partner := e.entrant(who.Partner)
	who.Partner, partner.Partner = 0, 0
	return []numbered{who, partner}
}

// subject returns the entrant whom someone would change: themselves, or anyone for an organiser.
func (e Event) subject(by, player string) (numbered, error) {
	who, entered := e.find(player)
	switch {
	case by != player && !e.Organises(by):
		return who, ErrOrganiserOnly
	case !entered:
		return who, errNoEntrant
	case who.Status == removed && !e.Organises(by):
		return who, errRemoved
	default:
		return who, nil
	}
}

// Part ends a fixed pair that has not played together.
func (e Event) Part(by, player string) (*Fact, error) {
	who, err := e.subject(by, player)
	if err != nil || who.Partner == 0 {
		return nil, err
	}
	if who.Played {
		who = e.entrant(who.Partner)
	}
	if who.Played {
		return nil, protocol.Refuse(protocol.Forbidden, protocol.PairSettled, "a pair that has played stays together")
	}
	return &Fact{Entrants: e.withoutPartner(who)}, nil
}

// SetStatus has an entrant sit out, come back, leave, or be removed.
func (e Event) SetStatus(by, player string, wanted protocol.EntrantStatus) (*Fact, error) {
	who, err := e.subject(by, player)
	if err != nil {
		return nil, err
	}
	to, known := storedStatus(wanted)
	switch {
	case !known:
		return nil, badMessage("status is %.24q: it must be in, out, left or removed", wanted)
	case to == removed && !e.Organises(by):
		return nil, ErrOrganiserOnly
	case to == who.Status:
		return nil, nil
	case by != player && who.gone() && to != removed:
		// An organiser can lift a removal, but only the player can choose to be seated again.
		return e.setStatus(who, left), nil
	case to == removed:
		// A removal takes an organiser's powers too.
		if _, err := e.DropOrganiser(by, player); err != nil {
			return nil, err
		}
	case to == in || to == out:
		if err := e.hasRoomFor(who); err != nil {
			return nil, err
		}
	}
	return e.setStatus(who, to), nil
}

func storedStatus(shown protocol.EntrantStatus) (_ status, known bool) {
	for stored, word := range statuses {
		if word == shown {
			return stored, true
		}
	}
	return in, false
}

func (e Event) setStatus(who numbered, to status) *Fact {
	if who.Status == to {
		return nil
	}
	who.Status, who.Missing = to, false
	if who.gone() {
		return &Fact{Entrants: e.withoutPartner(who)}
	}
	return &Fact{Entrants: []numbered{who}}
}

// Erase has a player who is deleted or banned leave, and takes away their powers and their words.
func (e Event) Erase(player string) *Fact { return &Fact{Erased: player} }

func (e *Event) erase(player string) {
	if who, entered := e.find(player); entered && !who.gone() {
		// The fact is made from sound entrants, so it applies.
		_ = e.setEntrants(e.setStatus(who, left).Entrants)
	}
	e.Announcements = slices.DeleteFunc(slices.Clone(e.Announcements), func(said Announcement) bool { return said.By == player })
	e.Organisers = without(e.Organisers, player)
	if len(e.Organisers) > 0 || e.finished() {
		return
	}
	// Somebody must be able to start the next round.
	if heir := slices.IndexFunc(e.Entrants, func(who Entrant) bool { return !who.gone() }); heir >= 0 {
		e.Organisers = []string{e.Entrants[heir].Player}
	} else {
		e.CutShort = true
	}
}

// Deserted reports whether the event has no organiser, and nobody's results.
func (e Event) Deserted() bool { return len(e.Organisers) == 0 && len(e.Rounds) == 0 }
