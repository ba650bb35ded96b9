package bot_test

import (
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

var easy = levels[:1]

// twoTricks is a hand that is worth a bid of 2 or 3, while the end is far off.
const twoTricks = "AS 9S 4S AH 8H 5H KD 7D 3D QC 8C 6C 2C"

func TestEveryLevelBidsWhatItTakesToWin(t *testing.T) {
	p := south{first: engine.West, bids: []int{2, 3, 3}, hand: twoTricks}
	p.expect(t, easy, bids(2, 3)...)
	// East and West go out with 500 and their bags.
	p.ourScore, p.against = 440, 450
	p.expect(t, levels, bids(4, 6)...)
	if got := (bot.Bot{Haste: bot.FullHaste - 1}).Move(p.position(t)); got.Tricks < 4 {
		t.Errorf("with no time to search: got %s, want a bid of 4 or more", got)
	}
	if got := (bot.Bot{Level: bot.Easy, ForPoints: true}).Move(p.position(t)); got.String() != "bid 2" {
		t.Errorf("for points: got %s, want bid 2", got)
	}
}

func TestEasyMindsTheScoreHoweverAMatchEnds(t *testing.T) {
	for name, c := range map[string]struct {
		south
		want []string
	}{
		"a lower target":  {south{rules: `"target":250`, ourScore: 190, against: 200}, bids(4, 6)},
		"the last deal":   {south{rules: `"maxDeals":1`, ourScore: 100, against: 110}, bids(4, 6)},
		"no nil":          {south{rules: `"nilValue":0,"bagLimit":0`, ourScore: 440, against: 450}, bids(4, 6)},
		"a safe lead":     {south{hand: "AS KS 4S AH KH 5H KD QD 3D QC 8C 6C 2C", ourScore: 470, against: 400}, bids(1, 3)},
		"no needless nil": {south{hand: fairNil, ourScore: 480, against: 400}, bids(1, 1)},
		"only a nil wins": {south{hand: "TS 6S 3S KH 7H 4H QD 9D 5D JC 8C 6C 3C", ourScore: 390, against: 460}, bids(0, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			c.first, c.bids = engine.West, []int{2, 3, 3}
			if c.hand == "" {
				c.hand = twoTricks
			}
			c.expect(t, easy, c.want...)
		})
	}
}

func TestEasyMindsTheScoreInSoloAndAsATeam(t *testing.T) {
	const hand = `"seat":"S","dealer":"S","deal":9,"hand":["AS","9S","4S","AH","8H","5H","KD","7D","3D","QC","8C","6C","2C"]`
	const solo = `"rules":{"partners":false},"bids":{"W":3,"N":3,"E":3},`
	const team = `"rules":{"bidding":"team","nilValue":0},"said":{"W":{"sure":2},"N":{"sure":3}},"contracts":{"EW":5},`
	for _, c := range []struct {
		line        string
		least, most int
	}{
		{solo + `"score":{"N":0,"E":0,"S":0,"W":0}`, 2, 3},
		{solo + `"score":{"N":300,"E":475,"S":470,"W":300}`, 4, 5},
		{team + `"score":{"NS":0,"EW":0}`, 5, 7},
		{team + `"score":{"NS":430,"EW":455}`, 8, 8},
	} {
		got := bot.Bot{Level: bot.Easy}.Move(parsePosition(t, `{`+hand+`,`+c.line+`}`))
		if got.Kind != engine.MoveBid || got.Tricks < c.least || got.Tricks > c.most {
			t.Errorf("%s: got %s, want a bid of %d to %d", c.line, got, c.least, c.most)
		}
	}
}

func TestEasyTakesBagsToSetAContractThatWouldWinTheMatch(t *testing.T) {
	// North and South have made their 2. East and West need two more of the nine tricks left.
	p := south{
		first: engine.West, bids: []int{2, 1, 2, 1}, hand: "5S 4S AH 3H 9D 8D 9C 8C 7C",
		plays: "AC 2C 3C 4C  KC 5C 6C TC  2D AD 3D 4D  KD 5D 6D 7D  2H QH", rules: `"bagValue":-10`,
	}
	p.expect(t, easy, "play 3H")
	p.ourScore, p.against = 100, 470
	p.expect(t, easy, "play AH")
	p.against = 400
	p.expect(t, easy, "play 3H")
}
