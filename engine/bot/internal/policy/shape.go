package policy

import (
	"math/bits"

	"github.com/spades/spades/engine/bot/internal/sim"
)

// A pattern is a suit without the cards that are gone: a bit for each live
// card from the lowest up, which is set if the hand holds it, and a set bit above them all.
type pattern uint32

const (
	// The patterns below listed are those of up to 13 cards. Only spades, with jokers, can have more.
	listed = 1 << 14
	// mostRuns is how many runs of equals a hand can have in a suit of 16.
	mostRuns = 8
	// aTrick is the unit of a shape's count of tricks.
	aTrick = 8
)

// A shape is all that the network is told of a pattern. It fills one line of the processor's cache.
type shape struct {
	// cards has, for each of a card's features, a byte for each of the runs.
	cards [4]uint64
	// rows has the suit's four rows, of which the last lacks the voids.
	rows uint64
	// As a side suit it adds sideRow to the context, and as spades lengthRow and topRow.
	sideRow, lengthRow, topRow uint16
	runs, unseen               uint8
	// master is 1 if the top card is held. As spades it is sure to take so many tricks.
	master, sure uint8
	// These are rough counts of the tricks that it takes.
	sideTricks, trumpTricks uint8
	_                       [12]byte
}

var shapes = func() *[listed]shape {
	table := new([listed]shape)
	for p := pattern(1); p < listed; p++ {
		table[p].describe(p)
	}
	return table
}()

// shape returns the pattern's shape, which it makes in spare if it is not listed.
func (p pattern) shape(spare *shape) *shape {
	if p < listed {
		return &shapes[p]
	}
	spare.describe(p)
	return spare
}

func (sh *shape) describe(p pattern) {
	live := bits.Len32(uint32(p)) - 1
	held := sim.Set(p) &^ (1 << live)
	unseen := (1<<live - 1) &^ held
	length, out := held.Len(), unseen.Len()
	topFive := int(held << 5 >> live)
	lowest, second := min(int(held.Low()), out), 5
	if length > 1 {
		second = min(int((held&(held-1)).Low())-1, 4)
	}
	*sh = shape{
		unseen: uint8(out), master: uint8(topFive >> 4),
		lengthRow: row(spadeRows, min(length, 6)*11+min(out, 10)), topRow: row(topSpadeRows, topFive),
	}
	for i, r := range [4]int{
		lengthRows + step(length, 1, 6)*12 + min(out, 11),
		topRows + topFive/2*4 + step(length, 1, 4),
		bottomRows + min(lowest, 4)*6 + second,
		voidRows,
	} {
		sh.rows |= uint64(r) << (16 * i)
	}
	honour := max(bits.Len(uint(topFive))-3, 0)
	sh.sideRow = row(sideRows, ((min(length, 4)*3+honour)*4+min((out+2)/3, 3))*2+bit(length > 0 && 2*lowest > out))
	sh.describeRuns(held, unseen)
	sh.countTricks(held, unseen)
}

func (sh *shape) describeRuns(held, unseen sim.Set) {
	length, out, lastBelow := held.Len(), unseen.Len(), 0
	for firsts := held &^ (held << 1); firsts != 0; sh.runs++ {
		card := firsts & -firsts
		firsts &^= card
		next := firsts & -firsts
		below, ownBelow := (unseen & (card - 1)).Len(), (held & (card - 1)).Len()
		run, above := (held&(next-1)).Len()-ownBelow, out-below
		// The gaps to the runs on either side are 0 where there is no run.
		gapBelow, gapAbove := (below-lastBelow)*bit(sh.runs > 0), ((unseen&(next-1)).Len()-below)*bit(next != 0)
		for i, feature := range [4]int{
			min(above, 7)*8 + min(below, 7),
			(min(length-ownBelow-run, 3)*4+min(ownBelow, 3))*4 + min(above, 3),
			(step(run, 1, 3)*4+min(gapBelow, 3))*4 + min(gapAbove, 3),
			min(above, 3),
		} {
			sh.cards[i] |= uint64(feature) << (8 * sh.runs)
		}
		lastBelow = below
	}
}

func (sh *shape) countTricks(held, unseen sim.Set) {
	out := unseen.Len()
	for rest, higher := held, 0; rest != 0; higher++ {
		card := rest.High()
		rest &^= card.Set()
		above, guards := (unseen >> card).Len(), rest.Len()
		sh.sure = max(sh.sure, uint8(max(higher+1-above, 0)))
		// The card's turn comes in this round of the suit, when it may be trumped if too few are left.
		round := higher + above + 1
		if above <= min(guards, 2) {
			sh.sideTricks += uint8(min(max(out-3*round+3, 1), aTrick) * (4 - above) / 4)
		}
		switch {
		case above == 0 || 2*higher > out:
			sh.trumpTricks += aTrick
		case above <= guards || 3*higher >= out:
			sh.trumpTricks += aTrick * 3 / 4
		default:
			sh.trumpTricks += aTrick * 3 / 8
		}
	}
}

// readPatternsInGo gives the hand's pattern in each suit, and then in that of best as if best were live.
func readPatternsInGo(patterns *[5]pattern, hand, live sim.Set, best sim.Card) {
	for suit := range 4 {
		patterns[suit] = patternOf(uint16(hand>>(16*suit)), uint16(live>>(16*suit)))
	}
	shift := 16 * best.Suit()
	patterns[4] = patternOf(uint16(hand>>shift), uint16((live|best.Set())>>shift))
}

func patternOf(held, live uint16) pattern {
	high := 1<<bits.OnesCount8(uint8(live>>8)) | pattern(squeezed[live>>8][held>>8])
	return high<<bits.OnesCount8(uint8(live)) | pattern(squeezed[uint8(live)][uint8(held)])
}

// squeezed has, for eight live cards and those of them that are held, the held ones with no gaps for cards that are not live.
var squeezed = func() *[256][256]uint8 {
	table := new([256][256]uint8)
	for live := range table {
		// This counts through the subsets of live in rising order.
		for held, n := live&-live, 1; held != 0; held, n = (held-live)&live, n+1 {
			table[live][held] = uint8(n)
		}
	}
	return table
}()
