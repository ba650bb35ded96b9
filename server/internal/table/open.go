package table

import (
	"cmp"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// opened begins every log.
type opened struct {
	Rules     houseRules   `json:"rules"`
	Settings  settings     `json:"settings"`
	Secret    shuffle.Hash `json:"secret"`
	Commit    shuffle.Hash `json:"commitment"`
	Opener    string       `json:"opener,omitempty"`
	RematchOf string       `json:"rematchOf,omitempty"`
	Evening   int          `json:"evening,omitempty"`
	// Wins are those of the evening's people and bots who have no seat here, by id or name.
	Wins map[string]int `json:"wins,omitempty"`
	// FormerHost hosted the match before, and was offline when the rematch was asked for.
	FormerHost string `json:"formerHost,omitempty"`

	Parent Parent `json:"parent,omitzero"`
	// Shared and StopAt are those of an [Assignment].
	Shared *SharedCards `json:"shared,omitempty"`
	StopAt int64        `json:"stopAt,omitempty"`
}

func (f opened) version() int {
	if f.Parent.exists() {
		return secondVersion
	}
	return configured{f.Rules, f.Settings}.version()
}

func (f opened) apply(t *Table) error {
	t.created = t.changed
	t.parent, t.kind = f.Parent, kindUnder(f.Parent)
	t.shared, t.sharesCards = f.Shared, f.Shared != nil
	if f.StopAt != 0 {
		t.stopAt = time.UnixMilli(f.StopAt)
	}
	t.match, t.settings = engine.NewMatch(f.Rules.Rules), f.Settings
	t.secret, t.commitment = f.Secret, f.Commit
	t.opener, t.host = f.Opener, f.Opener
	t.rematchOf, t.evening = f.RematchOf, f.Evening
	t.departed = belongingsOf(f.Wins)
	t.noteLoss(f.FormerHost, protocol.LostHosting, protocol.LossOffline)
	return nil
}

type configured struct {
	Rules    houseRules `json:"rules"`
	Settings settings   `json:"settings"`
}

func (f configured) version() int {
	// The first version keeps no undo setting, so it can hold only the usual one: on where private, off where public.
	if f.Settings.undo() == f.Settings.Public || f.Rules.needSecondVersion() {
		return secondVersion
	}
	return firstVersion
}

func (f configured) apply(t *Table) error {
	t.settings = f.Settings
	if !t.started {
		t.match = engine.NewMatch(f.Rules.Rules)
	}
	return nil
}

const (
	publicTurnSeconds = 30
	leastTurnSeconds  = 5
	mostTurnSeconds   = 24 * 60 * 60
)

var defaults = configured{
	Rules:    houseRules{engine.Classic()},
	Settings: settings{Spectators: true, Pace: pace(protocol.Calm), BotLevel: level(protocol.Normal)},
}

// Open makes a table whose host sits South. The secret must be 256 fresh random bits.
func (c *Change) Open(host string, setup protocol.Setup, secret shuffle.Hash) error {
	return c.openHosted(Parent{}, host, setup, secret)
}

func (c *Change) openHosted(parent Parent, host string, setup protocol.Setup, secret shuffle.Hash) error {
	chosen, err := defaults.with(setup)
	if err != nil {
		return err
	}
	c.open(opened{Rules: chosen.Rules, Settings: chosen.Settings, Secret: secret, Opener: host, Parent: parent})
	c.add(seated{Seat: engine.South, Who: occupant{Player: host}})
	return nil
}

func (c *Change) open(f opened) {
	f.Commit = shuffle.Commitment(f.Secret)
	c.add(f)
}

func (c *Change) configure(r *Request) error {
	if r.Settings == nil {
		return badMessage(`the command needs "settings"`)
	}
	before := configured{houseRules{c.match.Rules}, c.settings}
	after, err := before.with(*r.Settings)
	if err != nil || after == before {
		return err
	}
	// After the waiting room, the host may still let watchers in or lock them out, and nothing else.
	allowed := before
	allowed.Settings.Spectators = after.Settings.Spectators
	if !c.waiting() && after != allowed {
		return errStarted
	}
	c.add(after)
	return nil
}

// with returns f with what setup names changed, or refuses a value out of range.
func (f configured) with(setup protocol.Setup) (configured, error) {
	s := &f.Settings
	if setup.Public != nil && *setup.Public && !s.Public {
		s.TurnSeconds = cmp.Or(s.TurnSeconds, publicTurnSeconds)
	}
	setIfGiven(&f.Rules.Rules, setup.Rules)
	setIfGiven(&s.Public, setup.Public)
	setIfGiven(&s.Spectators, setup.Spectators)
	setIfGiven(&s.TurnSeconds, setup.TurnSeconds)
	setIfGiven(&s.Pace, (*pace)(setup.Pace))
	setIfGiven(&s.BotLevel, (*level)(setup.BotLevel))
	if setup.Undo != nil {
		s.NoUndo = !*setup.Undo
		s.PublicUndo = s.Public && *setup.Undo
	}

	if s.TurnSeconds != 0 && (s.TurnSeconds < leastTurnSeconds || s.TurnSeconds > mostTurnSeconds) {
		return f, badMessage("turnSeconds is %d: it must be from %d to %d, or 0 for no clock", s.TurnSeconds, leastTurnSeconds, mostTurnSeconds)
	}
	if _, known := paces[s.Pace]; !known {
		return f, badMessage("pace is %.24q: it must be calm, brisk or instant", s.Pace)
	}
	return f, checkLevel("botLevel", s.BotLevel)
}

func setIfGiven[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

func checkLevel(key string, strength level) error {
	if _, known := levels[strength]; !known {
		return badMessage("%s is %.24q: it must be easy, normal or strong", key, strength)
	}
	return nil
}
