package room

import (
	"context"
	"errors"
	"slices"

	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// docs/limits.md states these. They count everyone but a table's own people: its host, and those who have or wait for a seat.
const (
	// mostWatchers is a table's bound on one server.
	mostWatchers = 2000
	// watcherJoinsASecond is for all of a server's tables together. Watchers wait their turn.
	watcherJoinsASecond = 1000
	// A table's watchers share one rate for their commands, and for the reads of the store that their joins cause.
	watcherWorkASecond = 20
	watcherWorkBurst   = 100
)

var (
	errCrowded      = protocol.Refuse(protocol.RateLimited, protocol.TooManyWatchers, "the table has %d watchers already", mostWatchers)
	errTooManyJoins = protocol.Refuse(protocol.RateLimited, protocol.ServerFull, "too many watchers are arriving at once: try again in a moment")
	errWaitToJoin   = errors.New("the watcher must wait for a turn to join")
)

// Enter brings a socket to a table, and sends it a state. admit is told whether
// the player has a seat there, and may refuse. After success, call Leave.
func (rooms *Registry) Enter(ctx context.Context, code, player string, socket Socket, admit func(seated bool) error) (*Visit, error) {
	log, err := rooms.config.Runner.Hold(&rooms.kind, code)
	if err != nil {
		return nil, err
	}
	v := &Visit{room: log.Machine().(*room), socket: socket, player: player}
	if err := v.join(ctx, admit); err != nil {
		v.Leave()
		return nil, err
	}
	v.sendRecentChat(ctx)
	return v, nil
}

func (v *Visit) join(ctx context.Context, admit func(seated bool) error) error {
	r, joins := v.room, v.room.rooms.watcherJoins
	// Only the room can tell who is a watcher.
	err := r.log.Call(ctx, runner.Normal, func() error { return r.enter(v, admit, joins.Allow) })
	if !errors.Is(err, errWaitToJoin) {
		return err
	}
	if joins.Wait(ctx) != nil {
		return errTooManyJoins
	}
	return r.log.Call(ctx, runner.Normal, func() error { return r.enter(v, admit, func() bool { return true }) })
}

// Leave ends the visit. It changes nothing at the table but who looks online.
func (v *Visit) Leave() {
	r := v.room
	// Post fails only when the runner closes, which ends every visit.
	_ = r.log.Post(r.context(), runner.Normal, func() { r.leave(v) })
	r.log.Release()
}

func (r *room) enter(v *Visit, admit func(seated bool) error, watcherMayJoin func() bool) error {
	if err := r.log.Subscribe(); err != nil {
		return err
	}
	// Past the watchers' rate, a copy that notices keep current will do: whatever it lacks follows as a patch.
	refresh := !r.log.Current() || r.isMember(v.player) || r.watcherWork.Allow()
	if refresh {
		if err := r.log.CatchUp(); err != nil {
			return err
		}
	}
	if err := r.mayEnter(v.player, admit, watcherMayJoin); err != nil {
		return err
	}
	first := r.viewers.empty()
	if first {
		r.presence.renewAt = r.log.Now().Add(renewEvery)
		r.lookElsewhere()
		r.presence.following = true
	}
	if refresh {
		clear(r.presence.names) // only unfinished tables are told when a name changes
	}
	if _, seated := r.table.SeatOf(v.player); seated && !r.viewers.hasSeated(v.player) {
		r.welcomeBack(v.player)
		// That may have stored an excuse, and so have met a table that is gone or unreadable.
		if !r.log.Current() {
			return runner.ErrBusy
		}
	}
	v.place(r.table, membersOf(r.table))
	v.shownFrom = v.viewpoint
	r.viewers.add(v)
	r.takeClock()
	if first || v.member.Load() || refresh && r.namesVisitor(v) {
		r.show(update{stateFor: v})
	} else {
		r.recountSoon()
		r.sendState(v)
	}
	return nil
}

func (r *room) mayEnter(player string, admit func(seated bool) error, watcherMayJoin func() bool) error {
	_, seated := r.table.SeatOf(player)
	if err := admit(seated); err != nil {
		return err
	}
	if err := r.table.MayView(player); err != nil {
		return err
	}
	switch {
	case r.isMember(player):
		return nil
	case !watcherMayJoin():
		return errWaitToJoin
	case len(r.viewers.watchers) < mostWatchers:
		return nil
	case !r.wouldAccept(&table.Request{Command: protocol.Command{Type: protocol.Sit}, From: table.Person{ID: player}}):
		return errCrowded
	}
	// A crowd must not keep out somebody for whom there is a seat, so whoever has watched longest makes room.
	longest := slices.IndexFunc(r.viewers.watchers, func(v *Visit) bool { return !v.member.Load() })
	r.dismiss(r.viewers.watchers[longest], protocol.CloseTryLater, errCrowded)
	return nil
}

// wouldAccept tries a command on the copy as it is, and stores nothing.
func (r *room) wouldAccept(request *table.Request) bool {
	trial := r.table.Begin(r.log.Now())
	return trial.Command(request) == nil && !trial.Empty()
}

// isMember reports whether the player is one of the table's own people: its host, or somebody who has or waits for a seat.
func (r *room) isMember(player string) bool {
	return slices.Contains(membersOf(r.table), player)
}

func membersOf(t *table.Table) []string {
	people := t.People()
	host := t.Host()
	if host != "" && !slices.Contains(people, host) {
		return append(people, host)
	}
	return people
}

// place gives a visit the viewpoint and the rights that the table has for it.
func (v *Visit) place(t *table.Table, members []string) {
	v.viewpoint = frame.ViewpointOf(t, v.player)
	v.member.Store(slices.Contains(members, v.player))
}

func (r *room) leave(v *Visit) {
	if !v.inside {
		return
	}
	r.viewers.remove(v)
	if v.member.Load() || r.viewers.empty() {
		r.show(update{})
		r.callAbsent()
	} else {
		r.recountSoon()
	}
}

func (r *room) dismiss(v *Visit, code int, cause error) {
	r.viewers.remove(v)
	v.socket.Close(code, cause)
	r.recountSoon()
}

func (r *room) dismissAll(code int, cause error) {
	for _, v := range r.viewers.all() {
		v.inside = false
		v.socket.Close(code, cause)
	}
	r.viewers = viewers{}
}
