package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// mostDevices is how many tokens a player has. One more signs the oldest out.
const mostDevices = 16

var errWrongKey = protocol.Refuse(protocol.Unauthorized, protocol.WrongKey, "the key is wrong, or the link is used or older than ten minutes")

// hashOf needs no salt or stretching: every secret here has 130 random bits.
func hashOf(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func (p *Profile) keys() []string {
	keys := slices.Clone(p.Tokens)
	if p.Recovery != "" {
		keys = append(keys, p.Recovery)
	}
	for _, unused := range p.links() {
		keys = append(keys, unused.Hash)
	}
	return keys
}

func (p *Profile) addToken() string {
	token := rand.Text()
	p.Tokens = append(p.Tokens[max(len(p.Tokens)-mostDevices+1, 0):], hashOf(token))
	return token
}

// Identify returns the player whose token this is.
func (r Roster) Identify(ctx context.Context, token string) (*Profile, error) {
	hash := hashOf(token)
	p, err := r.byKey(ctx, hash, ErrUnknown)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(p.Tokens, hash) {
		return nil, ErrUnknown
	}
	return p, nil
}

func (r Roster) byKey(ctx context.Context, hash string, unknown error) (*Profile, error) {
	stored, err := r.Store.PlayerByKey(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return nil, unknown
	} else if err != nil {
		return nil, err
	}
	p, err := profileOf(stored)
	if err == nil && p.Banned {
		return nil, errBanned
	}
	return p, err
}

// NewRecoveryKey returns a lasting key, in groups to write down, and voids the one before.
func (r Roster) NewRecoveryKey(ctx context.Context, id string) (string, error) {
	key := rand.Text()
	_, err := r.update(ctx, id, func(p *Profile) (*store.Credit, error) { p.Recovery = hashOf(key); return nil, nil })
	return strings.Join([]string{key[:5], key[5:10], key[10:15], key[15:20], key[20:]}, "-"), err
}

// Keys are in base 32, which has no 0, 1 or 8: those can only be misread letters.
var retyped = strings.NewReplacer("-", "", "0", "O", "1", "I", "8", "B")

// Redeem trades a link's key or a recovery key for a new token.
func (r Roster) Redeem(ctx context.Context, typed string) (protocol.Identity, error) {
	hash := hashOf(retyped.Replace(strings.ToUpper(strings.Join(strings.Fields(typed), ""))))
	p, err := r.byKey(ctx, hash, errWrongKey)
	if err != nil {
		return protocol.Identity{}, err
	}
	var token string
	p, err = r.update(ctx, p.ID, func(p *Profile) (*store.Credit, error) {
		if hash != p.Recovery && !p.useLink(hash, r.Store.Now()) {
			return nil, errWrongKey
		}
		token = p.addToken()
		return nil, nil
	})
	if err != nil {
		return protocol.Identity{}, err
	}
	return protocol.Identity{Player: p.Player(), Token: token}, nil
}
