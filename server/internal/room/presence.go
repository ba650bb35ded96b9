package room

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// presence is who has a socket at the table, on this server and on others.
// It may be wrong or late, so a failure to learn it is logged and let pass.
type presence struct {
	// following is true while notices keep elsewhere up to date.
	following bool
	announced store.Presence
	elsewhere store.Presence

	online   map[string]bool
	watchers int
	visitors []string
	names    map[string]string

	renewAt time.Time
	// recountAt is when a changed count is next shown, if there is one.
	recountAt time.Time
}

const (
	// recountEvery spares a crowd from hearing of each of its own comings and goings.
	recountEvery = time.Second
	// Presence is renewed twice within its lifetime.
	renewEvery = store.PresenceTTL * 4 / 9
	// mostVisitors is how many people without a seat a waiting room names. The rest are only counted.
	mostVisitors = 12
)

func (r *room) recountSoon() {
	if r.presence.recountAt.IsZero() {
		r.presence.recountAt = r.log.Now().Add(recountEvery)
	}
}

// namesVisitor reports whether the view has room for the name of a visit without a seat.
func (r *room) namesVisitor(v *Visit) bool {
	return v.player != "" && r.table.HearsVisitors() && len(r.presence.visitors) < mostVisitors
}

// recount works out who is at the table, and tells the other servers if this one's part has changed.
func (r *room) recount() {
	p := &r.presence
	p.recountAt = time.Time{}
	here := r.countHere()
	if !samePresence(here, p.announced) {
		r.announce(here)
	}
	p.watchers = here.Watchers + p.elsewhere.Watchers
	p.online = onlineIn(slices.Concat(here.Players, p.elsewhere.Players))
	r.listVisitors()
	if p.following {
		r.noteOffline()
	}
}

// countHere counts a player's tabs as one, and lists only those whom a view may name.
func (r *room) countHere() (here store.Presence) {
	visitorsLeft := 0
	if r.table.HearsVisitors() {
		visitorsLeft = mostVisitors
	}
	counted := map[string]bool{}
	for _, v := range r.viewers.all() {
		if counted[v.player] {
			continue
		}
		counted[v.player] = v.player != ""
		if !v.viewpoint.Seated {
			here.Watchers++
		}
		switch {
		case v.member.Load():
			here.Players = append(here.Players, v.player)
		case v.player != "" && visitorsLeft > 0:
			here.Players = append(here.Players, v.player)
			visitorsLeft--
		}
	}
	slices.Sort(here.Players)
	return here
}

// listVisitors puts members first, so that no crowd hides a host who has stood up.
func (r *room) listVisitors() {
	p := &r.presence
	p.visitors = nil
	if !r.table.HearsVisitors() {
		return
	}
	for _, player := range slices.Concat(membersOf(r.table), slices.Sorted(maps.Keys(p.online))) {
		_, seated := r.table.SeatOf(player)
		if p.online[player] && !seated && len(p.visitors) < mostVisitors && !slices.Contains(p.visitors, player) {
			p.visitors = append(p.visitors, player)
		}
	}
}

func onlineIn(players []string) map[string]bool {
	online := make(map[string]bool, len(players))
	for _, player := range players {
		online[player] = true
	}
	return online
}

func samePresence(a, b store.Presence) bool {
	return a.Watchers == b.Watchers && slices.Equal(a.Players, b.Players)
}

func (r *room) announce(here store.Presence) {
	if err := r.config.Store.Announce(r.context(), r.log.Code(), here); err != nil {
		r.log.Report(err)
		return
	}
	r.presence.announced = here
}

// lookElsewhere learns who is at the table on other servers.
func (r *room) lookElsewhere() {
	there, err := r.config.Store.Elsewhere(r.context(), r.log.Code())
	if err != nil {
		r.log.Report(err)
		return
	}
	slices.Sort(there.Players)
	before := r.presence.elsewhere
	r.presence.elsewhere = there
	switch {
	case !slices.Equal(there.Players, before.Players):
		r.show(update{})
	case there.Watchers != before.Watchers:
		r.recountSoon()
	}
}

// renewPresence keeps this server's presence from expiring, and notices when that of a dead one has.
func (r *room) renewPresence(now time.Time) {
	r.presence.renewAt = now.Add(renewEvery)
	r.announce(r.presence.announced)
	r.lookElsewhere()
	if len(r.presence.visitors) > 0 {
		// No table is told when somebody without a seat takes another name.
		clear(r.presence.names)
		r.recountSoon()
	}
}

// Unsubscribing implements runner.LiveMachine. It clears this server's presence, also while the runner closes.
func (r *room) Unsubscribing() {
	if !samePresence(r.presence.announced, store.Presence{}) && r.config.Runner.Ready() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(r.context()), time.Second)
		defer cancel()
		r.log.Report(r.config.Store.Announce(ctx, r.log.Code(), store.Presence{}))
	}
	r.presence = presence{}
}

func (r *room) tableView(now time.Time) protocol.Table {
	r.learnNames()
	p := &r.presence
	return r.table.TableView(now, &table.Presence{
		Names: p.names, Online: p.online, Watchers: p.watchers, Visitors: p.visitors, HostOffline: r.hostOffline(),
	})
}

// learnNames keeps the names of exactly those whom the view names.
func (r *room) learnNames() {
	p := &r.presence
	people := append(r.table.People(), p.visitors...)
	unknown := func(id string) bool {
		_, known := p.names[id]
		return !known
	}
	if !slices.ContainsFunc(people, unknown) {
		return
	}
	found, err := r.config.Players.Names(r.context(), people...)
	if err != nil {
		r.log.Report(err)
		return
	}
	p.names = map[string]string{}
	for _, id := range people {
		p.names[id] = found[id] // "" for a player who has been deleted
	}
}
