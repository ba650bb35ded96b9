package redis

import (
	"strings"
	"testing"

	"github.com/spades/spades/server/internal/store"
)

// FuzzStoredText wants what another program has left in Redis, or published there, refused or read as it is written.
func FuzzStoredText(f *testing.F) {
	origin := strings.Repeat("o", originLength)
	appended := &store.Append{After: store.Head{Seq: 1, ID: 3}, Entry: store.Entry{ID: 5, Data: []byte("{}")}}
	f.Add(string(appendedNotice(origin, appended)))
	f.Add(string(putEntry(nil, 2, appended.Entry)))
	f.Add(store.Place(1500, "ann"))
	f.Fuzz(func(t *testing.T, text string) {
		entries, last, err := decodeEntries([]string{text})
		if err == nil && !strings.EqualFold(string(putHead(nil, last)), text[:headLength]) {
			t.Errorf("the entry is read as %+v at %+v", entries, last)
		}
		notice, _ := decodeNotice(text, origin)
		if notice.Kind == store.Appended && len(text) != 1+originLength+2*headLength+len(notice.Entry.Data) {
			t.Errorf("the notice is read as %+v", notice)
		}
		_, _ = decodePlayer([]string{"ann", "1", "{}", "[]", text})
		decodeCredits([]string{text, "{}"})
	})
}
