package event

import (
	"fmt"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/table"
)

// The tables of a round are other logs, so the event cannot change them in its own append. It stores what they are
// to do, as an order, and has a deadline until [Tended] says that all its [Chore]s are done.

const (
	// obeyWithin leaves an order to the server that took it. Past that, any server carries it out.
	obeyWithin = 2 * time.Second
	// checkEvery is how often a round looks for tables that will never report, unless its turns are slow.
	checkEvery = 15 * time.Second
)

func (e *Event) order() {
	if e.Orders == e.Obeyed {
		e.OrderedAt = e.Changed
	}
	e.Orders++
}

// A Task is what is due at an event's deadline.
type Task uint8

const (
	// Nothing is to be done, ever.
	Nothing Task = iota
	// Obey wants the chores of the orders done.
	Obey
	// Check wants all tables in play looked at.
	Check
	// TellClub wants the event noted in its club's history.
	TellClub
	// StartRound wants [Event.EndBreak].
	StartRound
	// Expire wants the event deleted.
	Expire
)

// Due returns the event's earliest task and its time.
func (e Event) Due() (Task, time.Time) {
	keep := e.Plan.KeepIdle
	if e.finished() {
		keep = e.Plan.KeepFinished
	}
	switch {
	case e.playing() && e.Orders > e.Obeyed:
		return Obey, time.UnixMilli(e.OrderedAt).Add(obeyWithin)
	case e.playing():
		return Check, time.UnixMilli(e.CheckedAt).Add(max(checkEvery, time.Duration(e.Plan.TurnSeconds)*time.Second/4))
	case e.startsAt() != 0:
		return StartRound, time.UnixMilli(e.startsAt())
	case e.owesClub():
		return TellClub, time.UnixMilli(e.Changed)
	case keep == 0:
		return Nothing, time.Time{}
	default:
		return Expire, time.UnixMilli(e.Changed + keep*1000)
	}
}

// Deadline returns when something is next due, or the zero time.
func (e Event) Deadline() time.Time {
	_, at := e.Due()
	return at
}

// The club hears of an event when it is made, and when it is over.
const toldOfStart, toldOfEnd = "made", "over"

func (e Event) owesClub() bool { return e.Plan.Club != "" && e.ClubTold != e.clubNews() }

func (e Event) clubNews() string {
	if e.finished() {
		return toldOfEnd
	}
	return toldOfStart
}

// ToldClub returns the fact that the club knows the event as it stands here.
func (e Event) ToldClub() *Fact { return &Fact{ClubTold: e.clubNews()} }

// A Chore is what is to be done at one table in play. It is harmless when repeated.
type Chore struct {
	Slot Slot
	// Code is empty if the table is to be opened, as Open says.
	Code string
	Open table.Assignment
	// Expel has those who have left the event during this round.
	Expel []string
	Stop  bool
}

// Chores returns what the orders ask of the event's tables. With all, it has every table in play.
func (e Event) Chores(code string, all bool) (chores []Chore) {
	round := e.Current()
	common := table.Assignment{Setup: e.Plan.setup()}
	if round.StopAt != 0 {
		common.StopAt = time.UnixMilli(round.StopAt)
	}
	if round.Cards != nil {
		common.Cards = table.ShuffleShared(round.Cards.Secret, e.Plan.Rules.Deck, e.Plan.Rules.MaxDeals, round.Cards.BotSeed)
	}
	for i, t := range round.Tables {
		chore := Chore{Slot: Slot{len(e.Rounds), i + 1}, Code: t.Code, Open: common, Stop: t.Stopping}
		chore.Open.Parent = table.Parent{Kind: table.OfEvent, Code: code, Slot: fmt.Sprintf(slotFormat, chore.Slot.Round, chore.Slot.Table)}
		for seat, number := range t.people {
			who := e.entrant(number)
			chore.Open.Players[seat] = who.Player
			if round.lostSeat(who) {
				chore.Expel = append(chore.Expel, who.Player)
			}
		}
		if t.Result == nil && (all || chore.Code == "" || chore.Stop || chore.Expel != nil) {
			chores = append(chores, chore)
		}
	}
	return chores
}

// Tended is what has been learnt of some tables.
type Tended struct {
	News []News `json:"news,omitempty"`
	// Obeyed is how many orders the event had when its chores were taken, if all of those are done.
	Obeyed int `json:"obeyed,omitempty"`
	// Checked is true if that was all tables in play.
	Checked bool `json:"checked,omitempty"`
}

// News is that a table is open, or how it ended.
type News struct {
	Slot
	Code   string  `json:"code"`
	Result *Result `json:"result,omitempty"`
}

// Learn returns the fact for what is new in tended. A table's first code and first result stand.
func (e Event) Learn(tended Tended) *Fact {
	tended.News = slices.DeleteFunc(slices.Clone(tended.News), func(news News) bool {
		t, exists := e.tableAt(news.Slot)
		return !exists || t.Result != nil || t.Code != "" && (t.Code != news.Code || news.Result == nil)
	})
	if len(tended.News) == 0 && tended.Obeyed <= e.Obeyed && !tended.Checked {
		return nil
	}
	return &Fact{Tended: &tended}
}

func (e *Event) tend(f *Tended) error {
	if f.Obeyed > e.Obeyed {
		e.Obeyed, e.OrderedAt = f.Obeyed, e.Changed
	}
	if f.Checked {
		e.CheckedAt = e.Changed
	}
	if len(f.News) == 0 {
		return nil
	}
	if !e.playing() {
		return errDamaged
	}
	round := e.editRound(len(e.Rounds))
	e.Entrants = slices.Clone(e.Entrants)
	for _, news := range f.News {
		if _, exists := e.tableAt(news.Slot); !exists || news.Round != len(e.Rounds) || !news.Result.sound() {
			return errDamaged
		}
		t := &round.Tables[news.Table-1]
		t.Code, t.Result = news.Code, news.Result
		if t.Result.counts() {
			for seat, number := range t.people {
				e.Entrants[number-1].Missing = slices.Contains(t.Result.Absent, seat)
			}
		}
	}
	if round.unfinished() == 0 {
		round.Ended = e.Changed
	}
	return nil
}

func (r Round) unfinished() (n int) {
	for _, t := range r.Tables {
		if t.Result == nil {
			n++
		}
	}
	return n
}
