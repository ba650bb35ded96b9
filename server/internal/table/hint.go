package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

type hinted struct {
	Seat engine.Seat `json:"seat"`
}

func (f hinted) apply(t *Table) error {
	t.hints[f.Seat]++
	return nil
}

// hint notes, for all to see, that a hint was asked for.
func (c *Change) hint(r *Request) error {
	seat, err := c.checkTurn(r)
	if err != nil {
		return err
	}
	if !c.kind.offers(protocol.AskHint) {
		return errNotOffered
	}
	if c.rated {
		return protocol.Refuse(protocol.Forbidden, protocol.MatchRated, "a rated match has no hints")
	}
	c.add(hinted{seat})
	return nil
}

// HintPosition returns what the sender of a hint command knows, if they may have a hint.
func (t *Table) HintPosition(r *Request) (engine.Position, error) {
	if err := t.Begin(t.changed).hint(r); err != nil {
		return engine.Position{}, err
	}
	return t.deal.Position(t.deal.Turn()), nil
}
