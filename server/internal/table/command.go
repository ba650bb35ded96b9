package table

import (
	"github.com/spades/spades/server/protocol"
)

// A Request is a person's command, with what the table cannot know by itself.
type Request struct {
	protocol.Command
	From Person
}

// A Person is a player who comes to a table.
type Person struct {
	ID    string
	Skill Skill
}

var commands = map[protocol.CommandType]func(*Change, *Request) error{
	protocol.Sit: (*Change).sit, protocol.Stand: (*Change).stand,
	protocol.Entropy: (*Change).contribute, protocol.Start: (*Change).start,
	protocol.Bid: (*Change).move, protocol.Pass: (*Change).move, protocol.PlayCard: (*Change).move,
	protocol.Say: (*Change).move, protocol.GoBlind: (*Change).move,
	protocol.Look: (*Change).look, protocol.AskHint: (*Change).hint, protocol.Ready: (*Change).beReady,
	protocol.Claim: (*Change).claim, protocol.Undo: (*Change).askUndo,
	protocol.Agree: (*Change).answerUndo, protocol.Disagree: (*Change).answerUndo,
	protocol.Back: (*Change).back, protocol.Cover: (*Change).askCover,
	protocol.Concede: (*Change).concede, protocol.PlayOn: (*Change).playOn, protocol.Discard: (*Change).discard,
	protocol.TakeHost: (*Change).takeHost,

	protocol.Configure: hostOnly((*Change).configure), protocol.Arrange: hostOnly((*Change).arrange),
	protocol.AddBot: hostOnly((*Change).addBot), protocol.Remove: hostOnly((*Change).remove),
	protocol.Admit: hostOnly((*Change).admit), protocol.Decline: hostOnly((*Change).decline),
	protocol.PauseMatch: hostOnly((*Change).setPause), protocol.ResumeMatch: hostOnly((*Change).setPause),
}

// Check refuses a request that no table would take.
func (r *Request) Check() error {
	switch {
	case commands[r.Type] == nil:
		return badMessage("there is no command %.32q", r.Type)
	case r.From.ID == "":
		return ErrNameNeeded
	default:
		return nil
	}
}

// Command decides a person's command. A repeat of one that is stored succeeds, and changes nothing.
func (c *Change) Command(r *Request) error {
	if err := r.Check(); err != nil {
		return err
	}
	if !c.kind.offers(r.Type) {
		return errNotOffered
	}
	receipt := receiptOf(r)
	isMove := r.Type.IsMove()
	// A move for the present turn cannot be a repeat, which spares most moves the search.
	mayRepeat := !isMove || orNone(r.Turn) != c.turn
	if mayRepeat && c.repeats(receipt, isMove) {
		return nil
	}
	if err := c.checkBounds(r); err != nil {
		return err
	}
	decide := commands[r.Type]
	if err := decide(c, r); err != nil {
		return err
	}
	if !c.Empty() {
		c.keepReceipt(receipt)
	}
	return nil
}

// Refusals that several commands share.
var (
	ErrNameNeeded = protocol.Refuse(protocol.Unauthorized, protocol.NameNeeded, "only a player can do that: say hello with a token")

	errNotOffered = protocol.Refuse(protocol.Forbidden, "", "that cannot be done at a table of a duplicate, of an event or for practice")
	errHostOnly   = protocol.Refuse(protocol.Forbidden, protocol.HostOnly, "only the table's host can do that")
	errNotSeated  = protocol.Refuse(protocol.Forbidden, protocol.NotSeated, "you have no seat at this table")
	errStarted    = protocol.Refuse(protocol.Forbidden, protocol.AlreadyStarted, "the waiting room has closed")
	errNotRunning = protocol.Refuse(protocol.Forbidden, protocol.NotRunning, "no match is being played")
	errPaused     = protocol.Refuse(protocol.Forbidden, protocol.MatchPaused, "the match is paused")
	ErrFull       = protocol.Refuse(protocol.SeatTaken, protocol.TableFull, "every seat is taken")
	errNoSeat     = badMessage(`the command needs a "seat"`)
)

func badMessage(format string, args ...any) error {
	return protocol.Refuse(protocol.BadMessage, "", format, args...)
}
