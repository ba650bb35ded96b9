// Package player keeps guest identities, their statistics and their ratings.
// It never stores or logs a token or key, only their hashes.
package player

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/errlog"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Roster is all the players of a store.
type Roster struct {
	Store store.Store
	// Errors is told of damage that is passed over, so that the rest can be served.
	Errors *errlog.Log
}

// A Profile is what is stored of a player. Its JSON is part of the stored format.
type Profile struct {
	ID      string `json:"-"`
	version int

	// Format is left out in the first. A later release raises it when it adds what this one would drop.
	Format  int    `json:"v,omitempty"`
	Name    string `json:"name"`
	Created int64  `json:"created"`
	Banned  bool   `json:"banned,omitempty"`

	// Tokens, Recovery and Link are hashes.
	Tokens    []string `json:"tokens"`
	Recovery  string   `json:"recovery,omitempty"`
	Link      string   `json:"link,omitempty"`
	LinkUntil int64    `json:"linkUntil,omitempty"`
	// EarlierLinks need no new format: a server that drops them voids links that it would have voided anyway.
	EarlierLinks []link `json:"earlierLinks,omitempty"`

	Stats Stats       `json:"stats"`
	Skill table.Skill `json:"skill"`
}

// Player returns what others may know of the profile.
func (p *Profile) Player() protocol.Player { return protocol.Player{ID: p.ID, Name: p.Name} }

// Refusals of a player as such.
var (
	ErrUnknown = protocol.Refuse(protocol.Unauthorized, "", "the token is missing or unknown: make a player with POST /api/v1/players")
	ErrMissing = protocol.Refuse(protocol.NotFound, "", "there is no player with that id")
	errBanned  = protocol.Refuse(protocol.Forbidden, protocol.Banned, "this player is banned from this server")
	errDamaged = protocol.Refuse(protocol.Unavailable, protocol.Damaged, "this player's profile is damaged in the store")
)

// Register makes a new player.
func (r Roster) Register(ctx context.Context, typed string) (protocol.Identity, error) {
	name, err := cleanName(typed)
	if err != nil {
		return protocol.Identity{}, err
	}
	p := &Profile{ID: "p" + strings.ToLower(rand.Text()[:15]), Name: name, Created: r.Store.Now().UnixMilli(), Skill: table.NewSkill}
	token := p.addToken()
	return protocol.Identity{Player: p.Player(), Token: token}, r.save(ctx, p, nil)
}

// Profile returns the player with that id.
func (r Roster) Profile(ctx context.Context, id string) (*Profile, error) {
	found, err := r.Store.Players(ctx, id)
	if err != nil {
		return nil, err
	}
	stored, exists := found[id]
	if !exists {
		return nil, ErrMissing
	}
	return profileOf(stored)
}

// Caller returns the profile of a player who asks for something. It refuses one who is deleted or banned.
func (r Roster) Caller(ctx context.Context, id string) (*Profile, error) {
	p, err := r.Profile(ctx, id)
	switch {
	case errors.Is(err, ErrMissing):
		return nil, ErrUnknown
	case errors.Is(err, store.ErrDamaged):
		// As a refusal, it counts against this player alone: a rematch goes on without them.
		r.Errors.Error("a player is refused", err)
		return nil, errDamaged
	case err != nil:
		return nil, err
	case p.Banned:
		return nil, errBanned
	default:
		return p, nil
	}
}

// Deleted reports whether no player has that id. It is false of one whose profile is only damaged.
func (r Roster) Deleted(ctx context.Context, id string) (bool, error) {
	_, err := r.Profile(ctx, id)
	switch {
	case errors.Is(err, ErrMissing):
		return true, nil
	case errors.Is(err, store.ErrDamaged):
		return false, nil
	default:
		return false, err
	}
}

// Person returns a player who may sit down or speak.
func (r Roster) Person(ctx context.Context, id string) (table.Person, error) {
	p, err := r.Caller(ctx, id)
	if err != nil {
		return table.Person{}, err
	}
	return table.Person{ID: id, Skill: p.Skill}, nil
}

// Names returns the names of those ids whose profiles exist and can be read.
func (r Roster) Names(ctx context.Context, ids ...string) (map[string]string, error) {
	names := make(map[string]string, len(ids))
	if len(ids) == 0 {
		return names, nil
	}
	found, err := r.Store.Players(ctx, slices.Compact(slices.Sorted(slices.Values(ids)))...)
	if errors.Is(err, store.ErrDamaged) {
		r.Errors.Error("a player is shown without a name", err)
	} else if err != nil {
		return nil, err
	}
	for id, stored := range found {
		p, err := profileOf(stored)
		if err != nil {
			r.Errors.Error("a player is shown without a name", err)
			continue
		}
		names[id] = p.Name
	}
	return names, nil
}

// FillNames gives each of the players their present name, or none if they have been deleted.
func (r Roster) FillNames(ctx context.Context, players []*protocol.Player) error {
	ids := make([]string, len(players))
	for i, player := range players {
		ids[i] = player.ID
	}
	names, err := r.Names(ctx, ids...)
	for _, player := range players {
		player.Name = names[player.ID]
	}
	return err
}

// Rename gives a player a new name.
func (r Roster) Rename(ctx context.Context, id, typed string) (*Profile, error) {
	name, err := cleanName(typed)
	if err != nil {
		return nil, err
	}
	return r.update(ctx, id, func(p *Profile) (*store.Credit, error) { p.Name = name; return nil, nil })
}

// Ban shuts a player out and takes them off the leaderboard, or undoes that.
func (r Roster) Ban(ctx context.Context, id string, banned bool) (*Profile, error) {
	return r.update(ctx, id, func(p *Profile) (*store.Credit, error) { p.Banned = banned; return nil, nil })
}

// mostRaces bounds how often an update is made again because another wrote first.
const mostRaces = 32

// update stores what edit makes of a profile, along with the credit that it returns, if any.
func (r Roster) update(ctx context.Context, id string, edit func(*Profile) (*store.Credit, error)) (*Profile, error) {
	for range mostRaces {
		p, err := r.Profile(ctx, id)
		if err != nil {
			return nil, err
		}
		credit, err := edit(p)
		if err == nil {
			err = r.save(ctx, p, credit)
		}
		if !errors.Is(err, store.ErrConflict) {
			return p, err
		}
	}
	return nil, store.ErrConflict
}

func (r Roster) save(ctx context.Context, p *Profile, credit *store.Credit) error {
	if p.Format > 1 {
		return fmt.Errorf("the profile of %s was written by a newer version: upgrade this server", p.ID)
	}
	p.Stats.Rating = p.Skill.Rating()
	profile, err := json.Marshal(p)
	if err != nil {
		return err
	}
	stored := store.Player{ID: p.ID, Version: p.version, Profile: profile, Keys: p.keys()}
	if p.Stats.RatedMatches > 0 && !p.Banned {
		stored.Rank = p.Stats.Rating
	}
	return r.Store.SavePlayer(ctx, stored, credit)
}

func profileOf(stored store.Player) (*Profile, error) {
	p := &Profile{ID: stored.ID, version: stored.Version}
	if err := json.Unmarshal(stored.Profile, p); err != nil {
		return nil, store.Damaged("the profile of "+stored.ID, err)
	}
	return p, nil
}
