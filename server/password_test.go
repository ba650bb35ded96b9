package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/spades/spades/server/internal/limit"
	"github.com/spades/spades/server/protocol"
)

// guessUntilRefused returns how many different wrong passwords were judged before one was not.
func (s *site) guessUntilRefused(headers ...string) (judged int) {
	for s.status(http.MethodPost, "/api/v1/unlock", fmt.Sprintf(`{"password":"%d %d"}`, s.visits, judged), headers...) == http.StatusUnauthorized {
		judged++
		s.want("guesses without end", judged > 100, false)
	}
	return judged
}

// privateSite has the usual allowance of wrong passwords, but it does not grow back during the test.
func privateSite(t *testing.T) *site {
	s := embedded(t, Config{Password: "open sesame"})
	s.servers[0].limits.passwords.byAddress = limit.NewRate[netip.Addr](30, patience)
	return s
}

func TestMembersStayInsideWhileSomeoneAtTheirAddressGuesses(t *testing.T) {
	s := privateSite(t)
	ann, eve := s.player("Ann"), s.player("Eve")
	code := must(ann.OpenTable(s.ctx, short(1)))
	s.want("a stranger's guesses", s.guessUntilRefused(), 30)
	s.want("guesses with a made-up token", s.guessUntilRefused("Authorization", "Bearer made-up"), 0)
	s.want("a player's own guesses", s.guessUntilRefused("Authorization", "Bearer "+eve.Token), 3)
	for _, guesser := range []*person{s.stranger(), eve} {
		s.refused(guesser.call(http.MethodGet, "tables", nil, nil), protocol.RateLimited)
		s.refused(guesser.joinError(code), protocol.RateLimited)
	}
	s.want("Ann's tables", len(ann.me().Tables), 1)
	s.want("deals played", len(s.playOut(ann.join(code).do(protocol.Start)).Sheet), 1)
}

func TestManyPlayersAtOneAddressCannotGuessWithoutBound(t *testing.T) {
	s := privateSite(t)
	var tokens []string
	for range 15 {
		tokens = append(tokens, s.player("Eve").Token)
	}
	guesses := 0
	for _, token := range tokens {
		guesses += s.guessUntilRefused("Authorization", "Bearer "+token)
	}
	s.want("guesses", guesses, 60)
}

func TestEveryonesOldCookieIsOneGuess(t *testing.T) {
	s := privateSite(t)
	for range 40 {
		s.want("status", s.status(http.MethodGet, "/api/v1/tables", "", "Cookie", passwordCookie+"="+passFor("the one before")), 401)
	}
	s.want("the new password", s.status(http.MethodPost, "/api/v1/unlock", `{"password":"open sesame"}`), 204)
	guesses := 0
	for s.status(http.MethodGet, "/api/v1/tables", "", "Cookie", passwordCookie+"="+passFor(fmt.Sprint(guesses))) == 401 && guesses < 100 {
		guesses++
	}
	s.want("guesses left, by cookie", guesses, 29)
}

func TestTheLogSaysOnceWhoseForwardedAddressItIgnored(t *testing.T) {
	for trusted, want := range map[string]int{"10.0.0.0/8": 1, "127.0.0.1": 0} {
		t.Run(trusted, func(t *testing.T) {
			s := embedded(t, Config{TrustedProxies: []string{trusted}})
			s.status(http.MethodGet, "/api/v1/site", "")
			s.want("before", strings.Contains(s.log.text(), "X-Forwarded-For"), false)
			for i := range 3 {
				s.status(http.MethodGet, "/api/v1/site", "", "X-Forwarded-For", fmt.Sprint("198.51.100.", i))
			}
			s.want("lines", strings.Count(s.log.text(), `--trusted-proxies" peer=127.0.0.1`), want)
		})
	}
}

func TestStrangersWhoSendAForwardedAddressCannotCrowdOutAProxy(t *testing.T) {
	var peers ignoredPeers
	for i := range 100 {
		if named := peers.add(netip.AddrFrom4([4]byte{203, 0, 113, byte(i)})); named != (i < mostIgnoredPeers) {
			t.Errorf("stranger %d is named: %v", i, named)
		}
	}
	if !peers.add(netip.MustParseAddr("192.168.65.1")) {
		t.Error("the proxy is not named")
	}
}
