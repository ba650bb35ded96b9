package driver

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// The turning points are the mostTurns greatest moves of the chance, of those of at least leastTurn points in 100.
const mostTurns, leastTurn = 5, 8

// Chances works out a seat's chance of winning over the finished deals of a match, one deal a step.
type Chances struct {
	seat engine.Seat
	// deals has, for each deal that is yet to be gone through, what the seat knew before each trick and at the end.
	deals   [][]engine.Position
	moments []protocol.Chance
}

// NewChances begins on a table as it stands. It keeps no hold of the table.
func NewChances(t *table.Table, seat engine.Seat) (*Chances, error) {
	record := t.Record(nil)
	match := engine.NewMatch(record.Rules)
	c := &Chances{seat: seat, moments: []protocol.Chance{{Percent: percent(bot.ChanceFrom(match, seat))}}}
	for i, past := range record.Deals {
		// The standing is the table's, which has the scores as they were stored.
		steps, err := t.Steps(i+1, seat)
		if err != nil {
			return nil, err
		}
		var known []engine.Position
		done, err := past.Replay(steps[0].Position.Match(), func(deal *engine.Deal, _ engine.Seat, move engine.Move) {
			if move.Kind == engine.MovePlay && deal.Trick().Len() == 0 {
				known = append(known, deal.Position(seat))
			}
		})
		if err != nil {
			return nil, err
		}
		c.deals = append(c.deals, append(known, done.Position(seat)))
	}
	return c, nil
}

// Done reports whether every deal has been gone through.
func (c *Chances) Done() bool { return len(c.deals) == 0 }

// Step goes through one more deal.
func (c *Chances) Step(haste int) {
	for trick, known := range c.deals[0] {
		chance := bot.Bot{Level: bot.Normal, Haste: haste}.Chance(&known)
		c.moments = append(c.moments, protocol.Chance{Deal: known.Match().Deals + 1, Trick: trick, Percent: percent(chance)})
	}
	c.deals = c.deals[1:]
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// Answer returns the [protocol.Chances]. A deal has one turning point at most.
func (c *Chances) Answer() any {
	moved := func(i int) int {
		change := c.moments[i].Percent - c.moments[i-1].Percent
		return max(change, -change)
	}
	var turns []int
	for i := 1; i < len(c.moments); i++ {
		if moved(i) >= leastTurn {
			turns = append(turns, i)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int { return moved(b) - moved(a) })
	var deals []int
	for _, i := range turns {
		moment := &c.moments[i]
		if len(deals) < mostTurns && !slices.Contains(deals, moment.Deal) {
			moment.Turning, deals = true, append(deals, moment.Deal)
		}
	}
	return protocol.Chances{Moments: c.moments}
}
