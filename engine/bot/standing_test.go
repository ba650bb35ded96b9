package bot_test

import (
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/shuffle"
)

func movesFrom(t *testing.T, match engine.Match, player bot.Bot, cards byte) (moves []engine.Move) {
	t.Helper()
	hands := shuffle.Hands(shuffle.Hash{cards}, engine.BySeat[shuffle.Entropy]{}, match.Rules.Deck, engine.North)
	deal, err := match.Deal(engine.North, hands)
	for err == nil && deal.Stage() != engine.Done {
		move := player.Move(new(deal.Position(deal.Turn())))
		moves = append(moves, move)
		err = deal.Apply(deal.Turn(), move)
	}
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func TestABotThatIgnoresTheStandingPlaysADealAlikeWhateverCameBefore(t *testing.T) {
	level := engine.NewMatch(engine.Classic())
	level.Rules.MaxDeals, level.Deals = 5, 4
	behind := level
	behind.Score = behind.Score.With(engine.EastWest, 320)
	behind.Bags = behind.Bags.With(engine.NorthSouth, 9)
	for _, ignores := range []bool{true, false} {
		alike := true
		for _, strength := range []bot.Level{bot.Easy, bot.Normal} {
			player := bot.Bot{Level: strength, ForPoints: true, IgnoresStanding: ignores}
			for cards := range byte(3) {
				alike = alike && slices.Equal(movesFrom(t, level, player, cards), movesFrom(t, behind, player, cards))
			}
		}
		if alike != ignores {
			t.Errorf("with IgnoresStanding %v, the play being alike is %v", ignores, alike)
		}
	}
}
