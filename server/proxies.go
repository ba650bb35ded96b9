package server

import (
	"net/http"
	"net/netip"
	"slices"
	"sync"
)

// mostIgnoredPeers bounds how many peers the log names from private networks, and how
// many from elsewhere. Anyone can send the header, and must not crowd out a real proxy.
const mostIgnoredPeers = 8

// ignoredPeers are those whose X-Forwarded-For the log has told of.
type ignoredPeers struct {
	mu              sync.Mutex
	private, public []netip.Addr
}

// add reports whether the peer is new, and there was room for it.
func (p *ignoredPeers) add(peer netip.Addr) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	named := &p.public
	if peer.IsPrivate() || !peer.IsGlobalUnicast() {
		named = &p.private
	}
	if len(*named) == mostIgnoredPeers || slices.Contains(*named, peer) {
		return false
	}
	*named = append(*named, peer)
	return true
}

// noteIgnoredProxy tells the host, once for each peer, of what looks like a proxy that they have not named.
func (s *Server) noteIgnoredProxy(r *http.Request) {
	if r.Header.Get("X-Forwarded-For") == "" {
		return
	}
	peer := peerOf(r)
	if !s.trusts(peer) && s.limits.ignoredPeers.add(peer) {
		s.settings.Log.Warn("X-Forwarded-For is ignored, so all who come through this peer share one address's limits: "+
			"if it is your proxy, add it to --trusted-proxies", "peer", peer.String())
	}
}
