package push

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
)

const (
	longestAnswer = 16 << 10
	// recordBytes is the size that every message is padded to. Some services take less than the library's 4,096.
	recordBytes = 1024
)

// retryAfter has the wait before each further try at a service that has said that it cannot take a message now.
var retryAfter = []time.Duration{2 * time.Second, 30 * time.Second}

func newClient(roots *x509.CertPool) *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy:                  http.ProxyFromEnvironment,
			TLSClientConfig:        &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12},
			TLSHandshakeTimeout:    jobTimeout,
			ForceAttemptHTTP2:      true,
			MaxIdleConns:           workers,
			MaxIdleConnsPerHost:    workers,
			IdleConnTimeout:        time.Minute,
			MaxResponseHeaderBytes: longestAnswer,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// A delivery is a notice on its way to one device.
type delivery struct {
	notice  Notice
	player  string
	device  Device
	keys    Keys
	retries int
}

func (s *Sender) deliverLater(d delivery, delay time.Duration) {
	key := fmt.Sprintln(d.player, d.notice.name(), d.device.Endpoint, d.retries)
	s.later(key, delay, func(ctx context.Context) error { return s.deliver(ctx, d) })
}

// deliver tries again only after a clear refusal: a message that got no answer may have arrived.
func (s *Sender) deliver(ctx context.Context, d delivery) error {
	// The host may have taken the service off the list since the device subscribed.
	if err := s.config.Services.Check(d.device.Endpoint); err != nil {
		return err
	}
	response, err := s.post(ctx, d)
	// The endpoint's path is the player's own, and stays out of the log.
	if withURL, is := errors.AsType[*url.Error](err); is {
		return withURL.Err
	} else if err != nil {
		return err
	}
	_, _ = io.CopyN(io.Discard, response.Body, longestAnswer) // so that the connection can be used again
	_ = response.Body.Close()

	status := response.StatusCode
	isBusy := status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	switch {
	case status >= http.StatusOK && status < http.StatusMultipleChoices:
		s.count(sent)
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		s.count(gone)
		_, err := s.Unsubscribe(ctx, d.player, d.device.Endpoint)
		return err
	case isBusy && d.retries < len(retryAfter):
		delay := retryAfter[d.retries]
		d.retries++
		s.deliverLater(d, delay)
		return nil
	default:
		return fmt.Errorf("the push service %s answered %d", response.Request.URL.Host, status)
	}
}

func (s *Sender) post(ctx context.Context, d delivery) (*http.Response, error) {
	message, err := json.Marshal(d.notice.in(d.device.Language))
	if err != nil {
		return nil, err
	}
	to := &webpush.Subscription{Endpoint: d.device.Endpoint, Keys: webpush.Keys{P256dh: d.device.P256dh, Auth: d.device.Auth}}
	return webpush.SendNotificationWithContext(ctx, message, to, &webpush.Options{
		HTTPClient: s.client, RecordSize: recordBytes, Topic: d.topic(),
		TTL: int(d.notice.lasts().Seconds()), Urgency: webpush.UrgencyHigh,
		Subscriber: s.config.Contact, VAPIDPublicKey: d.keys.Public, VAPIDPrivateKey: d.keys.Private,
	})
}

// topic has a service keep only a page's latest notice. It is hashed with the device's secret, since the service reads it.
func (d delivery) topic() string {
	const bytes = 24 // which give the 32 characters that a topic may have
	sum := sha256.Sum256([]byte(d.device.Auth + d.notice.Path))
	return base64.RawURLEncoding.EncodeToString(sum[:bytes])
}
