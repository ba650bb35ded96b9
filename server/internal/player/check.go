package player

import (
	"encoding/json"
	"errors"

	"github.com/spades/spades/server/internal/store"
)

// CheckProfile returns nil if this release can use a stored profile, store.ErrNewerFormat
// if a later one wrote it, and else what is wrong, without quoting it.
func CheckProfile(stored store.Player) error {
	// A later format may give the other keys other types.
	var version struct{ V int }
	if json.Unmarshal(stored.Profile, &version) == nil && version.V > 1 {
		return store.ErrNewerFormat
	}
	if _, err := profileOf(stored); err != nil {
		return errors.New("the profile cannot be decoded")
	}
	return nil
}

// SoundCredit reports whether a match of a stored history can be shown.
func SoundCredit(credit store.Credit) bool {
	var match storedMatch
	return json.Unmarshal(credit.Data, &match) == nil && match.Code == credit.Table
}
