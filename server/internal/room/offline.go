package room

import (
	"time"

	"github.com/spades/spades/server/internal/table"
)

// offlineTimes are since when the table's members have had no socket on any server, as far as this room has seen.
type offlineTimes struct {
	since table.Offline
	// staleAt is set in a room without viewers, which no notice reaches: its last look is trusted until then.
	staleAt time.Time
	// dueAt is when the table will stop waiting for somebody who is offline, if it will.
	dueAt time.Time
}

const (
	trustLastLook = 20 * time.Second
	retryOffline  = time.Second
)

// noteOffline follows a count that has taken in the other servers.
func (r *room) noteOffline() {
	o, now := &r.offline, r.log.Now()
	before := o.since
	if !o.staleAt.IsZero() && now.After(o.staleAt) {
		before = nil
	}
	*o = offlineTimes{}
	if r.viewers.empty() {
		o.staleAt = now.Add(trustLastLook)
	}
	for _, player := range membersOf(r.table) {
		if r.presence.online[player] {
			continue
		}
		since, known := before[player]
		if !known {
			since = now
		}
		if o.since == nil {
			o.since = table.Offline{}
		}
		o.since[player] = since
	}
	r.restartOffline()
}

// restartOffline counts no time for which the server's own trouble may have kept people out.
func (r *room) restartOffline() {
	o := &r.offline
	for player, since := range o.since {
		o.since[player] = latest(since, r.troubleEnded())
	}
	o.dueAt, _ = r.table.OfflineDeadline(r.log.Now(), o.since)
}

// lookForOffline finds out who is offline for a room without viewers.
func (r *room) lookForOffline() error {
	there, err := r.config.Store.Elsewhere(r.context(), r.log.Code())
	if err != nil {
		return err
	}
	r.presence.online = onlineIn(there.Players)
	r.noteOffline()
	return nil
}

// stopWaiting has the table go on without those who have been offline for long enough.
func (r *room) stopWaiting(now time.Time) {
	// Only a beat tells whether the store, or this server, was down just now.
	err := r.config.Runner.Beat()
	if err == nil {
		r.restartOffline()
		err = r.commit(func(change *table.Change) error {
			if at, due := change.OfflineDeadline(now, change.Offline); due && !at.After(now) {
				change.Tick()
			}
			return nil
		}, answer{})
	}
	r.log.Report(err)
	if !r.offline.dueAt.IsZero() {
		r.offline.dueAt = latest(r.offline.dueAt, now.Add(retryOffline))
	}
}

func (r *room) hostOffline() time.Duration {
	since, offline := r.offline.since[r.table.Host()]
	if !offline {
		return 0
	}
	return r.log.Now().Sub(since)
}
