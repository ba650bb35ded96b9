package duplicate

import (
	"fmt"
	"time"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// ResultsAPage bounds a page of results.
const ResultsAPage = 50

// A Viewer is who asks, when, and for which page.
type Viewer struct {
	// Player is "" for nobody.
	Player string
	Now    time.Time
	// After is the next of the page before. Text that no page gave yields the first.
	After string
}

// Shown returns the duplicate as a viewer may see it, without its people's names and the viewer's table.
func (d Duplicate) Shown(code string, viewer Viewer) protocol.Duplicate {
	shown := protocol.Duplicate{
		Code: code, Deals: d.Deals(), Rules: protocol.Rules{Rules: d.Rules.Rules}, Seat: d.Seat, BotLevel: protocol.BotLevel(d.Bots),
		Over: d.Over(viewer.Now), Open: d.OpenTo(viewer.Player, viewer.Now), FromMatch: d.Source != nil,
		Par: d.Par(), Players: d.people.all.len(),
		Marks: []protocol.Mark{}, Results: []protocol.DuplicateResult{}, Spread: [][]protocol.PointsCount{},
	}
	if d.Day != "" {
		shown.Day, shown.Closes = new(string(d.Day)), new(d.Closes)
	}
	if d.Cards.Commitment != (shuffle.Hash{}) {
		shown.Commitment = fmt.Sprintf("%x", d.Cards.Commitment[:])
	}
	for _, level := range Levels {
		if mark := d.marks[level]; mark != nil {
			shown.Marks = append(shown.Marks, protocol.Mark{Level: protocol.BotLevel(level), TryResult: d.shownResult(mark, viewer)})
		}
	}
	shown.You = d.Own(viewer)
	d.addPage(&shown, viewer)
	if shown.Open {
		shown.Spread = d.shownSpread()
	}
	return shown
}

// Own returns the viewer's own result, without their name, or nil.
func (d Duplicate) Own(viewer Viewer) *protocol.DuplicateResult {
	own := d.ResultOf(viewer.Player)
	if own == nil {
		return nil
	}
	return new(d.shownPerson(own, viewer))
}

const cursorFormat = "%d_%d"

func (d Duplicate) addPage(shown *protocol.Duplicate, viewer Viewer) {
	var last rank
	skip := 0
	if _, err := fmt.Sscanf(viewer.After, cursorFormat, &last.points, &last.number); err == nil {
		skip = d.people.all.before(rank{last.points, last.number + 1})
	}
	for at, result := range d.people.all.from(skip) {
		if len(shown.Results) == ResultsAPage {
			shown.Next = new(fmt.Sprintf(cursorFormat, last.points, last.number))
			return
		}
		shown.Results = append(shown.Results, d.shownPerson(result, viewer))
		last = at
	}
}

// Place returns where a result stands among the marks and the results on time, and how many those are, with itself.
func (d Duplicate) Place(result *Result) (place, of int) {
	points := result.Points()
	place = 1 + d.people.better(points)
	for _, mark := range d.marks {
		if mark.Points() > points {
			place++
		}
	}
	of = d.people.onTime.len() + len(d.marks)
	if result.Late {
		of++
	}
	return place, of
}

func (d Duplicate) shownPerson(result *Result, viewer Viewer) protocol.DuplicateResult {
	return protocol.DuplicateResult{Player: protocol.Player{ID: result.Player}, Late: result.Late, TryResult: d.shownResult(result, viewer)}
}

func (d Duplicate) shownResult(result *Result, viewer Viewer) protocol.TryResult {
	shown := protocol.TryResult{Points: result.Points(), Deals: []protocol.DealResult{}}
	shown.Place, shown.Of = d.Place(result)
	open := d.OpenTo(viewer.Player, viewer.Now)
	// The source is an ordinary table, whose code is all that it takes to read its cards.
	if !d.isSource(result) || result.Player == viewer.Player || open && !d.Source.Private {
		shown.Table = new(result.Table)
	}
	if open {
		for _, deal := range result.Deals {
			shown.Deals = append(shown.Deals, protocol.DealResult{Bid: deal.Bid, Tricks: deal.Tricks, Points: deal.Points})
		}
	}
	return shown
}

func (d Duplicate) shownSpread() [][]protocol.PointsCount {
	spread := make([][]protocol.PointsCount, d.Deals())
	for deal := range spread {
		spread[deal] = []protocol.PointsCount{}
	}
	for deal, counts := range d.people.spread {
		for _, some := range counts {
			spread[deal] = append(spread[deal], protocol.PointsCount{Points: some.points, Count: some.count})
		}
	}
	return spread
}
