package engine_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// family returns the standing after the first deal, under that preset with overrides.
func family(overrides string, scores ...int) engine.Match {
	match := standing(`"preset":"family"`+overrides, scores...)
	match.Deals = 1
	return match
}

func sitAsFamily(t *testing.T, match engine.Match) *table {
	return sit(t, match, shuffle.Hands(shuffle.Hash{}, engine.BySeat[shuffle.Entropy]{}, match.Rules.Deck, west))
}

// teams returns the result of a deal in which NS took that many tricks.
func teams(contractNS, contractEW, tricksNS int) engine.Result {
	return result([4]int{0, 0, contractNS, contractEW}, [4]int{tricksNS / 2, 13 - tricksNS, tricksNS - tricksNS/2, 0})
}

func TestTheFamilyGamesWorkedScores(t *testing.T) {
	for _, example := range []struct {
		overrides        string
		contract, tricks int
		blind            bool
		points           int
	}{
		{"", 0, 8, false, 80},
		{"", 0, 2, false, 20},
		{"", 0, 11, false, 110},
		{`,"boston":"bonus"`, 0, 13, false, 330},
		{"", 6, 8, false, 62},
		{`,"bagValue":0`, 6, 8, false, 60},
		{`,"bagValue":-1`, 6, 8, false, 58},
		{`,"bagValue":-10`, 6, 8, false, 40},
		{`,"bagValue":0,"bagLimit":5`, 4, 9, false, -60},
		{"", 6, 7, true, 121},
		{"", 6, 5, true, -60},
		{`,"blindLoss":"double"`, 6, 5, true, -120},
		{`,"blindLoss":"double"`, 6, 5, false, -60},
		{"", 10, 10, true, 400},
	} {
		match, deal := family(example.overrides), teams(example.contract, 0, example.tricks)
		if example.contract == 0 {
			match.Deals = 0
		}
		deal.Bids[north].Blind, deal.Bids[south].Blind = example.blind, example.blind
		if line := match.Line(ns, &deal); line.Points != example.points || example.contract == 0 && line.Bags+line.Sets != 0 {
			t.Errorf("%+v scores %+v", example, line)
		}
	}
}

func TestTheTwoOfSpadesRanksBetweenTheJokersAndTheAce(t *testing.T) {
	deck := engine.JokersDeuceAce
	top := []engine.Card{card("BJ"), card("LJ"), card("2S"), card("AS"), card("KS")}
	if got := deck.Sorted(deck.Cards()); len(got) != 52 || !slices.Equal(got[:5], top) || deck.Cards()&cards("2D 2H") != 0 {
		t.Errorf("the deck is %v", got)
	}
}

func TestAFirstDealThatBidsItselfOpensWithALead(t *testing.T) {
	for _, rules := range []string{`"preset":"family"`, `"firstDeal":"bidsItself","blindNil":"always","nilPass":2`} {
		tb := sitAsFamily(t, standing(rules))
		if tb.Stage() != engine.Playing || tb.Turn() != north || tb.Hand(east).Len() != 13 {
			t.Errorf("%s: the deal opens in its %s, with %s on turn", rules, tb.Stage(), tb.Turn())
		}
		tb.refuses(north, engine.BidMove(4), engine.IllegalBid)
	}
}

func TestOnePartnerSaysAndTheOtherBids(t *testing.T) {
	tb := sitAsFamily(t, family(""))
	for _, wrong := range []engine.Move{engine.BidMove(4), engine.SayMove(-1, 0), engine.SayMove(3, 4), engine.SayMove(12, 2), goBlind} {
		tb.refuses(north, wrong, engine.IllegalBid)
	}
	var order []engine.Seat
	for _, move := range []engine.Move{engine.SayMove(3, 1), engine.BidMove(4), engine.SayMove(0, 0), engine.BidMove(13)} {
		order = append(order, tb.Turn())
		if move.Kind == engine.MoveBid {
			tb.offersBids(upTo13(4)...)
			tb.refuses(tb.Turn(), engine.SayMove(1, 1), engine.IllegalBid)
		}
		tb.move(move)
	}
	order = append(order, tb.Turn())
	if !slices.Equal(order, []engine.Seat{north, south, east, west, north}) {
		t.Errorf("the turn went round as %v", order)
	}
}

func TestOnlyASideAHundredBehindMayGoBlind(t *testing.T) {
	for behind, open := range map[int]bool{99: false, 100: true} {
		tb := sitAsFamily(t, family("", 0, behind))
		if got := []bool{tb.Blind(north), tb.Blind(south), tb.Blind(east)}; !slices.Equal(got, []bool{open, open, false}) {
			t.Errorf("%d behind, the cards of N, S and E lie face down: %v", behind, got)
		}
	}
	tb := sitAsFamily(t, family(`,"blindContract":7`, 0, 100))
	tb.refuses(north, engine.SayMove(3, 0), engine.IllegalBid)
	tb.move(goBlind).offersBids(upTo13(7)...)
	if tb.Hand(north)|tb.Hand(south) != 0 {
		t.Error("cards show before the bid")
	}
	tb.bid(7)
	if !tb.Result().Bids[south].Blind || tb.Hand(north).Len() != 13 || tb.Turn() != east {
		t.Errorf("after the blind bid: %+v", tb.Result())
	}
}

func TestOnceEitherPartnerHasLookedTheSideSaysAndBidsAsUsual(t *testing.T) {
	for _, proposed := range []bool{false, true} {
		for _, looker := range []engine.Seat{north, south} {
			tb := sitAsFamily(t, family("", 0, 100))
			if proposed {
				tb.move(goBlind)
			}
			must(0, tb.Apply(looker, look))
			if tb.Turn() != north || !reflect.DeepEqual(tb.Legal(), engine.Legal{Say: true}) || tb.Hand(north).Len()+tb.Hand(south).Len() != 26 {
				t.Errorf("after %s looks, %s may %+v", looker, tb.Turn(), tb.Legal())
			}
			tb.move(engine.SayMove(2, 0)).bid(4)
			if tb.Result().Bids[north].Blind || tb.Result().Bids[south].Blind {
				t.Error("the contract counts as blind")
			}
		}
	}
}

func TestSetsLoseAMatch(t *testing.T) {
	setNS, setBoth, made := teams(4, 4, 3), teams(7, 8, 6), teams(6, 6, 6)
	for _, example := range []struct {
		name   string
		match  engine.Match
		deals  []engine.Result
		over   bool
		winner engine.Side
	}{
		{"two in a row", family(`,"target":2000`, 900, 0), []engine.Result{setNS, setNS}, true, ew},
		{"cleared by a made contract", family(""), []engine.Result{setNS, made, setNS}, false, ""},
		{"not cleared", family(`,"setsInARow":false`), []engine.Result{setNS, made, setNS}, true, ew},
		{"before the target", family(`,"target":300`, 290, 0), []engine.Result{setNS, setNS}, true, ew},
		{"both: the leader", family(""), []engine.Result{setBoth, setBoth}, true, ns},
		{"both, and level", family("", 0, 20), []engine.Result{setBoth, setBoth}, false, ""},
		{"three", family(`,"setsToLose":3`), []engine.Result{setNS, setNS}, false, ""},
	} {
		match := example.match
		for _, deal := range example.deals {
			match = match.Settle(deal)
		}
		if match.Over != example.over || match.Winner != example.winner {
			t.Errorf("%s: over %v, won by %q", example.name, match.Over, match.Winner)
		}
	}
}

func TestABostonWinsBeforeSetsAreCounted(t *testing.T) {
	match := standing(`"boston":"win","setsToLose":2`)
	match.Sets = match.Sets.With(ns, 1)
	if after := match.Settle(result([4]int{7, 1, 7, 1}, [4]int{7, 0, 6, 0})); after.Winner != ns {
		t.Errorf("got %+v", after)
	}
}

func TestTheFamilyRulesThatClashAreRefused(t *testing.T) {
	for _, overrides := range []string{
		`"bidding":"team"`, `"bidding":"team","nilValue":50`, `"bidding":"team","nilValue":0,"partners":false`,
		`"blindContract":6`, `"setsToLose":2,"partners":false`,
	} {
		if _, clash := errors.AsType[*engine.Clash](json.Unmarshal([]byte("{"+overrides+"}"), new(engine.Rules))); !clash {
			t.Errorf("%s is no clash", overrides)
		}
	}
	for _, wrong := range []string{`"firstDeal":""`, `"firstDeal":1`, `"blindLoss":"triple"`, `"bagValue":2`, `"bagValue":"1"`, `"setsToLose":1`, `"blindContract":5`} {
		key, _, _ := strings.Cut(wrong[1:], `"`)
		if err := json.Unmarshal([]byte("{"+wrong+"}"), new(engine.Rules)); err == nil || !strings.Contains(err.Error(), key+" is ") {
			t.Errorf("%s gives %v", wrong, err)
		}
	}
}

func TestTheFamilyRulesAreClassicWhenZeroAndThenLeftOut(t *testing.T) {
	asBefore := engine.Rules{
		Preset: "classic", Target: 500, MaxDeals: 100, NilValue: 100, BlindNil: "off", BagLimit: 10, BagPenalty: 100,
		Boston: "off", SpadesLead: "broken", Deck: "standard", Bidding: "free", Partners: true,
	}
	spelled := classicWith(`"firstDeal":"bid","blindContract":0,"blindLoss":"single","setsToLose":0,"setsInARow":false,"bagValue":1`)
	var keys map[string]any
	must(0, json.Unmarshal(must(json.Marshal(asBefore)), &keys))
	if asBefore != engine.Classic() || spelled != asBefore || len(keys) != 18 {
		t.Errorf("classic rules are %+v, and are written as %v", spelled, keys)
	}

	plainer := classicWith(`"preset":"family","firstDeal":"bid","blindContract":0,"setsToLose":0,"setsInARow":false`)
	var read engine.Rules
	if err := json.Unmarshal(must(json.Marshal(plainer)), &read); err != nil || read != plainer {
		t.Errorf("%+v reads back as %+v: %v", plainer, read, err)
	}
}
