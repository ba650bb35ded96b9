package bolt

import (
	"log/slog"
	"sync"
)

// damageLogLimit bounds the lines that one process logs about damage.
const damageLogLimit = 100

// A damageLog tells the host, once each, of the damage that calls go on without.
type damageLog struct {
	log    *slog.Logger
	seenMu sync.Mutex
	seen   map[string]bool
}

func (l *damageLog) passedOver(damage error) {
	l.seenMu.Lock()
	defer l.seenMu.Unlock()
	if l.seen[damage.Error()] || len(l.seen) == damageLogLimit {
		return
	}
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	l.seen[damage.Error()] = true
	l.log.Error("the store has damage, and serves the rest: run `spades admin check`", "error", damage)
}
