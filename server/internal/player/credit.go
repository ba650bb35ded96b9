package player

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Credit adds a finished match to the statistics of whoever began it, once
// however often it is called, and returns the changes of rating.
func (r Roster) Credit(ctx context.Context, outcome table.Outcome) (changes engine.BySeat[*protocol.RatingChange], err error) {
	// A match that was given up before any deal was scored says nothing about anyone's skill.
	outcome.Rated = outcome.Rated && len(outcome.Sheet) > 0
	for _, seat := range engine.Seats() {
		if outcome.Starters[seat].ID == "" {
			continue
		}
		match, err := r.creditSeat(ctx, &outcome, seat)
		switch {
		case err == nil:
			changes[seat] = match.Rating.shown()
		case errors.Is(err, ErrMissing):
			// The player has been deleted.
		case errors.Is(err, store.ErrDamaged):
			r.Errors.Error("a match is credited to all but one of its players", err)
		default:
			return changes, err
		}
	}
	return changes, nil
}

// creditSeat returns the row that the seat's history has for the match.
func (r Roster) creditSeat(ctx context.Context, outcome *table.Outcome, seat engine.Seat) (storedMatch, error) {
	id := outcome.Starters[seat].ID
	match := matchOf(outcome, seat)
	_, err := r.update(ctx, id, func(p *Profile) (*store.Credit, error) {
		p.Stats.Count(outcome, seat)
		if outcome.Rated {
			after, err := r.skillAfter(ctx, p, outcome, seat)
			if err != nil {
				return nil, err
			}
			match.Rating = &storedRating{Before: p.Skill.Rating(), After: after.Rating()}
			p.Skill = after
		}
		data, err := json.Marshal(match)
		return &store.Credit{Table: match.Code, At: match.Ended, Data: data}, err
	})
	if !errors.Is(err, store.ErrCredited) {
		return match, err
	}
	earlier, err := r.matchesSince(ctx, id, match.Ended)
	for _, stored := range earlier {
		if stored.Code == match.Code {
			return stored, nil
		}
	}
	return storedMatch{}, err
}
