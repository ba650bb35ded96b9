package server

import (
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"strconv"
	"strings"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/protocol"
)

// A call is one request to the API.
type call struct {
	*http.Request
	w       http.ResponseWriter
	ctx     context.Context
	address netip.Addr
	// me is set by asPlayer.
	me *player.Profile
	// reader is set by the first use of the cache.
	reader *readcache.Reader
}

// A route returns the body of its answer, or nil for none. A json.RawMessage is sent as it is.
type route func(*call) (any, error)

// A router adds routes under /api/v1. Each method is named for the status of a success.
type router struct {
	server *Server
	mux    *http.ServeMux
}

func (r router) ok(pattern string, answer route)        { r.add(pattern, http.StatusOK, answer) }
func (r router) created(pattern string, answer route)   { r.add(pattern, http.StatusCreated, answer) }
func (r router) noContent(pattern string, answer route) { r.add(pattern, http.StatusNoContent, answer) }

func (r router) add(pattern string, status int, answer route) {
	method, path, _ := strings.Cut(pattern, " ")
	r.mux.Handle(method+" /api/v1"+path, r.server.handle(status, answer))
}

func (s *Server) handle(status int, answer route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		acts := r.Method != http.MethodGet && r.Method != http.MethodHead
		if err := s.admit(r, acts); err != nil {
			s.refuse(w, err)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		body, err := answer(&call{Request: r, w: w, ctx: ctx, address: s.addressOf(r)})
		if err != nil {
			s.refuse(w, err)
			return
		}
		switch body := body.(type) {
		case nil:
			w.WriteHeader(status)
		case json.RawMessage:
			w.Header().Set("Content-Type", "application/json")
			w.Header().Set("Content-Length", strconv.Itoa(len(body)))
			w.WriteHeader(status)
			_, _ = w.Write(body)
		case attachment:
			w.Header().Set("Content-Type", body.kind)
			w.Header().Set("Content-Disposition", `attachment; filename="`+body.name+`"`)
			w.WriteHeader(status)
			_, _ = w.Write(body.body)
		default:
			writeJSON(w, status, body)
		}
	}
}

// admit checks the origin and the rate of every request to the API.
func (s *Server) admit(r *http.Request, acts bool) error {
	s.noteIgnoredProxy(r)
	if acts && !s.fromOurPage(r) {
		return protocol.Refuse(protocol.Forbidden, "", "the origin %.80q is not this site's: if it should be, set --public-url", r.Header.Get("Origin"))
	}
	if !s.limits.requests.Allow(s.addressOf(r)) {
		return tooMany("requests from your address")
	}
	return nil
}
