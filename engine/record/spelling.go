package record

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spades/spades/engine"
)

// cardSpelling turns what people type into the engine's names. Phones put a
// variation selector after a suit's symbol.
var cardSpelling = strings.NewReplacer(
	"10", "T", "♣", "C", "♦", "D", "♥", "H", "♠", "S", "♧", "C", "♢", "D", "♡", "H", "♤", "S",
	"\uFE0E", "", "\uFE0F", "", " ", "",
)

var seatSpelling = map[string]engine.Seat{
	"n": engine.North, "e": engine.East, "s": engine.South, "w": engine.West,
	"north": engine.North, "east": engine.East, "south": engine.South, "west": engine.West,
}

func parseCard(text json.RawMessage) (engine.Card, error) {
	name, _ := parseString(text)
	card, err := engine.ParseCard(cardSpelling.Replace(strings.ToUpper(name)))
	if err != nil {
		return 0, mustBe(text, "a rank (2-10, T, J, Q, K, A) and a suit (C, D, H, S), or BJ or LJ, in Latin letters")
	}
	return card, nil
}

func parseCards(text json.RawMessage) (engine.Cards, error) {
	names, err := parseList(text)
	if err != nil {
		return 0, err
	}
	var cards engine.Cards
	for _, name := range names {
		card, err := parseCard(name)
		if err != nil {
			return 0, fmt.Errorf("has a card that %w", err)
		}
		if cards.Has(card) {
			return 0, fmt.Errorf("has %s twice", card)
		}
		cards |= engine.CardsOf(card)
	}
	return cards, nil
}

func parseSeat(text json.RawMessage) (engine.Seat, error) {
	name, _ := parseString(text)
	seat, known := seatSpelling[strings.ToLower(name)]
	if !known {
		return 0, mustBe(text, "N, E, S or W")
	}
	return seat, nil
}

func parseSeats(text json.RawMessage) ([]engine.Seat, error) {
	names, err := parseList(text)
	if err != nil {
		return nil, err
	}
	var seats []engine.Seat
	for _, name := range names {
		seat, err := parseSeat(name)
		if err != nil {
			return nil, fmt.Errorf("has a seat that %w", err)
		}
		seats = append(seats, seat)
	}
	return seats, nil
}

// parseBySeat leaves it to parse to say whether a seat's value may be absent.
func parseBySeat[T any](text json.RawMessage, parse parser[T]) (values engine.BySeat[T], err error) {
	keys, err := optional(parseObject)(text)
	if err != nil {
		return values, fmt.Errorf("it %w", err)
	}
	var texts engine.BySeat[json.RawMessage]
	for key, text := range keys {
		seat, known := seatSpelling[key]
		if !known {
			return values, fmt.Errorf("%.12q is not a seat: write N, E, S or W", key)
		}
		if texts[seat] != nil {
			return values, fmt.Errorf("%s is given twice", seat)
		}
		texts[seat] = text
	}
	for _, seat := range engine.Seats() {
		values[seat], err = parse(texts[seat])
		if err != nil {
			return values, fmt.Errorf("%s %w", seat, err)
		}
	}
	return values, nil
}
