package redis

import (
	"context"
	"errors"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
)

// SavePlayer implements store.Players.
func (s *Store) SavePlayer(ctx context.Context, p store.Player, credit *store.Credit) error {
	p.Version++
	args := encodePlayer(p)
	if credit != nil {
		args = append(args, store.Place(credit.At, credit.Table), credit.Data, store.HistoryLimit)
	}
	answer, err := s.write(ctx, savePlayerScript, args...)
	switch {
	case err != nil:
		return blame("player", p.ID, err)
	case answer.Val() == "credited":
		return store.ErrCredited
	case answer.Val() == "conflict":
		return store.ErrConflict
	}
	return nil
}

// Players implements store.Players.
func (s *Store) Players(ctx context.Context, ids ...string) (map[string]store.Player, error) {
	byID := make(map[string]store.Player, len(ids))
	if len(ids) == 0 {
		return byID, nil
	}
	args := make([]any, len(ids))
	for i, id := range ids {
		args[i] = id
	}
	players, err := s.askPlayers(ctx, playersScript, args...)
	for _, p := range players {
		byID[p.ID] = p
	}
	return byID, err
}

// PlayerByKey implements store.Players.
func (s *Store) PlayerByKey(ctx context.Context, key string) (store.Player, error) {
	players, err := s.askPlayers(ctx, playerByKeyScript, key)
	switch {
	case err != nil:
		return store.Player{}, err
	case len(players) == 0:
		return store.Player{}, store.ErrNotFound
	}
	return players[0], nil
}

// DeletePlayer implements store.Players.
func (s *Store) DeletePlayer(ctx context.Context, id string) error {
	_, err := s.write(ctx, deletePlayerScript, id)
	return err
}

// History implements store.Players.
func (s *Store) History(ctx context.Context, id, after string, limit int) ([]store.Credit, string, error) {
	limit = store.Bounded(limit)
	texts, err := s.ask(ctx, historyScript, id, after, limit)
	texts, next := cutPage(texts, 2, limit)
	return decodeCredits(texts), next, blame("player", id, err)
}

// Leaders implements store.Players.
func (s *Store) Leaders(ctx context.Context, limit int) ([]store.Player, error) {
	leaders, err := s.askPlayers(ctx, leadersScript, store.Bounded(limit))
	if errors.Is(err, store.ErrDamaged) {
		s.damage.Do(func() {
			s.log.Error("the leaderboard leaves out a damaged player: run spades admin check", "error", err)
		})
		return leaders, nil
	}
	return leaders, err
}

func (s *Store) askPlayers(ctx context.Context, script *goredis.Script, args ...any) ([]store.Player, error) {
	texts, err := s.ask(ctx, script, args...)
	if err != nil {
		return nil, err
	}
	return decodePlayers(texts)
}
