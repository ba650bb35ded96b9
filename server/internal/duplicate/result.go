package duplicate

import (
	"math"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Result is a finished try: a player's, or a bot's mark.
type Result struct {
	Player string    `json:"player,omitempty"`
	Bot    bot.Level `json:"bot,omitempty"`
	Table  string    `json:"table"`
	// Late is true if it ended after the day, when the cards lay open, or was not the player's first try.
	Late  bool         `json:"late,omitempty"`
	Deals []DealResult `json:"deals"`
}

// A DealResult is one deal of a try. Under team bidding, its bid and tricks are the side's.
type DealResult struct {
	// Bid is nil in a deal that bids itself.
	Bid    *int `json:"bid,omitempty"`
	Tricks int  `json:"tricks"`
	// Points is what the deal added to the side's lead.
	Points int `json:"points"`
}

// Points returns the side's final lead.
func (r *Result) Points() (lead int) {
	for _, deal := range r.Deals {
		lead += deal.Points
	}
	return lead
}

// botSlot begins the slot of a bot's try. No player's id has a colon.
const botSlot = "bot:"

// TryOf returns the place of a player's one try at the duplicate with that code.
func TryOf(code, player string) table.Parent {
	return table.Parent{Kind: table.OfDuplicate, Code: code, Slot: player}
}

// Assignment returns the table for a player's try. The pace may be nil.
func (o *Opening) Assignment(code, player string, pace *protocol.Pace) table.Assignment {
	setup := protocol.Setup{Rules: new(o.Rules.Rules), Pace: pace, BotLevel: new(protocol.BotLevel(o.Bots))}
	assignment := table.Assignment{Parent: TryOf(code, player), Setup: setup, Cards: o.Cards}
	assignment.Players[o.Seat] = player
	return assignment
}

// BotAssignment returns the table where a bot plays the player's seat.
func (o *Opening) BotAssignment(code string, level bot.Level) table.Assignment {
	assignment := o.Assignment(code, "", new(protocol.Instant))
	assignment.Parent.Slot = botSlot + string(level)
	assignment.Bots[o.Seat] = protocol.BotLevel(level)
	return assignment
}

// ResultAt returns the result at one of the duplicate's tables, or at its source. It
// is nil if that table did not play every deal, or if a bot had the seat in the source.
func (d Duplicate) ResultAt(outcome table.Outcome) *Result {
	result := &Result{Player: outcome.Starters[d.Seat].ID, Table: outcome.Code}
	level, isMark := strings.CutPrefix(outcome.Parent.Slot, botSlot)
	if isMark && !d.isSource(result) {
		result.Bot = bot.Level(level)
	}
	if len(outcome.Sheet) < d.Deals() || result.Player == "" && result.Bot == "" {
		return nil
	}
	result.Late = result.Bot == "" && d.Over(outcome.Ended)
	leadBefore := 0
	for _, row := range outcome.Sheet[:d.Deals()] {
		deal, lead := d.dealResult(row)
		deal.Points = lead - leadBefore
		result.Deals = append(result.Deals, deal)
		leadBefore = lead
	}
	return result
}

func (o *Opening) isSource(result *Result) bool {
	return o.Source != nil && o.Source.Table == result.Table
}

// dealResult also returns the side's lead after the deal: in Solo, over the best of the others.
func (o *Opening) dealResult(row protocol.ScoredDeal) (deal DealResult, lead int) {
	var ours engine.Line
	bestOther := math.MinInt
	for _, line := range row.Lines {
		if line.Side.Has(o.Seat) {
			ours = line
		} else {
			bestOther = max(bestOther, line.Score)
		}
	}
	switch {
	case row.BidsItself:
		deal = DealResult{Tricks: ours.Tricks}
	case o.Rules.Bidding == engine.TeamBidding:
		deal = DealResult{Bid: new(ours.Contract), Tricks: ours.Tricks}
	default:
		deal = DealResult{Bid: new(row.Bids[o.Seat].Tricks), Tricks: row.Tricks[o.Seat]}
	}
	return deal, ours.Score - bestOther
}
