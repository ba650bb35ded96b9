package load

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/spades/spades/client"
)

// These name the kinds of request in [Report.Requests].
const (
	listRequest   = "list"
	meRequest     = "me"
	recordRequest = "record"
	replayRequest = "replay"
	reviewRequest = "review"
)

// fetch times a GET as a browser sends it. It takes the ETag of the last answer, and returns that of the latest.
// The body is not decoded, which would cost this program more than it cost the server.
func (r *run) fetch(ctx context.Context, who *client.Client, kind, route, etag string) string {
	began := time.Now()
	response, err := get(ctx, who, route, etag)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		r.tally.fail(fmt.Errorf("a %s request failed: %w", kind, err))
	case response.StatusCode == http.StatusTooManyRequests || response.StatusCode == http.StatusServiceUnavailable:
		r.tally.refused(kind)
	case response.StatusCode == http.StatusNotModified:
		r.tally.served(kind, time.Since(began))
	case response.StatusCode == http.StatusOK:
		r.tally.served(kind, time.Since(began))
		return response.Header.Get("ETag")
	default:
		r.tally.fail(fmt.Errorf("a %s request was answered with %s", kind, response.Status))
	}
	return etag
}

// An answer is a response whose body has been read and dropped.
type answer struct {
	Status     string
	StatusCode int
	Header     http.Header
}

func get(ctx context.Context, who *client.Client, route, etag string) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(who.URL, "/")+"/api/v1/"+route, nil)
	if err != nil {
		return answer{}, err
	}
	request.Header.Set("Accept-Encoding", "gzip")
	if etag != "" {
		request.Header.Set("If-None-Match", etag)
	}
	if who.Token != "" {
		request.Header.Set("Authorization", "Bearer "+who.Token)
	}
	if who.Password != "" {
		request.Header.Set("Spades-Password", who.Password)
	}
	response, err := who.HTTP.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	_, err = io.Copy(io.Discard, response.Body)
	return answer{response.Status, response.StatusCode, response.Header}, err
}
