package engine_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
)

func TestEveryPositionComesBackFromItsLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 70 {
		rules, _ := engine.Preset(engine.Presets()[i%7])
		if i == 0 || i >= 42 {
			rules, _ = engine.Preset("family")
		} else if i%7 < 2 || rules.Bidding == engine.Suicide {
			rules.BlindNil, rules.NilPass, rules.BlindNilPass = engine.BlindNilAlways, i%2, 2
		}
		match := engine.NewMatch(rules)
		match.Deals, match.Score, match.Bags = i, match.Score.With(rules.Sides()[1], -i), match.Bags.With(rules.Sides()[0], i%5)
		if rules.Preset == "family" {
			match.Score, match.Sets = match.Score.With(rules.Sides()[i/4%2], 2*i), match.Sets.With(ew, i%2)
		}
		var hands engine.BySeat[engine.Cards]
		cards := slices.Collect(rules.Deck.Cards().All())
		for n, place := range random.Perm(52) {
			hands[n%4] |= engine.CardsOf(cards[place])
		}
		deal, err := match.Deal(engine.Seat(i%4), hands)
		for err == nil && deal.Stage() != engine.Done {
			want := deal.Position(deal.Turn())
			line, _ := json.Marshal(want)
			var got engine.Position
			if err := json.Unmarshal(line, &got); err != nil || got != want {
				t.Fatalf("%s\ngot %+v, %v\nwant %+v", line, got, err, want)
			}
			err = deal.Apply(want.Seat, anyMoveAt(&want, random))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func anyMoveAt(p *engine.Position, random *rand.Rand) engine.Move {
	legal := p.Legal()
	switch {
	case legal.BlindNil:
		return engine.Move{Kind: []engine.MoveKind{engine.MoveBlindNil, engine.MoveLook, engine.MoveLook}[random.IntN(3)]}
	case legal.BlindContract:
		return pick(random, look, goBlind)
	case legal.Say:
		return engine.SayMove(random.IntN(8), random.IntN(4))
	case p.Blind && random.IntN(3) == 0:
		return look
	case legal.Bids != nil:
		return engine.BidMove(legal.Bids[random.IntN(min(len(legal.Bids), 3))])
	case legal.Pass > 0:
		return engine.PassMove(engine.CardsOf(slices.Collect(p.Hand.All())[:legal.Pass]...))
	default:
		return engine.PlayMove(slices.Collect(legal.Cards.All())[random.IntN(legal.Cards.Len())])
	}
}

const lineHand = `"hand":["AS","KS","4S","AH","9H","3H","AD","8D","3D","9C","7C","5C","2C"]`

func TestAPositionsLineNeedsFewKeys(t *testing.T) {
	const nilBid = `{"seat":"S","dealer":"E","bids":{"S":0,"W":3,"N":4,"E":3},` + lineHand
	for line, want := range map[string]string{
		`{"seat":"S","dealer":"E","later":1,` + lineHand + `}`:                                       `{"bids":[0,1,2,3,4,5,6,7,8,9,10,11,12,13]}`,
		`{"seat":"S","dealer":"E","rules":{"blindNil":"always"},"hand":[],"bids":null}`:              `{"blindNil":true}`,
		nilBid + `,"rules":{"nilPass":1}}`:                                                           `{"pass":1}`,
		nilBid + `,"rules":{"nilPass":1},"legal":{"cards":["2C"]}}`:                                  `{"cards":["AH","9H","3H","AD","8D","3D","9C","7C","5C","2C"]}`,
		nilBid + `,"rules":{"blindNil":"always","blindNilPass":2},"legal":{"pass":2}}`:               `{"pass":2}`,
		`{"seat":"S","dealer":"N","bids":{"N":3,"E":0,"S":4,"W":3},"plays":["4H"],` + lineHand + `}`: `{"cards":["AH","9H","3H"]}`,
	} {
		var p engine.Position
		err := json.Unmarshal([]byte(line), &p)
		if got, _ := json.Marshal(p.Legal()); err != nil || string(got) != want {
			t.Errorf("%s\ngot %s, %v; want %s", line, got, err, want)
		}
	}
}

func TestAnImpossiblePositionIsRefusedWithItsCause(t *testing.T) {
	const bidding, playing = `{"seat":"S","dealer":"E",` + lineHand, `{"seat":"S","dealer":"N","bids":{"N":3,"E":0,"S":4,"W":3},`
	for line, want := range map[string]string{
		`[]`:                                                     "must be a JSON object",
		`{"dealer":"E"}`:                                         "needs a seat",
		`{"seat":"X"}`:                                           "not a seat",
		`{"seat":"S","dealer":"E"}`:                              "the hand has 0 cards",
		bidding + `,"rules":{"target":1}}`:                       "target is 1",
		bidding + `,"rules":{"deck":"jokers"}}`:                  "does not have 2C",
		bidding + `,"deal":0}`:                                   "deal is 0",
		bidding + `,"score":{"N":1}}`:                            `score names "N"`,
		bidding + `,"score":{"NS":1.5}}`:                         "score cannot take",
		bidding + `,"bags":{"NS":-1}}`:                           "bags is -1",
		bidding + `,"bids":{"W":3}}`:                             "S, who bids earlier",
		bidding + `,"bids":{"S":14}}`:                            "cannot have bid 14",
		bidding + `,"bids":{"S":3}}`:                             "it is W's turn",
		bidding + `,"blind":["N"]}`:                              "blind nil",
		bidding + `,"gave":["2H"]}`:                              "nobody passes",
		bidding + `,"plays":["2H"]}`:                             "not everyone has bid",
		playing + lineHand + `,"plays":["AH"]}`:                  "play 1: AH is in the hand",
		playing + lineHand + `,"plays":["1H"]}`:                  "not a card",
		playing + `"hand":["AS"],"plays":["4H"]}`:                "should hold 13",
		playing + `"hand":["AH"],"plays":["4H","2C","5H","6H"]}`: "S cannot hold AH",
		playing + `"hand":[],"plays":["4H","5H","2C","6H","7H","8H","9H","TH"]}`: "play 8: W cannot hold TH",
	} {
		if err := json.Unmarshal([]byte(line), new(engine.Position)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot the error %v, want one with %q", line, err, want)
		}
	}
}
