package coach

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

var strong = bot.Bot{Level: bot.Strong, Haste: 1}

// south returns a position of South's. The rest has further keys of the bot protocol.
func south(hand, plays, rest string) *engine.Position {
	list := func(cards string) string { return string(must(json.Marshal(strings.Fields(cards)))) }
	var p engine.Position
	must(0, json.Unmarshal([]byte(`{"seat":"S","hand":`+list(hand)+`,"plays":`+list(plays)+`,`+rest+`}`), &p))
	return &p
}

func play(card string) engine.Move { return engine.PlayMove(must(engine.ParseCard(card))) }

func wantText(t *testing.T, hint protocol.Hint, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(hint.Text) {
		t.Errorf("got %q, want it to match %q", hint.Text, pattern)
	}
}

func TestTheQueenOverASevenIsEnoughAndIsNotCalledLow(t *testing.T) {
	p := south("AS QS 9H 8H 3H 9D 8D 3D 9C 7C 5C 4C 2C", "7S", `"dealer":"N","rules":{"spadesLead":"any"},"bids":{"E":3,"S":3,"W":3,"N":4}`)
	decision, _ := Judge(strong, p, play("AS"))
	wantText(t, decision.Best, `^Q♠ is enough to beat 7♠, and keeps A♠ for later\. `)
	if decision.Best.Reason == string(bot.PlayLow) {
		t.Errorf("the queen's key is %s", decision.Best.Reason)
	}
}

func TestTheSixOfSpadesIsToldFromTheKingByWhatComesOfEach(t *testing.T) {
	const plays = `AH 5H 3H 8H  KH 6H 4H TH  9D 4D 6D KD  QH 2H 9H 3S  2C 4C KC AC  8D 5S 2D QD
		3C 9S 6C 9C  3D 2S TD 5C  JH 4S 7S QS  5D 8S JD 7C  8C JC TC 7D`
	decision, _ := Judge(strong, south("KS 6S", plays, `"dealer":"N","bids":{"N":4,"E":3,"S":2,"W":3}`), play("KS"))
	wantText(t, decision.Best, `^6♠ keeps K♠, which in its suit can lose only to A♠\. With K♠ you are set .+; with 6♠, .+\.$`)
}

func TestABidIsCountedOutWithItsChance(t *testing.T) {
	hint := Hint(strong, south("AS KS 4S AH 9H 3H AD 8D 3D 9C 7C 5C 2C", "", `"dealer":"E"`))
	wantText(t, hint, `^Tricks: spades 2½? \(A♠ K♠\), hearts 1 \(A♥\), diamonds 1 \(A♦\).*; about (4½?|5) in all\. A bid of [34] is made (\d+ times in 10|nearly always)`)
}

func TestTheLastBidOfAMatchIsToldByTheChanceOfWinning(t *testing.T) {
	p := south("AS 9S 4S AH 8H 5H KD 7D 3D QC 8C 6C 2C", "", `"dealer":"S","score":{"NS":440,"EW":450},"bids":{"W":2,"N":3,"E":3}`)
	decision, _ := Judge(strong, p, engine.BidMove(2))
	wantText(t, decision.Best, `You win the match .+ with a bid of [45], and .+ with a bid of 2\.$`)
}

func TestEqualCardsAreCalledAlikeAndAreNoDecision(t *testing.T) {
	p := south("AS KS 4S 9H 8H AD 8D 4D 3D 9C 7C 5C 2C", "5H", `"dealer":"N","bids":{"E":3,"S":3,"W":3,"N":4}`)
	wantText(t, Hint(strong, p), `^9♥ and 8♥ are alike: no unplayed card lies between them\.$`)
	for _, made := range []engine.Move{play("9H"), play("AS"), {}} {
		if decision, chose := Judge(strong, p, made); chose {
			t.Errorf("%s is a decision: %+v", made, decision)
		}
	}
}

func TestThrowingASafeNilAwayIsAClearMistake(t *testing.T) {
	p := south("3S 2S JH 4H 3H 2H 6D 4D 3D 2D 4C 3C 2C", "8H 6H 7H", `"dealer":"S","bids":{"W":4,"N":4,"E":4,"S":0}`)
	decision, _ := Judge(strong, p, play("JH"))
	wantText(t, decision.Best, `^4♥ loses to 8♥; J♥ would beat it\. With J♥ your nil is broken nearly always; with 4♥, (hardly ever|once in 10)\. 3♥ or 2♥ does about as well\.$`)
	if !decision.Mistake || !decision.Clear || decision.Theme != protocol.ThemeNil || decision.Play != 4 || decision.Lost < 100 {
		t.Errorf("got %+v", decision)
	}
}

func TestAHintIsGivenForEveryKindOfTurn(t *testing.T) {
	const hand, family = "AS KS 4S AH 9H 3H AD 8D 3D 9C 7C 5C 4C", `"rules":{"preset":"family"},"deal":2,`
	for pattern, p := range map[string]*engine.Position{
		`^Blind nil would be made .+ You average .+ points with a look at your cards`: south("", "", `"dealer":"E","rules":{"blindNil":"always"}`),
		`^Tricks: .+ Say what you count`:                                              south(hand, "", family+`"dealer":"E"`),
		`^A bid of \d is made .+ Your partner wants to go blind`:                      south("", "", family+`"dealer":"W","score":{"NS":0,"EW":200},"blind":["N"]`),
		`^Tricks: .+ is made .+ The rules leave no other choice`:                      south(hand, "", `"dealer":"E","rules":{"bidding":"mirror"}`),
		`A♠`: south("AS 3S 2S KH 4H 3H 2H 6D 4D 3D 4C 3C 2C", "", `"dealer":"E","rules":{"nilPass":1},"bids":{"S":0,"W":4,"N":4,"E":3},"legal":{"pass":1}`),
	} {
		wantText(t, Hint(strong, p), pattern)
	}
}

func TestNoMoveThatLosesMoreThanAMistakeIsGood(t *testing.T) {
	p := south("AS KS 4S AH 9H 3H AD 8D 3D 9C 7C 5C 2C", "", `"dealer":"E"`)
	options := []bot.Option{
		{Move: engine.BidMove(4)},
		{Move: engine.BidMove(5), Lost: 3, Spread: 3},
		{Move: engine.BidMove(3), Lost: 4, Spread: 1, Mistake: true},
		{Move: engine.BidMove(6), Lost: 8, Spread: 7},
	}
	r := read(p)
	for i, option := range r.priced(options, &options[2]) {
		if option.Good != (i < 2) {
			t.Errorf("a loss of %d: good is %t", option.Lost, option.Good)
		}
	}
}

func TestAHighBlindBidIsNotCalledTheLowest(t *testing.T) {
	p := south("", "", `"rules":{"preset":"family","maxDeals":2},"deal":2,"dealer":"W","score":{"NS":0,"EW":200},"blind":["N"]`)
	decision, _ := Judge(strong, p, engine.BidMove(p.Legal().Bids[0]))
	if !decision.Mistake || strings.Contains(decision.Best.Text, "lowest") {
		t.Errorf("a mistake: %t; %s", decision.Mistake, decision.Best.Text)
	}
}

func TestThePartnersPassIsAboutCoveringTheNil(t *testing.T) {
	const rest = `"dealer":"W","rules":{"nilPass":1},"bids":{"N":0,"E":4,"S":4,"W":3},"got":["AS"]`
	p := south("AS KS 3S 2S KH 4H 3H 2H 6D 4D 3D 4C 3C 2C", "", rest)
	decision, _ := Judge(strong, p, engine.PassMove(engine.CardsOf(play("AS").Card)))
	if decision.Theme != protocol.ThemeCover {
		t.Errorf("the theme is %q", decision.Theme)
	}
}
