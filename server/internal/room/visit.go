package room

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Socket is the way to one viewer. None of its methods blocks, or keeps a frame that it is given.
type Socket interface {
	// Queue adds a frame to those that the next Flush sends.
	Queue(frame []byte)
	Flush()
	// Refuse answers a command with an error.
	Refuse(cmd *protocol.Command, err error)
	// Repeated tells of a move that was answered, but had been stored before.
	Repeated()
	// Close ends the socket, after telling the cause if that is not nil.
	Close(code int, cause error)
}

// A Visit is one socket's stay at a table.
type Visit struct {
	room   *room
	socket Socket
	player string // "" for a watcher with no token
	// member is true for the table's host, and for somebody who has or waits for a seat.
	member atomic.Bool

	// Only jobs of the room touch the rest.
	inside    bool
	viewpoint frame.Viewpoint
	shownFrom frame.Viewpoint // that of the last frame
	chat      chatFeed
}

// A Handler carries out a command on the goroutine of its socket, so that the table waits for none of
// the steps but its own. If it succeeds, it has answered.
type Handler func(*Visit, context.Context, *table.Request) error

// handlerTimeout bounds all the steps of a command together.
const handlerTimeout = 15 * time.Second

var errWatchersTooBusy = protocol.Refuse(protocol.RateLimited, "", "too many commands from people without a seat at this table: slow down")

// Move has the table decide a bid, a pass or a card. The socket gets exactly one answer, perhaps after Move has returned.
func (v *Visit) Move(cmd *protocol.Command) {
	if !v.member.Load() {
		// A watcher's move will be refused, and must not go ahead of the players'.
		v.Handle(cmd, (*Visit).Decide)
		return
	}
	// Unlike Handle, this need not look the player up: whoever is banned or deleted loses their seat.
	request := &table.Request{Command: *cmd, From: table.Person{ID: v.player}}
	err := v.room.log.Post(v.room.context(), runner.Urgent, func() {
		err := v.decide(request)
		v.refuseIfFailed(&request.Command, err)
	})
	v.refuseIfFailed(cmd, err)
}

// Handle has a handler carry out any other command, if its sender may still play. The socket gets exactly one answer.
func (v *Visit) Handle(cmd *protocol.Command, handler Handler) {
	ctx, cancel := context.WithTimeout(v.room.context(), handlerTimeout)
	defer cancel()
	request, err := v.authorize(ctx, cmd)
	if err == nil {
		err = handler(v, ctx, request)
	}
	v.refuseIfFailed(cmd, err)
}

func (v *Visit) authorize(ctx context.Context, cmd *protocol.Command) (*table.Request, error) {
	if v.player == "" {
		return nil, table.ErrNameNeeded
	}
	request := &table.Request{Command: *cmd, From: table.Person{ID: v.player}}
	if err := v.chargeWatcher(ctx, request); err != nil {
		return nil, err
	}
	person, err := v.room.config.Players.Person(ctx, v.player)
	request.From = person
	return request, err
}

// chargeWatcher bounds the commands of all watchers together, since even a refusal costs the players a read of the store.
func (v *Visit) chargeWatcher(ctx context.Context, request *table.Request) error {
	r := v.room
	if v.member.Load() || r.watcherWork.Allow() {
		return nil
	}
	if request.Type != protocol.Sit {
		return errWatchersTooBusy
	}
	// However others use the rate up, a seat that is free can be taken.
	return r.log.Call(ctx, runner.Normal, func() error {
		if !r.wouldAccept(request) {
			return errWatchersTooBusy
		}
		return nil
	})
}

// Decide is the Handler of the commands that the table decides by itself.
func (v *Visit) Decide(ctx context.Context, request *table.Request) error {
	return v.call(ctx, func() error { return v.decide(request) })
}

// Commit is for handlers. It makes a change, and on success answers the command with its effect.
func (v *Visit) Commit(ctx context.Context, request *table.Request, decide func(*table.Change) error) error {
	return v.call(ctx, func() error { return v.room.commit(decide, v.answerTo(request)) })
}

// Table is for handlers. It returns a copy of the table, no older than what was stored at the call.
func (v *Visit) Table(ctx context.Context) (*table.Table, error) {
	return v.room.rooms.Table(ctx, v.room.log.Code())
}

// call runs job in the room, and waits for it. Those of the table's own people go before watchers'.
func (v *Visit) call(ctx context.Context, job func() error) error {
	priority := runner.Normal
	if v.member.Load() {
		priority = runner.Urgent
	}
	return v.room.log.Call(ctx, priority, job)
}

func (v *Visit) answerTo(request *table.Request) answer {
	return answer{v, frame.Reply{ID: request.ID}}
}

func (v *Visit) refuseIfFailed(cmd *protocol.Command, err error) {
	if err != nil {
		v.socket.Refuse(cmd, err)
	}
}

// decide has the table decide a command, and stores and shows what comes of it. It is a job of the room.
func (v *Visit) decide(request *table.Request) error {
	repeat := false
	err := v.room.commit(func(change *table.Change) error {
		err := change.Command(request)
		repeat = change.Empty()
		return err
	}, v.answerTo(request))
	if err == nil && repeat && request.Type.IsMove() {
		v.socket.Repeated()
	}
	return err
}
