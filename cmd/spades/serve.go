package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for --time-zone where the system has no zones, as in the container image

	"github.com/spades/spades/server"
)

type serveCommand struct {
	Listen    string `env:"SPADES_LISTEN" default:":8080" placeholder:"ADDR" help:"The address to serve on. Default: ${default}."`
	PublicURL string `env:"SPADES_PUBLIC_URL" name:"public-url" placeholder:"URL" help:"The address that players see. The routes are served under its path."`
	storageFlags

	MetricsListen  string   `env:"SPADES_METRICS_LISTEN" placeholder:"ADDR" help:"Serve /metrics and pprof here, and never in public."`
	TrustedProxies []string `env:"SPADES_TRUSTED_PROXIES" placeholder:"CIDR" help:"Believe the X-Forwarded headers of these addresses or ranges."`
	Password       *string  `env:"SPADES_PASSWORD" placeholder:"TEXT" help:"Make the whole site private. Prefer the variable, which other users cannot see."`
	PushServices   []string `env:"SPADES_PUSH_SERVICES" placeholder:"HOST" help:"Send Web Push to these hosts too, besides those of the common browsers."`
	MaxSockets     int      `env:"SPADES_MAX_SOCKETS" default:"18000" help:"Refuse new tables and visitors at this many open sockets."`
	NoRateLimits   bool     `env:"SPADES_NO_RATE_LIMITS" help:"Lift the limits on one address, for load tests."`

	FillAfter    span `env:"SPADES_FILL_AFTER" default:"15s" help:"How long a quick match waits for people before bots fill it."`
	KeepWaiting  span `env:"SPADES_KEEP_WAITING" default:"1d" help:"How long a table that never started is kept; 0 is for ever."`
	KeepIdle     span `env:"SPADES_KEEP_IDLE" default:"90d" help:"How long an unfinished match is kept after its last move; 0 is for ever."`
	KeepFinished span `env:"SPADES_KEEP_FINISHED" default:"365d" help:"How long a finished match is kept; 0 is for ever."`
	DrainDelay   span `env:"SPADES_DRAIN_DELAY" default:"0s" help:"How long /readyz fails on SIGTERM before sockets close, for a load balancer to notice."`

	TimeZone  string `env:"SPADES_TIME_ZONE" default:"UTC" placeholder:"ZONE" help:"The daily deals change at midnight here, such as America/New_York. Default: ${default}."`
	LogFormat string `env:"SPADES_LOG_FORMAT" default:"text" enum:"text,json" help:"text or json."`

	// These are for tests and for work on the browser client.
	Patience     span   `env:"SPADES_PATIENCE" hidden:""`
	ArchiveAfter span   `env:"SPADES_ARCHIVE_AFTER" hidden:""`
	PingEvery    span   `env:"SPADES_PING_EVERY" hidden:""`
	Web          string `env:"SPADES_WEB" hidden:""`
}

// gcPercent is lower than Go's 100, since a server holds much and makes little garbage.
const gcPercent = 65

func (c *serveCommand) Run(ctx context.Context) error {
	password, err := c.password()
	if err != nil {
		return usageError{err}
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	var logs slog.Handler = slog.NewTextHandler(os.Stderr, nil)
	if c.LogFormat == "json" {
		logs = slog.NewJSONHandler(os.Stderr, nil)
	}
	running, err := server.Start(ctx, server.Config{
		Storage: c.storage(), Listen: c.Listen, MetricsListen: c.MetricsListen, PublicURL: c.PublicURL,
		TrustedProxies: c.TrustedProxies, Password: password, NoRateLimits: c.NoRateLimits, MaxSockets: c.MaxSockets,
		FillAfter: c.FillAfter.Duration, DrainDelay: c.DrainDelay.Duration,
		KeepWaiting: c.KeepWaiting.Duration, KeepIdle: c.KeepIdle.Duration, KeepFinished: c.KeepFinished.Duration,
		Patience: c.Patience.Duration, ArchiveAfter: c.ArchiveAfter.Duration, PingEvery: c.PingEvery.Duration, Web: c.Web,
		TimeZone: c.TimeZone, PushServices: c.PushServices, Version: build(), Log: slog.New(logs),
	})
	if errors.Is(err, server.ErrConfig) {
		return usageError{err}
	}
	if err != nil {
		return err
	}
	welcome(running, c.PublicURL != "")
	<-ctx.Done()
	return running.Close()
}

// password refuses one that is given but empty, which would leave a site open that its host thinks private.
func (c *serveCommand) password() (string, error) {
	if c.Password == nil {
		return "", nil
	}
	if *c.Password == "" {
		return "", errors.New("the password is set but empty: a shell or Compose drops a word that begins with $, " +
			"so put it in single quotes, as in SPADES_PASSWORD='$pades'; for an open site, remove the setting")
	}
	return *c.Password, nil
}

// A span is a duration that may also be given in days.
type span struct{ time.Duration }

func (s *span) UnmarshalText(text []byte) (err error) {
	if number, inDays := strings.CutSuffix(string(text), "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		s.Duration = time.Duration(days) * 24 * time.Hour
	} else {
		s.Duration, err = time.ParseDuration(string(text))
	}
	if err != nil {
		return fmt.Errorf("%q is not a time such as 15s, 10m, 12h or 90d", text)
	}
	return nil
}
