package table

// TookPart reports whether the player has a seat, or began the match in one. Everyone else is shown the same replay.
func (t *Table) TookPart(player string) bool {
	_, seated := t.SeatOf(player)
	_, began := t.starterOf(player)
	return seated || began
}
