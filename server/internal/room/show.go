package room

import (
	"sync"

	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/protocol"
)

// An answer is the reply that a visit is owed for a command. The zero one is owed to nobody.
type answer struct {
	to    *Visit
	reply frame.Reply
}

// An update says how a change is to be shown. The zero one compares the whole view, and sends patches.
type update struct {
	// onlyMoves spares comparing the part of the view that moves leave alone.
	onlyMoves bool
	answer    answer
	// stateFor has just come, and gets a state in place of the patch.
	stateFor *Visit
	// stateForAll is for a log that is not the one that the viewers were shown.
	stateForAll bool
}

var patches = sync.Pool{New: func() any { return new(frame.Patch) }}

// show sends every viewer what has changed for them.
func (r *room) show(u update) {
	if !u.onlyMoves {
		r.dismissUnwelcome(u.answer.to)
		r.viewers.regroup(r.table)
		r.recount()
	}
	if r.viewers.empty() {
		return
	}
	r.broadcast(&u)
	// Somebody whose own command shut them out has had their answer, and goes now.
	if !u.onlyMoves && u.answer.to != nil && r.table.MayView(u.answer.to.player) != nil {
		r.show(update{})
	}
}

func (r *room) dismissUnwelcome(except *Visit) {
	for _, v := range r.viewers.all() {
		if err := r.table.MayView(v.player); err != nil && v != except {
			r.dismiss(v, protocol.CloseRefused, err)
		}
	}
}

func (r *room) broadcast(u *update) {
	patch := patches.Get().(*frame.Patch)
	defer patches.Put(patch)
	moment := r.moment()
	if !u.onlyMoves {
		moment = r.withTableView(moment)
	}
	patch.Diff(&r.shown, moment, r.viewers.viewedSeats())
	for _, v := range r.viewers.seated {
		r.queueFrame(v, patch, u)
		v.socket.Flush()
	}
	for _, v := range r.viewers.watchers {
		r.queueFrame(v, patch, u)
	}
	r.flusher.flush(r.viewers.watchers, r.config.Runner)
}

// queueFrame gives one viewer their part of a patch. For the sender of a command, that frame is the answer too.
func (r *room) queueFrame(v *Visit, patch *frame.Patch, u *update) {
	before := v.shownFrom
	v.shownFrom = v.viewpoint
	if u.stateForAll || v == u.stateFor {
		r.sendState(v)
		return
	}
	var reply *frame.Reply
	if v == u.answer.to {
		reply = &u.answer.reply
	}
	message := patch.For(before, v.viewpoint, reply)
	if message != nil {
		v.socket.Queue(message)
	}
}

// moment returns the table as it is, without the part of the view that moves leave alone.
func (r *room) moment() frame.Moment {
	return frame.Moment{Table: r.table, Version: r.log.Head().Seq, Now: r.log.Now()}
}

func (r *room) withTableView(moment frame.Moment) frame.Moment {
	moment.View = new(r.tableView(moment.Now))
	return moment
}

func (r *room) sendState(v *Visit) {
	moment := r.withTableView(r.moment())
	v.socket.Queue(frame.State(moment, v.viewpoint))
	v.socket.Flush()
}

// acknowledge answers a command whose effect the viewer has been shown already.
func (r *room) acknowledge(answer answer) {
	v := answer.to
	if v != nil {
		v.socket.Queue(frame.Ack(r.log.Head().Seq, answer.reply))
		v.socket.Flush()
	}
}
