package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/spades/spades/server/protocol"
)

const passwordHeader = "Spades-Password"

var errLocked = protocol.Refuse(protocol.Unauthorized, protocol.PasswordNeeded, "this site is private: its password is missing or wrong")

// unlocked guards the routes of a private site.
func (s *Server) unlocked(next route) route {
	return func(c *call) (any, error) {
		if err := s.checkPass(c); err != nil {
			return nil, err
		}
		return next(c)
	}
}

// checkPass drops a cookie from before the password changed, or each of its requests would count as a guess.
func (s *Server) checkPass(c *call) error {
	err := s.checkPassword(c.Request, passOf(c.Request))
	if errors.Is(err, errLocked) && cookieOf(c.Request, passwordCookie) != "" {
		s.setCookie(c.w, c.Request, passwordCookie, "")
	}
	return err
}

// A pass stands for the password in a cookie. It stops working when the password changes.
func passFor(password string) string {
	sum := sha256.Sum256([]byte("spades site password\x00" + password))
	return hex.EncodeToString(sum[:])
}

func passOf(r *http.Request) string {
	if password := r.Header.Get(passwordHeader); password != "" {
		return passFor(password)
	}
	return cookieOf(r, passwordCookie)
}

func (s *Server) checkPassword(r *http.Request, pass string) error {
	switch address := s.addressOf(r); {
	case s.settings.Password == "":
		return nil
	case pass == "":
		return errLocked
	case s.limits.passwords.Spent(address):
		return tooMany("wrong passwords from your address")
	case subtle.ConstantTimeCompare([]byte(pass), []byte(passFor(s.settings.Password))) != 1:
		s.limits.passwords.Allow(address)
		return errLocked
	default:
		return nil
	}
}

func (s *Server) unlock(c *call) (any, error) {
	var given protocol.Password
	if err := c.read(&given); err != nil {
		return nil, err
	}
	pass := passFor(given.Password)
	if err := s.checkPassword(c.Request, pass); err != nil {
		return nil, err
	}
	s.setCookie(c.w, c.Request, passwordCookie, pass)
	return nil, nil
}
