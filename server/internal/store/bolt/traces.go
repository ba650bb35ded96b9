package bolt

import (
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/store"
)

// indexOrTraces returns a table's index. If that is damaged, it looks through every list and claim
// for the table, so that the table can still be played on, which writes a new index, or be deleted.
func (r *reader) indexOrTraces(table string) (index store.Index) {
	if r.sound(func() { index = r.index(table) }) {
		return index
	}
	index = store.Index{}
	// The same list may turn up in the main file and in the memtable.
	note := func(list, place string) {
		if store.NameAt(place) == table && r.has(listOf(list), place) && !slices.Contains(index.Lists, list) {
			index.Created = store.NumberAt(place)
			index.Lists = append(index.Lists, list)
		}
	}
	for key := range r.scanStored(lists, "", false) {
		list, place, _ := strings.Cut(key, "\x00")
		note(list, place)
	}
	for in, items := range r.memtable.items {
		name, isList := strings.CutPrefix(string(in), string(lists))
		if !isList {
			continue
		}
		for place := range items {
			note(strings.TrimSuffix(name, "\x00"), place)
		}
	}
	for claim := range r.scan(claims, "", false) {
		var holder []byte
		r.sound(func() { holder = r.get(claims, claim) })
		if string(holder) == table {
			index.Claims = append(index.Claims, claim)
		}
	}
	return index
}
