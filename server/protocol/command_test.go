package protocol

import (
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

func TestMostPossibleIsTheEnginesLimit(t *testing.T) {
	rules := engine.Classic()
	rules.Bidding = engine.TeamBidding
	hands := shuffle.Hands(shuffle.Hash{1}, engine.BySeat[shuffle.Entropy]{}, rules.Deck, engine.West)
	deal, err := engine.NewMatch(rules).Deal(engine.West, hands)
	if err != nil {
		t.Fatal(err)
	}
	if err := deal.Check(deal.Turn(), engine.SayMove(0, MostPossible)); err != nil {
		t.Errorf("%d possibles are refused: %v", MostPossible, err)
	}
	if deal.Check(deal.Turn(), engine.SayMove(0, MostPossible+1)) == nil {
		t.Errorf("%d possibles are allowed", MostPossible+1)
	}
}
