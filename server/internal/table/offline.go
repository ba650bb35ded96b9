package table

import (
	"time"

	"github.com/spades/spades/engine"
)

// Offline holds since when each of a table's people has had no socket there, on any
// server. Those who have one are left out, and so is anyone of whom it is not known.
//
// It is not in the log. It only ever ends a wait: for someone who has gone from a
// queue, for a host, or for the consent of a person whose seat a bot already covers.
type Offline map[string]time.Time

func (o Offline) of(player string) (since time.Time, offline bool) {
	since, offline = o[player]
	// The log counts in milliseconds.
	return since.Truncate(time.Millisecond), offline
}

func (c *Change) offlineFor(seat engine.Seat, span time.Duration) bool {
	return c.playerOfflineFor(c.seats[seat].Player, span)
}

func (c *Change) playerOfflineFor(player string, span time.Duration) bool {
	since, offline := c.Offline.of(player)
	return offline && !c.now.Before(since.Add(span))
}

// hasLeftMatch is true of a person for whom a bot covers, and who has been offline for a while. A missed clock alone is not leaving.
func (c *Change) hasLeftMatch(seat engine.Seat) bool {
	return c.seats[seat].Away && c.offlineFor(seat, c.policy.Patience)
}

// OfflineDeadline returns when [Change.Tick] will carry a proposal out because of who is
// offline, if they stay so. It is not stored, so ask again whenever the table or offline changes.
func (t *Table) OfflineDeadline(now time.Time, offline Offline) (at time.Time, due bool) {
	if !t.hasProposal() {
		return time.Time{}, false
	}
	moments := []time.Time{now}
	for _, since := range offline {
		moments = append(moments, later(now, since.Add(goneAfter)), later(now, since.Add(t.policy.Patience)))
	}
	for _, moment := range moments {
		trial := t.Begin(moment)
		trial.Offline = offline
		trial.settleProposals()
		if !trial.Empty() && (!due || moment.Before(at)) {
			at, due = moment, true
		}
	}
	return at, due
}

func (t *Table) hasProposal() bool {
	for _, p := range proposals {
		if len(p.proposers(t)) > 0 {
			return true
		}
	}
	return false
}
