package offline

import "errors"

// A Store is the browser's storage, which all its tabs share. It has a log
// for each match, and the shelf: one text that lists them and has the statistics.
type Store interface {
	// Entries returns a match's log from that index on, which is nothing if there is no such match.
	Entries(code string, from int) ([]string, error)
	// Shelf returns "" if none has been written.
	Shelf() (string, error)
	// Write does all of it, or nothing. Once it has returned nil, that outlasts a crash.
	Write(Write) error
}

// A Write is one transaction. It fails with [ErrConflict] unless the store is as At and ShelfWas say.
type Write struct {
	// Entries, if any, are appended to the log of Code, which has At entries.
	Code    string   `json:"code"`
	At      int      `json:"at"`
	Entries []string `json:"entries,omitempty"`
	// Shelf, unless it is "", replaces ShelfWas.
	ShelfWas string `json:"shelfWas"`
	Shelf    string `json:"shelf"`
	// Drop has the codes of the logs to delete after the append. DropAll deletes every log.
	Drop    []string `json:"drop,omitempty"`
	DropAll bool     `json:"dropAll,omitempty"`
}

// ErrConflict means that another tab wrote first.
var ErrConflict = errors.New("another tab has changed this")

// mostTries bounds how often a write begins again after a conflict.
const mostTries = 20
