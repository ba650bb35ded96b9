package frame

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// The values that change with nearly every card are written here by hand, since
// encoding/json made most of a move's garbage. Each gives the bytes of appendJSON.

func appendJSON(to []byte, value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // only the protocol's own types come here
	}
	return append(to, encoded...)
}

// appendText leaves to encoding/json any text but a plain one, as most commands' ids are.
func appendText(to []byte, text string) []byte {
	needsEscape := func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`"\<>&`, r) }
	if strings.ContainsFunc(text, needsEscape) {
		return appendJSON(to, text)
	}
	to = append(to, '"')
	to = append(to, text...)
	return append(to, '"')
}

func appendCounts(to []byte, counts engine.BySeat[int]) []byte {
	separator := byte('{')
	for _, seat := range engine.Seats() {
		to = appendName(append(to, separator), seat)
		to = strconv.AppendInt(append(to, ':'), int64(counts[seat]), 10)
		separator = ','
	}
	return append(to, '}')
}

func appendProgress(to []byte, rows []protocol.Progress) []byte {
	to = append(to, '[')
	for _, row := range rows {
		to = appendText(append(to, `{"side":`...), string(row.Side))
		to = strconv.AppendInt(append(to, `,"contract":`...), int64(row.Contract), 10)
		to = strconv.AppendInt(append(to, `,"tricks":`...), int64(row.Tricks), 10)
		to = append(to, "},"...)
	}
	return closeList(to)
}

func appendTurn(to []byte, turn *protocol.Turn) []byte {
	if turn == nil {
		return append(to, "null"...)
	}
	to = strconv.AppendInt(append(to, `{"id":`...), int64(turn.ID), 10)
	to = appendName(append(to, `,"seat":`...), turn.Seat)
	if turn.MsLeft == nil {
		to = append(to, `,"msLeft":null`...)
	} else {
		to = strconv.AppendInt(append(to, `,"msLeft":`...), *turn.MsLeft, 10)
	}
	if turn.CoverIn != nil {
		to = strconv.AppendInt(append(to, `,"coverIn":`...), *turn.CoverIn, 10)
	}
	return append(to, '}')
}

func appendPlays(to []byte, plays []engine.Play) []byte {
	to = append(to, '[')
	for _, play := range plays {
		to = appendName(append(to, `{"seat":`...), play.Seat)
		to = append(appendName(append(to, `,"card":`...), play.Card), "},"...)
	}
	return closeList(to)
}

func appendWholeTrick(to []byte, trick *protocol.WholeTrick) []byte {
	if trick == nil {
		return append(to, "null"...)
	}
	to = appendPlays(append(to, `{"cards":`...), trick.Cards)
	return append(appendName(append(to, `,"winner":`...), trick.Winner), '}')
}

func appendHand(to []byte, hand []engine.Card) []byte {
	to = append(to, '[')
	for _, card := range hand {
		to = append(appendName(to, card), ',')
	}
	return closeList(to)
}

func appendLegal(to []byte, legal *engine.Legal) []byte {
	switch {
	case legal == nil:
		return append(to, "null"...)
	case legal.Cards == 0:
		return appendJSON(to, legal)
	}
	to = append(to, `{"cards":[`...)
	for card := range legal.Cards.All() {
		to = append(appendName(to, card), ',')
	}
	return append(closeList(to), '}')
}

// appendName is for cards and seats, whose names need no escaping.
func appendName[N fmt.Stringer](to []byte, named N) []byte {
	return append(append(append(to, '"'), named.String()...), '"')
}

// closeList ends a list in which each item is followed by a comma.
func closeList(to []byte) []byte {
	if to[len(to)-1] == ',' {
		to = to[:len(to)-1]
	}
	return append(to, ']')
}
