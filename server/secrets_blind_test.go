package server

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A blindStep is a move of the bidding, the entry that stores it, and whether NS may see their cards once it is made.
type blindStep struct {
	step
	entry  int
	faceUp bool
}

// goBlind plays three deals. NS fall far behind in the first, and bid blind in the
// second. In the third, one proposes it and the other looks. It returns the bidding of those two.
func (s *site) goBlind(tabs engine.BySeat[*tab]) (steps []blindStep) {
	faceUpIn := 1
	for turn := 0; ; {
		seen := tabs[engine.South].until(func(v protocol.View) bool { return finished(v) || v.Turn != nil && v.Turn.ID > turn })
		if finished(seen) {
			return steps
		}
		turn = seen.Turn.ID
		seat := seen.Turn.Seat
		v := tabs[seat].until(func(v protocol.View) bool { return onTurn(v) && v.Turn.ID == turn })
		move := blindMove(v)
		if engine.NorthSouth.Has(seat) && (move.Kind == engine.MoveBid || move.Kind == engine.MoveLook) {
			faceUpIn = v.Deal
		}
		if v.Phase == protocol.Bidding && v.Deal > 1 {
			made := step{deal: v.Deal - 1, turn: turn, seat: seat, move: move}
			steps = append(steps, blindStep{made, len(s.entries(v.Code)), faceUpIn == v.Deal})
		}
		s.ok(tabs[seat].Move(s.ctx, turn, move))
	}
}

func blindMove(v protocol.View) engine.Move {
	switch {
	case len(v.Legal.Bids) == 0:
		return firstLegal(v)
	case v.MayLook && v.Deal == 3:
		return engine.Move{Kind: engine.MoveLook}
	case engine.NorthSouth.Has(*v.You):
		return engine.BidMove(13)
	default:
		return engine.BidMove(4)
	}
}

// Until a side has bid blind or looked, its own cards are among those that may lie elsewhere.
func TestASideThatMayGoBlindIsSentNothingOfItsOwnCards(t *testing.T) {
	s := embedded(t, Config{NoRateLimits: true, Patience: time.Hour})
	setup := short(3)
	rules := setup.Rules
	*rules = must(engine.Preset("family"))
	rules.MaxDeals, rules.FirstDeal, rules.SetsToLose, rules.Boston = 3, engine.FirstDealIsBid, 0, engine.BostonOff
	people := engine.BySeat[*person]{s.player("N"), s.player("E"), s.player("S"), s.player("W")}
	host := people[engine.South].open(setup)
	tabs := engine.BySeat[*tab]{engine.South: host}
	for _, seat := range []engine.Seat{engine.North, engine.East, engine.West} {
		tabs[seat] = people[seat].join(host.code)
		s.ok(tabs[seat].send(protocol.Command{Type: protocol.Sit, Seat: &seat}))
	}
	host.do(protocol.Start)
	steps := s.goBlind(tabs)
	played := must(people[0].Record(s.ctx, host.code))
	s.want("moves of the bidding", len(steps), 4+6)
	s.want("who went blind", played.Deals[1].Blind, []engine.Seat{engine.North, engine.South})
	var log []string
	for _, entry := range s.entries(host.code) {
		log = append(log, string(entry.Data))
	}

	random := rand.New(rand.NewPCG(3, 4))
	for point, step := range steps {
		for _, seat := range []engine.Seat{engine.North, engine.South, []engine.Seat{engine.East, engine.West}[point%2]} {
			hidden := rules.Deck.Cards()
			if step.faceUp || engine.EastWest.Has(seat) {
				hidden &^= played.Deals[step.deal].Hands[seat]
			}
			other, moved := shuffled(log[:step.entry+1], hidden, random)
			s.want("cards were moved", moved, true)
			sentFrom := func(log []string) string {
				return s.allSentTo(people[seat], s.write(log[:step.entry]), people[step.seat], step.step)
			}
			s.want(fmt.Sprintf("what %s is sent as %s makes %s", seat, step.seat, step.move), sentFrom(other), sentFrom(log))
		}
	}
}
