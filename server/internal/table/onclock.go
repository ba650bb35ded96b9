package table

import "time"

// OnClock returns the person whose turn clock is running, and when it would end without any [Change.Excuse].
func (t *Table) OnClock() (player string, plainEnd time.Time, running bool) {
	if _, runs := t.runsOut(); !runs {
		return "", time.Time{}, false
	}
	return t.seats[t.deal.Turn()].Player, t.clock.since.Add(t.turnLength()), true
}

// Created returns when the table was opened.
func (t *Table) Created() time.Time { return t.created }
