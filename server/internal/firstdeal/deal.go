package main

import (
	"slices"
	"strconv"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

const learner = engine.South

// deal is a record, with a trick on each line. The page's words (client/web/src/learn/lesson.ts) name its cards and figures.
const deal = `{
	"format": "spades-record/1",
	"rules": {"preset": "classic"},
	"deals": [{
		"dealer": "S",
		"hands": {
			"N": ["9S", "7S", "9H", "6H", "5H", "3H", "QD", "JD", "5D", "2D", "KC", "6C", "3C"],
			"E": ["8S", "6S", "4S", "TH", "8H", "7H", "TD", "9D", "8D", "4D", "JC", "TC", "9C"],
			"S": ["AS", "KS", "QS", "JS", "TS", "3S", "AH", "4H", "6D", "QC", "8C", "5C", "2C"],
			"W": ["5S", "2S", "KH", "QH", "JH", "2H", "AD", "KD", "7D", "3D", "AC", "7C", "4C"]
		},
		"bids": {"N": 2, "E": 1, "S": 6, "W": 4},
		"plays": [
			"KH", "3H", "7H", "AH",
			"6D", "AD", "2D", "4D",
			"QH", "5H", "8H", "4H",
			"KD", "5D", "8D", "3S",
			"2C", "AC", "3C", "9C",
			"3D", "QD", "9D", "5C",
			"KC", "TC", "8C", "4C",
			"6C", "JC", "QC", "7C",
			"AS", "2S", "7S", "4S",
			"KS", "5S", "9S", "6S",
			"QS", "2H", "6H", "8S",
			"JS", "7D", "9H", "TH",
			"TS", "JH", "JD", "TD"
		]
	}]
}`

var lowClubs = []string{"2C", "5C", "8C"}

// choices has, for each of the learner's turns, the moves that go on with the deal. The guide suggests the first.
var choices = [][]string{{"6"}, {"AH"}, {"6D"}, {"4H"}, {"3S"}, lowClubs, lowClubs, lowClubs, {"QC"}, {"claim"}}

// commandOf returns the command for one of the choices. It is false of a card that has been played.
func commandOf(move string, view *protocol.View) (protocol.Command, bool) {
	command := protocol.Command{Type: protocol.Claim, Turn: &view.Turn.ID}
	if tricks, err := strconv.Atoi(move); err == nil {
		command.Type, command.Tricks = protocol.Bid, &tricks
	}
	var card engine.Card
	if card.UnmarshalText([]byte(move)) == nil {
		command.Type, command.Card = protocol.PlayCard, &card
		return command, slices.Contains(view.Hand, card)
	}
	return command, true
}
