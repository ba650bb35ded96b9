package server

import (
	"net/http"
	"net/url"
	"strings"
)

func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Frame-Options", "DENY")
		// A table's address is its key, so it must not travel to other sites.
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
		h.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// fromOurPage is false for a request that another site's page made a browser send. Programs send no origin.
func (s *Server) fromOurPage(r *http.Request) bool {
	sent := r.Header.Get("Origin")
	if sent == "" {
		return true
	}
	origin, err := url.Parse(sent)
	if err != nil || origin.Host == "" {
		return false
	}
	public := s.settings.public
	if public != nil && sameHost(origin.Scheme, origin.Host, public.Host) {
		return origin.Scheme == public.Scheme
	}
	return sameHost(origin.Scheme, origin.Host, s.hostOf(r))
}

// sameHost lets either leave out the scheme's own port.
func sameHost(scheme, a, b string) bool {
	port := ":80"
	if scheme == "https" {
		port = ":443"
	}
	return strings.EqualFold(strings.TrimSuffix(a, port), strings.TrimSuffix(b, port))
}
