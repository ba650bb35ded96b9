package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/internal/coach"
	"github.com/spades/spades/server/protocol"
)

var themes = []protocol.Theme{protocol.ThemeBid, protocol.ThemeNil, protocol.ThemeCover, protocol.ThemeSet, protocol.ThemeBags}

const hardest = 5

// probes are the players whose failures make a puzzle harder: the rule of thumb, the policy with all but no search, and a short search.
var probes = []bot.Bot{{Level: bot.Easy}, {Level: bot.Normal, Haste: bot.FullHaste - 1}, {Level: bot.Normal}}

// A collector keeps the positions that make puzzles, until it has enough of each theme and difficulty.
type collector struct {
	each    int
	puzzles []protocol.Puzzle
	counts  map[protocol.Theme]*[hardest + 1]int
	// lastDeal has the deal that each theme's last puzzle came from. A second from it would be much the same.
	lastDeal map[protocol.Theme]int
}

func newCollector(each int) *collector {
	c := &collector{each: each, counts: map[protocol.Theme]*[hardest + 1]int{}, lastDeal: map[protocol.Theme]int{}}
	for _, theme := range themes {
		c.counts[theme], c.lastDeal[theme] = new([hardest + 1]int), -1
	}
	return c
}

// consider takes a glance at a position, and then a look. If both are promising, two full searches with different seeds must agree on it.
func (c *collector) consider(deal int, p *engine.Position) {
	const fewestCards, glance, look = 3, 7, 3
	if p.Hand.Len() < fewestCards {
		return
	}
	thumb := probes[0].Move(p)
	quick, chose := coach.Judge(bot.Bot{Level: bot.Strong, Haste: glance}, p, thumb)
	if !chose || !promising(&quick) || !c.wants(deal, quick.Theme, difficulty(p, &quick)) {
		return
	}
	quick, _ = coach.Judge(bot.Bot{Level: bot.Strong, Seed: 3, Haste: look}, p, tempting(&quick, thumb))
	if !quick.Mistake || !promising(&quick) || c.tooManyNils(&quick) || !c.wants(deal, quick.Theme, difficulty(p, &quick)) {
		return
	}
	first, _ := coach.Judge(bot.Bot{Level: bot.Strong, Seed: 1}, p, tempting(&quick, thumb))
	if !first.Clear {
		return
	}
	second, _ := coach.Judge(bot.Bot{Level: bot.Strong, Seed: 2}, p, tempting(&first, thumb))
	agree := second.Clear && second.Mistake && second.Theme == first.Theme && reflect.DeepEqual(answers(&first), answers(&second))
	if !agree {
		return
	}
	puzzle := protocol.Puzzle{ID: idOf(p), Difficulty: difficulty(p, &second), Decision: second}
	if c.wants(deal, puzzle.Theme, puzzle.Difficulty) {
		c.puzzles = append(c.puzzles, puzzle)
		c.counts[puzzle.Theme][puzzle.Difficulty]++
		c.lastDeal[puzzle.Theme] = deal
	}
}

func (c *collector) wants(deal int, theme protocol.Theme, difficulty int) bool {
	return slices.Contains(themes, theme) && c.lastDeal[theme] != deal && c.counts[theme][difficulty] < c.each
}

// tooManyNils reports whether the answer is nil, and that is the answer to over a third of the bids so far. It is the easiest to find clear.
func (c *collector) tooManyNils(d *protocol.Decision) bool {
	answeredBy := map[bool]int{}
	for _, puzzle := range c.puzzles {
		if puzzle.Best.Bid != nil {
			answeredBy[*puzzle.Best.Bid == 0]++
		}
	}
	return d.Best.Bid != nil && *d.Best.Bid == 0 && 2*answeredBy[true] > answeredBy[false]
}

// promising reports whether the first option that is not the best or an equal of it seems to be well behind.
func promising(d *protocol.Decision) bool {
	const margin = 5
	return runnerUp(d).Lost >= margin
}

// runnerUp returns the first option that loses anything, or else the last.
func runnerUp(d *protocol.Decision) protocol.Option {
	for _, option := range d.Options {
		if option.Lost > 0 {
			return option
		}
	}
	return d.Options[len(d.Options)-1]
}

func moveOf(choice protocol.Choice) engine.Move {
	if choice.Card != nil {
		return engine.PlayMove(*choice.Card)
	}
	return engine.BidMove(*choice.Bid)
}

// answers returns the moves that lose nothing, in an order that does not hang on the search.
func answers(d *protocol.Decision) (moves []engine.Move) {
	for _, option := range d.Options {
		if option.Lost == 0 {
			moves = append(moves, moveOf(option.Choice))
		}
	}
	slices.SortFunc(moves, func(a, b engine.Move) int { return int(a.Card) - int(b.Card) })
	return moves
}

// tempting returns the rule of thumb's move if that is wrong, and else the best of the wrong ones.
func tempting(d *protocol.Decision, thumb engine.Move) engine.Move {
	if slices.Contains(answers(d), thumb) {
		return moveOf(runnerUp(d).Choice)
	}
	return thumb
}

// difficulty is 1, and one more for each probe that fails, and for a narrow margin or a wide choice of cards.
func difficulty(p *engine.Position, d *protocol.Decision) int {
	const narrow, wide = 10, 5
	level, right := 1, answers(d)
	for _, probe := range probes {
		if !slices.Contains(right, probe.Move(p)) {
			level++
		}
	}
	if runnerUp(d).Lost < narrow {
		level++
	}
	if d.Play > 0 && len(d.Options)-len(right) >= wide {
		level++
	}
	return min(level, hardest)
}

func idOf(p *engine.Position) string {
	line, _ := json.Marshal(p) // a position has nothing that JSON cannot hold
	sum := sha256.Sum256(line)
	return hex.EncodeToString(sum[:5])
}
