package server

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/protocol"
)

// A call is one request to the API.
type call struct {
	*http.Request
	w   http.ResponseWriter
	ctx context.Context
	// me is set in the routes that need a player.
	me *player.Profile
}

// A route returns the body of its answer, or nil for none.
type route func(*call) (any, error)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	api := func(pattern string, status int, answer route) {
		method, path, _ := strings.Cut(pattern, " ")
		mux.Handle(method+" /api/v1"+path, s.handle(status, answer))
	}
	const ok, created, done = http.StatusOK, http.StatusCreated, http.StatusNoContent

	api("GET /site", ok, s.site)
	api("POST /unlock", done, s.unlock)

	api("POST /players", created, s.unlocked(s.register))
	api("POST /sessions", created, s.unlocked(s.redeem))
	api("GET /me", ok, s.asPlayer(s.showMe))
	api("PATCH /me", ok, s.asPlayer(s.renameMe))
	api("DELETE /me", done, s.asPlayer(s.deleteMe))
	api("POST /me/link", created, s.asPlayer(s.newKey(s.players.NewLink)))
	api("POST /me/recovery-key", created, s.asPlayer(s.newKey(s.players.NewRecoveryKey)))
	api("GET /me/matches", ok, s.asPlayer(s.myMatches))
	api("GET /me/data", ok, s.asPlayer(s.myData))
	api("GET /leaderboard", ok, s.unlocked(s.leaderboard))

	api("POST /tables", created, s.asPlayer(s.openTable))
	api("GET /tables", ok, s.unlocked(s.publicTables))
	api("GET /tables/{code}/record", ok, s.atTable(s.record))
	api("GET /tables/{code}/replay", ok, s.atTable(s.replay))
	api("GET /tables/{code}/review", ok, s.atTable(s.review))
	mux.HandleFunc("GET /api/v1/tables/{code}/ws", s.upgrade)
	api("POST /quick-match", ok, s.asPlayer(s.quickMatch))
	api("GET /quick-match/offer", ok, s.unlocked(s.offer))

	for _, path := range []string{"/{$}", "/t/{code}", "/t/{code}/replay", "/me", "/leaders", "/learn", "/carry"} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { s.servePage(w, r, http.StatusOK) })
	}
	mux.HandleFunc("/", s.serveRest)
	s.probes(mux)
	if s.settings.base == "/" {
		return withHeaders(mux)
	}

	// The probes stay at the root too, where a health check finds them without knowing the sub-path.
	outer := http.NewServeMux()
	outer.Handle(s.settings.base, http.StripPrefix(strings.TrimSuffix(s.settings.base, "/"), mux))
	outer.Handle("GET /{$}", http.RedirectHandler(s.settings.base, http.StatusFound))
	s.probes(outer)
	return withHeaders(outer)
}

func (s *Server) probes(mux *http.ServeMux) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		switch {
		case s.draining.Load():
			writeJSON(w, http.StatusServiceUnavailable, errDraining)
		case !s.house.Ready():
			writeJSON(w, http.StatusServiceUnavailable, protocol.Refuse(protocol.Unavailable, "", "the store is out of reach"))
		default:
			_, _ = io.WriteString(w, "ok\n")
		}
	})
}

var errDraining = protocol.Refuse(protocol.Unavailable, "", "this server is stopping")

// serveRest has the client's files, and the answer for every address that is not ours.
func (s *Server) serveRest(w http.ResponseWriter, r *http.Request) {
	reading := r.Method == http.MethodGet || r.Method == http.MethodHead
	switch file := s.page.files[r.URL.Path]; {
	case reading && file != nil:
		file.serve(w, r)
	case reading && !strings.HasPrefix(r.URL.Path, "/api/") && strings.Contains(r.Header.Get("Accept"), "text/html"):
		s.servePage(w, r, http.StatusNotFound)
	default:
		s.refuse(w, protocol.Refuse(protocol.NotFound, "", "there is no route %.10s %.80s", r.Method, r.URL.Path))
	}
}

func (s *Server) handle(status int, answer route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		var body any
		err := s.admit(r, r.Method != http.MethodGet && r.Method != http.MethodHead)
		if err == nil {
			body, err = answer(&call{Request: r, w: w, ctx: ctx})
		}
		switch {
		case err != nil:
			s.refuse(w, err)
		case body == nil:
			w.WriteHeader(status)
		default:
			writeJSON(w, status, body)
		}
	}
}

// admit checks the origin and the rate of every request to the API.
func (s *Server) admit(r *http.Request, acts bool) error {
	if acts && !s.fromOurPage(r) {
		return protocol.Refuse(protocol.Forbidden, "", "the origin %.80q is not this site's: if it should be, set --public-url", r.Header.Get("Origin"))
	}
	if !s.limits.requests.Allow(s.addressOf(r)) {
		return tooMany("requests from your address")
	}
	return nil
}

var statuses = map[protocol.Code]int{
	protocol.Unauthorized: http.StatusUnauthorized, protocol.Forbidden: http.StatusForbidden,
	protocol.NotFound: http.StatusNotFound, protocol.SeatTaken: http.StatusConflict,
	protocol.RateLimited: http.StatusTooManyRequests, protocol.Unavailable: http.StatusServiceUnavailable,
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	refusal := s.refusal(err)
	status, known := statuses[refusal.Code]
	if !known {
		status = http.StatusBadRequest
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "2")
	}
	writeJSON(w, status, refusal)
}
