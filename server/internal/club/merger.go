package club

import (
	"slices"

	"github.com/spades/spades/server/protocol"
)

// A Merger gives a member the place of the player that they used to be.
type Merger struct {
	From string `json:"from"`
	Into string `json:"into"`
}

// An Heir is the member who was given a player's place. They also get the results of what was under way then.
type Heir struct {
	ID    string `json:"id,omitempty"`
	Since int64  `json:"since"`
}

// Merge gives a member the results and the role of another player, who is removed, since a stranger may have that phone.
func (c Club) Merge(by string, merger Merger) (*Fact, error) {
	if err := c.CheckOwner(by); err != nil {
		return nil, err
	}
	former := c.person(merger.From)
	_, hasPlayed := c.AllTime.Players[merger.From]
	switch {
	case merger.From == merger.Into:
		return nil, protocol.Refuse(protocol.BadMessage, "", "a player has their own place already: name the one that they used to be")
	case !c.person(merger.Into).belongs():
		return nil, errNoSuchPerson
	case hasPlayed || former.belongs():
		return &Fact{By: by, Merged: &merger}, nil
	case former.Removed:
		return nil, nil
	default:
		return nil, errNoSuchPerson
	}
}

func (c *Club) merge(m Merger, at int64) {
	if c.isOwner(m.From) {
		heir := c.person(m.Into)
		heir.Role = asOwner
		c.setPerson(heir)
	}
	c.setPerson(Person{ID: m.From, Removed: true, Heir: Heir{m.Into, at}})
	c.replaceInResults(m.From, m.Into)
}

// inherited returns the players of a match or an event that was made at that time, with their heirs in their place.
// An heir who has a part of their own in it, as all has them, takes no second one.
func (c Club) inherited(players, all []string, made int64) []string {
	players = slices.Clone(players)
	for i, id := range players {
		heir := c.person(id).Heir
		inherits := heir.ID != "" && made <= heir.Since
		if inherits && !slices.Contains(all, heir.ID) && !slices.Contains(players, heir.ID) {
			players[i] = heir.ID
		}
	}
	return players
}
