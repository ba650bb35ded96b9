package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// A parser reads one JSON value, which is empty if its key was missing. Its
// error is a sentence that lacks only the subject, such as "is null: it must be a list".
//
// Unlike encoding/json, these never take a missing or null value for zero, nor
// the last of two equal keys.
type parser[T any] = func(text json.RawMessage) (T, error)

func absent(text json.RawMessage) bool { return len(text) == 0 || string(text) == "null" }

func optional[T any](parse parser[T]) parser[T] {
	return func(text json.RawMessage) (value T, err error) {
		if absent(text) {
			return value, nil
		}
		return parse(text)
	}
}

// parseObject gives the keys in lower case.
func parseObject(text json.RawMessage) (map[string]json.RawMessage, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, _ := decoder.Token()
	if opening != json.Delim('{') {
		return nil, mustBe(text, "an object")
	}
	values := map[string]json.RawMessage{}
	for decoder.More() {
		token, err := decoder.Token()
		var value json.RawMessage
		if err != nil || decoder.Decode(&value) != nil {
			return nil, mustBe(text, "JSON")
		}
		key := strings.ToLower(strings.TrimSpace(fmt.Sprint(token)))
		if _, twice := values[key]; twice {
			return nil, fmt.Errorf("has the key %.24q twice", token)
		}
		values[key] = value
	}
	return values, nil
}

func parseList(text json.RawMessage) (list []json.RawMessage, err error) {
	if absent(text) || json.Unmarshal(text, &list) != nil {
		return nil, mustBe(text, "a list")
	}
	return list, nil
}

func parseString(text json.RawMessage) (s string, err error) {
	if absent(text) || !utf8.Valid(text) || json.Unmarshal(text, &s) != nil {
		return "", mustBe(text, "text in quotes")
	}
	return strings.TrimSpace(s), nil
}

const notUTF8 = "is not in UTF-8: save the file as UTF-8, not in a code page such as Windows-1251"

func mustBe(text json.RawMessage, want string) error {
	if !utf8.Valid(text) {
		return errors.New(notUTF8)
	}
	return fmt.Errorf("is %s: it must be %s", show(text), want)
}

// show quotes the start of a value, on one line.
func show(text json.RawMessage) string {
	const most = 32
	if len(text) == 0 {
		return "missing"
	}
	shown := []rune(strings.Join(strings.Fields(string(text)), " "))
	if len(shown) > most {
		return string(shown[:most]) + "…"
	}
	return string(shown)
}
