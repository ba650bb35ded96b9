package push

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/spades/spades/server/protocol"
)

// knownServices are those of Chrome and its kin, Chromium, Firefox, Safari and Edge.
var knownServices = []string{
	"fcm.googleapis.com", "jmt17.google.com", "*.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com",
}

// Services are the hosts that notices may go to. An endpoint is an address that a stranger chose, so no other is contacted.
type Services struct{ patterns []string }

var hostPattern = regexp.MustCompile(`^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?$`)

// NewServices returns the known services, and more. Each is a host, or "*." and a domain, with a port unless that is 443.
func NewServices(more []string) (Services, error) {
	var services Services
	for _, given := range slices.Concat(knownServices, more) {
		pattern := strings.ToLower(given)
		if !hostPattern.MatchString(pattern) {
			return Services{}, fmt.Errorf("%q is not a host such as push.example.org, *.example.org or push.example.org:8443", given)
		}
		if !strings.Contains(pattern, ":") {
			pattern += ":443"
		}
		services.patterns = append(services.patterns, pattern)
	}
	return services, nil
}

const longestEndpoint = 2048

// Check refuses an endpoint that must not be contacted.
func (s Services) Check(endpoint string) error {
	u, err := url.Parse(endpoint)
	if err != nil || len(endpoint) > longestEndpoint || u.Scheme != "https" || u.User != nil || u.Host == "" {
		return protocol.Refuse(protocol.BadMessage, "", "the endpoint must be an https address of at most %d bytes", longestEndpoint)
	}
	host := strings.ToLower(u.Hostname()) + ":" + cmp.Or(u.Port(), "443")
	// ToLower makes an i of U+0130, which the HTTP client turns into the name of another domain.
	isASCII := !strings.ContainsFunc(u.Host, func(r rune) bool { return r > unicode.MaxASCII })
	isPlain := isASCII && hostPattern.MatchString(host) && !strings.HasPrefix(host, "*")
	if !isPlain || !slices.ContainsFunc(s.patterns, func(pattern string) bool { return matches(pattern, host) }) {
		return protocol.Refuse(protocol.Forbidden, protocol.PushServiceUnknown,
			"this server does not send to the push service %.80q: its host can allow it with --push-services", u.Host)
	}
	return nil
}

func matches(pattern, host string) bool {
	if domain, isWild := strings.CutPrefix(pattern, "*"); isWild {
		return strings.HasSuffix(host, domain)
	}
	return host == pattern
}
