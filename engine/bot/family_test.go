package bot_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

var familyPlayers = []bot.Bot{{Level: bot.Easy}, {Level: bot.Normal, Haste: 1}}

func familyMatch() engine.Match {
	rules, _ := engine.Preset("family")
	match := engine.NewMatch(rules)
	match.Deals = 1
	return match
}

// meanContract is what the player bids over the same forty deals, after the partner has said so much.
func meanContract(t *testing.T, player bot.Bot, match engine.Match, sure int) (mean float64) {
	const deals = 40
	random := rand.New(rand.NewPCG(5, 5))
	for range deals {
		deal := shuffled(t, match, random)
		if err := deal.Apply(deal.Turn(), engine.SayMove(sure, 0)); err != nil {
			t.Fatal(err)
		}
		mean += float64(player.Move(new(deal.Position(deal.Turn()))).Tricks) / deals
	}
	return mean
}

func TestABotBelievesWhatItsPartnerSays(t *testing.T) {
	t.Parallel()
	for _, player := range familyPlayers {
		if gain := meanContract(t, player, familyMatch(), 5) - meanContract(t, player, familyMatch(), 2); gain < 1.5 || gain > 3.5 {
			t.Errorf("three more sure tricks raise %s's contract by %.1f", player.Level, gain)
		}
	}
}

func TestABotBidsLessWhenAnotherSetWouldLoseTheMatch(t *testing.T) {
	t.Parallel()
	onTheBrink := familyMatch()
	onTheBrink.Sets = onTheBrink.Sets.With(engine.NorthSouth, 1).With(engine.EastWest, 1)
	for _, player := range familyPlayers {
		if less := meanContract(t, player, familyMatch(), 4) - meanContract(t, player, onTheBrink, 4); less < 0.4 {
			t.Errorf("%s bids only %.2f less", player.Level, less)
		}
	}
}

func TestWhatABotSaysIsAboutWhatItTakes(t *testing.T) {
	t.Parallel()
	for _, player := range familyPlayers {
		var over, missed, says float64
		random := rand.New(rand.NewPCG(6, 6))
		for range 150 {
			deal := shuffled(t, familyMatch(), random)
			finish(t, &deal, func(p *engine.Position) engine.Move {
				if p.Legal().Say {
					return player.Move(p)
				}
				return bot.Bot{Level: bot.Easy}.Move(p)
			})
			for _, seat := range engine.Seats() {
				if say, said := deal.Said(seat); said {
					miss := float64(deal.Taken()[seat]-say.Sure) - float64(say.Possible)/2
					over, missed, says = over+miss, missed+math.Abs(miss), says+1
				}
			}
		}
		if math.Abs(over/says) > 0.5 || missed/says > 1.1 {
			t.Errorf("%s takes %.2f more than it says, and misses by %.2f", player.Level, over/says, missed/says)
		}
	}
}

func TestABotFollowsAPartnerWhoGoesBlindAndNeverProposesItForSomeoneAway(t *testing.T) {
	behind := familyMatch()
	behind.Score = behind.Score.With(engine.EastWest, 480)
	hands := new(shuffled(t, behind, rand.New(rand.NewPCG(7, 7)))).Dealt()
	for _, level := range levels {
		deal, _ := behind.Deal(engine.West, hands)
		if move := (bot.Bot{Level: level, Covering: true}).Move(new(deal.Position(engine.North))); move.Kind != engine.MoveLook {
			t.Errorf("covering, %s chooses %s", level, move)
		}
		if err := deal.Apply(engine.North, engine.Move{Kind: engine.MoveGoBlind}); err != nil {
			t.Fatal(err)
		}
		if move := playerAt(level).Move(new(deal.Position(engine.South))); move != engine.BidMove(6) {
			t.Errorf("%s answers with %s", level, move)
		}
	}
}

func TestPlayingForPointsABotTakesNoGambleInTheLastDeal(t *testing.T) {
	t.Parallel()
	last := engine.NewMatch(engine.Classic())
	last.Rules.MaxDeals, last.Rules.Target = 1, 2000
	level := last
	last.Score = last.Score.With(engine.EastWest, 90)
	differs := map[bool]int{}
	random := rand.New(rand.NewPCG(8, 8))
	for range 30 {
		hands := new(shuffled(t, last, random)).Dealt()
		behind, _ := last.Deal(engine.West, hands)
		even, _ := level.Deal(engine.West, hands)
		for _, forPoints := range []bool{false, true} {
			player := bot.Bot{Level: bot.Normal, Haste: 1, ForPoints: forPoints}
			if player.Move(new(behind.Position(engine.North))) != player.Move(new(even.Position(engine.North))) {
				differs[forPoints]++
			}
		}
	}
	if differs[true] > 0 || differs[false] < 5 {
		t.Errorf("trailing changes %d bids of 30 for points, and %d for the match", differs[true], differs[false])
	}
}
