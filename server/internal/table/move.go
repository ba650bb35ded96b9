package table

import (
	"errors"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// moved is a move, whoever made it: a person, a bot, or a bot in a person's place.
type moved struct {
	Seat   engine.Seat     `json:"seat"`
	Kind   engine.MoveKind `json:"kind"`
	Tricks int             `json:"tricks,omitempty"`
	Cards  engine.Cards    `json:"cards,omitempty"`
	Card   *engine.Card    `json:"card,omitempty"`
	Say    engine.Say      `json:"say,omitzero"`
	// Claims marks the first card of a claim. The deal's other cards follow in the same entry.
	Claims bool `json:"claims,omitempty"`
}

var moveKinds = []engine.MoveKind{
	engine.MovePlay, engine.MoveBid, engine.MoveBlindNil, engine.MoveLook, engine.MovePass, engine.MoveSay, engine.MoveGoBlind,
}

func (f moved) version() int {
	if f.Kind == engine.MoveSay || f.Kind == engine.MoveGoBlind {
		return secondVersion
	}
	return firstVersion
}

func (f moved) apply(t *Table) error {
	if !slices.Contains(moveKinds, f.Kind) {
		return ErrNewer
	}
	move := engine.Move{Kind: f.Kind, Tricks: f.Tricks, Cards: f.Cards, Say: f.Say}
	wasOnTurn := t.deal.Turn()
	setIfGiven(&move.Card, f.Card)
	if err := t.deal.Apply(f.Seat, move); err != nil {
		return err
	}
	if !t.seats[f.Seat].Away {
		t.clock.misses[f.Seat] = 0
	}
	if f.Claims {
		t.claimed = t.deal.Hand(f.Seat).Len() + 1
	}
	if f.Kind == engine.MovePlay {
		t.undoAfterCard(f.Seat)
	}
	// A look that declines to go blind gives the turn back to the partner.
	if f.Kind != engine.MoveLook || t.deal.Turn() != wasOnTurn {
		t.nextTurn()
	}
	return nil
}

func (f moved) isPlainCard() bool {
	return f.Card != nil && f == moved{Seat: f.Seat, Kind: engine.MovePlay, Card: f.Card}
}

// appendPlay writes the commonest fact of all as encoding/json would, at a tenth of the cost.
func (f moved) appendPlay(data []byte) []byte {
	data = append(data, `{"moved":{"seat":"`...)
	data = append(data, f.Seat.String()...)
	data = append(data, `","kind":"play","card":"`...)
	data = append(data, f.Card.String()...)
	return append(data, `"}}`...)
}

func (t *Table) nextTurn() {
	t.turn++
	t.clock.restart(t.changed)
}

// onTurn returns the seat that the table waits for, if there is one.
func (t *Table) onTurn() (engine.Seat, bool) {
	return t.deal.Turn(), t.running() && t.deal.Stage() != engine.Done
}

// checkTurn returns the sender's seat if the request answers the present turn, and that is theirs.
func (t *Table) checkTurn(r *Request) (engine.Seat, error) {
	mine, seated := t.SeatOf(r.From.ID)
	seat, open := t.onTurn()
	switch {
	case r.Turn == nil:
		return 0, badMessage(`the command needs a "turn": the view's turn.id`)
	case !seated:
		return 0, errNotSeated
	case *r.Turn != t.turn && t.started || t.finished():
		return 0, protocol.Refuse(protocol.StaleTurn, "", "turn %d is not the present one", *r.Turn)
	case !open || seat != mine:
		return 0, protocol.Refuse(protocol.NotYourTurn, "", "it is not your turn")
	case t.clock.paused:
		return 0, errPaused
	}
	return mine, nil
}

func (c *Change) move(r *Request) error {
	move, err := c.moveOf(&r.Command)
	if err != nil {
		return err
	}
	seat, err := c.checkTurn(r)
	if err != nil {
		return err
	}
	c.arrive(seat)
	c.comeBack(seat)
	return c.makeMove(seat, move)
}

func (t *Table) moveOf(cmd *protocol.Command) (engine.Move, error) {
	switch {
	case cmd.Type == protocol.Pass:
		return engine.PassMove(cmd.Cards), nil
	case cmd.Type == protocol.GoBlind:
		return engine.Move{Kind: engine.MoveGoBlind}, nil
	case cmd.Type == protocol.Say && cmd.Sure == nil:
		return engine.Move{}, badMessage(`the command needs "sure": a whole number, and "possible" unless that is 0`)
	case cmd.Type == protocol.Say:
		move := engine.SayMove(*cmd.Sure, 0)
		setIfGiven(&move.Say.Possible, cmd.Possible)
		return move, nil
	case cmd.Type == protocol.PlayCard && cmd.Card == nil:
		return engine.Move{}, badMessage(`a play needs a "card"`)
	case cmd.Type == protocol.PlayCard:
		return engine.PlayMove(*cmd.Card), nil
	case cmd.Tricks == nil:
		return engine.Move{}, badMessage(`a bid needs "tricks": a whole number, which is 0 for nil`)
	case cmd.Blind && t.deal.GoesBlind(t.deal.Turn().Opposite()):
		return engine.BidMove(*cmd.Tricks), nil
	case cmd.Blind && *cmd.Tricks != 0:
		return engine.Move{}, protocol.Refuse(protocol.IllegalBid, "", "only nil can be bid blind, unless your partner has proposed to go blind")
	case cmd.Blind:
		return engine.Move{Kind: engine.MoveBlindNil}, nil
	default:
		return engine.BidMove(*cmd.Tricks), nil
	}
}

func (c *Change) look(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	switch {
	case !seated:
		return errNotSeated
	case !c.running():
		return errNotRunning
	case r.Turn != nil && *r.Turn < c.firstTurn:
		return protocol.Refuse(protocol.StaleTurn, "", "turn %d is of an earlier deal", *r.Turn)
	default:
		return c.makeMove(seat, engine.Move{Kind: engine.MoveLook})
	}
}

// makeMove is the way of every move that a person or a bot chooses. It scores the deal after its last card.
func (c *Change) makeMove(seat engine.Seat, move engine.Move) error {
	f := moved{Seat: seat, Kind: move.Kind, Tricks: move.Tricks, Cards: move.Cards, Say: move.Say}
	if move.Kind == engine.MovePlay {
		f.Card = new(move.Card)
	}
	if err := c.try(f); err != nil {
		return refusalOf(err)
	}
	if c.deal.Stage() == engine.Done {
		c.settleDeal()
	}
	return nil
}

func refusalOf(err error) error {
	foul, ok := errors.AsType[*engine.Foul](err)
	switch {
	case !ok:
		return err
	case foul.Code == engine.IllegalPass:
		return badMessage("%s", foul.Message)
	default:
		return &protocol.Refusal{Code: protocol.Code(foul.Code), Message: foul.Message}
	}
}
