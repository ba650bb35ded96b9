package server

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
)

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap().WithZone("")
}

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.settings.proxies, func(proxies netip.Prefix) bool { return proxies.Contains(addr) })
}

// forwarded returns a header if a proxy that the host has named sent it.
func (s *Server) forwarded(r *http.Request, header string) string {
	if !s.trusts(peerOf(r)) {
		return ""
	}
	return r.Header.Get(header)
}

// addressOf returns whom the limits count a request against: the nearest hop
// that is not a trusted proxy. One household has a whole IPv6 /64.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	addr := peerOf(r)
	if s.trusts(addr) {
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			from, err := netip.ParseAddr(strings.TrimSpace(hop))
			if err != nil {
				break
			}
			addr = from.Unmap().WithZone("")
			if !s.trusts(addr) {
				break
			}
		}
	}
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

func (s *Server) hostOf(r *http.Request) string {
	return cmp.Or(s.forwarded(r, "X-Forwarded-Host"), r.Host)
}

func (s *Server) overTLS(r *http.Request) bool {
	public := s.settings.public
	return s.forwarded(r, "X-Forwarded-Proto") == "https" ||
		public != nil && public.Scheme == "https" && sameHost("https", public.Host, s.hostOf(r))
}

// baseURL returns the home page's address as the caller knows it.
func (s *Server) baseURL(r *http.Request) string {
	switch {
	case s.settings.public != nil:
		return s.settings.public.String()
	case s.overTLS(r):
		return "https://" + s.hostOf(r) + "/"
	default:
		return "http://" + s.hostOf(r) + "/"
	}
}

// shareURL returns what the caller's invite links begin with, or "" if the address in their browser will do.
func (s *Server) shareURL(r *http.Request) string {
	host := s.hostOf(r)
	name, _, err := net.SplitHostPort(host)
	if err == nil {
		host = name
	}
	addr, _ := netip.ParseAddr(strings.Trim(host, "[]"))
	if s.settings.public != nil || host == "localhost" || addr.IsLoopback() || addr.IsUnspecified() {
		return s.ShareURL()
	}
	return ""
}

// ShareURL returns the address for other devices: the public URL, or else the
// server's address on the home network. It is "" if there is none, and in a
// container, whose own address is of no use outside.
func (s *Server) ShareURL() string {
	if s.settings.public != nil {
		return s.settings.public.String()
	}
	listening := s.addr.(*net.TCPAddr).AddrPort()
	addr := listening.Addr().Unmap()
	if addr.IsUnspecified() {
		addr = homeAddress(machineAddresses())
	}
	if !addr.IsValid() || addr.IsLoopback() || inContainer() {
		return ""
	}
	return "http://" + net.JoinHostPort(addr.String(), strconv.Itoa(int(listening.Port()))) + "/"
}

func inContainer() bool {
	for _, variable := range []string{"SPADES_CONTAINER", "KUBERNETES_SERVICE_HOST", "container"} {
		value := os.Getenv(variable)
		if value != "" {
			return value != "false"
		}
	}
	return slices.ContainsFunc([]string{"/.dockerenv", "/run/.containerenv"}, func(mark string) bool {
		_, err := os.Stat(mark)
		return err == nil
	})
}

// machineAddresses returns the addresses of each network interface that is up, by its name.
func machineAddresses() map[string][]netip.Addr {
	found := map[string][]netip.Addr{}
	interfaces, _ := net.Interfaces()
	for _, card := range interfaces {
		addrs, _ := card.Addrs()
		for _, addr := range addrs {
			prefix, err := netip.ParsePrefix(addr.String())
			if err == nil && card.Flags&net.FlagRunning != 0 {
				found[card.Name] = append(found[card.Name], prefix.Addr())
			}
		}
	}
	return found
}

// These begin the names of bridges to containers and virtual machines, and of tunnels.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "cni", "podman", "tun", "utun", "wg"}

// homeAddress picks the address that a phone on the same network most likely reaches.
func homeAddress(interfaces map[string][]netip.Addr) (best netip.Addr) {
	// Home routers hand out 192.168 most, then 10; 172.16 is mostly containers. A public address comes last.
	rank := func(addr netip.Addr) int {
		if !addr.IsPrivate() {
			return 0
		}
		return 1 + slices.Index([]byte{172, 10, 192}, addr.As4()[0])
	}
	for name, addrs := range interfaces {
		if slices.ContainsFunc(virtualInterfaces, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) }) {
			continue
		}
		for _, addr := range addrs {
			if addr.Is4() && addr.IsGlobalUnicast() && (!best.IsValid() || cmp.Or(rank(addr)-rank(best), best.Compare(addr)) > 0) {
				best = addr
			}
		}
	}
	return best
}
