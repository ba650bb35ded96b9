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
func PhaseList(phase protocol.Phase) string { return "phase/" + listedPhases[listedPhase(phase)] }

// SeatList has the unfinished tables where a player sits.
func SeatList(player string) string { return "player/" + player }

// UnseatedList has the unfinished tables where a player has no seat, but is host or waits for one.
func UnseatedList(player string) string { return "standing/" + player }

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
	Created       time.Time
	Lists, Claims []string
	summary       summary
}

// Index returns the table's index. No move changes it, but the last of a deal.
func (t *Table) Index() Index {
	index := Index{Created: t.created, summary: t.summary()}
	index.Lists = []string{PhaseList(protocol.Phase(index.summary.Phase))}
	if !t.finished() {
		t.addPeopleTo(&index)
		index.listIf(t.listed(), PublicList)
		index.listIf(t.opener != "", OpenedList(t.opener))
		index.listIf(t.parent.exists(), t.parent.List())
	}
	index.claimIf(t.parent.Slot != "", t.parent.Claim())
	t.kind.addToIndex(t, &index)
	index.claimIf(t.rematchOf != "" && !t.finished(), RematchClaim(t.rematchOf))
	return index
}

func (t *Table) addPeopleTo(index *Index) {
	for _, seat := range engine.Seats() {
		who, waiting := t.seats[seat], t.late[seat].Player
		index.listIf(who.person(), SeatList(who.Player))
		index.listIf(waiting != "", UnseatedList(waiting))
	}
	_, hostSits := t.SeatOf(t.host)
	_, hostWaits := t.waitsFor(t.host)
	index.listIf(t.host != "" && !hostSits && !hostWaits, UnseatedList(t.host))
}

func (index *Index) listIf(belongs bool, list string) {
	if belongs {
		index.Lists = append(index.Lists, list)
	}
}

func (index *Index) claimIf(holds bool, claim string) {
	if holds {
		index.Claims = append(index.Claims, claim)
	}
}
