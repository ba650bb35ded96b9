package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// DevicesKind names the logs of players' devices. A log's code is its player's id.
const DevicesKind = "push"

const (
	// MostDevices is how many of a player's devices get notices. One more takes the place of the oldest.
	MostDevices = 10
	// mostRemembered is far more than the notices that can be due at once: one a table, and a few seconds' of the rest.
	mostRemembered = 128
)

// Devices is what a player's facts add up to: where their notices go, and which have gone. Both are oldest first.
type Devices struct {
	All     []Device `json:"all,omitempty"`
	Sent    []string `json:"sent,omitempty"`
	changed time.Time
}

// A Device is one browser's subscription.
type Device struct {
	Endpoint string `json:"endpoint"`
	P256dh   string `json:"p256dh"`
	Auth     string `json:"auth"`
	Language string `json:"language"`
}

// A Fact has one key at most. With none, it says that the player still exists.
type Fact struct {
	Added *Device `json:"added,omitempty"`
	// Removed is an endpoint, and Sent the name of a notice.
	Removed string   `json:"removed,omitempty"`
	Sent    string   `json:"sent,omitempty"`
	Whole   *Devices `json:"whole,omitempty"`
}

// Apply returns the devices after a fact.
func (d Devices) Apply(fact Fact, at time.Time) (Devices, error) {
	switch {
	case fact.Whole != nil:
		d = *fact.Whole
	case fact.Added != nil:
		d.All = last(MostDevices, append(d.without(fact.Added.Endpoint), *fact.Added))
	case fact.Removed != "":
		d.All = d.without(fact.Removed)
	case fact.Sent != "":
		others := slices.DeleteFunc(slices.Clone(d.Sent), func(name string) bool { return supersedes(fact.Sent, name) })
		d.Sent = last(mostRemembered, append(others, fact.Sent))
	}
	d.changed = at
	return d, nil
}

// supersedes reports whether both are turns at one table. An earlier turn is never due again.
func supersedes(name, earlier string) bool {
	return strings.HasPrefix(name, string(Turn)+"/") && path.Dir(name) == path.Dir(earlier)
}

func last[T any](n int, items []T) []T { return items[max(len(items)-n, 0):] }

func (d Devices) without(endpoint string) []Device {
	return slices.DeleteFunc(slices.Clone(d.All), func(device Device) bool { return device.Endpoint == endpoint })
}

// Deadline returns when to look whether the player still exists.
func (d Devices) Deadline() time.Time { return d.changed.Add(playerlog.CheckEvery) }

// Index returns nil: devices are found only by their player's id.
func (Devices) Index() *store.Index { return nil }

// Summary returns the one fact that gives these devices.
func (d Devices) Summary() Fact { return Fact{Whole: &d} }

func (d Devices) add(device Device) *Fact {
	if slices.Contains(d.All, device) {
		return nil
	}
	return &Fact{Added: &device}
}

func (d Devices) remove(endpoint string) *Fact {
	if len(d.without(endpoint)) == len(d.All) {
		return nil
	}
	return &Fact{Removed: endpoint}
}

// await reports whether the notice has somewhere to go, and has not gone.
func (d Devices) await(n Notice) bool { return len(d.All) > 0 && !slices.Contains(d.Sent, n.name()) }

// Shown returns the devices as their player sees them.
func (d Devices) Shown() protocol.Subscriptions {
	shown := protocol.Subscriptions{Devices: []protocol.Subscription{}}
	for _, device := range d.All {
		keys := protocol.SubscriptionKeys{P256dh: device.P256dh, Auth: device.Auth}
		shown.Devices = append(shown.Devices, protocol.Subscription{Endpoint: device.Endpoint, Keys: keys, Language: device.Language})
	}
	return shown
}

const authBytes = 16

func deviceOf(s protocol.Subscription) (Device, error) {
	device := Device{
		Endpoint: s.Endpoint, Language: languageOf(s.Language),
		P256dh: strings.TrimRight(s.Keys.P256dh, "="), Auth: strings.TrimRight(s.Keys.Auth, "="),
	}
	point, err := base64.RawURLEncoding.DecodeString(device.P256dh)
	if err == nil {
		_, err = ecdh.P256().NewPublicKey(point)
	}
	if err != nil {
		return Device{}, protocol.Refuse(protocol.BadMessage, "", "keys.p256dh must be a point of P-256, in base64url")
	}
	auth, err := base64.RawURLEncoding.DecodeString(device.Auth)
	if err != nil || len(auth) != authBytes {
		return Device{}, protocol.Refuse(protocol.BadMessage, "", "keys.auth must be %d bytes, in base64url", authBytes)
	}
	return device, nil
}
