package player

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

const historyPage = 50

// History returns a page of a player's past matches, newest first.
func (r Roster) History(ctx context.Context, id, after string) (protocol.History, error) {
	matches, next, err := r.matches(ctx, id, after)
	if err != nil {
		return protocol.History{}, err
	}
	var history protocol.History
	if next != "" {
		history.Next = &next
	}
	history.Matches, err = r.withNames(ctx, matches)
	return history, err
}

// WholeHistory returns all of a player's past matches, newest first.
func (r Roster) WholeHistory(ctx context.Context, id string) ([]protocol.PastMatch, error) {
	matches, err := r.matchesSince(ctx, id, math.MinInt64)
	if err != nil {
		return nil, err
	}
	return r.withNames(ctx, matches)
}

func (r Roster) withNames(ctx context.Context, matches []storedMatch) ([]protocol.PastMatch, error) {
	var ids []string
	for _, match := range matches {
		ids = append(ids, match.people()...)
	}
	names, err := r.Names(ctx, ids...)
	shown := make([]protocol.PastMatch, len(matches))
	for i, match := range matches {
		shown[i] = match.shown(names)
	}
	return shown, err
}

// matchesSince returns the matches that ended at that time or later, newest first.
func (r Roster) matchesSince(ctx context.Context, id string, millis int64) (since []storedMatch, err error) {
	after := ""
	for {
		matches, next, err := r.matches(ctx, id, after)
		for _, match := range matches {
			if match.Ended < millis {
				return since, nil
			}
			since = append(since, match)
		}
		if err != nil || next == "" {
			return since, err
		}
		after = next
	}
}

// matches returns a page of the history, less the rows that cannot be read.
func (r Roster) matches(ctx context.Context, id, after string) (matches []storedMatch, next string, err error) {
	credits, next, err := r.Store.History(ctx, id, after, historyPage)
	if err != nil {
		return nil, "", err
	}
	for _, credit := range credits {
		var match storedMatch
		err := json.Unmarshal(credit.Data, &match)
		if err == nil && match.Code != credit.Table {
			err = errors.New("it names another table, or none")
		}
		if err != nil {
			r.Errors.Error("a match is left out of a history", store.Damaged("the match "+credit.Table+" in the history of "+id, err))
			continue
		}
		matches = append(matches, match)
	}
	return matches, next, nil
}
