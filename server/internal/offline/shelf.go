package offline

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/stats"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	shelfVersion = 1
	// Past mostUnfinished a new match is refused. Past mostFinished the oldest goes, and stays in the statistics.
	mostUnfinished = 20
	mostFinished   = 30
	// ownSeat is where the one person sits in a match that counts, as the host of any new table does.
	ownSeat = engine.South
)

// A shelf lists a device's matches, and has its statistics. Its JSON is a stored format.
type shelf struct {
	Version int          `json:"v"`
	Stats   stats.Totals `json:"stats"`
	// The lists are newest first.
	Unfinished []unfinishedRow `json:"unfinished"`
	Finished   []finishedRow   `json:"finished"`
	// Practices are the codes of those that have ended, which no list shows.
	Practices []string `json:"practices,omitempty"`

	// standIn is true of an empty one that stands for what could not be read.
	standIn bool
}

type unfinishedRow struct {
	Code    string          `json:"code"`
	Summary json.RawMessage `json:"summary"`
}

type finishedRow struct {
	Code   string       `json:"code"`
	Ended  int64        `json:"ended"`
	Preset string       `json:"preset"`
	Score  engine.Tally `json:"score"`
	Winner engine.Side  `json:"winner"`
	Ending string       `json:"ending"`
	Deals  int          `json:"deals"`
}

// decodeShelf refuses what it cannot read, so that nothing is written over it.
func decodeShelf(stored string) (*shelf, error) {
	s := &shelf{Version: shelfVersion}
	if stored == "" {
		return s, nil
	}
	err := json.Unmarshal([]byte(stored), s)
	switch {
	case s.Version > shelfVersion:
		return nil, errNewer
	case err != nil:
		return nil, errDamaged
	default:
		return s, nil
	}
}

// note brings a match's row up to date, and counts the match if it has just finished.
// It returns the codes of the matches that the shelf has let go of.
func (s *shelf) note(t *table.Table) (dropped []string, err error) {
	code := t.Code()
	isRow := func(row unfinishedRow) bool { return row.Code == code }
	if t.Phase() != protocol.Finished {
		summary, err := t.Index().Summary()
		place := slices.IndexFunc(s.Unfinished, isRow)
		if place < 0 {
			s.Unfinished = slices.Insert(s.Unfinished, 0, unfinishedRow{code, summary})
		} else {
			s.Unfinished[place].Summary = summary
		}
		// A practice can be tried again only while its source is kept.
		if slices.Contains(s.Practices, t.PracticeSource()) {
			s.putFirst(t.PracticeSource())
		}
		return nil, err
	}

	s.Unfinished = slices.DeleteFunc(s.Unfinished, isRow)
	if t.IsPractice() {
		return s.notePractice(code), nil
	}
	outcome := t.Outcome()
	if outcome.Ending == protocol.Discarded {
		return []string{code}, nil
	}
	if slices.ContainsFunc(s.Finished, func(row finishedRow) bool { return row.Code == code }) {
		return nil, nil
	}
	s.Stats.Count(&outcome, ownSeat)
	s.Finished = slices.Insert(s.Finished, 0, finishedRow{
		Code: code, Ended: outcome.Ended.UnixMilli(), Preset: outcome.Match.Rules.Preset,
		Score: outcome.Match.Score, Winner: outcome.Match.Winner, Ending: string(outcome.Ending), Deals: len(outcome.Sheet),
	})
	kept := min(len(s.Finished), mostFinished)
	for _, row := range s.Finished[kept:] {
		dropped = append(dropped, row.Code)
	}
	s.Finished = s.Finished[:kept]
	return dropped, nil
}

func (s *shelf) shown(name string) (protocol.DeviceMatches, error) {
	all := protocol.DeviceMatches{Tables: []protocol.Listing{}, Past: []protocol.PastMatch{}, Stats: s.Stats.Shown(), Partial: s.standIn}
	for _, row := range s.Unfinished {
		listing, err := table.ReadSummary(row.Summary)
		if err != nil {
			return all, errDamaged
		}
		for _, who := range listing.Seats {
			if who != nil && who.Player != nil {
				who.Name = name
			}
		}
		all.Tables = append(all.Tables, listing)
	}
	for _, row := range s.Finished {
		past := protocol.PastMatch{
			Code: row.Code, Ended: row.Ended, Preset: row.Preset, Seat: ownSeat,
			Score: row.Score, Winner: row.Winner, Ending: protocol.Ending(row.Ending), Deals: &row.Deals,
		}
		past.Players[ownSeat] = &protocol.Player{ID: protocol.DevicePlayer, Name: name}
		all.Past = append(all.Past, past)
	}
	return all, nil
}

// readShelf returns the shelf, and the text that it was read from.
func (d *Device) readShelf() (*shelf, string, error) {
	stored, err := d.config.Store.Shelf()
	if err != nil {
		return nil, "", err
	}
	s, err := decodeShelf(stored)
	return s, stored, err
}

// wholeShelf returns the shelf as it would be had everything been stored. One that cannot be read counts as empty.
func (d *Device) wholeShelf() (*shelf, error) {
	s, _, err := d.readShelf()
	if err != nil {
		s = &shelf{Version: shelfVersion, standIn: true}
	}
	unsaved := slices.DeleteFunc(d.inMemory(), func(m *match) bool { return !m.unsaved() })
	slices.SortStableFunc(unsaved, func(a, b *match) int { return a.table.Index().Created.Compare(b.table.Index().Created) })
	for _, m := range unsaved {
		dropped, err := s.note(&m.table)
		if err != nil {
			return nil, err
		}
		for _, code := range dropped {
			if old := d.matches[code]; old != nil && old.saved == 0 {
				d.lose(old, errNoTable)
			}
		}
	}
	return s, nil
}

// erase deletes every match, and the statistics.
func (d *Device) erase() error {
	for _, m := range d.inMemory() {
		d.lose(m, errNoTable)
	}
	empty, err := json.Marshal(shelf{Version: shelfVersion})
	if err != nil {
		return err
	}
	for range mostTries {
		stored, err := d.config.Store.Shelf()
		if err != nil {
			return err
		}
		err = d.config.Store.Write(Write{ShelfWas: stored, Shelf: string(empty), DropAll: true})
		if !errors.Is(err, ErrConflict) {
			return err
		}
	}
	return ErrConflict
}
