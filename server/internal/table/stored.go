package table

import (
	"encoding/json"
	"fmt"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// The types in this file are the stored forms of values that also travel on the
// wire. No fact holds a type of package protocol, so an edit there changes nothing that is stored.

// A vocabulary gives the stored word for each value of a type.
type vocabulary[V ~string] map[V]string

func (words vocabulary[V]) write(value V) ([]byte, error) {
	word, known := words[value]
	if !known {
		return nil, fmt.Errorf("%q has no stored form", value)
	}
	return []byte(word), nil
}

func (words vocabulary[V]) read(value *V, text []byte) error {
	for candidate, word := range words {
		if word == string(text) {
			*value = candidate
			return nil
		}
	}
	return ErrNewer
}

type level protocol.BotLevel

var levels = vocabulary[level]{
	level(protocol.Easy):   "easy",
	level(protocol.Normal): "normal",
	level(protocol.Strong): "strong",
}

func (l level) MarshalText() ([]byte, error)     { return levels.write(l) }
func (l *level) UnmarshalText(text []byte) error { return levels.read(l, text) }

type pace protocol.Pace

var paces = vocabulary[pace]{
	pace(protocol.Calm):    "calm",
	pace(protocol.Brisk):   "brisk",
	pace(protocol.Instant): "instant",
}

func (p pace) MarshalText() ([]byte, error)     { return paces.write(p) }
func (p *pace) UnmarshalText(text []byte) error { return paces.read(p, text) }

type ending protocol.Ending

const (
	playedOut = ending(protocol.PlayedOut)
	conceded  = ending(protocol.Conceded)
	discarded = ending(protocol.Discarded)
	closed    = ending(protocol.Closed)
)

var endings = vocabulary[ending]{playedOut: "played", conceded: "conceded", discarded: "discarded", closed: "closed"}

func (e ending) MarshalText() ([]byte, error)     { return endings.write(e) }
func (e *ending) UnmarshalText(text []byte) error { return endings.read(e, text) }

// A listedPhase is waiting, playing (any part of a deal) or finished.
type listedPhase protocol.Phase

var listedPhases = vocabulary[listedPhase]{
	listedPhase(protocol.Waiting):  "waiting",
	listedPhase(protocol.Playing):  "playing",
	listedPhase(protocol.Finished): "finished",
}

func (p listedPhase) MarshalText() ([]byte, error)     { return listedPhases.write(p) }
func (p *listedPhase) UnmarshalText(text []byte) error { return listedPhases.read(p, text) }

type settings struct {
	Public      bool  `json:"public"`
	Spectators  bool  `json:"spectators"`
	TurnSeconds int   `json:"turnSeconds"`
	Pace        pace  `json:"pace"`
	BotLevel    level `json:"botLevel"`
	// NoUndo turns undo off at a private table, and PublicUndo on at a public one.
	NoUndo     bool `json:"noUndo,omitempty"`
	PublicUndo bool `json:"publicUndo,omitempty"`
}

func (s settings) undo() bool {
	if s.Public {
		return s.PublicUndo
	}
	return !s.NoUndo
}

func (s settings) shown() protocol.Settings {
	return protocol.Settings{
		Public:      s.Public,
		Spectators:  s.Spectators,
		TurnSeconds: s.TurnSeconds,
		Pace:        protocol.Pace(s.Pace),
		BotLevel:    protocol.BotLevel(s.BotLevel),
		Undo:        s.undo(),
	}
}

// houseRules are stored as in a record, and were checked when they were written.
type houseRules struct{ engine.Rules }

// UnmarshalJSON takes well-formed rules that the engine refuses for a later release's.
func (r *houseRules) UnmarshalJSON(data []byte) error {
	if r.Rules.UnmarshalJSON(data) == nil {
		return nil
	}
	type unchecked engine.Rules
	if err := json.Unmarshal(data, new(unchecked)); err != nil {
		return err
	}
	return ErrNewer
}

func (r houseRules) needSecondVersion() bool {
	return r.Preset == "family" || r.Deck == engine.JokersDeuceAce || r.Bidding == engine.TeamBidding ||
		r.FirstDeal != engine.FirstDealIsBid || r.BlindLoss != engine.BlindLossSingle || r.BagValue.Points() != 1 ||
		r.BlindContract != 0 || r.SetsToLose != 0 || r.SetsInARow
}

// A scoreRow is one deal of the score sheet.
type scoreRow struct {
	engine.Result
	Lines []engine.Line `json:"lines"`
}

func storedSheet(sheet []protocol.ScoredDeal) []scoreRow {
	var rows []scoreRow
	for _, deal := range sheet {
		rows = append(rows, scoreRow{deal.Result, deal.Lines})
	}
	return rows
}

func (r scoreRow) shown() protocol.ScoredDeal {
	return protocol.ScoredDeal{Result: r.Result, Lines: r.Lines}
}

type ratingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
}
