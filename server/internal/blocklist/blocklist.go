// Package blocklist is the players whom one player has blocked. Nobody else may learn of it.
package blocklist

import (
	"slices"
	"time"

	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Kind names the logs. A log's code is its player's id.
const Kind = "blocks"

// Most is how many players one may block.
const Most = 500

var errFull = protocol.Refuse(protocol.Forbidden, protocol.TooManyBlocks, "a player may block %d others: unblock one", Most)

// A List is what a player's facts add up to.
type List struct {
	// Players are ids, the latest first.
	Players []string
	changed time.Time
}

// A Fact changes the list. The zero one says that its player still exists.
type Fact struct {
	Blocked   []string `json:"blocked,omitempty"`
	Unblocked []string `json:"unblocked,omitempty"`
}

// Apply returns the list after a fact.
func (l List) Apply(fact Fact, at time.Time) (List, error) {
	return List{Players: slices.Concat(fact.Blocked, l.without(fact.Unblocked)), changed: at}, nil
}

func (l List) without(ids []string) []string {
	return slices.DeleteFunc(slices.Clone(l.Players), func(id string) bool { return slices.Contains(ids, id) })
}

// Deadline returns when to look whether the player still exists.
func (l List) Deadline() time.Time { return l.changed.Add(playerlog.CheckEvery) }

// Index returns nil: a list is found only by its player's id.
func (List) Index() *store.Index { return nil }

// Summary returns the one fact that gives this list.
func (l List) Summary() Fact { return Fact{Blocked: l.Players} }

// HasAny reports whether any of the players is blocked.
func (l List) HasAny(ids ...string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(l.Players, id) })
}

// Block returns the fact that blocks a player, or nil if they are blocked. Those who have been deleted make room.
func (l List) Block(id string, deleted []string) (*Fact, error) {
	switch {
	case l.HasAny(id):
		return nil, nil
	case len(l.without(deleted)) >= Most:
		return nil, errFull
	default:
		return &Fact{Blocked: []string{id}, Unblocked: deleted}, nil
	}
}

// Unblock returns the fact that undoes a block, or nil if there is none.
func (l List) Unblock(id string) *Fact {
	if !l.HasAny(id) {
		return nil
	}
	return &Fact{Unblocked: []string{id}}
}
