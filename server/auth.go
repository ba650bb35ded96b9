package server

import (
	"context"
	"crypto/sha256"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/readcache"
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
	cookie, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *Server) renewCookies(w http.ResponseWriter, r *http.Request) {
	for _, name := range []string{tokenCookie, passwordCookie} {
		value := cookieOf(r, name)
		if value != "" {
			s.setCookie(w, r, name, value)
		}
	}
}

func tokenOf(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if strings.EqualFold(scheme, "Bearer") {
		return token
	}
	return cookieOf(r, tokenCookie)
}

// asPlayer guards the routes by which a player changes something. It reads their profile afresh.
func (s *Server) asPlayer(next route) route {
	return s.unlocked(func(c *call) (any, error) {
		token := tokenOf(c.Request)
		if token == "" {
			return nil, player.ErrUnknown
		}
		profile, err := s.players.Identify(c.ctx, token)
		if err != nil {
			return nil, err
		}
		c.me = profile
		return next(c)
	})
}

// asReader guards the routes by which a player only reads.
func (s *Server) asReader(next func(c *call, id string) (any, error)) route {
	return s.unlocked(func(c *call) (any, error) {
		id, err := s.caller(c)
		if err != nil {
			return nil, err
		}
		if id == "" {
			return nil, player.ErrUnknown
		}
		return next(c, id)
	})
}

// caller returns the id of the player who makes a call, through the cache, or "" if it is no player's.
func (s *Server) caller(c *call) (string, error) {
	token := tokenOf(c.Request)
	if token == "" {
		return "", nil
	}
	reader, err := s.reader(c)
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256([]byte(token))
	id, err := readcache.Get(reader, "caller/"+string(hash[:]), s.reads.personal, func(ctx context.Context) (string, int, error) {
		profile, err := s.players.Identify(ctx, token)
		if err != nil {
			return "", 0, err
		}
		return profile.ID, len(profile.ID), nil
	})
	if errors.Is(err, player.ErrUnknown) {
		return "", nil
	}
	return id, err
}
