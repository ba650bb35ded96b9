package push

import (
	"context"
	"errors"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/spades/spades/server/internal/store"
)

// KeysKind names the one log that holds the site's keys.
const KeysKind = "pushkeys"

const keysCode = "site"

// Keys are the pair by which push services know this site (RFC 8292), in base64url. They are their log's state, and its only fact.
type Keys struct {
	Public  string `json:"public"`
	Private string `json:"private"`
}

// Apply returns the keys of the fact.
func (Keys) Apply(fact Keys, _ time.Time) (Keys, error) {
	if fact.Public == "" || fact.Private == "" {
		return Keys{}, errors.New("a key is missing")
	}
	return fact, nil
}

// Deadline returns the zero time: every subscription hangs on the keys, so they are kept for ever.
func (Keys) Deadline() time.Time { return time.Time{} }

// Index returns nil.
func (Keys) Index() *store.Index { return nil }

var errNoKeys = errors.New("the site has no push keys yet")

// PublicKey returns what browsers subscribe with.
func (s *Sender) PublicKey(ctx context.Context) (string, error) {
	keys, err := s.siteKeys(ctx)
	return keys.Public, err
}

// siteKeys makes the keys when they are first needed, so that a store which nobody has used stays empty for an import.
func (s *Sender) siteKeys(ctx context.Context) (Keys, error) {
	keys, err := s.keys.Read(ctx, keysCode)
	if !errors.Is(err, errNoKeys) {
		return keys, err
	}
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	if err != nil {
		return Keys{}, err
	}
	err = s.keys.Create(ctx, keysCode, keys)
	if errors.Is(err, store.ErrConflict) {
		keys, err = s.keys.Read(ctx, keysCode) // another server was quicker
	}
	return keys, err
}
