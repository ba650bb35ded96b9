package server

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/limit"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/protocol"
)

const passwordHeader = "Spades-Password"

var (
	errLocked           = protocol.Refuse(protocol.Unauthorized, protocol.PasswordNeeded, "this site is private: its password is missing or wrong")
	errTooManyPasswords = tooMany("wrong passwords from your address")
)

// unlocked guards the routes of a private site.
func (s *Server) unlocked(next route) route {
	return func(c *call) (any, error) {
		if err := s.checkPass(c); err != nil {
			return nil, err
		}
		return next(c)
	}
}

// checkPass also drops a cookie from before the password changed.
func (s *Server) checkPass(c *call) error {
	if s.settings.Password == "" {
		return nil
	}
	err := s.checkPassword(c.ctx, c.address, passOf(c.Request), tokenOf(c.Request))
	if errors.Is(err, errLocked) && cookieOf(c.Request, passwordCookie) != "" {
		s.setCookie(c.w, c.Request, passwordCookie, "")
	}
	return err
}

func (s *Server) unlock(c *call) (any, error) {
	var given protocol.Password
	if err := c.read(&given); err != nil {
		return nil, err
	}
	typed := pass{value: passFor(given.Password)}
	if err := s.checkPassword(c.ctx, c.address, typed, tokenOf(c.Request)); err != nil {
		return nil, err
	}
	s.setCookie(c.w, c.Request, passwordCookie, typed.value)
	return nil, nil
}

// A pass stands for the password. It stops working when the password changes.
type pass struct {
	value      string
	fromCookie bool
}

func passFor(password string) string {
	sum := sha256.Sum256([]byte("spades site password\x00" + password))
	return hex.EncodeToString(sum[:])
}

func passOf(r *http.Request) pass {
	password := r.Header.Get(passwordHeader)
	if password != "" {
		return pass{value: passFor(password)}
	}
	// A clone, or a socket that waits for its hello would keep all of the request's cookies.
	return pass{value: strings.Clone(cookieOf(r, passwordCookie)), fromCookie: true}
}

// checkPassword judges a pass. Once an address has guessed too often, the right
// one must get the same answer as a wrong one, or the guessing could go on. So
// only players are heard from there: nobody gets a token without having known the password.
func (s *Server) checkPassword(ctx context.Context, address netip.Addr, given pass, token string) error {
	if s.settings.Password == "" {
		return nil
	}
	if given.value == "" {
		return errLocked
	}
	right := subtle.ConstantTimeCompare([]byte(given.value), []byte(passFor(s.settings.Password))) == 1
	attempt := passwordAttempt{address: address, hash: sha256.Sum256([]byte(given.value)), right: right, fromCookie: given.fromCookie}
	err := s.limits.passwords.judge(attempt)
	if !errors.Is(err, errTooManyPasswords) || token == "" {
		return err
	}
	profile, err := s.players.Identify(ctx, token)
	if errors.Is(err, player.ErrUnknown) {
		return errTooManyPasswords
	} else if err != nil {
		return err
	}
	attempt.player = profile.ID
	return s.limits.passwords.judge(attempt)
}

type passwordAttempt struct {
	address           netip.Addr
	hash              [sha256.Size]byte
	right, fromCookie bool
	// player is set once the address's own guesses are spent.
	player string
}

// passwordLimits count wrong passwords. The zero value allows any number.
type passwordLimits struct {
	// mu keeps guesses that come at once from all passing on the same allowance.
	mu        sync.Mutex
	byAddress *limit.Rate[netip.Addr]
	// A player at an address that is spent has a few guesses of their own, since
	// the password may have changed. All the players at one address have a bound too.
	byPlayer         *limit.Rate[string]
	playersByAddress *limit.Rate[netip.Addr]
	// wrong is spent for each pass that has been found wrong lately.
	wrong *limit.Rate[[sha256.Size]byte]
}

func newPasswordLimits() *passwordLimits {
	return &passwordLimits{
		byAddress:        limit.NewRate[netip.Addr](30, 10*time.Second),
		byPlayer:         limit.NewRate[string](3, 10*time.Minute),
		playersByAddress: limit.NewRate[netip.Addr](30, 10*time.Minute),
		wrong:            limit.NewRate[[sha256.Size]byte](1, time.Hour),
	}
}

func (l *passwordLimits) judge(a passwordAttempt) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case (a.fromCookie || a.player != "") && l.wrong.Spent(a.hash):
		// When the password changes, everyone comes back with the same old one. That is one guess.
		return errLocked
	case l.spent(a):
		return errTooManyPasswords
	case a.right:
		return nil
	}
	l.wrong.Allow(a.hash)
	if a.player == "" {
		l.byAddress.Allow(a.address)
	} else {
		l.byPlayer.Allow(a.player)
		l.playersByAddress.Allow(a.address)
	}
	return errLocked
}

func (l *passwordLimits) spent(a passwordAttempt) bool {
	if a.player == "" {
		return l.byAddress.Spent(a.address)
	}
	return l.byPlayer.Spent(a.player) || l.playersByAddress.Spent(a.address)
}
