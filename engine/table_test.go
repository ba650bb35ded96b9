package engine_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
)

const (
	north = engine.North
	east  = engine.East
	south = engine.South
	west  = engine.West

	ns = engine.NorthSouth
	ew = engine.EastWest
)

var (
	look     = engine.Move{Kind: engine.MoveLook}
	blindNil = engine.Move{Kind: engine.MoveBlindNil}
	goBlind  = engine.Move{Kind: engine.MoveGoBlind}

	// North holds four spades, East three, South six and West none.
	mixed = hands(
		"AS KS 5S 4S AH KH 2H AD KD 2D AC KC 2C",
		"QS JS 3S QH JH 4H 3H QD JD 3D QC JC 3C",
		"TS 9S 8S 7S 6S 2S TH 9H TD 9D 4D TC 4C",
		"8H 7H 6H 5H 8D 7D 6D 5D 9C 8C 7C 6C 5C")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// classicWith returns classic rules with overrides, such as `"target":250`.
func classicWith(overrides string) engine.Rules {
	var rules engine.Rules
	err := json.Unmarshal([]byte("{"+overrides+"}"), &rules)
	return must(rules, err)
}

func cards(names string) engine.Cards { return must(engine.ParseCards(names)) }

func card(name string) engine.Card { return must(engine.ParseCard(name)) }

func hands(n, e, s, w string) engine.BySeat[engine.Cards] {
	return engine.BySeat[engine.Cards]{cards(n), cards(e), cards(s), cards(w)}
}

// result takes the bids and tricks of N, E, S and W.
func result(bids, tricks [4]int) engine.Result {
	r := engine.Result{Tricks: tricks}
	for seat, bid := range bids {
		r.Bids[seat].Tricks = bid
	}
	return r
}

// standing returns a match in which the sides have those scores.
func standing(overrides string, scores ...int) engine.Match {
	match := engine.NewMatch(classicWith(overrides))
	for i, score := range scores {
		match.Score = match.Score.With(match.Rules.Sides()[i], score)
	}
	return match
}

// A table is a deal under test. West deals, so North bids and leads first.
type table struct {
	engine.Deal
	t *testing.T
}

func sit(t *testing.T, match engine.Match, hands engine.BySeat[engine.Cards]) *table {
	return &table{must(match.Deal(west, hands)), t}
}

// move makes each move for whoever is on turn.
func (tb *table) move(moves ...engine.Move) *table {
	tb.t.Helper()
	for _, move := range moves {
		if err := tb.Apply(tb.Turn(), move); err != nil {
			tb.t.Fatalf("%v: %v", move, err)
		}
	}
	return tb
}

func (tb *table) bid(bids ...int) *table {
	tb.t.Helper()
	for _, tricks := range bids {
		tb.move(engine.BidMove(tricks))
	}
	return tb
}

func (tb *table) play(names string) *table {
	tb.t.Helper()
	for name := range strings.FieldsSeq(names) {
		tb.move(engine.PlayMove(card(name)))
	}
	return tb
}

func (tb *table) refuses(seat engine.Seat, move engine.Move, code string) {
	tb.t.Helper()
	before := tb.Deal
	err := tb.Apply(seat, move)
	if foul, ok := errors.AsType[*engine.Foul](err); !ok || foul.Code != code {
		tb.t.Errorf("%s's %v: got %v, want %s", seat, move, err, code)
	}
	if tb.Deal != before {
		tb.t.Errorf("%s's %v changed the deal", seat, move)
	}
}

func (tb *table) offersBids(want ...int) {
	tb.t.Helper()
	if got := tb.Legal().Bids; !slices.Equal(got, want) {
		tb.t.Errorf("%s may bid %v, want %v", tb.Turn(), got, want)
	}
	for tricks := -1; tricks <= 14; tricks++ {
		if !slices.Contains(want, tricks) {
			tb.refuses(tb.Turn(), engine.BidMove(tricks), engine.IllegalBid)
		}
	}
}

func (tb *table) offersCards(want string) {
	tb.t.Helper()
	if got := tb.Legal().Cards; got != cards(want) {
		tb.t.Errorf("%s may play %v, want %v", tb.Turn(), got, want)
	}
}

func upTo13(from int) (bids []int) {
	for ; from <= 13; from++ {
		bids = append(bids, from)
	}
	return bids
}
