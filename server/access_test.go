package server

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

const named = `{"name":"Ann"}`

func TestOnlyOurOwnOriginMayActForABrowser(t *testing.T) {
	s := embedded(t, Config{})
	code := must(s.player("Ann").OpenTable(s.ctx, protocol.Setup{}))
	for _, c := range []struct {
		host, origin string
		allowed      bool
	}{
		{"example.org:443", "https://example.org", true},
		{"example.org", "https://EXAMPLE.org", true},
		{"192.168.1.5:8080", "http://192.168.1.5:8080", true},
		{"example.org:443", "https://evil.example", false},
		{"example.org", "https://example.org.evil.example", false},
		{"example.org", "https://example.org:8443", false},
		{"example.org", "null", false},
	} {
		_, err := s.dial(code, http.Header{"Host": {c.host}, "Origin": {c.origin}, "X-Forwarded-Host": {"evil.example"}})
		status := s.status(http.MethodPost, "/api/v1/players", named, "Host", c.host, "Origin", c.origin)
		s.want(c.origin+" at "+c.host, []bool{err == nil, status != http.StatusForbidden}, []bool{c.allowed, c.allowed})
	}
}

func TestUnderASubPathPagesAssetsCookiesAndSocketsWork(t *testing.T) {
	s := embedded(t, Config{PublicURL: "https://example.org/games/spades"})
	_, page := s.request(http.MethodGet, "/t/ANYCODE", "")
	s.want("base and preview", strings.Contains(page, `<base href="/games/spades/"`) && strings.Contains(page, `"https://example.org/games/spades/`), true)
	script, _ := s.request(http.MethodGet, "/"+regexp.MustCompile(`assets/[^"]+\.js`).FindString(page), "", "Accept-Encoding", "gzip")
	s.want("script", []string{script.Header.Get("Content-Encoding"), script.Header.Get("Cache-Control")}, []string{"gzip", "public, max-age=31536000, immutable"})
	s.want("policy", strings.HasPrefix(script.Header.Get("Content-Security-Policy"), "default-src 'self';"), true)

	made, _ := s.request(http.MethodPost, "/api/v1/players", named, "Host", "example.org", "Origin", "https://example.org")
	cookie := made.Cookies()[0]
	s.want("cookie", []any{made.StatusCode, cookie.Path, cookie.HttpOnly, cookie.Secure}, []any{201, "/games/spades/", true, true})
	carried := cookie.Name + "=" + cookie.Value
	visit, _ := s.request(http.MethodGet, "/", "", "Cookie", carried)
	s.want("renewed cookie", visit.Cookies()[0].Value, cookie.Value)

	var table protocol.TableCode
	_, body := s.request(http.MethodPost, "/api/v1/tables", "", "Cookie", carried)
	s.ok(json.Unmarshal([]byte(body), &table))
	w := must(s.dial(table.Code, http.Header{"Cookie": {carried}, "Origin": {"https://example.org"}}))
	w.say(`{"type":"hello"}`)
	s.want("seated by the cookie", strings.Contains(w.frame(), `"you":"S"`), true)
	s.want("the same site without TLS", s.status(http.MethodPost, "/api/v1/players", named, "Origin", "http://example.org"), 403)
}

func TestRoutesRefuseInJSONWithTheCause(t *testing.T) {
	s := embedded(t, Config{})
	bearer := "Bearer " + s.player("Ann").Token
	for _, c := range []struct {
		route, body string
		status      int
		names       string
	}{
		{"POST /players", `{"name":""}`, 400, "empty"},
		{"POST /players", `{"name":7}`, 400, "name"},
		{"POST /players", `{"name":"Ann"} x`, 400, "not JSON"},
		{"POST /players", `{"name":"` + strings.Repeat("x", largestBody) + `"}`, 400, "larger"},
		{"POST /tables", `{"rules":{"target":5}}`, 400, "target"},
		{"POST /tables", `{"rules":{"targit":500}}`, 400, "targit"},
		{"POST /tables", `{"rules":{"preset":"solo","nilPass":1}}`, 400, "nilPass"},
		{"POST /tables", `{"turnSeconds":2}`, 400, "turnSeconds"},
		{"POST /tables", `{"speed":"calm"}`, 400, "speed"},
		{"GET /tables/K7QM2XRD9F/record", "", 404, "no table"},
		{"GET /tables/K7QM2XRD9F/ws", "", 400, "WebSocket"},
		{"GET /nothing", "", 404, "no route"},
	} {
		method, path, _ := strings.Cut(c.route, " ")
		response, body := s.request(method, "/api/v1"+path, c.body, "Authorization", bearer)
		var refusal protocol.Refusal
		s.ok(json.Unmarshal([]byte(body), &refusal))
		s.want(c.route+" "+body, []any{response.StatusCode, strings.Contains(refusal.Message, c.names)}, []any{c.status, true})
	}
	s.want("no token", s.status(http.MethodPost, "/api/v1/tables", ""), 401)
	s.want("probes", []int{s.status("GET", "/healthz", ""), s.status("GET", "/readyz", "")}, []int{200, 200})
	s.want("metrics in public", []int{s.status("GET", "/metrics", ""), s.status("GET", "/debug/pprof/", "")}, []int{404, 404})

	impostor := s.stranger()
	impostor.Token = "WRONG"
	s.refused(impostor.joinError("K7QM2XRD9F"), protocol.Unauthorized)
	s.refused(s.stranger().joinError("K7QM2XRD9F"), protocol.NotFound)
}

func TestAPasswordGuardsEveryRoute(t *testing.T) {
	s := embedded(t, Config{Password: "open sesame"})
	ann := s.player("Ann")
	code := ann.open(protocol.Setup{Public: new(true)}).code
	ann.Password = "guess"
	s.refused(ann.joinError(code), protocol.PasswordNeeded)
	ann.Password = ""
	for _, route := range []string{"POST players", "POST sessions", "GET me", "GET tables", "GET leaderboard", "GET quick-match/offer", "GET tables/" + code + "/record"} {
		method, path, _ := strings.Cut(route, " ")
		s.refused(ann.call(method, path, nil, nil), protocol.PasswordNeeded)
	}
	s.want("wrong password", s.status(http.MethodPost, "/api/v1/unlock", `{"password":"x"}`), 401)
	unlocked, _ := s.request(http.MethodPost, "/api/v1/unlock", `{"password":"open sesame"}`)
	cookie := unlocked.Cookies()[0]
	s.want("with the cookie", s.status(http.MethodGet, "/api/v1/tables", "", "Cookie", cookie.Name+"="+cookie.Value), 200)
	stale, _ := s.request(http.MethodGet, "/api/v1/site", "", "Cookie", cookie.Name+"="+passFor("the one before"))
	s.want("an old password's cookie is dropped", stale.Cookies()[0].MaxAge, -1)

	refused := func(guess string) bool {
		return s.status(http.MethodPost, "/api/v1/unlock", `{"password":"`+guess+`"}`) == 429
	}
	s.eventually("the right guess is refused, after wrong ones", func() bool { return refused("x") && refused("open sesame") })
}

func TestForwardedAddressesAreBelievedOnlyFromNamedProxies(t *testing.T) {
	s := &Server{settings: must(Config{TrustedProxies: []string{"10.0.0.0/8", "::1"}}.check())}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.9:1", "198.51.100.1", "203.0.113.9"},
		{"10.0.0.1:1", "198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:1", "192.0.2.66, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1:1", "nonsense", "10.0.0.1"},
		{"[::1]:1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"},
		{"[::ffff:203.0.113.9]:1", "", "203.0.113.9"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = c.peer
		r.Header.Set("X-Forwarded-For", c.forwarded)
		if got := s.addressOf(r).String(); got != c.want {
			t.Errorf("%+v counts against %s", c, got)
		}
	}
}

func TestInviteLinksUseTheHomeNetworkButNeverAContainersAddress(t *testing.T) {
	addrs := func(text string) []netip.Addr { return []netip.Addr{netip.MustParseAddr(text)} }
	machine := map[string][]netip.Addr{
		"lo": addrs("127.0.0.1"), "docker0": addrs("192.168.0.1"), "eth1": addrs("172.20.0.4"), "eth2": addrs("fe80::1"), "wlan0": addrs("192.168.1.5"),
	}
	if got := homeAddress(machine).String(); got != "192.168.1.5" {
		t.Errorf("the home address is %s", got)
	}
	s := &Server{addr: tcpAddr("192.168.1.5:8080")}
	for _, c := range []struct{ container, host, want string }{
		{"false", "localhost:8080", "http://192.168.1.5:8080/"},
		{"false", "[::1]:8080", "http://192.168.1.5:8080/"},
		{"false", "pi.local:8080", ""},
		{"true", "localhost:8080", ""},
	} {
		t.Setenv("SPADES_CONTAINER", c.container)
		if got := s.shareURL(httptest.NewRequest(http.MethodGet, "http://"+c.host, nil)); got != c.want {
			t.Errorf("%+v shares %q", c, got)
		}
	}
}

func TestWrongSettingsAreNamed(t *testing.T) {
	for want, config := range map[string]Config{
		"--public-url": {PublicURL: "example.org"}, "--trusted-proxies": {TrustedProxies: []string{"all"}}, "negative": {FillAfter: -1},
		"like :8080": {Listen: "8080"}, "--metrics-listen": {MetricsListen: "9090"}, `"nowhere"`: {Web: "nowhere"},
	} {
		if _, err := Start(t.Context(), config); !errors.Is(err, ErrConfig) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that names %s", err, want)
		}
	}
}

func TestTheHostClosesTablesAndRenamesAndBansWhileTheServerRuns(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		admin, ann, ben := Admin{s.config.Storage}, s.player("Ann"), s.player("Rude")
		host := ann.open(short(1))
		rude := ben.sit(host.code)
		host.do(protocol.Start)
		listed := must(admin.Tables(s.ctx, protocol.Playing, "")).Tables
		s.want("listed", []any{len(listed), *listed[0].Seats[engine.North].Player}, []any{1, ben.id})

		must(admin.Rename(s.ctx, ben.id, "Ben"))
		host.until(func(v protocol.View) bool { return v.Seats[engine.North].Name == "Ben" })
		must(admin.Ban(s.ctx, ben.id, true))
		s.refused(rude.ending(), protocol.Unauthorized)
		s.refused(ben.joinError(host.code), protocol.Banned)
		host.move()
		host.move()
		s.ok(admin.CloseTable(s.ctx, strings.ToLower(host.code)))
		s.want("ending", *host.until(finished).Ending, protocol.Closed)
		s.want("no such table", admin.CloseTable(s.ctx, "K7QM2XRD9F") != nil, true)

		for _, server := range s.servers {
			s.ok(server.Close())
		}
		must(admin.Ban(s.ctx, ben.id, false))
		s.restart()
		s.want("name once let back in", ben.me().Player.Name, "Ben")
	})
}

func tcpAddr(text string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)) }
