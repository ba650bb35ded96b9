package arena

import (
	"time"

	"github.com/spades/spades/engine"
)

// A count is what happened in some matches. It holds whole numbers, so the order of adding does not matter.
type count struct {
	matches, deals int
	of             [2]entrantCount
}

type entrantCount struct {
	// A side-deal is one side's part in one deal: in Solo an entrant has two a deal.
	wins, sideDeals, points, bags int
	contracts, contractsMade      int
	lostBySets                    int
	nils, nilsMade                int
	waited, busy                  timed
	manners                       Manners
}

func (e *entrantCount) moved(waited, busy time.Duration) {
	e.waited.add(timed{1, waited})
	e.busy.add(timed{one(busy > 0), busy})
}

// timed is some moves and how long they took.
type timed struct {
	moves int
	took  time.Duration
}

func (t *timed) add(more timed) { t.moves, t.took = t.moves+more.moves, t.took+more.took }

func (t *timed) msPerMove() float64 { return t.took.Seconds() * 1000 / float64(max(t.moves, 1)) }

func (c *count) dealt(before engine.Match, result engine.Result, entrantAt func(engine.Seat) int) {
	c.deals++
	for i, line := range before.Lines(result) { // side i is that of seat i
		e := &c.of[entrantAt(engine.Seat(i))]
		e.sideDeals, e.points, e.bags = e.sideDeals+1, e.points+line.Points, e.bags+line.NewBags
		e.contracts += one(line.Contract > 0)
		e.contractsMade += one(line.Contract > 0 && line.ContractPoints > 0)
		for _, points := range line.NilPoints {
			e.nils += one(points != 0)
			e.nilsMade += one(points > 0)
		}
	}
}

func (c *count) finished(match engine.Match, entrantAt func(engine.Seat) int) {
	c.matches++
	for i, side := range match.Rules.Sides() {
		e := &c.of[entrantAt(engine.Seat(i))]
		e.wins += one(side == match.Winner)
		setOut := match.Rules.SetsToLose > 0 && match.Sets.Of(side) >= match.Rules.SetsToLose
		e.lostBySets += one(setOut && match.Winner != "" && side != match.Winner)
	}
}

// A tally adds up pairs of matches, and keeps what the spread between pairs is reckoned from.
type tally struct {
	count
	pairs int
	// These are sums over the pairs of A's lead in points, and of A's side-deals.
	leadSquares, leadByDeals, dealSquares int
}

func (t *tally) add(pair *count) {
	t.pairs, t.matches, t.deals = t.pairs+1, t.matches+pair.matches, t.deals+pair.deals
	for i, more := range pair.of {
		e := &t.of[i]
		e.wins, e.sideDeals, e.points, e.bags = e.wins+more.wins, e.sideDeals+more.sideDeals, e.points+more.points, e.bags+more.bags
		e.contracts, e.contractsMade = e.contracts+more.contracts, e.contractsMade+more.contractsMade
		e.lostBySets += more.lostBySets
		e.manners.add(&more.manners)
		e.nils, e.nilsMade = e.nils+more.nils, e.nilsMade+more.nilsMade
		e.waited.add(more.waited)
		e.busy.add(more.busy)
	}
	lead, deals := pair.of[0].points-pair.of[1].points, pair.of[0].sideDeals
	t.leadSquares += lead * lead
	t.leadByDeals += lead * deals
	t.dealSquares += deals * deals
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
