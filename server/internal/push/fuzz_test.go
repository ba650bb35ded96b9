package push

import (
	"net/http"
	"strings"
	"testing"
)

// FuzzEndpoint compares the check with where the HTTP client would go. It sends nothing.
func FuzzEndpoint(f *testing.F) {
	for _, seed := range []string{
		"https://push.invalid/1", "https://a.b.wild.invalid:443/?x#y", "https://push.invalid@other.invalid/", "https://other.invalid#.wild.invalid",
		"https://PUSH.\u0130nvalid/", "https://push.invalid:8443/", "https://[::1%25.wild.invalid]/", "http://push.invalid/",
	} {
		f.Add(seed)
	}
	services := Services{patterns: []string{"push.invalid:443", "*.wild.invalid:443"}}
	f.Fuzz(func(t *testing.T, endpoint string) {
		if services.Check(endpoint) != nil {
			return
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, endpoint, nil)
		if err != nil {
			t.Fatalf("%q is allowed, and is no address: %v", endpoint, err)
		}
		host := strings.TrimSuffix(request.URL.Host, ":443")
		isPlain := strings.Trim(host, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-") == ""
		host = strings.ToLower(host)
		if request.URL.Scheme != "https" || !isPlain || host != "push.invalid" && !strings.HasSuffix(host, ".wild.invalid") {
			t.Errorf("%q is allowed, and leads to %q", endpoint, request.URL.Host)
		}
	})
}
