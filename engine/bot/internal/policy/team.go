package policy

import (
	"math"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// Count returns the tricks that a hand takes on average, whatever the others have said. live is the whole deck.
func (b *Bidding) Count(hand, live sim.Set, rules *engine.Rules) float64 {
	alone := sim.State{Live: live, Bids: [4]int8{sim.NoBid, sim.NoBid, sim.NoBid, sim.NoBid}}
	alone.Hands[0] = hand
	tricks, _ := b.weighSeat(&alone, rules, 0)
	return tricks
}

// FinishTeams makes the contracts that are yet to be made.
func (b *Bidding) FinishTeams(s *sim.State, match *engine.Match) {
	for seat := range uint8(2) {
		if s.Bids[seat] != sim.NoBid {
			continue
		}
		own, partners := b.Count(s.Hands[seat], s.Live, &match.Rules), b.Count(s.Hands[seat^2], s.Live, &match.Rules)
		contract := int(math.Round(own + partners - sim.TeamCaution(match, seat)))
		s.SetContract(seat, min(max(contract, match.Rules.MinContract, 1), 13), partners)
	}
}
