package table

import (
	"errors"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
)

// archived is a credited match in one fact, which replaces its log: its record, scores and player ids.
type archived struct {
	Rules       houseRules                   `json:"rules"`
	Settings    settings                     `json:"settings"`
	Commitment  shuffle.Hash                 `json:"commitment"`
	Created     int64                        `json:"created"`
	Ended       int64                        `json:"ended"`
	Host        string                       `json:"host,omitempty"`
	Seats       engine.BySeat[occupant]      `json:"seats"`
	Starters    engine.BySeat[occupant]      `json:"starters"`
	Lineups     []lineup                     `json:"lineups,omitempty"`
	Deals       []record.Deal                `json:"deals"`
	Sheet       []scoreRow                   `json:"sheet"`
	Ending      ending                       `json:"ending"`
	Winner      engine.Side                  `json:"winner"`
	Quick       bool                         `json:"quick,omitempty"`
	Rated       bool                         `json:"rated,omitempty"`
	Ratings     engine.BySeat[*ratingChange] `json:"ratings,omitzero"`
	Evening     int                          `json:"evening"`
	Next        string                       `json:"next,omitempty"`
	Hints       engine.BySeat[int]           `json:"hints,omitzero"`
	Undos       engine.BySeat[int]           `json:"undos,omitzero"`
	Parent      Parent                       `json:"parent,omitzero"`
	SharedCards bool                         `json:"sharedCards,omitempty"`
	// Late, Removed and Wins are for a rematch; see [opened].
	Late    engine.BySeat[latecomer] `json:"late,omitzero"`
	Removed []string                 `json:"removed,omitempty"`
	Wins    map[string]int           `json:"wins,omitempty"`
	// Receipts are those of the last trick, whose players may yet send their cards again.
	Receipts []receipt `json:"receipts,omitempty"`
}

func (f archived) version() int {
	return opened{Rules: f.Rules, Settings: f.Settings, Parent: f.Parent}.version()
}

func (f archived) apply(t *Table) error {
	if len(f.Deals) != len(f.Sheet) || f.Ending == "" {
		return errors.New("the archive is not whole")
	}
	*t = Table{
		policy: t.policy, code: t.code, kind: kindUnder(f.Parent),
		parent: f.Parent, reported: true, sharesCards: f.SharedCards,
		created: time.UnixMilli(f.Created), changed: t.changed, ended: time.UnixMilli(f.Ended),
		host: f.Host, settings: f.Settings, commitment: f.Commitment,
		seats: f.Seats, starters: f.Starters, late: f.Late, removed: f.Removed, departed: belongingsOf(f.Wins),
		evening: f.Evening, next: f.Next, lineups: f.Lineups,
		started: true, rated: f.Rated, match: engine.NewMatch(f.Rules.Rules), hints: f.Hints, undos: f.Undos,
		ending: f.Ending, credited: true, ratings: f.Ratings, archived: true,
	}
	if f.Quick {
		t.kind = quick{}
	}
	for _, r := range f.Receipts {
		t.receipts.add(r)
	}
	for i, deal := range f.Deals {
		t.score(deal, f.Sheet[i].shown())
	}
	t.match.Over, t.match.Winner = true, f.Winner
	return nil
}

func (c *Change) archive() {
	c.add(archived{
		Rules: houseRules{c.match.Rules}, Settings: c.settings, Commitment: c.commitment, Quick: c.kind == quick{},
		Parent: c.parent, SharedCards: c.sharesCards,
		Created: c.created.UnixMilli(), Ended: c.ended.UnixMilli(),
		Host: c.host, Seats: c.seats, Starters: c.starters, Late: c.late, Removed: c.removed, Wins: c.winsOfDeparted(),
		Lineups: c.lineupsToArchive(), Deals: c.past, Sheet: storedSheet(c.sheet), Hints: c.hints, Undos: c.undos,
		Ending: c.ending, Winner: c.match.Winner, Rated: c.rated, Ratings: c.ratings,
		Evening: c.evening, Next: c.next, Receipts: c.receipts.last(len(c.seats)),
	})
}
