package server

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/player"
)

const (
	tokenCookie    = "spades"
	passwordCookie = "spades-site"
	// Browsers keep a cookie for 400 days at most. Each visit renews ours.
	cookieLasts = 400 * 24 * time.Hour
)

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	cookie := &http.Cookie{ //nolint:gosec // Secure would shut out plain HTTP in a home network
		Name: name, Value: value, Path: s.settings.base, MaxAge: int(cookieLasts.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.overTLS(r),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

func cookieOf(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (s *Server) renewCookies(w http.ResponseWriter, r *http.Request) {
	for _, name := range []string{tokenCookie, passwordCookie} {
		if value := cookieOf(r, name); value != "" {
			s.setCookie(w, r, name, value)
		}
	}
}

func tokenOf(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	return cookieOf(r, tokenCookie)
}

// asPlayer guards the routes that need a player.
func (s *Server) asPlayer(next route) route {
	return s.unlocked(func(c *call) (_ any, err error) {
		token := tokenOf(c.Request)
		if token == "" {
			return nil, player.ErrUnknown
		}
		if c.me, err = s.players.Identify(c.ctx, token); err != nil {
			return nil, err
		}
		return next(c)
	})
}

// caller returns the id of whoever makes a call that needs no player, or "".
func (s *Server) caller(c *call) (string, error) {
	token := tokenOf(c.Request)
	if token == "" {
		return "", nil
	}
	switch profile, err := s.players.Identify(c.ctx, token); {
	case errors.Is(err, player.ErrUnknown):
		return "", nil
	case err != nil:
		return "", err
	default:
		return profile.ID, nil
	}
}
