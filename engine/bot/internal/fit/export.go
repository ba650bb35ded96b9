package main

import (
	"bytes"

	"github.com/spades/spades/engine/bot/internal/policy"
)

// mostBytes bounds the file, which is part of the program that a browser loads to play offline.
const mostBytes = 360_000

// export returns the file of weights. It leaves out as many of the rarest of the experts' own rows as it must to fit.
func (c *course) export() ([]byte, error) {
	for fewest := float32(8); ; fewest *= 1.25 {
		var file bytes.Buffer
		err := c.weights(fewest).Write(&file)
		if err != nil || file.Len() <= mostBytes {
			return file.Bytes(), err
		}
	}
}

// weights returns the weights, with those rows that have come up in at least so many steps.
func (c *course) weights(fewest float32) *policy.Weights {
	w := &policy.Weights{Tricks: c.policy.Bidding.Tricks, Nil: c.policy.Bidding.Nil}
	for i := range policy.Situations * policy.Rows {
		situation, row := i/policy.Rows, i%policy.Rows
		shared := &c.network.Shared[situation][row]
		if shared.Steps == 0 {
			continue
		}
		w.Shared[situation][row] = whole(&shared.Weights)
		for role := range policy.Roles {
			if c.network.Own[role][situation][row].Steps < fewest {
				continue
			}
			for unit, weight := range c.policy.Row(role, situation, row) {
				w.Own[role][situation][row][unit] = weight - w.Shared[situation][row][unit]
			}
		}
	}
	return w
}
