package redis

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

const (
	// answerTimeout is how soon a call fails while Redis is silent.
	answerTimeout = 3 * time.Second
	dialTimeout   = 2 * time.Second
	// replicaTimeout must be shorter than answerTimeout.
	replicaTimeout = 1500 * time.Millisecond
	poolSize       = 16
	// go-redis would give each connection 64 to 256 KiB, and most calls are under 1 KiB.
	bufferBytes = 8 << 10
)

// errURL quotes nothing, because any part of a malformed URL may be a part of the password.
var errURL = errors.New("the Redis URL is not of the form redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS; " +
	"in a password, write / ? # @ % as %2F %3F %23 %40 %25")

// parseURL returns the client's options, and a name for the server that is safe to show.
func parseURL(text string) (o *goredis.UniversalOptions, name string, err error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "redis" && u.Scheme != "rediss" || u.Hostname() == "" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return nil, "", errURL
	}
	db, badDB := strconv.ParseUint(cmp.Or(strings.Trim(u.Path, "/"), "0"), 10, 16)
	query, badQuery := url.ParseQuery(u.RawQuery)
	if badDB != nil || badQuery != nil {
		return nil, "", errURL
	}
	o = &goredis.UniversalOptions{
		DB:               int(db),
		Username:         u.User.Username(),
		MasterName:       query.Get("master_name"),
		SentinelUsername: query.Get("sentinel_username"),
		SentinelPassword: query.Get("sentinel_password"),

		// A write that timed out may have happened. Only its caller knows whether it may be repeated.
		MaxRetries:              -1,
		DialerRetries:           1,
		ContextTimeoutEnabled:   true,
		DialTimeout:             dialTimeout,
		PoolTimeout:             dialTimeout,
		ReadTimeout:             answerTimeout,
		WriteTimeout:            answerTimeout,
		PoolSize:                poolSize,
		ReadBufferSize:          bufferBytes,
		WriteBufferSize:         bufferBytes,
		PipelineReadBufferSize:  bufferBytes,
		PipelineWriteBufferSize: 4 * bufferBytes,
		Protocol:                2, // see peekableTLS
		DisableIdentity:         true,
	}
	o.Password, _ = u.User.Password()

	port := "6379"
	var known []string
	if u.Scheme == "rediss" {
		known = append(known, "ca_file")
	}
	if o.MasterName != "" {
		port = "26379"
		known = append(known, "master_name", "addr", "sentinel_username", "sentinel_password")
	}
	for option := range query {
		if !slices.Contains(known, option) {
			return nil, "", errors.New("the Redis URL has an option that does not apply: rediss:// takes ca_file, " +
				"and Sentinel takes master_name, with addr, sentinel_username and sentinel_password")
		}
	}
	o.Addrs = append([]string{net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), port))}, query["addr"]...)
	if u.Scheme == "rediss" {
		o.TLSConfig, err = trusting(query.Get("ca_file"))
		if err != nil {
			return nil, "", err
		}
	}
	o.Dialer = newDialer(o.TLSConfig)
	if o.MasterName != "" {
		return o, fmt.Sprintf("redis %q behind Sentinel at %s", o.MasterName, strings.Join(o.Addrs, ", ")), nil
	}
	return o, "redis at " + o.Addrs[0], nil
}

// trusting returns a TLS configuration that trusts the authorities in a PEM file, or the system's if there is none.
func trusting(file string) (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if file == "" {
		return config, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("the Redis URL's ca_file: %w", err)
	}
	config.RootCAs = x509.NewCertPool()
	if !config.RootCAs.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("the Redis URL's ca_file %s holds no PEM certificate", file)
	}
	return config, nil
}
