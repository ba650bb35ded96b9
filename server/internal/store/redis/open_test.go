//go:build full

package redis

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/redistest"
	"github.com/spades/spades/server/internal/store/storetest"
)

// documentedACL is the rule that docs/storage.md gives.
var documentedACL = []any{"on", ">sesame", "~spades:*", "&spades:*", "+@all", "-@dangerous", "+info"}

func TestStartUpNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	open, locked := redistest.Start(t), redistest.Start(t, "--requirepass", "other")
	replica := open.Replica()
	sentinel := open.Sentinel()
	open.Do("SET", "newer:format", store.Format+1)
	open.Do("SET", "foreign:format", "A4")
	open.Do("ACL", "SETUSER", "deaf", "on", ">sesame", "~*", "resetchannels", "+@all")
	open.Do("ACL", "SETUSER", "keyless", "on", ">sesame", "&*", "+@all")
	nobody := freeport.Address(t)
	for _, c := range []struct{ url, prefix, want string }{
		{"redis://:sesame@" + nobody, "", nobody + " is unreachable"},
		{"redis://:sesame@" + nobody + "?master_name=m&sentinel_password=sesame", "", "Sentinel at " + nobody + " is unreachable"},
		{"redis://:sesame@" + locked.Addr(), "", "refused the password"},
		{"redis://ann:sesame@" + locked.Addr(), "", "refused the password"},
		{locked.URL(), "", "wants a password"},
		{"redis://deaf:sesame@" + open.Addr(), "", "does not let this user"},
		{"redis://keyless:sesame@" + open.Addr(), "", "does not let this user"},
		{open.URL(), "newer", "newer version"},
		{open.URL(), "foreign", "another prefix"},
		{open.URL() + "/99", "", "DB index"},
		{replica.URL(), "", "is a replica"},
		{sentinel.URL(), "", "is a Sentinel"},
		{sentinel.URL() + "?master_name=typo", "", "knows no master"},
		{nobody, "", "not of the form"},
		{"redis://:sesame/x@" + nobody, "", "not of the form"},
		{open.URL() + "?sesame@" + nobody, "", "not of the form"},
		{"redis://:sesame%@" + nobody, "", "not of the form"},
		{open.URL() + "?password=sesame", "", "does not apply"},
	} {
		_, err := Open(t.Context(), Options{URL: c.url, Prefix: c.prefix})
		text := fmt.Sprint(err)
		if !strings.Contains(text, c.want) || strings.Contains(text, "sesame") {
			t.Errorf("%s: got %q, want %q and no password", c.url, text, c.want)
		}
	}
}

func TestStartUpWarnsOfWhatCanLoseMoves(t *testing.T) {
	t.Parallel()
	for want, args := range map[string][]string{
		"":                              nil,
		"appendonly yes":                {"--appendonly", "no"},
		"appendfsync=everysec":          {"--appendfsync", "everysec"},
		"maxmemory-policy=allkeys-lru":  {"--maxmemory-policy", "allkeys-lru"},
		"does not show its appendfsync": {"--rename-command", "CONFIG", ""},
		"does not show its settings":    {"--rename-command", "CONFIG", "", "--rename-command", "INFO", ""},
	} {
		var log strings.Builder
		server := redistest.Start(t, append(args, "--requirepass", "sesame")...)
		join(t, Options{URL: "redis://:sesame@" + server.Addr(), Log: slog.New(slog.NewTextHandler(&log, nil))}).Beat()
		got := log.String()
		if !strings.Contains(got, want) || strings.Count(got, "\n") != min(len(want), 1) || strings.Contains(got, "sesame") {
			t.Errorf("with %q the log is %q, want only %q", args, got, want)
		}
	}
}

func TestTheDocumentedACLIsEnough(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	server.Replica()
	server.Do(append([]any{"ACL", "SETUSER", "spades"}, documentedACL...)...)
	here := join(t, Options{URL: "redis://spades:sesame@" + server.Addr() + "/2", WaitReplicas: 1})
	notices, _ := here.Subscribe("A")
	here.Beat()
	here.Must(here.S.Delete(t.Context(), "A", here.Append(storetest.Move("A", none))))
	here.Hear(notices, store.Missed)
}

func TestTLSTrustsOnlyTheNamedAuthority(t *testing.T) {
	t.Parallel()
	// Reading the system's authorities takes long on a busy machine, and must not count against the handshake.
	_, _ = x509.SystemCertPool()
	cert, key := selfSigned(t)
	port := fmt.Sprint(freeport.Take(t))
	redistest.Start(t, "--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no")
	if _, err := Open(t.Context(), Options{URL: "rediss://127.0.0.1:" + port}); !strings.Contains(fmt.Sprint(err), "not trusted") {
		t.Errorf("got %v, want the certificate refused", err)
	}
	here := join(t, Options{URL: "rediss://127.0.0.1:" + port + "?ca_file=" + cert})
	here.Subscribe("A")
	here.Append(storetest.Move("A", none))
}

func selfSigned(t *testing.T) (certFile, keyFile string) {
	write := func(kind string, der []byte, err error) string {
		file := filepath.Join(t.TempDir(), "tls.pem")
		if err == nil {
			err = os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	cert, certErr := x509.CreateCertificate(nil, template, template, public, private)
	key, keyErr := x509.MarshalPKCS8PrivateKey(private)
	return write("CERTIFICATE", cert, certErr), write("PRIVATE KEY", key, keyErr)
}

// These are the words of servers that the tests cannot install.
func TestStartUpNamesWhatIsWrongWithOtherMakesOfRedis(t *testing.T) {
	l := &link{name: "redis"}
	for want, err := range map[string]error{
		"is a Sentinel":         l.checkRole(map[string]string{"server_name": "valkey", "server_mode": "sentinel"}),
		"allow-undeclared-keys": l.explain(errors.New("ERR Error running script: script tried accessing undeclared key, key: spades:format")),
		"cluster mode disabled": l.explain(errors.New("ERR Lua scripts without any input keys are not supported")),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
