package room

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"strings"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// A code has 49 random bits, in signs that cannot be taken for each other: no 0, 1, I, L, O or U.
const (
	codeSigns  = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 10
)

// NewCode returns a fresh code, for a table or for anything else that people send each other.
func NewCode() string {
	var seed [32]byte
	_, _ = rand.Read(seed[:])
	random := mathrand.New(mathrand.NewChaCha8(seed))
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeSigns[random.IntN(len(codeSigns))]
	}
	return string(code)
}

var separators = strings.NewReplacer(" ", "", "-", "")

// ParseCode returns a code as it is stored, from one typed in any case, with or without spaces and hyphens.
func ParseCode(typed string) (string, error) {
	code := strings.ToUpper(separators.Replace(typed))
	if len(code) != codeLength || strings.Trim(code, codeSigns) != "" {
		return "", ErrNoTable
	}
	return code, nil
}

// Create stores a new table, which open fills in, and returns its code. The
// error is open's, a *store.ClaimError, or the store's.
func (rooms *Registry) Create(ctx context.Context, open func(*table.Change, shuffle.Hash) error) (string, error) {
	for {
		var secret shuffle.Hash
		_, _ = rand.Read(secret[:])
		blank := table.New(NewCode(), &rooms.config.Policy)
		change := blank.Begin(rooms.config.Store.Now())
		if err := open(change, secret); err != nil {
			return "", err
		}
		first, err := draftOf(change)
		if err != nil {
			return "", err
		}
		err = rooms.config.Runner.Create(ctx, &rooms.kind, blank.Code(), first)
		if !errors.Is(err, store.ErrConflict) {
			return blank.Code(), err
		}
	}
}
