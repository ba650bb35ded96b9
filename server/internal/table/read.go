package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"
)

// ErrNewer means that a later release wrote the entry. Leave the table alone.
var ErrNewer = errors.New("the table was written by a newer version of Spades")

// Replay returns the change that a stored entry made to the table. An entry with any version,
// fact, key or word that this release does not know gives [ErrNewer]. Any other error means damage.
func (t *Table) Replay(data []byte) (*Change, error) {
	stored, err := decodeEntry(data)
	if err != nil {
		return nil, err
	}
	c := t.Begin(time.UnixMilli(stored.at))
	for _, f := range stored.facts {
		if err := c.try(f); err != nil {
			return nil, unreadable(factNames[reflect.TypeOf(f)], err)
		}
	}
	c.keepReceipt(stored.receipt)
	return c, nil
}

func decodeEntry(data []byte) (entry, error) {
	var raw struct {
		V       int
		At      int64
		Receipt receipt
		Facts   []map[string]json.RawMessage
	}
	err := json.Unmarshal(data, &raw)
	if raw.V > latestVersion {
		return entry{}, ErrNewer
	}
	if err != nil {
		return entry{}, fmt.Errorf("an entry of the log is damaged: %w", err)
	}
	if len(raw.Facts) == 0 && raw.V > firstVersion {
		return entry{}, ErrNewer // as is that of any other kind of log
	}
	if len(raw.Facts) == 0 {
		return entry{}, errors.New("an entry of the log is damaged: it holds no fact")
	}
	decoded := entry{at: raw.At, receipt: raw.Receipt}
	for _, named := range raw.Facts {
		for name, body := range named {
			f, err := decodeFact(name, body)
			if err != nil {
				return entry{}, unreadable(name, err)
			}
			decoded.facts = append(decoded.facts, f)
		}
	}
	return decoded, decoded.checkHoldsAllOf(data)
}

func decodeFact(name string, body []byte) (fact, error) {
	blank, known := factsByName[name]
	if !known {
		return nil, ErrNewer
	}
	f := reflect.New(reflect.TypeOf(blank))
	err := json.Unmarshal(body, f.Interface())
	return f.Elem().Interface().(fact), err
}

func unreadable(name string, cause error) error {
	if errors.Is(cause, ErrNewer) {
		return ErrNewer
	}
	// The cause is left out, since it may name a card.
	return fmt.Errorf("a %q fact of the log is damaged", name)
}

// checkHoldsAllOf finds the keys that decoding skipped, at any depth, by writing the entry again.
func (e entry) checkHoldsAllOf(data []byte) error {
	again, err := e.encode()
	if err != nil {
		return fmt.Errorf("an entry of the log is damaged: %w", err)
	}
	if bytes.Equal(again, data) {
		return nil
	}
	var stored, known any
	if err := errors.Join(json.Unmarshal(data, &stored), json.Unmarshal(again, &known)); err != nil {
		return err
	}
	if hasUnknownKey(stored, known) {
		return ErrNewer
	}
	return nil
}

func hasUnknownKey(stored, known any) bool {
	switch stored := stored.(type) {
	case map[string]any:
		fields, _ := known.(map[string]any)
		for key, value := range stored {
			field, found := fields[key]
			if !found || hasUnknownKey(value, field) {
				return true
			}
		}
	case []any:
		items, _ := known.([]any)
		for i := range min(len(stored), len(items)) {
			if hasUnknownKey(stored[i], items[i]) {
				return true
			}
		}
	}
	return false
}
