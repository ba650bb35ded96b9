package bot_test

import (
	"testing"

	"github.com/spades/spades/engine"
)

const noHearts = "KS 9S 4S AD JD 8D 6D 3D QC 9C 7C 5C 2C"

func TestLeavesATrickThatIsThePartners(t *testing.T) {
	discards := plays("JD 8D 6D 3D 9C 7C 5C 2C")
	south{first: engine.West, bids: []int{3, 3, 3, 3}, plays: "5H KH 7H", hand: noHearts}.expect(t, levels, discards...)
	south{first: engine.North, bids: []int{3, 3, 3, 3}, plays: "AH 7H", hand: noHearts}.expect(t, levels, discards...)
	south{
		first: engine.West, bids: []int{3, 3, 3, 3}, plays: "5H KH 7H", hand: "KS 9S 4S AH 8H 3H AD 8D 3D 9C 7C 5C 2C",
	}.expect(t, levels, plays("8H 3H")...)
}

func TestThirdSeatDoesNotTrumpThePartnersAceLateInTheDeal(t *testing.T) {
	// Only four hearts are unseen, so West may be out of them.
	south{
		first: engine.North, bids: []int{4, 3, 3, 3}, hand: "9S 3S AD QD JD 6D 3D 9C 7C 5C 2C",
		plays: "KH 2H 3H 4H  QH 5H 2D 6H  AH 7H",
	}.expect(t, searchers, plays("QD JD 6D 3D 9C 7C 5C 2C")...)
}

func TestLastToPlayTrumpsWithTheLowestSpadeThatWins(t *testing.T) {
	south{first: engine.West, bids: []int{3, 3, 3, 4}, plays: "AH 4H 7H", hand: noHearts}.expect(t, levels, "play 4S")
	south{first: engine.West, bids: []int{3, 4, 2, 4}, plays: "AH 4H 6S", hand: noHearts}.expect(t, levels, "play 9S")
}

func TestCoversThePartnersNilAndStillMakesItsBid(t *testing.T) {
	hand := "AS KS 4S AH 9H 3H AD 8D 3D 9C 7C 5C 2C"
	// The partner is in danger, and then safe under East, from whom South must take a trick that it needs.
	south{first: engine.West, bids: []int{4, 0, 4, 4}, plays: "5H TH 7H", hand: hand}.expect(t, levels, "play AH")
	south{
		first: engine.West, bids: []int{4, 0, 4, 5}, plays: "5H 2H KH", hand: "AS KS 4S AH QH JH AD 8D 3D 9C 7C 5C 2C",
	}.expect(t, levels, "play AH")
}

func TestDoesNotLeaveThePartnersNilToTheLastPlayer(t *testing.T) {
	// Any heart of West's would beat the 4, so the gamble is a small one.
	p := south{first: engine.North, bids: []int{0, 3, 7, 3}, plays: "4H 2H", hand: "AS KS 4S KH 3H AD 8D 3D 2D 9C 7C 5C 2C"}
	p.expect(t, levels, "play KH")
	p.ourScore, p.against = 480, 100
	p.expect(t, levels, "play KH")
}

func TestTheContractThatWinsTheMatchComesBeforeAnOpponentsNil(t *testing.T) {
	// West, on nil, is winning the trick. Ducking breaks the nil, at the price of South's ace.
	p := south{first: engine.West, bids: []int{0, 3, 4, 4}, plays: "7H 5H 3H", hand: "AS 5S 4S AH 6H 4H 2H AD 8D 3D 9C 7C 2C"}
	p.expect(t, searchers, plays("6H 4H 2H")...)
	p.ourScore, p.against = 440, 100
	p.expect(t, levels, "play AH")
}

func TestDucksOnlyBagsThatCostSomething(t *testing.T) {
	// North and South have made their 2, and East and West, who bid 2, have made theirs.
	p := south{
		first: engine.West, bids: []int{1, 1, 1, 1}, hand: "5S 4S KH 3H 9D 8D 9C 8C 7C",
		plays: "AC 2C 3C 4C  KC 5C 6C TC  2D AD 3D 4D  KD 5D 6D 7D  2H 4H",
	}
	p.expect(t, levels, "play 3H")
	p.rules = `"bagLimit":0`
	p.plays, p.hand = "AC 2C 3C 4C  KC 5C 6C TC  2D AD 3D 4D  KD 5D 6D 7D  2H QH", "5S 4S AH 3H 9D 8D 9C 8C 7C"
	p.expect(t, levels, "play AH")
	p.rules = ""
	p.expect(t, levels, "play 3H")
}

func TestChoosesBetweenEqualCardsAsAPersonWould(t *testing.T) {
	hand := "9S 4S 3S AH KH QH 4D 3D 2D 5C 4C 3C 2C"
	south{first: engine.West, bids: []int{3, 4, 3, 3}, plays: "5H 2H 7H", hand: hand}.expect(t, searchers, "play QH")
	south{first: engine.West, bids: []int{3, 3, 3, 3}, plays: "AD 6D 7D", hand: hand}.expect(t, searchers, "play 2D")
	south{
		first: engine.South, bids: []int{9, 1, 1, 1}, hand: "AS KS QS JS TS 9S 8S 7S 6S 5S AH KH QH",
	}.expect(t, searchers, "play AH")
}

func TestJokersAndDeucesAreTheTopSpades(t *testing.T) {
	south{
		rules: `"preset":"jokers"`, first: engine.West, bids: []int{3, 4, 2, 4},
		plays: "AH 4H AS", hand: "BJ 2D 9S 4S AD JD 8D 6D 3D QC 9C 7C 5C",
	}.expect(t, searchers, "play 2D")
}
