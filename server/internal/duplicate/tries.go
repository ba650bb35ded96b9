package duplicate

import (
	"slices"
	"time"

	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// TriesKind names, in the store, the log of a player's finished tries.
const TriesKind = "tries"

// MostTries is how many a player keeps. An older one drops out, and its result must go with it.
const MostTries = 1000

// A Try is a result, as its player's page lists it. Times are in milliseconds since 1970.
type Try struct {
	Code   string `json:"code"`
	Day    Day    `json:"day,omitempty"`
	Table  string `json:"table"`
	Ended  int64  `json:"ended"`
	Points int    `json:"points"`
	// Par is nil if it was not known yet.
	Par  *int `json:"par,omitempty"`
	Late bool `json:"late,omitempty"`
}

// A Start is the table at which a player first saw a duplicate's cards.
type Start struct {
	Code  string `json:"code"`
	Table string `json:"table"`
}

// A Streak counts the days in a row whose deals were finished on time.
type Streak struct {
	Last Day `json:"last"`
	Days int `json:"days"`
	Best int `json:"best"`
}

// Tries are what a player has finished, oldest first. They are how deleting the player finds the results.
type Tries struct {
	Finished []Try  `json:"finished"`
	Streak   Streak `json:"streak,omitzero"`
	// Unfinished outlast their tables, so that a second try is known for one.
	Unfinished []Start `json:"unfinished,omitempty"`
	changed    time.Time
}

// A TriesFact is one entry of a player's log. With no field set, it says that the player was still there.
type TriesFact struct {
	Began    *Start `json:"began,omitempty"`
	Finished *Try   `json:"finished,omitempty"`
	Summary  *Tries `json:"summary,omitempty"`
}

// TryFor returns a player's result at the duplicate with that code, for their own log.
func (d Duplicate) TryFor(code string, result *Result, ended time.Time) Try {
	return Try{Code: code, Day: d.Day, Table: result.Table, Ended: ended.UnixMilli(), Points: result.Points(), Par: d.Par(), Late: result.Late}
}

func (t Tries) finishedAt(code string) int {
	return slices.IndexFunc(t.Finished, func(try Try) bool { return try.Code == code })
}

// Begin returns the fact that a try has begun, or nil if the player has seen those cards before.
func (t Tries) Begin(start Start) *TriesFact {
	if slices.ContainsFunc(t.Unfinished, func(known Start) bool { return known.Code == start.Code }) {
		return nil
	}
	return &TriesFact{Began: &start}
}

// Late reports whether a try is known to be late: it was stored so, or the player began the same cards at another table.
func (t Tries) Late(try Start) bool {
	if place := t.finishedAt(try.Code); place >= 0 {
		return t.Finished[place].Late
	}
	return slices.ContainsFunc(t.Unfinished, func(first Start) bool { return first.Code == try.Code && first.Table != try.Table })
}

// Finish returns the fact that adds a try, or nil if it is there.
func (t Tries) Finish(try Try) *TriesFact {
	if t.finishedAt(try.Code) >= 0 {
		return nil
	}
	return &TriesFact{Finished: &try}
}

// DisplacedBy returns the tries that drop out when one at the duplicate with that code is finished.
func (t Tries) DisplacedBy(code string) []Try {
	if t.finishedAt(code) >= 0 {
		return nil
	}
	return t.Finished[:excess(t.Finished)]
}

// excess returns how many must go to make room for one more.
func excess[T any](tries []T) int { return max(len(tries)+1-MostTries, 0) }

// Apply returns the tries after a fact.
func (t Tries) Apply(fact TriesFact, at time.Time) (Tries, error) {
	if fact.Summary != nil {
		t = *fact.Summary
	}
	if fact.Began != nil {
		t.Unfinished = append(slices.Clip(t.Unfinished[excess(t.Unfinished):]), *fact.Began)
	}
	if try := fact.Finished; try != nil {
		t.Unfinished = slices.DeleteFunc(slices.Clone(t.Unfinished), func(start Start) bool { return start.Code == try.Code })
		t.Finished = append(slices.Clip(t.Finished[excess(t.Finished):]), *try)
		if try.Day > t.Streak.Last && !try.Late {
			t.Streak = t.Streak.with(try.Day)
		}
	}
	t.changed = at
	return t, nil
}

func (s Streak) with(day Day) Streak {
	days := s.On(day) + 1
	return Streak{Last: day, Days: days, Best: max(s.Best, days)}
}

// On returns the streak as it stands on a day. It is not broken until a whole day has been missed.
func (s Streak) On(today Day) int {
	if s.Last < today.Add(-1) {
		return 0
	}
	return s.Days
}

// Summary implements runner.Summarizer.
func (t Tries) Summary() TriesFact { return TriesFact{Summary: &t} }

// Deadline implements runner.State.
func (t Tries) Deadline() time.Time { return t.changed.Add(playerlog.CheckEvery) }

// Index implements runner.State.
func (Tries) Index() *store.Index { return nil }

// Page returns up to limit tries, newest first, after the one whose duplicate has that code, or from the newest.
func (t Tries) Page(today Day, after string, limit int) protocol.DuplicateHistory {
	page := protocol.DuplicateHistory{Streak: t.Streak.On(today), BestStreak: t.Streak.Best, Tries: []protocol.PastTry{}}
	end := t.finishedAt(after)
	if end < 0 {
		end = len(t.Finished)
	}
	start := max(end-limit, 0)
	for _, try := range slices.Backward(t.Finished[start:end]) {
		past := protocol.PastTry{Code: try.Code, Table: try.Table, Ended: try.Ended, Points: try.Points, Par: try.Par, Late: try.Late}
		if try.Day != "" {
			past.Day = new(string(try.Day))
		}
		page.Tries = append(page.Tries, past)
	}
	if start > 0 {
		page.Next = new(t.Finished[start].Code)
	}
	return page
}
