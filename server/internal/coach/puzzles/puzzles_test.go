package main

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// positionOf has the engine rebuild what a puzzle shows. It refuses a position that the rules could not have led to.
func positionOf(seen *protocol.Seen) (p engine.Position, err error) {
	plays := []engine.Card{}
	for _, trick := range append(slices.Clone(seen.Earlier), protocol.WholeTrick{Cards: seen.Trick}) {
		for _, play := range trick.Cards {
			plays = append(plays, play.Card)
		}
	}
	line, err := json.Marshal(map[string]any{
		"rules": seen.Rules, "seat": seen.You, "dealer": seen.Dealer, "deal": seen.Deal,
		"score": seen.Score, "bags": seen.Bags, "hand": seen.Hand, "bids": seen.Bids, "plays": plays,
	})
	if err == nil {
		err = json.Unmarshal(line, &p)
	}
	return p, err
}

func check(t *testing.T, puzzle *protocol.Puzzle) {
	t.Helper()
	p, err := positionOf(&puzzle.Seen)
	if err != nil {
		t.Fatalf("%s: %v", puzzle.ID, err)
	}
	legal := p.Legal()
	if !reflect.DeepEqual(legal, puzzle.Seen.Legal) || p.Taken() != puzzle.Seen.Tricks || idOf(&p) != puzzle.ID {
		t.Errorf("%s is not the position that it shows", puzzle.ID)
	}
	var moves, right []engine.Move
	for _, option := range puzzle.Options {
		move := moveOf(option.Choice)
		isLegal := option.Card != nil && legal.Cards.Has(move.Card) || option.Bid != nil && slices.Contains(legal.Bids, move.Tricks)
		if !isLegal || slices.Contains(moves, move) || option.Good != (option.Lost == 0) {
			t.Errorf("%s has the option %s: %+v", puzzle.ID, move, option)
		}
		moves = append(moves, move)
		if option.Good {
			right = append(right, move)
		}
	}
	made := moveOf(puzzle.Made)
	if len(moves) != legal.Cards.Len()+len(legal.Bids) || !slices.Contains(right, moveOf(puzzle.Best.Choice)) || !slices.Contains(moves, made) || slices.Contains(right, made) {
		t.Errorf("%s: of %v, the right ones are %v, and %s is the tempting one", puzzle.ID, moves, right, made)
	}
	if !puzzle.Clear || puzzle.Difficulty < 1 || puzzle.Difficulty > hardest {
		t.Errorf("%s is unclear, or has the difficulty %d", puzzle.ID, puzzle.Difficulty)
	}
}

func TestEveryCommittedPuzzleIsALegalPositionWithLegalMoves(t *testing.T) {
	data, err := os.ReadFile("../../../../client/web/src/puzzles/puzzles.json")
	if err != nil {
		t.Fatal(err)
	}
	var file protocol.Puzzles
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	ids, counts := map[string]bool{}, map[protocol.Theme]int{}
	for _, puzzle := range file.Puzzles {
		check(t, &puzzle)
		ids[puzzle.ID] = true
		counts[puzzle.Theme]++
	}
	if len(ids) != len(file.Puzzles) || slices.ContainsFunc(themes, func(theme protocol.Theme) bool { return counts[theme] < 15 }) {
		t.Errorf("%d puzzles have %d ids, and the themes %v", len(file.Puzzles), len(ids), counts)
	}
	if again, err := encode(file.Puzzles); err != nil || !bytes.Equal(again, bytes.ReplaceAll(data, []byte("\r"), nil)) {
		t.Errorf("the file is not as the command writes it: %v", err)
	}
}

func TestAFewDealsYieldSoundPuzzles(t *testing.T) {
	c := newCollector(1)
	if err := play(2, 1, c.consider); err != nil || len(c.puzzles) == 0 {
		t.Fatalf("got %d puzzles, and %v", len(c.puzzles), err)
	}
	for _, puzzle := range c.puzzles {
		check(t, &puzzle)
	}
}
