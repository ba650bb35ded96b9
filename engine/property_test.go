package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomRules keeps most matches short: random play seldom reaches a target.
func randomRules(r *rand.Rand) engine.Rules {
	for {
		rules := engine.Rules{
			Preset: "classic", Target: pick(r, 100, 100, 100+r.IntN(1901)), LosingScore: pick(r, 0, -100, -100-r.IntN(901)),
			MaxDeals: 1 + r.IntN(3), NilValue: pick(r, 0, 0, 50, 100), NilTricksCount: pick(r, false, true),
			BlindNil: pick(r, engine.BlindNilOff, engine.BlindNilOff, engine.BlindNilAlways, engine.BlindNilBehind),
			NilPass:  pick(r, 0, r.IntN(5)), BlindNilPass: pick(r, 0, r.IntN(5)),
			BagLimit: pick(r, 0, 5+r.IntN(6)), BagPenalty: 50 + r.IntN(51), MinContract: pick(r, 0, r.IntN(5)),
			TenFor200: pick(r, false, true), Boston: pick(r, engine.BostonOff, engine.BostonBonus, engine.BostonWin),
			SpadesLead: pick(r, engine.LeadBroken, engine.LeadPlayed, engine.LeadAny),
			Deck:       pick(r, engine.Standard, engine.Jokers, engine.JokersDeuces, engine.JokersDeuceAce),
			Bidding:    pick(r, engine.FreeBidding, engine.Whiz, engine.Mirror, engine.Suicide), Partners: pick(r, false, true),
		}
		rules.FirstDeal = pick(r, engine.FirstDealIsBid, engine.FirstDealIsBid, engine.FirstDealBidsItself)
		rules.SetsToLose, rules.SetsInARow = pick(r, 0, 0, 2, 3), pick(r, false, true)
		rules.BagValue = engine.BagsWorth(pick(r, 1, 1, 0, -1, -10))
		if r.IntN(60) == 0 {
			rules, _ = engine.Preset("family")
			rules.MaxDeals, rules.MinContract, rules.SetsToLose = 2+r.IntN(3), r.IntN(5), pick(r, 0, 2, 3)
			rules.BlindContract, rules.BlindLoss = pick(r, 0, 6, 7), pick(r, engine.BlindLossSingle, engine.BlindLossDouble)
		}
		if r.IntN(100) == 0 {
			rules.MaxDeals = engine.MostDeals
		}
		if rules.Check() == nil {
			return rules
		}
	}
}

// randomMove returns one of the moves on offer, or the zero move if there is none.
func randomMove(r *rand.Rand, position engine.Position) engine.Move {
	legal := position.Legal()
	switch {
	case legal.BlindNil:
		return pick(r, look, look, blindNil)
	case legal.BlindContract:
		return pick(r, look, goBlind)
	case legal.Say:
		return engine.SayMove(r.IntN(11), r.IntN(4))
	case position.Blind && r.IntN(2) == 0:
		return look
	case len(legal.Bids) > 0:
		return engine.BidMove(min(pick(r, legal.Bids...), pick(r, legal.Bids...), pick(r, legal.Bids...)))
	case legal.Pass > 0:
		hand := slices.Collect(position.Hand.All())
		r.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return engine.PassMove(engine.CardsOf(hand[:legal.Pass]...))
	case legal.Cards != 0:
		return engine.PlayMove(pick(r, slices.Collect(legal.Cards.All())...))
	default:
		return engine.Move{}
	}
}

func playOut(r *rand.Rand, deal *engine.Deal) error {
	const mostMoves = 2 + 4 + 4 + 4 + 52 // proposals, looks, bids, passes and plays
	for moves := 0; deal.Stage() != engine.Done; moves++ {
		seat := deal.Turn()
		if stray := engine.Card(r.IntN(64)); deal.Legal().Cards.Has(stray) != (deal.Check(seat, engine.PlayMove(stray)) == nil) {
			return fmt.Errorf("the offer and the check disagree on %s", stray)
		}
		if err := deal.Apply(seat, randomMove(r, deal.Position(seat))); err != nil || moves == mostMoves {
			return fmt.Errorf("move %d is stuck: %w", moves, err)
		}
	}
	taken := deal.Taken()
	if engine.CardsOf(deal.Plays()...) != deal.Match().Rules.Deck.Cards() || taken[0]+taken[1]+taken[2]+taken[3] != 13 {
		return fmt.Errorf("the plays %v took %v", deal.Plays(), taken)
	}
	return nil
}

func playMatch(r *rand.Rand, rules engine.Rules) (engine.Match, record.Record, error) {
	var secret shuffle.Hash
	for i := range secret {
		secret[i] = byte(r.UintN(256))
	}
	entropy := engine.BySeat[shuffle.Entropy]{south: {1}}
	written := record.Record{Rules: rules, Proof: &record.Proof{Commitment: shuffle.Commitment(secret)}}
	match := engine.NewMatch(rules)
	for dealer := shuffle.FirstDealer(shuffle.Seed(secret, 1), entropy); !match.Over; dealer = dealer.Left() {
		if match.Deals == rules.MaxDeals {
			return match, written, fmt.Errorf("still going after deal %d", match.Deals)
		}
		seed := shuffle.Seed(secret, match.Deals+1)
		deal := must(match.Deal(dealer, shuffle.Hands(seed, entropy, rules.Deck, dealer)))
		if err := playOut(r, &deal); err != nil {
			return match, written, err
		}
		entry := record.DealOf(&deal)
		entry.Proof = &record.DealProof{Seed: seed, Entropy: entropy}
		written.Deals = append(written.Deals, entry)
		match = match.Settle(deal.Result())
	}
	return match, written, nil
}

func TestAnyMatchEndsAndItsRecordScoresTheSame(t *testing.T) {
	blindContracts := 0
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := randomRules(random)
		match, written, err := playMatch(random, rules)
		if err != nil {
			t.Fatalf("seed %d, %+v: %v", seed, rules, err)
		}
		for _, deal := range written.Deals {
			if len(deal.Contracts) > 0 && len(deal.Blind) > 0 {
				blindContracts++
			}
		}
		var read record.Record
		if err := json.Unmarshal(must(json.Marshal(written)), &read); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if sheet, err := read.Score(); err != nil || sheet.Match != match {
			t.Fatalf("seed %d: played to %+v, scored as %+v: %v", seed, match, sheet.Match, err)
		}
	}
	if blindContracts < 10 {
		t.Errorf("only %d deals had a blind contract", blindContracts)
	}
}
