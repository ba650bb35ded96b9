// Package archive reads and writes the export file: a whole store, of either kind, as JSON lines.
//
// A header names the format. Tables follow, then players, each in ascending order, and a
// trailer counts them and has the SHA-256 of all before it. It must never pass a cut-off
// or altered file for whole, nor hold more than one line in memory.
package archive

import (
	"encoding/json"

	"github.com/spades/spades/server/internal/store"
)

const formatName = "spades-export/"

// A header's counts are for showing progress. A store in use may have changed by the end.
type header struct {
	Format  string `json:"format"`
	Tables  int    `json:"tables"`
	Players int    `json:"players"`
}

// A line after the header has one of these.
type line struct {
	Table  *table   `json:"table,omitempty"`
	Player *player  `json:"player,omitempty"`
	End    *trailer `json:"end,omitempty"`
	// Fault is only in what Send writes, and never in a file.
	Fault *store.Fault `json:"fault,omitempty"`
}

// Counts says how much a file holds.
type Counts struct {
	Tables  int `json:"tables"`
	Players int `json:"players"`
}

type trailer struct {
	Counts
	SHA256 string `json:"sha256"`
}

type table struct {
	Code     string          `json:"code"`
	Deadline int64           `json:"deadline,omitempty"`
	Index    *index          `json:"index,omitempty"`
	First    int             `json:"first"`
	Entries  longList[entry] `json:"entries"`
}

type entry struct {
	// Tools that read numbers as floats would round an id.
	ID   uint64          `json:"id,string"`
	Data json.RawMessage `json:"data,omitempty"`
}

type index struct {
	Created int64             `json:"created"`
	Summary json.RawMessage   `json:"summary,omitempty"`
	Lists   shortList[string] `json:"lists,omitempty"`
	Claims  shortList[string] `json:"claims,omitempty"`
}

type player struct {
	ID      string            `json:"id"`
	Version int               `json:"version"`
	Profile json.RawMessage   `json:"profile,omitempty"`
	Keys    shortList[string] `json:"keys,omitempty"`
	Rank    int               `json:"rank,omitempty"`
	History shortList[credit] `json:"history,omitempty"`
}

type credit struct {
	Table string          `json:"table"`
	At    int64           `json:"at"`
	Data  json.RawMessage `json:"data,omitempty"`
}

func tableOf(whole store.WholeTable) *table {
	t := &table{Code: whole.Table, Deadline: store.Millis(whole.Deadline), First: whole.First}
	for _, e := range whole.Entries {
		t.Entries = append(t.Entries, entry{e.ID, e.Data})
	}
	x := whole.Index
	if x != nil {
		t.Index = &index{x.Created, x.Summary, x.Lists, x.Claims}
	}
	return t
}

func (t *table) whole() store.WholeTable {
	whole := store.WholeTable{Table: t.Code, Deadline: store.DeadlineAt(t.Deadline), First: t.First}
	for _, e := range t.Entries {
		whole.Entries = append(whole.Entries, store.Entry{ID: e.ID, Data: e.Data})
	}
	x := t.Index
	if x != nil {
		whole.Index = &store.Index{Created: x.Created, Summary: x.Summary, Lists: x.Lists, Claims: x.Claims}
	}
	return whole
}

func playerOf(whole store.WholePlayer) *player {
	p := &player{ID: whole.ID, Version: whole.Version, Profile: whole.Profile, Keys: whole.Keys, Rank: whole.Rank}
	for _, c := range whole.History {
		p.History = append(p.History, credit{c.Table, c.At, c.Data})
	}
	return p
}

func (p *player) whole() store.WholePlayer {
	whole := store.WholePlayer{Player: store.Player{ID: p.ID, Version: p.Version, Profile: p.Profile, Keys: p.Keys, Rank: p.Rank}}
	for _, c := range p.History {
		whole.History = append(whole.History, store.Credit{Table: c.Table, At: c.At, Data: c.Data})
	}
	return whole
}
