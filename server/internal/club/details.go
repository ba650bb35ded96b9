package club

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Details are what the owners set.
type Details struct {
	Name     string   `json:"name"`
	Line     string   `json:"line,omitempty"`
	Settings Settings `json:"settings,omitzero"`
	Approval bool     `json:"approval,omitempty"`
	// Closed is when an owner closed the club, or 0.
	Closed int64 `json:"closed,omitempty"`
}

// Settings are those that the owners have named for the club's tables.
type Settings struct {
	// Rules stay as they were written, so that those of a later release cost the club nothing else.
	Rules       json.RawMessage `json:"rules,omitempty"`
	Public      *bool           `json:"public,omitempty"`
	Spectators  *bool           `json:"spectators,omitempty"`
	TurnSeconds *int            `json:"turnSeconds,omitempty"`
	Pace        *string         `json:"pace,omitempty"`
	BotLevel    *string         `json:"botLevel,omitempty"`
	Undo        *bool           `json:"undo,omitempty"`
}

var errNewerRules = protocol.Refuse(protocol.Unavailable, "", "a newer version of the server wrote this club's rules: try again, until this server is upgraded too")

// with returns the settings with what setup names changed, or refuses those that no table can have.
func (s Settings) with(setup protocol.Setup) (Settings, error) {
	if setup.Rules != nil {
		written, err := json.Marshal(setup.Rules)
		if err != nil {
			return s, err
		}
		s.Rules = written
	}
	s.Public = cmp.Or(setup.Public, s.Public)
	s.Spectators = cmp.Or(setup.Spectators, s.Spectators)
	s.TurnSeconds = cmp.Or(setup.TurnSeconds, s.TurnSeconds)
	s.Pace = cmp.Or((*string)(setup.Pace), s.Pace)
	s.BotLevel = cmp.Or((*string)(setup.BotLevel), s.BotLevel)
	s.Undo = cmp.Or(setup.Undo, s.Undo)
	_, _, err := table.Resolve(s.withoutRules())
	return s, err
}

func (s Settings) withoutRules() protocol.Setup {
	return protocol.Setup{
		Public: s.Public, Spectators: s.Spectators, TurnSeconds: s.TurnSeconds,
		Pace: (*protocol.Pace)(s.Pace), BotLevel: (*protocol.BotLevel)(s.BotLevel), Undo: s.Undo,
	}
}

// Setup returns that of a table under the club's settings, but for those that override names.
func (c Club) Setup(override protocol.Setup) (protocol.Setup, error) {
	settings, err := c.Details.Settings.with(override)
	setup := settings.withoutRules()
	if err == nil && settings.Rules != nil && json.Unmarshal(settings.Rules, &setup.Rules) != nil {
		err = errNewerRules
	}
	return setup, err
}

// Change sets what an owner names. It expects text that has been cleaned.
func (c Club) Change(by string, change protocol.ClubChange, now time.Time) (*Fact, error) {
	if !c.isOwner(by) {
		return nil, errOwnersOnly
	}
	details := c.Details
	details.Name = *cmp.Or(change.Name, &details.Name)
	details.Line = *cmp.Or(change.Line, &details.Line)
	details.Approval = *cmp.Or(change.Approval, &details.Approval)
	switch {
	case change.Closed == nil:
	case *change.Closed:
		details.Closed = cmp.Or(details.Closed, now.UnixMilli())
	default:
		details.Closed = 0
	}
	if change.Settings != nil {
		settings, err := details.Settings.with(*change.Settings)
		if err != nil {
			return nil, err
		}
		details.Settings = settings
	}
	if reflect.DeepEqual(details, c.Details) {
		return nil, nil
	}
	return &Fact{By: by, Details: &details}, nil
}

// Relink gives the club a new link. Those who wait to join came by the old one, and must ask again.
func (c Club) Relink(by, link string) (*Fact, error) {
	if err := c.CheckOwner(by); err != nil {
		return nil, err
	}
	return &Fact{By: by, Link: link}, nil
}

func (c *Club) relink(link string) {
	c.OldLinks = appendKeeping(c.OldLinks, c.Link, mostOldLinks)
	c.Link = link
	for _, p := range slices.Clone(c.People) {
		if p.Role == asApplicant {
			c.setPerson(Person{ID: p.ID, Removed: p.Removed})
		}
	}
}
