package table

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// Party returns the preset and the people of a waiting room that its host wants to open to
// quick match. Whoever a rematch carried along, and has not come, is left out: their rating is at stake.
func (t *Table) Party(asker string) (preset string, people []string, err error) {
	plain, _ := engine.Preset(t.match.Rules.Preset)
	switch {
	case asker == "" || asker != t.host:
		return "", nil, errHostOnly
	case !t.waiting():
		return "", nil, errStarted
	case t.count(occupant.arrived) == 0:
		return "", nil, errNotSeated
	case t.count(occupant.arrived) == len(t.seats):
		return "", nil, ErrFull
	case t.parent.exists():
		return "", nil, protocol.Refuse(protocol.Forbidden, "", "a club's table cannot be opened to quick match")
	case t.match.Rules != plain:
		return "", nil, protocol.Refuse(protocol.Forbidden, protocol.PresetOnly, "quick match plays presets as they are: undo the changed rules first")
	}
	for _, seat := range seatingOrder {
		who := t.seats[seat]
		if who.arrived() {
			people = append(people, who.Player)
		}
	}
	return plain.Preset, people, nil
}

// Queued reports whether the player has been opened to quick match from here already, at this table or another.
func (t *Table) Queued(player string) bool {
	seat, seated := t.SeatOf(player)
	return seated && (t.seats[seat].Party != "" || !t.started && t.next != "")
}

// OpenToQuick turns a waiting room into a table of quick match. Two people become partners.
func (c *Change) OpenToQuick(asker string, known []Person) error {
	_, people, err := c.Party(asker)
	if err != nil {
		return err
	}
	c.add(configured{houseRules{c.match.Rules}, quickSettings})
	for _, seat := range engine.Seats() {
		var who occupant
		was := c.seats[seat]
		if was.arrived() {
			who = occupant{Player: was.Player, Skill: skillAmong(known, was.Player), Party: people[0], Entropy: was.Entropy}
		}
		c.add(seated{Seat: seat, Who: who})
	}
	if len(people) == 2 {
		first, _ := c.SeatOf(people[0])
		second, _ := c.SeatOf(people[1])
		c.add(swapped{first.Opposite(), second})
	}
	c.openQueue(false)
	return nil
}

func skillAmong(people []Person, player string) Skill {
	i := slices.IndexFunc(people, func(p Person) bool { return p.ID == player })
	if i < 0 {
		return NewSkill
	}
	return people[i].Skill
}
