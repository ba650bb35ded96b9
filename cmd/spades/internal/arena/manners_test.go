package arena

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

// A script is the start of a deal in which West bids and leads first.
type script struct {
	bids  [4]int
	plays string
	// bags are those of North and South.
	bags int
}

// southsLapses plays the script, finishes the deal with each seat's lowest card, and returns South's lapses in the script.
func southsLapses(t *testing.T, s script) (m Manners) {
	t.Helper()
	var hands engine.BySeat[engine.Cards]
	for seat, names := range map[engine.Seat]string{
		engine.West:  "AS KS QS 6H 5H 4H 6D 5D 4D JC 4C 3C 2C",
		engine.North: "7S 6S 5S AH 9H 8H KD 9D 8D AC 8C 7C 6C",
		engine.East:  "JS TS 9S 8S QH JH 7H 3H QC TC 9C 5C KC",
		engine.South: "4S 3S 2S KH TH 2H AD QD JD TD 7D 3D 2D",
	} {
		hands[seat], _ = engine.ParseCards(names) // Deal refuses hands that were misread
	}
	match := engine.NewMatch(engine.Classic())
	match.Bags = match.Bags.With(engine.NorthSouth, s.bags)
	deal, err := match.Deal(engine.South, hands)
	var moves []engine.Move
	for _, tricks := range s.bids {
		moves = append(moves, engine.BidMove(tricks))
	}
	for name := range strings.FieldsSeq(s.plays) {
		card, _ := engine.ParseCard(name) // Apply refuses a card that was misread
		moves = append(moves, engine.PlayMove(card))
	}
	var turns []turn
	for i := 0; err == nil && deal.Stage() != engine.Done; i++ {
		if i == len(moves) {
			legal := slices.Collect(deal.Legal().Cards.All())
			moves = append(moves, engine.PlayMove(legal[len(legal)-1]))
		} else if deal.Turn() == engine.South {
			turns = append(turns, turn{deal.Position(engine.South), moves[i]})
		}
		err = deal.Apply(deal.Turn(), moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	judge(turns, &deal, func(engine.Seat) *Manners { return &m })
	return m
}

func TestEachLapseIsCountedAndItsAbsenceIsNot(t *testing.T) {
	usual, partnerNil, high := [4]int{3, 3, 3, 3}, [4]int{3, 0, 3, 3}, [4]int{1, 10, 1, 1}
	const northLeads, southLeads = "4H AH 3H 2H ", "4D 8D 5C TD "
	for _, c := range []struct {
		lapse       string
		script      script
		rude, civil string
	}{
		{"TakesTopCardThird", script{bids: usual, plays: northLeads + "AC 5C"}, "2S", "2D"},
		{"TrumpsTopCard", script{bids: usual, plays: northLeads + "AC 5C"}, "2S", "2D"},
		{"TakesTrickLast", script{bids: usual, plays: "4H 8H 3H"}, "TH", "2H"},
		{"TakesTopCardMade", script{bids: [4]int{3, 1, 3, 1}, plays: northLeads + "AC 5C 2D 2C  KD 9C"}, "AD", "3D"},
		{"LeavesNilWinning", script{bids: partnerNil, plays: "4H 8H 3H"}, "2H", "TH"},
		{"DucksNeededTrick", script{bids: high, plays: "4H 8H JH"}, "2H", "KH"},
		{"ThrowsTopCard", script{bids: high, plays: "2C AC 5C"}, "AD", "2D"},
		{"LeadsIntoNil", script{bids: partnerNil, plays: southLeads}, "2D 5D 9D 9C", "AD 5D 9D 9C"},
		{"DucksBeforeNil", script{bids: partnerNil, plays: "2C 6C 9C 2D  3H"}, "2H 4H 8H", "KH 4H 8H"},
		{"BagsOut", script{bids: [4]int{1, 1, 1, 1}, bags: 9, plays: northLeads + "AC 5C 2D 2C  6C KC 3D 3C  9C 7D JC 7C  5H 8H JH"}, "KH", "TH"},
	} {
		for times, ending := range []string{c.civil, c.rude} {
			s := c.script
			s.plays += " " + ending
			got := reflect.ValueOf(southsLapses(t, s)).FieldByName(c.lapse).Interface()
			if got != (Lapse{Times: times, Chances: 1}) {
				t.Errorf("%s after %s: got %+v, want %d of 1", c.lapse, s.plays, got, times)
			}
		}
	}
}

func TestLapsesInBiddingAreCounted(t *testing.T) {
	no, yes := Lapse{Chances: 1}, Lapse{Times: 1, Chances: 1}
	for bids, want := range map[[4]int]Manners{
		{3, 0, 3, 0}:  {BidsSecondNil: yes, BidsPastThirteen: no},
		{3, 0, 3, 1}:  {BidsSecondNil: no, BidsPastThirteen: no, Overbids: no},
		{3, 3, 3, 10}: {BidsPastThirteen: yes, Overbids: yes},
	} {
		if got := southsLapses(t, script{bids: bids}); got != want {
			t.Errorf("after the bids %v: got %+v, want %+v", bids, got, want)
		}
	}
}

func TestTheSearchSeldomTakesItsPartnersTopCardAndTheReportSaysSo(t *testing.T) {
	t.Parallel()
	c := contest(t, "normal", "random", `{"maxDeals":10}`, 30)
	c.A = hasty(bot.Normal, 3)
	r := run(t, c)
	ours, theirs := r.A.Manners.TakesTopCardThird, r.B.Manners.TakesTopCardThird
	if ours.Chances < 30 || 50*ours.Times > ours.Chances || 10*theirs.Times < theirs.Chances {
		t.Errorf("the search took %s, and random %s", &ours, &theirs)
	}
	var text strings.Builder
	if err := r.Write(&text); err != nil || !strings.Contains(text.String(), ours.String()) {
		t.Errorf("got %v and\n%s", err, &text)
	}
	if data, err := json.Marshal(r); err != nil || !strings.Contains(string(data), `"manners":{"takesTopCardThird":{"times":`) {
		t.Errorf("got %v and\n%s", err, data)
	}
}
