// Package figures keeps how well a player bid and played in each match that they have had reviewed.
package figures

import (
	"cmp"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Kind names the logs. A log's code is its player's id.
const Kind = "figures"

// Most is how many matches are kept: those that ended last.
const Most = 200

// A History is what a player's facts add up to.
type History struct {
	// matches are in the order that they ended.
	matches []match
	changed time.Time
}

// A Fact adds matches. The zero one says that its player still exists.
type Fact struct {
	Reviewed []match `json:"reviewed,omitempty"`
}

// A match is the stored form of a [protocol.MatchFigures].
type match struct {
	Code    string `json:"code"`
	Ended   int64  `json:"ended"`
	Bidding marks  `json:"bidding"`
	Play    marks  `json:"play"`
}

type marks struct {
	Sum   int `json:"sum"`
	Count int `json:"count"`
}

// Apply returns the history after a fact.
func (h History) Apply(fact Fact, at time.Time) (History, error) {
	all := slices.Concat(h.matches, fact.Reviewed)
	slices.SortStableFunc(all, func(a, b match) int { return cmp.Compare(a.Ended, b.Ended) })
	return History{matches: all[max(len(all)-Most, 0):], changed: at}, nil
}

// Deadline returns when to look whether the player still exists.
func (h History) Deadline() time.Time { return h.changed.Add(playerlog.CheckEvery) }

// Index returns nil: a history is found only by its player's id.
func (History) Index() *store.Index { return nil }

// Summary returns the one fact that gives this history.
func (h History) Summary() Fact { return Fact{Reviewed: h.matches} }

// Of returns the figures that are kept for a table's match, if any are.
func (h History) Of(code string) (protocol.MatchFigures, bool) {
	i := slices.IndexFunc(h.matches, func(m match) bool { return m.Code == code })
	if i < 0 {
		return protocol.MatchFigures{}, false
	}
	return h.matches[i].shown(), true
}

// Add returns the fact that keeps a match's figures, or nil if it has some already or is too old to be kept.
func (h History) Add(m protocol.MatchFigures) *Fact {
	_, kept := h.Of(m.Code)
	if kept || len(h.matches) == Most && m.Ended < h.matches[0].Ended {
		return nil
	}
	return &Fact{Reviewed: []match{{Code: m.Code, Ended: m.Ended, Bidding: marks(m.Bidding), Play: marks(m.Play)}}}
}

// Shown returns the history as its player gets it.
func (h History) Shown() protocol.FigureHistory {
	shown := protocol.FigureHistory{Matches: []protocol.MatchFigures{}}
	for _, m := range h.matches {
		shown.Matches = append(shown.Matches, m.shown())
	}
	return shown
}

func (m match) shown() protocol.MatchFigures {
	figures := protocol.Figures{Bidding: protocol.Marks(m.Bidding), Play: protocol.Marks(m.Play)}
	return protocol.MatchFigures{Code: m.Code, Ended: m.Ended, Figures: figures}
}
