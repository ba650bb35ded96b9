package redis

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	goredis "github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/spades/spades/server/internal/store"
)

// loadingWait is how long start-up waits for a Redis that is still reading its files.
const loadingWait = 2 * time.Minute

// go-redis would print each failed dial to standard error, past the server's log. Its errors say the same.
var disableClientLog = sync.OnceFunc(logging.Disable)

func connect(ctx context.Context, o Options) (*link, error) {
	disableClientLog()
	options, name, err := parseURL(o.URL)
	if err != nil {
		return nil, err
	}
	if o.WaitReplicas < 0 {
		return nil, errors.New("the number of replicas to wait for cannot be negative")
	}
	l := &link{name: name, prefix: o.prefix(), channels: fmt.Sprint(o.prefix(), options.DB, ":"), replicas: o.WaitReplicas}
	if options.MasterName != "" {
		l.client = goredis.NewFailoverClient(options.Failover())
	} else {
		l.client = goredis.NewClient(options.Simple())
	}
	err = l.ping(ctx)
	switch {
	case err == nil:
		err = l.checkRole(l.info(ctx))
	case isProtected(ctx, options, err):
		err = fmt.Errorf("%s is in protected mode, which shuts out other machines and containers: "+
			"give it a password (requirepass), and add that to --redis", l.name)
	default:
		err = l.explain(err)
	}
	if err != nil {
		_ = l.client.Close()
		return nil, err
	}
	return l, nil
}

// ping waits for a Redis that is loading.
func (l *link) ping(ctx context.Context) error {
	err := l.client.Ping(ctx).Err()
	for end := time.Now().Add(loadingWait); goredis.IsLoadingError(err) && time.Now().Before(end); {
		time.Sleep(100 * time.Millisecond)
		err = l.client.Ping(ctx).Err()
	}
	return err
}

// isProtected reports whether a ping failed because of protected mode. In that mode Redis says why and hangs up
// as soon as it is dialed, so that a client which speaks first often sees only a broken pipe.
func isProtected(ctx context.Context, options *goredis.UniversalOptions, pingErr error) bool {
	if isRefusal(pingErr) || os.IsTimeout(pingErr) {
		return strings.Contains(pingErr.Error(), "DENIED")
	}
	conn, err := options.Dialer(ctx, "tcp", options.Addrs[0])
	if err != nil {
		return false
	}
	defer conn.Close()
	_ = conn.SetReadDeadline(time.Now().Add(dialTimeout))
	greeting, _ := bufio.NewReader(conn).Peek(len("-DENIED"))
	return string(greeting) == "-DENIED"
}

// checkRole refuses any server but a lone master.
func (l *link) checkRole(info map[string]string) error {
	switch {
	case info["redis_mode"] == "sentinel", info["server_mode"] == "sentinel": // the second is Valkey's name for it
		return fmt.Errorf("%s is a Sentinel: add ?master_name=NAME to --redis", l.name)
	case info["cluster_enabled"] == "1":
		return fmt.Errorf("%s is part of a Redis Cluster, as ElastiCache Serverless is, which spades cannot use: give it one master, with or without Sentinel", l.name)
	case info["role"] == "slave":
		return fmt.Errorf("%s is a replica: point --redis at its master, or at Sentinel", l.name)
	}
	return nil
}

// explain says what to do about an error at start-up.
func (l *link) explain(err error) error {
	var untrusted *tls.CertificateVerificationError
	text := err.Error()
	switch {
	case strings.Contains(text, "NOAUTH"):
		return fmt.Errorf("%s wants a password: give it in --redis, as redis://USER:PASSWORD@HOST", l.name)
	case strings.Contains(text, "WRONGPASS"), strings.Contains(text, "AUTH"):
		// Some refusals quote the command, and so the password.
		return fmt.Errorf("%s refused the password: check --redis", l.name)
	case strings.Contains(text, "NOPERM"), strings.Contains(text, "ACL failure"), strings.Contains(text, "can't run this command"), strings.Contains(text, "can't access"):
		return fmt.Errorf("%s does not let this user do all that it must with the keys and channels %s*: %w", l.name, l.prefix, err)
	case strings.Contains(text, "undeclared key"), strings.Contains(text, "without any input keys"):
		return fmt.Errorf("%s refuses scripts that do not declare their keys: start Dragonfly with "+
			"--default_lua_flags=allow-undeclared-keys; on ElastiCache use a node-based cache with cluster mode disabled: %w", l.name, err)
	case errors.Is(err, goredis.Nil):
		return fmt.Errorf("%s: Sentinel knows no master of that name: check master_name in --redis", l.name)
	case errors.As(err, &untrusted):
		return fmt.Errorf("%s has a certificate that is not trusted: name its authority with ?ca_file=FILE: %w", l.name, err)
	case isRefusal(err):
		return l.failed(err)
	}
	return fmt.Errorf("%s is unreachable: check that Redis runs, and --redis, which begins with rediss:// for TLS: %w", l.name, err)
}

// check marks a new store with its format, refuses a later one, and sets c.
func (l *link) check(ctx context.Context, c *clock) (importing bool, err error) {
	asked := time.Now()
	answer, err := openScript.Run(ctx, l.client, nil, l.call(openScript, store.Format).args...).Int64Slice()
	if err != nil {
		return false, l.explain(err)
	}
	if len(answer) != 3 {
		return false, fmt.Errorf("%s has keys under %s that spades did not write: choose another prefix", l.name, l.prefix)
	}
	now, format, importMarkers := answer[0], answer[1], answer[2]
	if err := store.CheckFormat(int(format)); err != nil {
		return false, l.named(err)
	}
	c.correct(asked, now)
	return importMarkers > 0, nil
}

// info returns nothing if INFO is forbidden.
func (l *link) info(ctx context.Context) map[string]string {
	info := map[string]string{}
	for line := range strings.Lines(l.client.Info(ctx).Val()) {
		if key, value, ok := strings.Cut(strings.TrimSpace(line), ":"); ok {
			info[key] = value
		}
	}
	return info
}

// warn names each setting that can cost an acknowledged move. Hosted Redis often forbids CONFIG, so it uses INFO where it can.
func (l *link) warn(ctx context.Context, log *slog.Logger) {
	info := l.info(ctx)
	fsync := l.client.ConfigGet(ctx, "appendfsync").Val()["appendfsync"]
	switch {
	case info["aof_enabled"] == "0":
		log.Warn("Redis has no AOF, so its restart loses every move since its last snapshot: set appendonly yes")
	case len(info) == 0:
		log.Warn("Redis does not show its settings: see that it has appendonly yes, appendfsync always and maxmemory-policy noeviction")
	case fsync == "":
		log.Warn("Redis does not show its appendfsync: unless that is always, a power cut can lose acknowledged moves")
	case fsync != "always":
		log.Warn("a power cut at Redis can lose acknowledged moves: set appendfsync always", "appendfsync", fsync)
	}
	policy := info["maxmemory_policy"]
	if policy != "" && policy != "noeviction" {
		log.Warn("Redis may evict tables and players when it is full: set maxmemory-policy noeviction", "maxmemory-policy", policy)
	}
	have, err := strconv.Atoi(info["connected_slaves"])
	switch {
	case err != nil:
	case have < l.replicas:
		log.Warn("Redis has fewer replicas than each write waits for: nobody can play until it has more", "replicas", have, "wait", l.replicas)
	case have > l.replicas:
		log.Warn("Redis has replicas that writes do not WAIT for: a fail-over to one can lose the last moves", "replicas", have, "wait", l.replicas)
	}
}
