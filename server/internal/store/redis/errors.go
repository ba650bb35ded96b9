package redis

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
)

// errForeign is the cause of all damage. It quotes nothing, since what is stored may name a card.
var errForeign = errors.New("its keys in Redis hold what spades did not write")

// outageCodes are the refusals of a Redis that cannot serve just now: it is starting, full,
// busy, short of replicas, no longer the master, or has shut this server out.
var outageCodes = regexp.MustCompile(`\b(LOADING|OOM|MISCONF|BUSY|NOREPLICAS|READONLY|MASTERDOWN|UNBLOCKED|DENIED|NOAUTH|WRONGPASS|max number of clients)\b`)

// isRefusal reports whether Redis itself answered with err. Nil is how Sentinel says that it knows no master.
func isRefusal(err error) bool {
	_, answered := errors.AsType[goredis.Error](err)
	return answered && !errors.Is(err, goredis.Nil)
}

// named adds the server's name to err.
func (l *link) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", l.name, err)
}

// failed takes an error of go-redis, and marks it as store.ErrUnreachable unless it is an unexpected refusal.
func (l *link) failed(err error) error {
	if err == nil || isRefusal(err) && !outageCodes.MatchString(err.Error()) {
		return l.named(err)
	}
	return store.Unreachable(l.named(err))
}

// isDamage reports whether a script met a key of the wrong type, or gave up on what it read.
func isDamage(err error) bool {
	return isRefusal(err) && (strings.Contains(err.Error(), "WRONGTYPE") || strings.Contains(err.Error(), "DAMAGED"))
}

// blame turns damage that a call met into a store.ErrDamaged of one "table" or "player". Any other error stays as it is.
func blame(kind, name string, err error) error {
	if isDamage(err) || errors.Is(err, errForeign) {
		return store.Damaged(kind+" "+name, errForeign)
	}
	return err
}
