// Package event is a tournament: its entrants, rounds and standings.
//
// An [Event] is the fold of a log of facts. The methods that return a [Fact] decide on the next one, or refuse;
// a nil fact means that it is so already. The package uses no clock, store or random source: those are arguments.
package event

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Kind names the logs.
const Kind = "event"

// AllList has every event.
const AllList = "events"

// OrganisedList has the unfinished events that a player organises.
func OrganisedList(player string) string { return "organises/" + player }

// An Event is a value: a copy is independent, because its slices are only ever replaced.
// Its JSON is stored. Times are in milliseconds since 1970.
type Event struct {
	Plan       Plan     `json:"plan"`
	Created    int64    `json:"created"`
	Changed    int64    `json:"changed"`
	Organisers []string `json:"organisers"`
	// Entrants are numbered from 1, in this order. Nobody is ever taken out of it.
	Entrants      []Entrant      `json:"entrants,omitempty"`
	Rounds        []Round        `json:"rounds,omitempty"`
	Corrections   []Correction   `json:"corrections,omitempty"`
	Announcements []Announcement `json:"announcements,omitempty"`
	// CutShort is true once no more rounds are to begin.
	CutShort bool `json:"cutShort,omitempty"`
	// Orders counts the changes that the round's tables must follow, and Obeyed those that they have.
	Orders    int   `json:"orders,omitempty"`
	Obeyed    int   `json:"obeyed,omitempty"`
	OrderedAt int64 `json:"orderedAt,omitempty"`
	// CheckedAt is when all of the round's tables were last found to be there.
	CheckedAt int64 `json:"checkedAt,omitempty"`
	// ClubTold is the phase that the event's club last heard of.
	ClubTold string `json:"clubTold,omitempty"`
}

// A Fact has one key.
type Fact struct {
	// Whole begins a log, or stands for all of it.
	Whole      *Event        `json:"whole,omitempty"`
	Entrants   []numbered    `json:"entrants,omitempty"`
	Organisers []string      `json:"organisers,omitempty"`
	Began      *began        `json:"began,omitempty"`
	Tended     *Tended       `json:"tended,omitempty"`
	Stopped    *Slot         `json:"stopped,omitempty"`
	Corrected  *Correction   `json:"corrected,omitempty"`
	Announced  *Announcement `json:"announced,omitempty"`
	Erased     string        `json:"erased,omitempty"`
	// Held says that the next round found too few to start by itself.
	Held     bool   `json:"held,omitempty"`
	CutShort bool   `json:"cutShort,omitempty"`
	ClubTold string `json:"clubTold,omitempty"`
}

// Erases has the log replaced, so that a deleted player's words are in no entry.
func (f Fact) Erases() bool { return f.Erased != "" }

// Apply returns the event after a fact.
func (e Event) Apply(fact Fact, at time.Time) (Event, error) {
	if fact.Whole != nil {
		return *fact.Whole, fact.Whole.check()
	}
	e.Changed = at.UnixMilli()
	if e.ClubTold == toldOfEnd && (fact.Corrected != nil || fact.Entrants != nil) {
		e.ClubTold = toldOfStart // the winners may be others
	}
	var err error
	switch {
	case e.Created == 0:
		err = errDamaged
	case fact.Entrants != nil:
		err = e.setEntrants(fact.Entrants)
	case fact.Organisers != nil:
		e.Organisers = fact.Organisers
	case fact.Began != nil:
		err = e.begin(fact.Began)
	case fact.Tended != nil:
		err = e.tend(fact.Tended)
	case fact.Stopped != nil:
		e.stop(*fact.Stopped)
	case fact.Corrected != nil:
		err = e.correct(*fact.Corrected)
	case fact.Announced != nil:
		latest := e.Announcements[max(len(e.Announcements)+1-keptAnnouncements, 0):]
		e.Announcements = append(slices.Clone(latest), *fact.Announced)
	case fact.Erased != "":
		e.erase(fact.Erased)
	case fact.Held && len(e.Rounds) > 0:
		e.editRound(len(e.Rounds)).Held = true
	case fact.CutShort:
		e.CutShort = true
		e.stop(Slot{Round: len(e.Rounds)})
	case fact.ClubTold != "":
		e.ClubTold = fact.ClubTold
	default:
		err = errDamaged
	}
	return e, err
}

// Summary returns the one fact that gives this event.
func (e Event) Summary() Fact { return Fact{Whole: &e} }

// Phase returns how far the event has come.
func (e Event) Phase() protocol.EventPhase {
	switch {
	case e.playing():
		return protocol.EventPlaying
	case e.finished():
		return protocol.EventFinished
	case len(e.Rounds) == 0:
		return protocol.EventWaiting
	default:
		return protocol.EventBreak
	}
}

// Current returns the last round that has begun, or the zero one.
func (e Event) Current() Round {
	if len(e.Rounds) == 0 {
		return Round{}
	}
	return e.Rounds[len(e.Rounds)-1]
}

func (e Event) playing() bool      { return len(e.Rounds) > 0 && e.Current().Ended == 0 }
func (e Event) noMoreRounds() bool { return e.CutShort || len(e.Rounds) == e.Plan.Rounds }
func (e Event) finished() bool     { return e.noMoreRounds() && !e.playing() }

// Index is written with every entry, which is how caches learn of each. It names no entrant: see [Ticket].
func (e Event) Index() *store.Index {
	index := &store.Index{Created: e.Created, Summary: json.RawMessage("{}"), Lists: []string{AllList}}
	if !e.finished() {
		for _, organiser := range e.Organisers {
			index.Lists = append(index.Lists, OrganisedList(organiser))
		}
	}
	return index
}
