package event

import (
	"cmp"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// ErrOrganiserOnly refuses anyone else.
var ErrOrganiserOnly = protocol.Refuse(protocol.Forbidden, protocol.OrganiserOnly, "only an organiser can do that")

// Organises reports whether a player is one of the organisers, who all have the same powers.
func (e Event) Organises(player string) bool { return slices.Contains(e.Organisers, player) }

// AddOrganiser makes one of someone who has entered.
func (e Event) AddOrganiser(by, player string) (*Fact, error) {
	who, _ := e.find(player)
	switch {
	case !e.Organises(by):
		return nil, ErrOrganiserOnly
	case e.Organises(player):
		return nil, nil
	case who.gone():
		return nil, errNoEntrant
	case len(e.Organisers) >= mostOrganisers:
		return nil, protocol.Refuse(protocol.Forbidden, "", "an event may have %d organisers", mostOrganisers)
	default:
		return &Fact{Organisers: append(slices.Clip(e.Organisers), player)}, nil
	}
}

// DropOrganiser lets an organiser step down, or take back the powers of one who came after them.
func (e Event) DropOrganiser(by, player string) (*Fact, error) {
	place := slices.Index(e.Organisers, player)
	switch {
	case !e.Organises(by):
		return nil, ErrOrganiserOnly
	case place < 0:
		return nil, nil
	case place < slices.Index(e.Organisers, by):
		return nil, protocol.Refuse(protocol.Forbidden, "", "they were an organiser before you")
	case len(e.Organisers) == 1:
		return nil, protocol.Refuse(protocol.Forbidden, "", "an event needs an organiser: add another first")
	default:
		return &Fact{Organisers: without(e.Organisers, player)}, nil
	}
}

func without(players []string, player string) []string {
	return slices.DeleteFunc(slices.Clone(players), func(id string) bool { return id == player })
}

// An Announcement is what an organiser has said to all.
type Announcement struct {
	By   string `json:"by"`
	Text string `json:"text"`
	At   int64  `json:"at"`
}

// The same words from the same organiser within this time are a request that was sent again.
const announcementRepeatsWithin = time.Minute

// Announce says something to all. The text must be clean.
func (e Event) Announce(by, text string, now time.Time) (*Fact, error) {
	if !e.Organises(by) {
		return nil, ErrOrganiserOnly
	}
	for _, said := range e.Announcements {
		if said.By == by && said.Text == text && now.Sub(time.UnixMilli(said.At)) < announcementRepeatsWithin {
			return nil, nil
		}
	}
	return &Fact{Announced: &Announcement{by, text, now.UnixMilli()}}, nil
}

func errNoTableAt(slot Slot) error {
	return protocol.Refuse(protocol.NotFound, "", "there is no table %d in round %d", slot.Table, slot.Round)
}

// Stop ends a table where it stands, or with no table in the slot a whole round.
func (e Event) Stop(by string, slot Slot) (*Fact, error) {
	t, exists := e.tableAt(Slot{slot.Round, cmp.Or(slot.Table, 1)})
	switch {
	case !e.Organises(by):
		return nil, ErrOrganiserOnly
	case !exists:
		return nil, errNoTableAt(slot)
	case !e.Sealed(slot), slot.Table != 0 && (t.Result != nil || t.Stopping):
		return nil, nil
	default:
		return &Fact{Stopped: &slot}, nil
	}
}

func (e *Event) stop(slot Slot) {
	if !e.playing() {
		return
	}
	tables := e.editRound(len(e.Rounds)).Tables
	for i := range tables {
		if slot.Table == 0 || slot.Table == i+1 {
			tables[i].Stopping = true
		}
	}
	e.order()
}

// End stops the round in play, and makes it the last. With by empty, it is for the server's host.
func (e Event) End(by string) (*Fact, error) {
	switch {
	case by != "" && !e.Organises(by):
		return nil, ErrOrganiserOnly
	case e.CutShort || e.finished():
		return nil, nil
	default:
		return &Fact{CutShort: true}, nil
	}
}

// A Correction is an organiser's change to a result.
type Correction struct {
	Slot
	// Was is nil if the table was void.
	Was   *[2]int `json:"was,omitempty"`
	Score [2]int  `json:"score"`
	By    string  `json:"by"`
	At    int64   `json:"at"`
}

// Correct gives a finished table another final score.
func (e Event) Correct(by string, slot Slot, tally engine.Tally, now time.Time) (*Fact, error) {
	t, exists := e.tableAt(slot)
	score := scoreOf(tally)
	outOfRange := cmp.Or(within("score.NS", score[0], -largestScore, largestScore), within("score.EW", score[1], -largestScore, largestScore))
	switch {
	case !e.Organises(by):
		return nil, ErrOrganiserOnly
	case !exists:
		return nil, errNoTableAt(slot)
	case tally != tallyOf(score):
		return nil, badMessage(`score must be such as {"NS":120,"EW":-40}`)
	case outOfRange != nil:
		return nil, outOfRange
	case t.Result == nil:
		return nil, protocol.Refuse(protocol.Forbidden, protocol.RoundInPlay, "that table is still in play: wait for it, or end it")
	case t.Result.counts() && t.Result.Score == score:
		return nil, nil
	case len(e.Corrections) >= mostCorrections:
		return nil, protocol.Refuse(protocol.Forbidden, "", "an event may have %d corrections", mostCorrections)
	}
	correction := &Correction{Slot: slot, Score: score, By: by, At: now.UnixMilli()}
	if t.Result.counts() {
		correction.Was = &t.Result.Score
	}
	return &Fact{Corrected: correction}, nil
}

func (e *Event) correct(f Correction) error {
	t, exists := e.tableAt(f.Slot)
	if !exists || t.Result == nil {
		return errDamaged
	}
	result := t.Result.corrected(f.Score)
	if t.Result.Void || t.Result.Awarded {
		// The score stands for a whole round, so it is compared with the others' final leads.
		result.Leads = slices.Repeat([]int{f.Score[0] - f.Score[1]}, e.Plan.Rules.MaxDeals)
		result.Awarded = true
	}
	e.editRound(f.Round).Tables[f.Table-1].Result = result
	e.Corrections = append(slices.Clip(e.Corrections), f)
	return nil
}
