package server

import (
	"context"

	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A command says who handles one type of message on a socket, and under which rates.
type command struct {
	handle func(*socket, *protocol.Command)
	// chargedIfRefused spares the socket's own rate, which otherwise counts every message.
	chargedIfRefused bool
	// rate is a player's rate for this command alone, if it has one. It returns a refusal once that is spent.
	rate func(l *limits, player string) error
}

// commands has the moves, and every command that needs more than the table's own decision. All others are a tableCommand.
var commands = map[protocol.CommandType]command{
	protocol.Bid:      move,
	protocol.Say:      move,
	protocol.GoBlind:  move,
	protocol.Pass:     move,
	protocol.PlayCard: move,

	protocol.Ping:  {handle: (*socket).pong},
	protocol.Hello: {handle: (*socket).refuseSecondHello},

	protocol.Chat:        {handle: atRoom((*room.Visit).Chat), rate: chatRate},
	protocol.React:       {handle: atRoom((*room.Visit).React), rate: reactionRate},
	protocol.AskHint:     {handle: atRoom((*room.Visit).Hint), rate: hintRate},
	protocol.Sit:         {handle: atServer((*socket).sit)},
	protocol.Rematch:     {handle: atServer((*socket).rematch)},
	protocol.FindPlayers: {handle: atServer((*socket).findPlayers)},
}

var (
	move         = command{handle: (*socket).move, chargedIfRefused: true}
	tableCommand = command{handle: (*socket).askTable}
)

// dispatch carries out a command that follows hello.
func (k *socket) dispatch(cmd *protocol.Command) {
	if k.closed.Load() {
		return
	}
	how, listed := commands[cmd.Type]
	if !listed {
		how = tableCommand
	}
	if !how.chargedIfRefused && !k.charge(cmd) {
		return
	}
	if how.rate != nil && k.player != "" {
		if err := how.rate(&k.server.limits, k.player); err != nil {
			k.refuse(cmd.ID, err)
			return
		}
	}
	how.handle(k, cmd)
}

// atRoom has the socket's table run a handler, once it has checked that the sender may play.
func atRoom(handler room.Handler) func(*socket, *protocol.Command) {
	return func(k *socket, cmd *protocol.Command) { k.visit.Handle(cmd, handler) }
}

// atServer is atRoom for a handler that needs more than rooms know: the lobby, or the limits.
func atServer(handler func(*socket, context.Context, *table.Request) error) func(*socket, *protocol.Command) {
	return func(k *socket, cmd *protocol.Command) {
		k.visit.Handle(cmd, func(_ *room.Visit, ctx context.Context, request *table.Request) error {
			return handler(k, ctx, request)
		})
	}
}

func chatRate(l *limits, player string) error {
	if !l.chat.Allow(player) {
		return tooMany("lines of chat")
	}
	return nil
}

func reactionRate(l *limits, player string) error {
	if !l.reactions.Allow(player) {
		return tooMany("reactions")
	}
	return nil
}

func hintRate(l *limits, player string) error {
	if !l.hints.Allow(player) {
		return tooMany("hints")
	}
	return nil
}

func (k *socket) move(cmd *protocol.Command) { k.visit.Move(cmd) }

func (k *socket) askTable(cmd *protocol.Command) {
	request := table.Request{Command: *cmd, From: table.Person{ID: k.player}}
	if err := request.Check(); err != nil {
		k.refuse(cmd.ID, err)
		return
	}
	k.visit.Handle(cmd, (*room.Visit).Decide)
}

func (k *socket) pong(cmd *protocol.Command) {
	k.send(protocol.Message{Type: protocol.PongMessage, Re: cmd.ID})
}

func (k *socket) refuseSecondHello(cmd *protocol.Command) {
	k.refuse(cmd.ID, badMessage("hello comes only once"))
}

func (k *socket) rematch(ctx context.Context, request *table.Request) error {
	return k.visit.Rematch(ctx, request, func() error { return k.mayOpenRematch(ctx) })
}

// mayOpenRematch holds the limits on a new table, and a club's on one of its own.
func (k *socket) mayOpenRematch(ctx context.Context) error {
	t, err := k.visit.Table(ctx)
	if err != nil {
		return err
	}
	if of, _ := t.Parent(); of.Kind == table.OfClub {
		if err := k.server.clubs.CheckRematch(ctx, of.Code, k.player, t.People()); err != nil {
			return err
		}
	}
	return k.server.mayOpen(k.address)
}
