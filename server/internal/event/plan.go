package event

import (
	"cmp"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// docs/limits.md states these.
const (
	MostEntrants = 1000
	// MostOrganised is how many unfinished events a player may organise.
	MostOrganised = 20
	// mostEverEntered counts those who have left too.
	mostEverEntered   = 2 * MostEntrants
	mostOrganisers    = 8
	mostRounds        = 30
	mostDeals         = 20
	mostMinutes       = 7 * 24 * 60
	longestBreak      = 7 * 24 * 60 * 60
	mostCorrections   = 200
	largestScore      = 20_000
	keptAnnouncements = 5

	usualTurnSeconds = 30
)

// A Plan is what was decided when the event was made.
type Plan struct {
	Name         string `json:"name"`
	Club         string `json:"club,omitempty"`
	Rounds       int    `json:"rounds"`
	Fixed        bool   `json:"fixed,omitempty"`
	Duplicate    bool   `json:"duplicate,omitempty"`
	Minutes      int    `json:"minutes,omitempty"`
	BreakSeconds int    `json:"breakSeconds,omitempty"`

	Rules       rulebook.Stored `json:"rules"`
	TurnSeconds int             `json:"turnSeconds"`
	Pace        string          `json:"pace"`
	BotLevel    string          `json:"botLevel"`
	Spectators  bool            `json:"spectators,omitempty"`
	Undo        bool            `json:"undo,omitempty"`

	// KeepIdle and KeepFinished are how many seconds the event is kept after its last change, or 0 for ever.
	KeepIdle     int64 `json:"keepIdle,omitempty"`
	KeepFinished int64 `json:"keepFinished,omitempty"`
}

// Usual returns what a request for an event means by the keys that it leaves out.
func Usual() protocol.NewEvent {
	return protocol.NewEvent{Rounds: 3, Deals: 4, Partners: protocol.RotatingPartners}
}

// Open returns the first fact of an event. Its name must be clean. The policy says how long it is kept.
func Open(organiser string, asked protocol.NewEvent, policy table.Policy, now time.Time) (Fact, error) {
	err := cmp.Or(
		within("rounds", asked.Rounds, 1, mostRounds),
		within("deals", asked.Deals, 1, mostDeals),
		within("minutes", asked.Minutes, 0, mostMinutes),
		within("breakSeconds", asked.BreakSeconds, 0, longestBreak),
	)
	if err != nil {
		return Fact{}, err
	}
	if asked.Partners != protocol.RotatingPartners && asked.Partners != protocol.FixedPartners {
		return Fact{}, badMessage("partners is %.24q: it must be rotating or fixed", asked.Partners)
	}
	rules, settings, err := tableOf(asked, now)
	if err != nil {
		return Fact{}, err
	}
	plan := Plan{
		Name: asked.Name, Club: asked.Club, Rounds: asked.Rounds, Fixed: asked.Partners == protocol.FixedPartners,
		Duplicate: asked.Duplicate, Minutes: asked.Minutes, BreakSeconds: asked.BreakSeconds,
		Rules: rulebook.Stored{Rules: rules}, TurnSeconds: settings.TurnSeconds, Pace: string(settings.Pace), BotLevel: string(settings.BotLevel),
		Spectators: settings.Spectators && !asked.Duplicate, Undo: settings.Undo && !asked.Duplicate,
		KeepIdle: secondsIn(policy.KeepIdle), KeepFinished: secondsIn(policy.KeepFinished),
	}
	return Event{Plan: plan, Created: now.UnixMilli(), Changed: now.UnixMilli(), Organisers: []string{organiser}}.Summary(), nil
}

func secondsIn(span time.Duration) int64 { return int64((span + time.Second - 1) / time.Second) }

// tableOf returns how the event's tables are set up. It opens one for a trial, so that none can be refused later.
func tableOf(asked protocol.NewEvent, now time.Time) (engine.Rules, protocol.Settings, error) {
	setup := asked.Settings
	// A round is a number of deals, so no score ends it early, whether or not its cards are shared.
	rules := table.ForSharedCards(*cmp.Or(setup.Rules, new(engine.Classic())), asked.Deals)
	setup.Rules, setup.Public = &rules, nil
	setup.TurnSeconds = cmp.Or(setup.TurnSeconds, new(usualTurnSeconds))
	setup.Undo = cmp.Or(setup.Undo, new(false))
	switch {
	case !rules.Partners:
		return rules, protocol.Settings{}, protocol.Refuse(protocol.BadMessage, protocol.NeedsPartners, "an event needs rules with partners")
	case *setup.TurnSeconds == 0:
		return rules, protocol.Settings{}, badMessage("turnSeconds is 0: an event's tables need a clock, so that nobody can hold a round up")
	}
	trial := new(table.New("", &table.Policy{})).Begin(now)
	if err := trial.OpenAssigned(table.Assignment{Setup: setup}, shuffle.Hash{}); err != nil {
		return rules, protocol.Settings{}, err
	}
	return rules, trial.TableView(now, &table.Presence{}).Settings, nil
}

func (p Plan) settings() protocol.Settings {
	return protocol.Settings{
		Spectators: p.Spectators, TurnSeconds: p.TurnSeconds, Pace: protocol.Pace(p.Pace), BotLevel: protocol.BotLevel(p.BotLevel), Undo: p.Undo,
	}
}

func (p Plan) setup() protocol.Setup {
	s := p.settings()
	return protocol.Setup{Rules: &p.Rules.Rules, Spectators: &s.Spectators, TurnSeconds: &s.TurnSeconds, Pace: &s.Pace, BotLevel: &s.BotLevel, Undo: &s.Undo}
}

func within(key string, value, low, high int) error {
	if value < low || value > high {
		return badMessage("%s is %d: it must be from %d to %d", key, value, low, high)
	}
	return nil
}

func badMessage(format string, args ...any) error {
	return protocol.Refuse(protocol.BadMessage, "", format, args...)
}
