package table

import (
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// The names of lists and claims are part of the stored format.

// PublicList has the public tables that are unfinished and not deserted.
const PublicList = "public"

// PhaseList has all tables that are waiting, playing (in any part of a deal) or finished.
func PhaseList(phase protocol.Phase) string { return "phase/" + string(phase) }

// SeatList has the unfinished tables where a player sits.
func SeatList(player string) string { return "player/" + player }

// StandingList has the unfinished tables where a player has no seat, but is host or waits for one.
func StandingList(player string) string { return "standing/" + player }

// OpenedList has the unfinished tables that a player made.
func OpenedList(player string) string { return "opened/" + player }

// QuickList has the quick matches that wait for more people.
func QuickList(preset string) string { return "quick/" + preset }

// JoinList has the running quick matches with somebody present and a bot's seat to spare.
func JoinList(preset string) string { return "join/" + preset }

// SeatClaim is held by the one quick match in which a player waits.
func SeatClaim(player string) string { return "seat/" + player }

// FirstClaim is held by the one newly opened quick match of a preset.
func FirstClaim(preset string) string { return "open/" + preset }

// RematchClaim is held by the one rematch of a table.
func RematchClaim(code string) string { return "rematch/" + code }

// idled takes a table out of the public lists until something happens at it.
type idled struct{}

func (idled) apply(t *Table) error {
	t.idle = true
	return nil
}

// listed reports whether strangers are shown the table: one with somebody present, or of bots alone at play.
func (t *Table) listed() bool {
	return t.settings.Public && !t.idle && (t.count(occupant.present) > 0 || t.running() && t.count(occupant.person) == 0)
}

// An Index is how a table is found.
type Index struct {
	Created time.Time
	// Listing has no names of people, and no count of watchers.
	Listing       protocol.Listing
	Lists, Claims []string
}

// Index returns the table's index. No move changes it, but the last of a deal.
func (t *Table) Index() Index {
	phase, preset := t.Phase(), t.match.Rules.Preset
	if t.running() {
		phase = protocol.Playing
	}
	index := Index{
		Created: t.created,
		Listing: protocol.Listing{
			Code: t.code, Phase: phase, Rules: protocol.Rules{Rules: t.match.Rules}, Settings: t.settings, Quick: t.quick.on,
			Seats: t.occupants(&Company{}), Deal: t.dealNumber(), Score: t.match.Score, Created: t.created.UnixMilli(),
		},
		Lists: []string{PhaseList(phase)},
	}
	if t.finished() {
		return index
	}
	list := func(name string, in bool) {
		if in {
			index.Lists = append(index.Lists, name)
		}
	}
	claim := func(name string, holds bool) {
		if holds {
			index.Claims = append(index.Claims, name)
		}
	}
	spare := false
	for _, seat := range engine.Seats() {
		who := t.seats[seat]
		list(SeatList(who.Player), who.person())
		list(StandingList(t.late[seat].Player), t.late[seat].Player != "")
		claim(SeatClaim(who.Player), who.person() && t.quick.on && t.waiting())
		spare = spare || t.openToLatecomer(seat)
	}
	_, hostSits := t.SeatOf(t.host)
	_, hostWaits := t.waitsFor(t.host)
	list(StandingList(t.host), t.host != "" && !hostSits && !hostWaits)
	list(PublicList, t.listed())
	list(OpenedList(t.opener), t.opener != "")
	list(QuickList(preset), t.seeksPeople())
	list(JoinList(preset), t.quick.on && t.running() && t.listed() && t.count(occupant.present) > 0 && spare)
	claim(FirstClaim(preset), t.seeksPeople() && t.quick.first)
	claim(RematchClaim(t.rematchOf), t.rematchOf != "")
	return index
}
