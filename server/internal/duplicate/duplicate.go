// Package duplicate keeps a set of deals that everyone plays, and their results on it.
//
// A [Duplicate] and a player's [Tries] are each the fold of a log. The package uses no clock, network,
// file, goroutine or random source, and shows a card or a figure of one deal only as [Duplicate.OpenTo] allows.
package duplicate

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// Kind names a duplicate's log in the store.
const Kind = "duplicate"

// MostDeals bounds a duplicate, and so the bots' work on it.
const MostDeals = 20

// Levels are the bots that play the player's seat too. The result of the last is par.
var Levels = []bot.Level{bot.Easy, bot.Normal, bot.Strong}

// An Opening is all that is fixed when a duplicate is made.
type Opening struct {
	Rules rulebook.Stored    `json:"rules"`
	Cards *table.SharedCards `json:"cards"`
	// Seat is the player's, and Bots the level in the other three.
	Seat engine.Seat `json:"seat"`
	Bots bot.Level   `json:"bots"`
	// Day is set for the daily deals. It ends at Closes, in milliseconds since 1970.
	Day    Day   `json:"day,omitempty"`
	Closes int64 `json:"closes,omitempty"`
	// Source is the finished match whose cards these are, if any.
	Source *Source `json:"source,omitempty"`
	// Keep is how long it outlasts its last change and its day, in milliseconds. 0 is for ever.
	Keep int64 `json:"keep,omitempty"`
}

// A Source is a match whose cards are played again.
type Source struct {
	Table string `json:"table"`
	// Private is true if that table has no watchers.
	Private bool `json:"private,omitempty"`
}

// A Fact is one entry of a duplicate's log. One field is set.
type Fact struct {
	Opened *Opening `json:"opened,omitempty"`
	// Asked says that somebody wants the bots' marks, and Marking that their tables are open.
	Asked   bool    `json:"asked,omitempty"`
	Marking bool    `json:"marking,omitempty"`
	Result  *Result `json:"result,omitempty"`
	// Removed is a player whose result goes.
	Removed string `json:"removed,omitempty"`
}

// A Duplicate is a value: [Duplicate.Apply] shares all that it does not change.
type Duplicate struct {
	Opening
	created, changed time.Time
	asked, marking   time.Time
	marks            map[bot.Level]*Result
	people           standings
}

// Apply returns the duplicate after a fact.
func (d Duplicate) Apply(fact Fact, at time.Time) (Duplicate, error) {
	if (fact.Opened != nil) != d.created.IsZero() {
		return d, errors.New("a duplicate is opened once, and first")
	}
	if fact.Removed == "" {
		d.changed = at
	}
	switch {
	case fact.Opened != nil:
		d.Opening, d.created = *fact.Opened, at
		return d, d.check()
	case fact.Asked:
		d.asked = at
	case fact.Marking:
		d.marking = at
	case fact.Result != nil:
		return d.with(fact.Result)
	case fact.Removed != "":
		d.people = d.people.without(fact.Removed)
	}
	return d, nil
}

func (o *Opening) check() error {
	if o.Cards == nil || len(o.Cards.Deals) == 0 || len(o.Cards.Deals) != o.Rules.MaxDeals {
		return errors.New("the duplicate lacks the cards of a deal")
	}
	for _, deal := range o.Cards.Deals {
		// The cause is left out, since it may name a card.
		if _, err := engine.NewMatch(o.Rules.Rules).Deal(deal.Dealer, deal.Hands); err != nil {
			return errors.New("the cards of a deal are not one pack")
		}
	}
	return nil
}

func (d Duplicate) with(result *Result) (Duplicate, error) {
	switch {
	case len(result.Deals) != d.Deals():
		return d, fmt.Errorf("a result has %d deals of %d", len(result.Deals), d.Deals())
	case (result.Player == "") == (result.Bot == ""):
		return d, errors.New("a result is a player's or a bot's")
	case result.Bot != "" && !slices.Contains(Levels, result.Bot):
		return d, runner.ErrNewer
	case d.Has(result):
		return d, errors.New("a try has two results")
	case result.Bot == "":
		d.people = d.people.with(result)
	default:
		marks := map[bot.Level]*Result{result.Bot: result}
		maps.Copy(marks, d.marks)
		d.marks = marks
	}
	return d, nil
}

// Deals returns how many there are.
func (o *Opening) Deals() int { return o.Rules.MaxDeals }

// Has reports whether the same player or bot has a result already.
func (d Duplicate) Has(result *Result) bool {
	return d.marks[result.Bot] != nil || d.ResultOf(result.Player) != nil
}

// ResultOf returns a player's result, or nil.
func (d Duplicate) ResultOf(player string) *Result { return d.people.resultOf(player) }

// MarkOf returns a bot's result, or nil.
func (d Duplicate) MarkOf(level bot.Level) *Result { return d.marks[level] }

// Par returns the strong bot's final lead, or nil until that is known.
func (d Duplicate) Par() *int {
	if mark := d.marks[bot.Strong]; mark != nil {
		return new(mark.Points())
	}
	return nil
}

// Over reports whether the duplicate has a day, and that has ended.
func (d Duplicate) Over(now time.Time) bool { return d.Day != "" && now.UnixMilli() >= d.Closes }

// OpenTo is the one policy for the cards and all that tells of them. The player may be "" for nobody.
func (d Duplicate) OpenTo(player string, now time.Time) bool {
	return d.Over(now) || d.ResultOf(player) != nil
}

// Asked reports whether the bots' marks have been asked for. Until then they cost nothing.
func (d Duplicate) Asked() bool { return !d.asked.IsZero() }

// lookAgainAfter is how long a bot's table may take before it is opened again, in case it is gone.
const lookAgainAfter = time.Hour

// MarksDue returns when the bots' tables are to be opened, or the zero time.
func (d Duplicate) MarksDue() time.Time {
	switch {
	case len(d.marks) == len(Levels):
		return time.Time{}
	case d.marking.IsZero():
		return d.asked
	default:
		return d.marking.Add(lookAgainAfter)
	}
}

// Expires returns when the duplicate is to be deleted, or the zero time.
func (d Duplicate) Expires() time.Time {
	if d.Keep == 0 {
		return time.Time{}
	}
	return time.UnixMilli(max(d.changed.UnixMilli(), d.Closes) + d.Keep)
}

// Deadline implements runner.State.
func (d Duplicate) Deadline() time.Time {
	if at := d.MarksDue(); !at.IsZero() {
		return at
	}
	return d.Expires()
}

// manyResults take long enough to fold that the copy is better kept.
const manyResults = 200

// Linger implements runner.Lingerer.
func (d Duplicate) Linger() time.Duration {
	if d.people.all.len() < manyResults {
		return 0
	}
	return 24 * time.Hour
}

// DayClaim is held by the one duplicate of a day.
func DayClaim(day Day) string { return "daily/" + string(day) }

// SourceClaim is held by the one duplicate of a finished match's seat.
func SourceClaim(table string, seat engine.Seat) string {
	return "cards/" + table + "/" + seat.String()
}

// Index implements runner.State.
func (d Duplicate) Index() *store.Index {
	var claim string
	switch {
	case d.Day != "":
		claim = DayClaim(d.Day)
	case d.Source != nil:
		claim = SourceClaim(d.Source.Table, d.Seat)
	default:
		return nil
	}
	return &store.Index{Created: d.created.UnixMilli(), Summary: []byte("{}"), Claims: []string{claim}}
}
