package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

// FinishedDeals returns how many deals have been scored.
func (t *Table) FinishedDeals() int { return len(t.past) }

// Record returns the finished deals, and nothing of the one in play.
func (t *Table) Record(names map[string]string) record.Record {
	written := record.Record{Rules: t.match.Rules, Names: t.names(names), Deals: t.past}
	if t.hasProof() {
		written.Proof = &record.Proof{Commitment: t.commitment}
	}
	return written
}

func (t *Table) names(names map[string]string) (bySeat engine.BySeat[string]) {
	for seat, who := range t.occupants(&Presence{Names: names}) {
		if who != nil {
			bySeat[seat] = who.Name
		}
	}
	return bySeat
}

// A Step is a move of a finished deal, with what its seat knew.
type Step struct {
	Position engine.Position
	Move     engine.Move
	// ForPoints is as in [BotTurn].
	ForPoints bool
}

// Steps returns one seat's moves in a finished deal, counted from 1.
func (t *Table) Steps(number int, of engine.Seat) (steps []Step, err error) {
	if number < 1 || number > len(t.past) {
		return nil, errNoSuchDeal(number, len(t.past))
	}
	_, err = t.past[number-1].Replay(t.before(number-1), func(deal *engine.Deal, seat engine.Seat, move engine.Move) {
		if seat == of && move.Kind != engine.MoveLook {
			steps = append(steps, Step{deal.Position(seat), move, t.sharesCards})
		}
	})
	return steps, err
}

func errNoSuchDeal(number, finished int) error {
	return protocol.Refuse(protocol.NotFound, "", "deal %d is not among the %d finished ones", number, finished)
}

// before returns the standing ahead of the deal with that index.
func (t *Table) before(index int) engine.Match {
	then := Table{match: engine.NewMatch(t.match.Rules)}
	for i := range index {
		then.score(t.past[i], t.sheet[i])
	}
	return then.match
}

// Replayed returns the finished deals trick by trick, as the player is to see them.
func (t *Table) Replayed(names map[string]string, player string) (protocol.Replay, error) {
	replay := protocol.Replay{
		Rules: protocol.Rules{Rules: t.match.Rules}, Trumps: trumps(t.match.Rules.Deck), Names: t.names(names),
		Sides: t.sides(), Deals: []protocol.ReplayDeal{}, Winner: t.match.Winner,
		Finished: t.finished(), Parent: t.parent.shown(), SharedCards: t.sharesCards, Practice: t.kind.practiceFrom(),
	}
	for seat, who := range t.seats {
		replay.Players[seat] = orNull(who.Player)
	}
	if seat, ok := t.SeatOf(player); ok {
		replay.You = &seat
	} else if seat, began := t.starterOf(player); began {
		replay.You = &seat
	}
	for i, past := range t.past {
		shown := protocol.ReplayDeal{Dealer: past.Dealer, Hands: past.Hands, Passes: []protocol.ReplayPass{}, Score: t.sheet[i]}
		keep := func(trick engine.Trick) {
			shown.Tricks = append(shown.Tricks, protocol.WholeTrick{Cards: trick.Plays(), Winner: trick.Winner()})
		}
		done, err := past.Replay(t.before(i), func(deal *engine.Deal, seat engine.Seat, move engine.Move) {
			if move.Kind == engine.MovePass {
				shown.Passes = append(shown.Passes, protocol.ReplayPass{Seat: seat, To: seat.Opposite(), Cards: move.Cards})
			}
			if deal.Trick().Len() == 0 && deal.LastTrick().Len() > 0 {
				keep(deal.LastTrick())
			}
		})
		if err != nil {
			return replay, err
		}
		keep(done.LastTrick())
		shown.Said = saidIn(&done.Public)
		shown.Lineup = t.formerLineup(i, names)
		replay.Deals = append(replay.Deals, shown)
	}
	return replay, nil
}
