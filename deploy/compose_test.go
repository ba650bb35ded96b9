//go:build full

package deploy_test

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/internal/freeport"
	"github.com/spades/spades/server/protocol"
)

type service struct {
	Command     []string
	Environment map[string]string
	Restart     string
	Healthcheck struct{ Test []string }
	Ports       []struct {
		HostIP string `json:"host_ip"`
	}
	Networks map[string]struct {
		Address string `json:"ipv4_address"`
	}
	Volumes []struct{ Type, Source string }
}

// compose returns the services as Compose reads them, with dotEnv as the host's settings.
func compose(t *testing.T, dotEnv string) map[string]service {
	cmd := command(t, nil, "docker-compose", "config", "--format", "json")
	write(t, cmd.Dir, "docker-compose.yml", read(t, "../docker-compose.yml"))
	check(t, os.Symlink(shipped(t, "."), filepath.Join(cmd.Dir, "deploy")))
	if dotEnv != "" {
		write(t, cmd.Dir, ".env", dotEnv)
	}
	var config struct{ Services map[string]service }
	check(t, json.Unmarshal([]byte(output(t, cmd)), &config))
	return config.Services
}

// A stack runs the services' own commands and settings, with loopback ports in place of their addresses.
type stack struct {
	t         *testing.T
	services  map[string]service
	addresses map[string]string // by host and port, as the file has them
	redisData string
}

func newStack(t *testing.T, dotEnv string) *stack {
	s := &stack{t, compose(t, dotEnv), map[string]string{}, t.TempDir()}
	for name := range s.services {
		for _, port := range []string{":8080", ":9100", ":6379"} {
			s.addresses[name+port] = freeport.Address(t)
		}
	}
	return s
}

func (s *stack) exec(name string, args ...string) *exec.Cmd {
	var env []string
	for key, value := range s.services[name].Environment {
		if strings.HasPrefix(value, ":") {
			value = name + value
		}
		for inFile, here := range s.addresses {
			value = strings.ReplaceAll(value, inFile, here)
		}
		env = append(env, key+"="+value)
	}
	if args[0] == "/spades" {
		args = append([]string{spades}, args[1:]...)
	}
	return command(s.t, env, args...)
}

func (s *stack) awaitHealth(name string, more ...string) {
	test := s.services[name].Healthcheck.Test[1:]
	eventually(s.t, func() error { return s.exec(name, slices.Concat(test[:1], more, test[1:])...).Run() })
}

func (s *stack) startRedis() (stop func()) {
	addr := s.addresses["redis:6379"]
	args := slices.Concat(s.services["redis"].Command, []string{"--bind", "127.0.0.1", "--port", portOf(addr), "--dir", s.redisData})
	stop = start(s.t, s.exec("redis", args...), addr)
	s.awaitHealth("redis", "-p", portOf(addr))
	return stop
}

func (s *stack) startServer(name string) (stop func()) {
	stop = start(s.t, s.exec(name, append([]string{"/spades"}, s.services[name].Command...)...), s.addresses[name+":8080"])
	s.awaitHealth(name)
	return stop
}

// startCaddy returns the authority that Caddy makes up for localhost.
func (s *stack) startCaddy(addr string) *x509.CertPool {
	dir := s.t.TempDir()
	config := write(s.t, dir, "Caddyfile", fmt.Sprintf(
		"{\nadmin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port %s\nhttps_port %s\nstorage file_system %s\n}\nimport %s\n",
		portOf(freeport.Address(s.t)), portOf(addr), dir, shipped(s.t, "Caddyfile")))
	args := slices.Clone(s.services["caddy"].Command)
	args[slices.Index(args, "/etc/caddy/Caddyfile")] = config
	start(s.t, s.exec("caddy", args...), addr)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(read(s.t, filepath.Join(dir, "pki/authorities/local/root.crt"))))
	return roots
}

func TestComposeNeedsNoSettingsAndPublishesOnlyTheGame(t *testing.T) {
	t.Parallel()
	names := slices.Sorted(maps.Keys(compose(t, "")))
	if !slices.Equal(names, []string{"redis", "spades"}) {
		t.Errorf("with no settings, the services are %v", names)
	}
	services := compose(t, "COMPOSE_PROFILES=https,monitoring\nDOMAIN=example.org\nLISTEN=127.0.0.1:8080\nSPADES_PASSWORD=sesame\n")
	for name, service := range services {
		if service.Restart == "" || len(service.Healthcheck.Test) == 0 {
			t.Errorf("%s lacks a restart policy or a health check", name)
		}
		for _, port := range service.Ports {
			if name == "redis" || name != "caddy" && port.HostIP != "127.0.0.1" {
				t.Errorf("%s publishes a port", name)
			}
		}
		for _, volume := range service.Volumes {
			if _, err := os.Stat(volume.Source); volume.Type == "bind" && err != nil {
				t.Errorf("%s mounts what is not there: %v", name, err)
			}
		}
	}
	for server := range strings.FieldsSeq(services["caddy"].Environment["SERVERS"]) {
		env := services[strings.TrimSuffix(server, ":8080")].Environment
		if env["SPADES_TRUSTED_PROXIES"] != services["caddy"].Networks["default"].Address ||
			env["SPADES_PUBLIC_URL"] != "https://example.org" || env["SPADES_PASSWORD"] != "sesame" {
			t.Errorf("%s has the settings %v", server, env)
		}
	}
}

func TestAMatchOnTheDefaultStackSurvivesARestartAndARestore(t *testing.T) {
	t.Parallel()
	s := newStack(t, "")
	stopRedis, stopServer := s.startRedis(), s.startServer("spades")
	ann := visit(t, "http://localhost:8080", reaching(s.addresses["spades:8080"], nil))
	ann.begin()
	before, err := ann.table.Wait(ann.ctx, func(view protocol.View) bool { return view.Legal != nil })
	check(t, err)
	backup := output(t, s.exec("spades", "/spades", "export", "-"))

	for _, restore := range []bool{false, true} {
		ann.table.Close()
		stopServer()
		stopRedis()
		if restore {
			s.redisData = t.TempDir()
		}
		stopRedis = s.startRedis()
		if restore {
			importing := s.exec("spades", "/spades", "import", "-")
			importing.Stdin = strings.NewReader(backup)
			output(t, importing)
		}
		stopServer = s.startServer("spades")
		ann.join()
		if !slices.Equal(ann.table.View().Hand, before.Hand) {
			t.Fatalf("restored: %v; the hand is %v, and was %v", restore, ann.table.View().Hand, before.Hand)
		}
	}
	ann.finish()
}

func TestAMatchBehindCaddyOutlivesEachOfItsServers(t *testing.T) {
	t.Parallel()
	s := newStack(t, "COMPOSE_PROFILES=https\nDOMAIN=localhost\n")
	s.startRedis()
	stopFirst, stopSecond := s.startServer("spades"), s.startServer("spades-2")
	front := freeport.Address(t)
	proxy := reaching(front, s.startCaddy(front))
	eventually(t, func() error {
		response, err := (&http.Client{Transport: proxy}).Get("https://localhost/readyz")
		if err != nil {
			return err
		}
		return response.Body.Close()
	})
	ann := visit(t, "https://localhost", proxy)
	ann.wantsInvitesTo("https://localhost/")
	ann.begin()
	s.startServer("spades-3")
	stopFirst()
	stopSecond()
	ann.finish()
}

func TestCaddyAcceptsItsFileForARealDomain(t *testing.T) {
	t.Parallel()
	s := newStack(t, "COMPOSE_PROFILES=https\nDOMAIN=example.org\n")
	output(t, s.exec("caddy", "caddy", "validate", "--config", shipped(t, "Caddyfile")))
}
