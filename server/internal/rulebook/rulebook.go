// Package rulebook is the house rules that one player keeps: those last played, and a few named sets.
package rulebook

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Kind names the logs. A log's code is its player's id.
const Kind = "rules"

// MostSets is how many named sets a player may keep.
const MostSets = 8

var (
	errFull      = protocol.Refuse(protocol.Forbidden, protocol.TooManyRuleSets, "a player may keep %d sets of rules: remove one", MostSets)
	errNameTaken = protocol.Refuse(protocol.Forbidden, protocol.RuleSetExists, "you keep other rules under that name: choose another, or send replace")
)

// A Book is what a player's facts add up to. Rules stay as they were written,
// so that those of a later release are kept, and cost the player no others.
type Book struct {
	Last json.RawMessage `json:"last,omitempty"`
	// Sets are in the order that they were first kept.
	Sets    []Set `json:"sets,omitempty"`
	changed time.Time
}

// A Set is rules under a name.
type Set struct {
	Name  string          `json:"name"`
	Rules json.RawMessage `json:"rules"`
}

// A Fact has one key at most. With none, it says that the player still exists.
type Fact struct {
	Played  json.RawMessage `json:"played,omitempty"`
	Kept    *Set            `json:"kept,omitempty"`
	Removed string          `json:"removed,omitempty"`
	Whole   *Book           `json:"whole,omitempty"`
}

// Apply returns the book after a fact.
func (b Book) Apply(fact Fact, at time.Time) (Book, error) {
	switch {
	case fact.Whole != nil:
		b = *fact.Whole
	case fact.Played != nil:
		b.Last = fact.Played
	case fact.Kept != nil:
		b.Sets = b.with(*fact.Kept)
	case fact.Removed != "":
		b.Sets = slices.DeleteFunc(slices.Clone(b.Sets), named(fact.Removed))
	}
	b.changed = at
	return b, nil
}

func (b Book) with(set Set) []Set {
	sets := slices.Clone(b.Sets)
	place := slices.IndexFunc(sets, named(set.Name))
	if place < 0 {
		return append(sets, set)
	}
	sets[place] = set
	return sets
}

func named(name string) func(Set) bool {
	return func(set Set) bool { return strings.EqualFold(set.Name, name) }
}

// Deadline returns when to look whether the player still exists.
func (b Book) Deadline() time.Time { return b.changed.Add(playerlog.CheckEvery) }

// Index returns nil: a book is found only by its player's id.
func (Book) Index() *store.Index { return nil }

// Summary returns the one fact that gives this book.
func (b Book) Summary() Fact { return Fact{Whole: &b} }

// Play returns the fact that makes rules the last played, or nil if they are.
func (b Book) Play(rules engine.Rules) (*Fact, error) {
	written, err := json.Marshal(rules)
	if err != nil || bytes.Equal(written, b.Last) {
		return nil, err
	}
	return &Fact{Played: written}, nil
}

// Keep returns the fact that keeps rules under a name, or nil if they are kept so. Names match whatever their case.
func (b Book) Keep(name string, rules engine.Rules, replace bool) (*Fact, error) {
	written, err := json.Marshal(rules)
	if err != nil {
		return nil, err
	}
	place := slices.IndexFunc(b.Sets, named(name))
	switch {
	case place < 0 && len(b.Sets) >= MostSets:
		return nil, errFull
	case place >= 0 && bytes.Equal(b.Sets[place].Rules, written):
		return nil, nil
	case place >= 0 && !replace:
		return nil, errNameTaken
	default:
		return &Fact{Kept: &Set{name, written}}, nil
	}
}

// Remove returns the fact that removes a set, or nil if none has that name.
func (b Book) Remove(name string) *Fact {
	if !slices.ContainsFunc(b.Sets, named(name)) {
		return nil
	}
	return &Fact{Removed: name}
}

// Shown returns the book without the rules that this release cannot play.
func (b Book) Shown() protocol.RuleBook {
	shown := protocol.RuleBook{Last: playable(b.Last), Sets: []protocol.RuleSet{}}
	for _, set := range b.Sets {
		rules := playable(set.Rules)
		if rules != nil {
			shown.Sets = append(shown.Sets, protocol.RuleSet{Name: set.Name, Rules: *rules})
		}
	}
	return shown
}

func playable(written json.RawMessage) *protocol.Rules {
	var rules engine.Rules
	if json.Unmarshal(written, &rules) != nil {
		return nil
	}
	return &protocol.Rules{Rules: rules}
}
