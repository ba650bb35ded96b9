package event

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/spades/spades/server/protocol"
)

// byteOrderMark is how Excel knows that a file is UTF-8.
const byteOrderMark = "\uFEFF"

// CSV returns a board's standings for a spreadsheet.
func CSV(board *protocol.EventBoard) ([]byte, error) {
	fixed := board.Partners == protocol.FixedPartners
	row := func(place, name, partner, played, matchPoints, wins, points, opponentWins string) []string {
		cells := []string{place, name}
		if fixed {
			cells = append(cells, partner)
		}
		cells = append(cells, played)
		if board.Duplicate {
			cells = append(cells, matchPoints)
		}
		return append(cells, wins, points, opponentWins)
	}
	rows := [][]string{row("Place", "Name", "Partner", "Played", "Match points", "Wins", "Points", "Opponents' wins")}
	for _, line := range board.Standings {
		var names [2]string
		for i, player := range line.Players {
			names[i] = asText(player.Name)
		}
		n := strconv.Itoa
		rows = append(rows, row(n(line.Place), names[0], names[1], n(line.Played), n(line.MatchPoints), n(line.Wins), n(line.Points), n(line.OpponentWins)))
	}
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return file.Bytes(), err
}

// asText puts an apostrophe before whatever a spreadsheet could take for a formula, a number or a date.
// Where a spreadsheet is set to split at semicolons, what follows one begins a cell too.
func asText(name string) string {
	var text []byte
	beginsCell := true
	for _, r := range name {
		if beginsCell && !unicode.IsLetter(r) && !unicode.Is(unicode.So, r) {
			text = append(text, '\'')
		}
		text = utf8.AppendRune(text, r)
		beginsCell = r == ';'
	}
	return string(text)
}
