package server

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/store/redis"
)

// Storage says where players and tables are kept.
type Storage struct {
	// Data is the embedded store's folder. By default it is "spades" in the user's data folder.
	Data string
	// Redis is the URL of a Redis to use in its place.
	Redis string
	// RedisPrefix begins every key and channel.
	RedisPrefix string
	// RedisWait is how many replicas must have a write before it is acknowledged.
	RedisWait int
}

func (s Storage) open(ctx context.Context, log *slog.Logger) (store.Store, error) {
	if s.Redis != "" {
		return redis.Open(ctx, redis.Options{URL: s.Redis, Prefix: s.RedisPrefix, WaitReplicas: s.RedisWait, Log: log})
	}
	dir, err := s.folder()
	if err != nil {
		return nil, err
	}
	return bolt.OpenWithLog(dir, log)
}

func (s Storage) folder() (string, error) {
	if s.Data != "" {
		return s.Data, nil
	}
	dir, err := userDataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no data folder (%w): name one with --data", err)
	}
	return filepath.Join(dir, "spades"), nil
}

func userDataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	dir := os.Getenv("XDG_DATA_HOME")
	if dir != "" {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
