package main

import (
	"math/rand/v2"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

// play has normal bots play classic matches for so many deals, and shows each position to visit with the number of its deal.
func play(deals int, seed uint64, visit func(number int, p *engine.Position)) error {
	random := rand.New(rand.NewPCG(seed, 0))
	match := engine.NewMatch(engine.Classic())
	cards := slices.Collect(match.Rules.Deck.Cards().All())
	for number := range deals {
		var hands engine.BySeat[engine.Cards]
		for i, place := range random.Perm(len(cards)) {
			hands[i%len(hands)] |= engine.CardsOf(cards[place])
		}
		deal, err := match.Deal(engine.Seats()[number%len(hands)], hands)
		if err != nil {
			return err
		}
		for deal.Stage() != engine.Done {
			p := deal.Position(deal.Turn())
			visit(number, &p)
			if err := deal.Apply(p.Seat, bot.Bot{Level: bot.Normal, Seed: seed, Haste: 1}.Move(&p)); err != nil {
				return err
			}
		}
		match = match.Settle(deal.Result())
		if match.Over {
			match = engine.NewMatch(match.Rules)
		}
	}
	return nil
}
