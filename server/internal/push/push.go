// Package push calls players who are away from the site, by Web Push, on the devices where they have asked for it.
//
// Nothing waits for a notice, none holds a card, and only known push services are contacted. A notice
// is stored as sent before it goes, so a player gets it at most once, however many servers offer it.
package push

import (
	"context"
	"crypto/x509"
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/spades/spades/server/internal/errlog"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/protocol"
)

// Settings are what a server's host has decided.
type Settings struct {
	Services Services
	// Contact is an https address at which a push service can find out who is sending.
	Contact string
	// Roots are trusted in place of the system's, if set.
	Roots *x509.CertPool
	// TurnDelay is how long the notice of a turn waits, in which a page that is reloading comes back.
	TurnDelay time.Duration
}

// Config is what a Sender is built from.
type Config struct {
	Settings
	Runner  *runner.Runner
	Players player.Roster
	// Needed is asked just before a notice goes out.
	Needed func(ctx context.Context, n Notice, player string) (bool, error)
	// Outcomes counts by one label, whose values are [Outcomes].
	Outcomes *prometheus.CounterVec
	Errors   *errlog.Log
}

// What can come of a notice. It is dropped if the queue is full, and gone if its subscription has ended.
const (
	sent    = "sent"
	gone    = "gone"
	failed  = "failed"
	dropped = "dropped"
)

// Outcomes are the values of the counter's label.
var Outcomes = []string{sent, gone, failed, dropped}

// A Sender keeps players' devices, and sends notices to them. It is safe for concurrent use.
type Sender struct {
	config  Config
	devices *playerlog.Logs[Devices, Fact]
	keys    *runner.Simple[Keys, Keys]
	client  *http.Client
	queue   *queue
}

// New registers its logs with a runner that has yet to start. Close it before the runner.
func New(config Config) *Sender {
	return &Sender{
		config:  config,
		devices: playerlog.New[Devices, Fact](config.Runner, DevicesKind, config.Players),
		keys:    runner.NewSimple[Keys, Keys](config.Runner, KeysKind, errNoKeys, nil),
		client:  newClient(config.Roots),
		queue:   newQueue(),
	}
}

// Close gives the notices that are on their way a moment, and drops the rest.
func (s *Sender) Close() {
	s.queue.close()
	s.client.CloseIdleConnections()
}

// Subscribe has a device get the player's notices, or changes its language.
func (s *Sender) Subscribe(ctx context.Context, id string, subscription protocol.Subscription) (Devices, error) {
	if err := s.config.Services.Check(subscription.Endpoint); err != nil {
		return Devices{}, err
	}
	device, err := deviceOf(subscription)
	if err != nil {
		return Devices{}, err
	}
	return s.devices.Change(ctx, id, func(d Devices) (*Fact, error) { return d.add(device), nil })
}

// Unsubscribe forgets the player's device with that endpoint, if there is one.
func (s *Sender) Unsubscribe(ctx context.Context, id, endpoint string) (Devices, error) {
	return s.devices.Change(ctx, id, func(d Devices) (*Fact, error) { return d.remove(endpoint), nil })
}

// Devices returns all that is kept for a player.
func (s *Sender) Devices(ctx context.Context, id string) (Devices, error) {
	return s.devices.Read(ctx, id)
}

// Erase removes all that is kept for a player.
func (s *Sender) Erase(ctx context.Context, id string) error { return s.devices.Erase(ctx, id) }

// Send queues a notice for each of the players. It never blocks, and may be repeated on any server.
func (s *Sender) Send(n Notice, players ...string) {
	delay := n.Delay
	if n.Kind == Turn {
		delay = s.config.TurnDelay
	}
	for _, id := range players {
		s.later(id+"/"+n.name(), delay, func(ctx context.Context) error { return s.call(ctx, n, id) })
	}
}

// Queued returns how many notices are waiting or on their way.
func (s *Sender) Queued() int { return s.queue.size() }

func (s *Sender) later(key string, delay time.Duration, job func(context.Context) error) {
	queued := s.queue.add(key, delay, func(ctx context.Context) {
		err := job(ctx)
		if err != nil && !errors.Is(err, context.Canceled) {
			s.count(failed)
			s.config.Errors.Error("a notice was not sent", err)
		}
	})
	if !queued {
		s.count(dropped)
	}
}

func (s *Sender) count(outcome string) { s.config.Outcomes.WithLabelValues(outcome).Inc() }

// call sends a notice to all of a player's devices, unless it is needless or has been sent.
func (s *Sender) call(ctx context.Context, n Notice, id string) error {
	devices, err := s.devices.Read(ctx, id)
	if err != nil || !devices.await(n) {
		return err
	}
	needed, err := s.config.Needed(ctx, n, id)
	if err != nil || !needed {
		return err
	}
	// A server of the first release leaves the devices of a player whom it deletes.
	_, err = s.config.Players.Caller(ctx, id)
	if _, refused := errors.AsType[*protocol.Refusal](err); refused {
		return nil
	} else if err != nil {
		return err
	}
	keys, err := s.siteKeys(ctx)
	if err != nil {
		return err
	}
	ours := false
	devices, err = s.devices.Change(ctx, id, func(d Devices) (*Fact, error) {
		ours = d.await(n)
		if !ours {
			return nil, nil
		}
		return &Fact{Sent: n.name()}, nil
	})
	if err != nil || !ours {
		return err
	}
	for _, device := range devices.All {
		s.deliverLater(delivery{notice: n, player: id, device: device, keys: keys}, 0)
	}
	return nil
}
