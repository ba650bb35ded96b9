package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/store"
)

const (
	headerLimit = 4 << 10
	// lineLimit is many times the longest match.
	lineLimit = 64 << 20
	// entryLimit is more real entries than fit in a line.
	entryLimit = 1 << 19
	// nameLimit is for codes, ids, keys, and the names of lists and claims.
	nameLimit = 512
)

// A list's elements take many times more memory than their shortest JSON, so the length of a line alone is no bound.
type (
	longList[T any]  []T
	shortList[T any] []T
)

func (l *longList[T]) UnmarshalJSON(text []byte) (err error) {
	*l, err = decodeList[T](text, entryLimit)
	return err
}

func (l *shortList[T]) UnmarshalJSON(text []byte) (err error) {
	*l, err = decodeList[T](text, store.HistoryLimit)
	return err
}

func decodeList[T any](text []byte, limit int) (list []T, err error) {
	// Too few commas for too many elements, as in all but the longest matches.
	if bytes.Count(text, []byte(",")) < limit {
		err = json.Unmarshal(text, &list)
		return list, err
	}
	elements := json.NewDecoder(bytes.NewReader(text))
	opening, err := elements.Token()
	if err != nil || opening != json.Delim('[') {
		return nil, errors.New("a list is not an array")
	}
	for elements.More() {
		if len(list) == limit {
			return nil, fmt.Errorf("a list has more than %d elements", limit)
		}
		list = append(list, *new(T))
		if err := elements.Decode(&list[len(list)-1]); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// badName is true of text that cannot be a part of a key in every store.
func badName(name string) bool {
	return name == "" || len(name) > nameLimit || strings.ContainsRune(name, 0)
}

func (t *table) check() error {
	switch {
	case badName(t.Code):
		return errors.New("a table has a code that cannot be stored")
	case t.First < 1 || t.First > math.MaxInt32-len(t.Entries) || len(t.Entries) == 0 || t.Deadline < 0:
		return fmt.Errorf("table %q has no log that can be stored", t.Code)
	case slices.ContainsFunc(t.Entries, func(e entry) bool { return e.ID == 0 }):
		return fmt.Errorf("table %q has an entry without an id", t.Code)
	case t.Index != nil && (slices.ContainsFunc(t.Index.Lists, badName) || slices.ContainsFunc(t.Index.Claims, badName)):
		return fmt.Errorf("table %q has a list or a claim whose name cannot be stored", t.Code)
	}
	return nil
}

func (p *player) check() error {
	switch {
	case badName(p.ID):
		return errors.New("a player has an id that cannot be stored")
	case p.Version < 1 || slices.ContainsFunc(p.Keys, badName) || slices.ContainsFunc(p.History, func(c credit) bool { return badName(c.Table) }):
		return fmt.Errorf("player %q cannot have been stored", p.ID)
	}
	return nil
}
