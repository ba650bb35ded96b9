package player

import (
	"encoding/json"
	"testing"

	"github.com/spades/spades/internal/jsonfuzz"
	"github.com/spades/spades/server/internal/store"
)

// FuzzProfile wants a profile that a check or a salvage calls sound to be one that can be shown, and stored again.
func FuzzProfile(f *testing.F) {
	seed := `{"name":"Ann","created":1,"tokens":["a"],"link":"b","linkUntil":2,"stats":{"matches":3,"wins":1},"skill":{"mu":25,"sigma":8.3}}`
	jsonfuzz.Run(f, []string{seed}, func(t *testing.T, _ int, text []byte) {
		stored := store.Player{ID: "ann", Version: 1, Profile: text}
		if CheckProfile(stored) != nil {
			return
		}
		profile, err := profileOf(stored)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := json.Marshal(profile.ShownStats()); err != nil {
			t.Errorf("its statistics cannot be shown: %v", err)
		}
		stored.Profile, err = json.Marshal(profile)
		if err != nil || CheckProfile(stored) != nil {
			t.Errorf("it is stored again as %s (%v)", stored.Profile, err)
		}
	})
}
