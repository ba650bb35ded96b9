package server

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/push"
)

// Config says how a server runs. It mirrors the flags of `spades serve`; see
// docs/configuration.md. The zero value of each field is its default, except where noted.
type Config struct {
	Storage
	// Listen is the public address, ":8080" by default.
	Listen string
	// MetricsListen is the address for /metrics and pprof. By default they are not served.
	MetricsListen string
	// PublicURL is the address that players see. The routes are served under its path.
	PublicURL string
	// TrustedProxies are the addresses or ranges whose X-Forwarded headers are believed.
	TrustedProxies []string
	// Password makes the whole site private.
	Password string
	// PushServices are hosts that Web Push may go to, besides those of the common browsers.
	PushServices []string
	// NoRateLimits lifts the limits on one address and one socket, for load tests.
	NoRateLimits bool
	// MaxSockets is how many sockets are open before new tables and visitors are refused.
	MaxSockets int
	// FillAfter is how long a quick match waits for people. 0 is not at all.
	FillAfter time.Duration
	// KeepWaiting, KeepIdle and KeepFinished are how long a table that never
	// started, an unfinished match and a finished one are kept. 0 is for ever.
	KeepWaiting, KeepIdle, KeepFinished time.Duration
	// TimeZone, such as Europe/Berlin, says when a day of the daily deals ends. It is UTC by default.
	TimeZone string
	// DrainDelay is how long a closing server fails /readyz before it closes its sockets.
	DrainDelay time.Duration
	// Version is shown to clients.
	Version string
	Log     *slog.Logger

	// Patience is how long people wait for an absent host, or a move with no clock.
	Patience time.Duration
	// ArchiveAfter is how long a finished match keeps its whole log.
	ArchiveAfter time.Duration
	// PingEvery is the time between pings on each socket.
	PingEvery time.Duration
	// Web is a folder to serve the browser client from, in place of the embedded one.
	Web string

	leastHaste int // of the bots, which tests under the race detector cannot wait for
	// pushRoots and turnNoticeDelay let a test be the push service.
	pushRoots       *x509.CertPool
	turnNoticeDelay time.Duration
}

// ErrConfig is wrapped by the errors that a wrong [Config] causes.
var ErrConfig = errors.New("wrong setting")

const (
	// With the tenth that is kept for people returning to a match, this fits under 20,000 open files.
	defaultMaxSockets = 18_000
	// Proxies commonly cut a socket that is silent for 60 s.
	defaultPingEvery = 25 * time.Second
	// A page that reloads, or moves to another server, is back within this time.
	defaultTurnNoticeDelay = 5 * time.Second
	// Push services want to know who is sending, and refuse an address that is not public.
	projectURL = "https://github.com/spades/spades"
)

// settings are a Config that has been checked and filled in.
type settings struct {
	Config
	public  *url.URL // nil unless PublicURL is set
	base    string   // the path of the home page, ending in a slash
	proxies []netip.Prefix
	push    push.Settings
	zone    *time.Location
}

func (c Config) check() (settings, error) {
	c.Listen = cmp.Or(c.Listen, ":8080")
	c.MaxSockets = cmp.Or(c.MaxSockets, defaultMaxSockets)
	c.Patience = cmp.Or(c.Patience, time.Minute)
	c.ArchiveAfter = cmp.Or(c.ArchiveAfter, 24*time.Hour)
	c.PingEvery = cmp.Or(c.PingEvery, defaultPingEvery)
	c.Log = cmp.Or(c.Log, slog.Default())
	s := settings{Config: c, base: "/"}
	if c.MaxSockets < 0 || min(c.FillAfter, c.KeepWaiting, c.KeepIdle, c.KeepFinished, c.DrainDelay, c.Patience, c.ArchiveAfter, c.PingEvery) < 0 {
		return s, fmt.Errorf("%w: no time or count may be negative", ErrConfig)
	}
	if _, _, err := net.SplitHostPort(c.Listen); err != nil {
		return s, fmt.Errorf("%w: --listen %q must look like :8080 or 127.0.0.1:8080", ErrConfig, c.Listen)
	}
	if _, _, err := net.SplitHostPort(cmp.Or(c.MetricsListen, ":0")); err != nil {
		return s, fmt.Errorf("%w: --metrics-listen %q must look like 127.0.0.1:9090", ErrConfig, c.MetricsListen)
	}
	zone, err := time.LoadLocation(c.TimeZone)
	if err != nil {
		return s, fmt.Errorf("%w: --time-zone %q is not a zone's name such as Europe/Berlin or America/New_York", ErrConfig, c.TimeZone)
	}
	s.zone = zone
	if c.PublicURL != "" {
		u, err := url.Parse(c.PublicURL)
		if err != nil || !isPlainWebURL(u) {
			return s, fmt.Errorf("%w: --public-url %q must look like https://example.org or https://example.org/spades", ErrConfig, c.PublicURL)
		}
		u.Path = strings.TrimRight(u.Path, "/") + "/"
		s.public = u
		s.base = u.Path
	}
	for _, text := range c.TrustedProxies {
		prefix, err := parseAddressOrRange(text)
		if err != nil {
			return s, fmt.Errorf("%w: --trusted-proxies %q is not an address or a range such as 10.0.0.0/8", ErrConfig, text)
		}
		s.proxies = append(s.proxies, prefix)
	}
	services, err := push.NewServices(c.PushServices)
	if err != nil {
		return s, fmt.Errorf("%w: --push-services %w", ErrConfig, err)
	}
	s.push = push.Settings{
		Services: services, Contact: projectURL, Roots: c.pushRoots, TurnDelay: cmp.Or(c.turnNoticeDelay, defaultTurnNoticeDelay),
	}
	if s.public != nil && s.public.Scheme == "https" {
		s.push.Contact = s.public.String()
	}
	return s, nil
}

// isPlainWebURL reports whether u is http or https, a host, and at most a path that needs no escaping.
func isPlainWebURL(u *url.URL) bool {
	isWeb := u.Scheme == "http" || u.Scheme == "https"
	hasExtras := u.User != nil || u.RawQuery != "" || u.Fragment != ""
	return isWeb && u.Host != "" && !hasExtras && u.EscapedPath() == u.Path
}

func parseAddressOrRange(text string) (netip.Prefix, error) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		return netip.ParsePrefix(text)
	}
	return netip.PrefixFrom(address, address.BitLen()), nil
}
