package runner

import (
	"time"

	"github.com/spades/spades/server/internal/store"
)

// FoldSimple returns a state after more entries of its [Simple] log: from the zero state, what a whole
// log adds up to. It fails with [ErrNewer] if a later release wrote one, and with another error if one is damaged.
func FoldSimple[S State[S, F], F any](state S, entries []store.Entry) (S, error) {
	for _, stored := range entries {
		entry, err := decodeEntry[F](stored.Data)
		if err != nil {
			return state, err
		}
		state, err = state.Apply(entry.Fact, time.UnixMilli(entry.At))
		if err != nil {
			return state, err
		}
	}
	return state, nil
}
