package table

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// ClubMatchList has a club's tables whose match has counted.
func ClubMatchList(club string) string { return "matches/club/" + club }

// A listedResult is what a club's past matches show, beyond a table's summary.
type listedResult struct {
	Ended    int64                 `json:"ended"`
	Winner   engine.Side           `json:"winner"`
	Deals    int                   `json:"deals"`
	Starters engine.BySeat[string] `json:"starters"`
}

func (clubTable) addToIndex(t *Table, index *Index) {
	if !t.counts() {
		return
	}
	result := &listedResult{Ended: t.ended.UnixMilli(), Winner: t.match.Winner, Deals: len(t.sheet)}
	for seat, starter := range t.Outcome().Starters {
		result.Starters[seat] = starter.ID
	}
	index.summary.Result = result
	index.Lists = append(index.Lists, ClubMatchList(t.parent.Code))
}

// ReadClubMatch returns the match of a stored summary from a [ClubMatchList]. It has no names.
func ReadClubMatch(data []byte) (protocol.ClubMatch, error) {
	var s summary
	if err := json.Unmarshal(data, &s); err != nil {
		return protocol.ClubMatch{}, fmt.Errorf("a table's summary cannot be read: %w", err)
	}
	if s.Result == nil {
		return protocol.ClubMatch{}, errors.New("a table's summary has no result")
	}
	match := protocol.ClubMatch{Code: s.Code, Ended: s.Result.Ended, Score: s.Score, Winner: s.Result.Winner, Deals: s.Result.Deals}
	for seat, id := range s.Result.Starters {
		if id != "" {
			match.Players[seat] = &protocol.Player{ID: id}
		}
	}
	return match, nil
}

// Resolve returns the rules and settings of a table that is opened with setup, or why none can be.
func Resolve(setup protocol.Setup) (protocol.Rules, protocol.Settings, error) {
	chosen, err := defaults.with(setup)
	return protocol.Rules{Rules: chosen.Rules.Rules}, chosen.Settings.shown(), err
}
