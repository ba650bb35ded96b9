package table

import "slices"

// Strangers returns the people whom quick match would bring a player together with here.
// There are none at a table that people choose for themselves, or for someone who is there already.
func (t *Table) Strangers(player string) []string {
	people := t.People()
	if !t.kind.matchesStrangers() || slices.Contains(people, player) {
		return nil
	}
	return people
}

// KeepApart undoes what quick match is about to do to a player and someone whom they
// have just blocked. The player leaves a queue, and either stops waiting for a seat.
func (c *Change) KeepApart(player, blocked string) {
	people := c.People()
	switch {
	case !c.kind.matchesStrangers() || !slices.Contains(people, player) || !slices.Contains(people, blocked):
	case c.waiting():
		c.Unseat(player)
	case c.running() && !c.withdraw(player):
		c.withdraw(blocked)
	}
}
