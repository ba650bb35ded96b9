package table

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// The parts of a view that spare a client the rules. Points are asked of the engine's scoring.

// termsOf returns nil if there is nothing to say.
func termsOf(position *engine.Position) *protocol.Terms {
	if position.Stage() == engine.Playing || position.Stage() == engine.Done {
		return nil
	}
	var terms protocol.Terms
	match, seat := position.Match(), position.Seat
	if position.Blind {
		var made engine.Result
		made.Bids[seat].Blind = true
		terms.BlindNilValue = match.Line(match.Rules.SideOf(seat), &made).NilPoints[seat]
	}
	legal := position.Legal()
	partner, hasBid := position.Bid(seat.Opposite())
	if legal.Bids != nil && hasBid && partner.Tricks < match.Rules.MinContract {
		terms.TeamMustBid = match.Rules.MinContract
	}
	if legal.Pass > 0 {
		terms.PassTo = new(seat.Opposite())
	}
	if terms == (protocol.Terms{}) {
		return nil
	}
	return new(terms)
}

func (t *Table) nils() []protocol.Nil {
	nils := []protocol.Nil{}
	for _, seat := range engine.Seats() {
		bid, made := t.deal.Bid(seat)
		if !made || bid.Tricks > 0 {
			continue
		}
		match, result := t.deal.Match(), t.deal.Result()
		points := match.Line(match.Rules.SideOf(seat), &result).NilPoints[seat]
		if points != 0 {
			nils = append(nils, protocol.Nil{Seat: seat, Failed: points < 0})
		}
	}
	return nils
}

// decider returns what ended the match if its score did not, in the order of [engine.Match.Settle].
func (t *Table) decider() protocol.Decider {
	rules, winner := &t.match.Rules, t.match.Winner
	if t.ending != playedOut || winner == "" || len(t.sheet) == 0 {
		return ""
	}
	last := t.sheet[len(t.sheet)-1]
	loserTookATrick := slices.ContainsFunc(everySeat[:], func(seat engine.Seat) bool { return !winner.Has(seat) && last.Tricks[seat] > 0 })
	loserIsSetOut := slices.ContainsFunc(last.Lines, func(line engine.Line) bool { return line.Side != winner && line.Sets >= rules.SetsToLose })
	switch {
	case rules.Boston == engine.BostonWin && !loserTookATrick:
		return protocol.DecidedByBoston
	case rules.SetsToLose > 0 && loserIsSetOut:
		return protocol.DecidedBySets
	default:
		return ""
	}
}
