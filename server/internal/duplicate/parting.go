package duplicate

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

// A step is a move, and how many cards were played before it.
type step struct {
	seat   engine.Seat
	move   engine.Move
	played int
}

// Partings returns, for each deal that two records of the same cards have, the first move in which they differ.
func Partings(yours, theirs record.Record) (protocol.Partings, error) {
	partings := protocol.Partings{Deals: []*protocol.Parting{}}
	yourDeals, err := stepsOf(yours)
	if err != nil {
		return partings, err
	}
	theirDeals, err := stepsOf(theirs)
	if err != nil {
		return partings, err
	}
	for i := range min(len(yourDeals), len(theirDeals)) {
		partings.Deals = append(partings.Deals, firstParting(yourDeals[i], theirDeals[i]))
	}
	return partings, nil
}

func stepsOf(r record.Record) ([][]step, error) {
	deals := make([][]step, len(r.Deals))
	match := engine.NewMatch(r.Rules)
	for i, written := range r.Deals {
		done, err := written.Replay(match, func(deal *engine.Deal, seat engine.Seat, move engine.Move) {
			// The score decides who is offered a blind bid, so a look is no difference in play.
			if move.Kind != engine.MoveLook {
				deals[i] = append(deals[i], step{seat, move, len(deal.Plays())})
			}
		})
		if err != nil {
			return nil, err
		}
		match = match.Settle(done.Result())
		match.Over = false // a duplicate goes on whatever the score
	}
	return deals, nil
}

func firstParting(yours, theirs []step) *protocol.Parting {
	for i := range min(len(yours), len(theirs)) {
		if yours[i] == theirs[i] {
			continue
		}
		parting := &protocol.Parting{Seat: yours[i].seat, Yours: protocol.ChoiceOf(yours[i].move), Theirs: protocol.ChoiceOf(theirs[i].move)}
		if yours[i].move.Kind == engine.MovePlay {
			parting.Play = yours[i].played + 1
		}
		return parting
	}
	return nil
}
