// Package pushtest is a push service and its browsers for tests, on loopback. It shares no code with the sender.
package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spades/spades/server/protocol"
)

var base64url = base64.RawURLEncoding

// A Service takes messages for its devices over HTTPS, and fails the test for one that a real service or browser would refuse.
type Service struct {
	// Connections counts all that were opened to it.
	Connections atomic.Int64

	t      *testing.T
	server *httptest.Server
	mux    *http.ServeMux
}

// New starts a service that lasts as long as the test.
func New(t *testing.T) *Service {
	s := &Service{t: t, mux: http.NewServeMux()}
	s.server = httptest.NewUnstartedServer(s.mux)
	s.server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.Connections.Add(1)
		}
	}
	s.server.StartTLS()
	t.Cleanup(s.server.Close)
	return s
}

// Host returns the address and port.
func (s *Service) Host() string { return s.server.Listener.Addr().String() }

// Roots trust every Service.
func (s *Service) Roots() *x509.CertPool {
	roots := x509.NewCertPool()
	roots.AddCert(s.server.Certificate())
	return roots
}

// A Device is a browser that has subscribed.
type Device struct {
	protocol.Subscription
	// Messages has each that reached the service, whatever it answered.
	Messages chan Message

	private *ecdh.PrivateKey
	auth    []byte
}

// A Message is a notice, and the site's key that it was signed with.
type Message struct {
	protocol.PushedNotice
	SiteKey string
}

// Device returns a new subscription. The first messages to it get the given answers, and the rest 201.
func (s *Service) Device(language string, answers ...http.HandlerFunc) *Device {
	private, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		s.t.Fatal(err)
	}
	path := "/send/" + rand.Text()
	d := &Device{Messages: make(chan Message, 1000), private: private, auth: []byte(rand.Text()[:16])}
	d.Endpoint, d.Language = s.server.URL+path, language
	d.Keys = protocol.SubscriptionKeys{P256dh: base64url.EncodeToString(private.PublicKey().Bytes()), Auth: base64url.EncodeToString(d.auth)}
	var taken atomic.Int64
	s.mux.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
		message, err := d.read(r)
		if err != nil {
			s.t.Errorf("a message to the push service is wrong: %v", err)
		}
		place := int(taken.Add(1)) - 1
		d.Messages <- message
		if place < len(answers) {
			answers[place](w, r)
		} else {
			w.WriteHeader(http.StatusCreated)
		}
	})
	return d
}

// Status is an answer for [Service.Device].
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func (d *Device) read(r *http.Request) (message Message, err error) {
	if r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "" || len(r.Header.Get("Topic")) > 32 {
		return message, fmt.Errorf("its headers are %v", r.Header)
	}
	message.SiteKey, err = signer(r)
	if err != nil {
		return message, err
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return message, err
	}
	text, err := Decrypt(body, d.private, d.auth)
	if err != nil {
		return message, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&message.PushedNotice)
	return message, err
}

// signer checks a request's token by RFC 8292, and returns the key that signed it.
func signer(r *http.Request) (string, error) {
	token, key, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "", errors.New("it has no token")
	}
	// What is not base64url fails the checks below.
	point, _ := base64url.DecodeString(key)
	payload, _ := base64url.DecodeString(parts[1])
	signature, _ := base64url.DecodeString(parts[2])
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256([]byte(parts[0] + "." + parts[1]))
	if len(signature) != 64 || !ecdsa.Verify(public, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return "", errors.New("its signature is wrong")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err = json.Unmarshal(payload, &claims)
	lasts := time.Until(time.Unix(claims.Exp, 0))
	if err != nil || claims.Aud != "https://"+r.Host || !strings.HasPrefix(claims.Sub, "https://") || lasts <= 0 || lasts > 24*time.Hour {
		return "", fmt.Errorf("its token says %s", payload)
	}
	return key, nil
}

// Decrypt reads a message of one record as a browser does, by RFC 8291.
func Decrypt(body []byte, private *ecdh.PrivateKey, auth []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, errors.New("it is shorter than its header")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, err := private.ECDH(sender)
	if err != nil {
		return nil, err
	}
	info := slices.Concat([]byte("WebPush: info\x00"), private.PublicKey().Bytes(), sender.Bytes())
	// None of these can fail with such lengths.
	secret, _ := hkdf.Key(sha256.New, shared, auth, string(info), 32)
	key, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	if err != nil {
		return nil, err
	}
	text, isLast := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if !isLast {
		return nil, errors.New("its record is not marked as the last")
	}
	return text, nil
}
