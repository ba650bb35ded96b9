package server

import (
	"io"
	"net/http"
	"strings"

	"github.com/spades/spades/server/protocol"
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	api := router{s, mux}
	api.ok("GET /site", s.site)
	api.noContent("POST /unlock", s.unlock)
	s.playerRoutes(api)
	s.meRoutes(api)
	s.ruleBookRoutes(api)
	s.pushRoutes(api)
	s.blockRoutes(api)
	s.listRoutes(api)
	s.tableRoutes(api)
	s.replayRoutes(api)
	s.coachRoutes(api)
	s.practiceRoutes(api)
	s.clubRoutes(api)
	s.eventRoutes(api)
	s.duplicateRoutes(api)

	for _, path := range []string{"/{$}", "/t/{code}", "/t/{code}/replay", "/c/{code}", "/me", "/leaders", "/learn", "/first-deal", "/rules", "/carry", "/d/{code}", "/e/{code}", "/e/{code}/screen", "/offline", "/puzzles"} {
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
		case !s.runner.Ready():
			writeJSON(w, http.StatusServiceUnavailable, errUnreachable)
		default:
			_, _ = io.WriteString(w, "ok\n")
		}
	})
}

// serveRest has the client's files, and the answer for every address that is not ours.
func (s *Server) serveRest(w http.ResponseWriter, r *http.Request) {
	reading := r.Method == http.MethodGet || r.Method == http.MethodHead
	file := s.page.files[r.URL.Path]
	switch {
	case reading && file != nil:
		file.serve(w, r)
	case reading && !strings.HasPrefix(r.URL.Path, "/api/") && strings.Contains(r.Header.Get("Accept"), "text/html"):
		s.servePage(w, r, http.StatusNotFound)
	default:
		s.refuse(w, protocol.Refuse(protocol.NotFound, "", "there is no route %.10s %.80s", r.Method, r.URL.Path))
	}
}
