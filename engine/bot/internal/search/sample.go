package search

import (
	"math/bits"
	"math/rand/v2"

	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// A chain of swaps runs warmUp steps before its first deal, stride between
// deals, and starts afresh after chainLength of them in case it is stuck.
const (
	warmUp      = 100
	stride      = 11
	chainLength = 96
)

// A sampler draws the unseen hands, each as often as it would have led to the
// bids and cards seen. It walks from deal to deal by swapping cards (Metropolis).
type sampler struct {
	evidence
	random *rand.PCG

	// fixed is the cards whose holder is known, and loose the others.
	fixed [4]sim.Set
	loose sim.Set
	// seats hold the loose cards: each has room for so many, out of those that it may hold.
	seats []uint8
	room  [4]int
	may   [4]sim.Set

	hands           [4]sim.Set
	bidFit, playFit [4]float64
	drawn           int
	// playFits remembers what playChance said. Late in a deal the same hands keep coming.
	playFits []playFit
}

type playFit struct {
	// key is a hand, with its seat in two bits that no card has.
	key    uint64
	chance float64
}

const playFitBits = 12

func newSampler(v *sim.View, p *policy.Policy, readsPlay bool, random *rand.PCG) *sampler {
	s := &sampler{evidence: gather(v, p, readsPlay), random: random, fixed: v.Hands}
	if readsPlay {
		s.playFits = make([]playFit, 1<<playFitBits)
	}
	partner := v.Seat ^ 2
	for seat := range s.room {
		s.room[seat] = 13 - s.played[seat].Len()
	}
	s.room[partner] -= max(v.Hand().Len()-13, 0) // in mid-exchange
	given := v.Gave & v.Live &^ v.Hand()
	if given.Len() <= s.room[partner] {
		s.fixed[partner] = given
	}
	s.loose = v.Live &^ s.fixed[v.Seat] &^ s.fixed[partner]
	for seat := range uint8(4) {
		s.room[seat] = max(s.room[seat]-s.fixed[seat].Len(), 0)
		if s.room[seat] > 0 {
			s.seats, s.may[seat] = append(s.seats, seat), s.loose&^v.Void[seat]
		}
	}
	if !s.fits(s.loose, s.room) { // only a made-up position has voids that no deal explains
		for _, seat := range s.seats {
			s.may[seat] = s.loose
		}
	}
	return s
}

// next returns four hands, and adds the work that it took to spent.
func (s *sampler) next(spent *int) [4]sim.Set {
	steps := stride
	if s.drawn%chainLength == 0 {
		s.start()
		steps = warmUp
	}
	s.drawn++
	for step := 0; step < steps && len(s.seats) > 1; step++ {
		*spent += s.step()
	}
	return s.hands
}

// start deals the loose cards at random, in keeping with the voids.
func (s *sampler) start() {
	s.hands = s.fixed
	for rest, room := s.loose, s.room; rest != 0; {
		card := s.pick(rest)
		rest &^= card
		var holder uint8
		total := 0
		for _, seat := range s.seats {
			after := room
			after[seat]--
			if room[seat] > 0 && s.may[seat]&card != 0 && s.fits(rest, after) {
				total += room[seat]
				if s.below(total) < room[seat] {
					holder = seat
				}
			}
		}
		room[holder]--
		s.hands[holder] |= card
	}
	for _, seat := range s.seats {
		s.bidFit[seat], s.playFit[seat] = s.bidChance(seat, s.hands[seat]), s.playChance(seat, s.hands[seat])
	}
}

// fits reports whether cards can be shared out: no group of seats has more room than cards that it may hold.
func (s *sampler) fits(cards sim.Set, room [4]int) bool {
	for group := 1; group < 1<<len(s.seats); group++ {
		var may sim.Set
		total := 0
		for i, seat := range s.seats {
			if group>>i&1 != 0 {
				may, total = may|s.may[seat], total+room[seat]
			}
		}
		if (cards & may).Len() < total {
			return false
		}
	}
	return true
}

// step tries one swap between two seats, and returns the work that it took.
// The bids are cheap to check, so only a swap that they accept meets the play.
func (s *sampler) step() (work int) {
	i := s.below(len(s.seats))
	a, b := s.seats[i], s.seats[(i+1+s.below(len(s.seats)-1))%len(s.seats)]
	fromA, fromB := s.hands[a]&s.may[a]&s.may[b], s.hands[b]&s.may[a]&s.may[b]
	if fromA == 0 || fromB == 0 {
		return 0
	}
	swapped := s.pick(fromA) | s.pick(fromB)
	handA, handB := s.hands[a]^swapped, s.hands[b]^swapped
	bidA, bidB := s.bidChance(a, handA), s.bidChance(b, handB)
	work = 2
	if !s.accepts(bidA*bidB, s.bidFit[a]*s.bidFit[b]) {
		return work
	}
	playA, playB := s.fitOfPlay(a, handA, &work), s.fitOfPlay(b, handB, &work)
	if s.accepts(playA*playB, s.playFit[a]*s.playFit[b]) {
		s.hands[a], s.bidFit[a], s.playFit[a] = handA, bidA, playA
		s.hands[b], s.bidFit[b], s.playFit[b] = handB, bidB, playB
	}
	return work
}

// fitOfPlay returns playChance, and adds the work that it took to work.
func (s *sampler) fitOfPlay(seat uint8, hand sim.Set, work *int) float64 {
	if len(s.turns[seat]) == 0 {
		return s.playChance(seat, hand)
	}
	key := uint64(hand) | uint64(seat)<<14
	known := &s.playFits[key*0x9e3779b97f4a7c15>>(64-playFitBits)]
	if known.key != key {
		known.key, known.chance = key, s.playChance(seat, hand)
		*work += len(s.turns[seat])
	}
	return known.chance
}

func (s *sampler) accepts(proposed, present float64) bool {
	// It draws even when the answer is plain, so that a last bit that differs between processors does not shift all later draws.
	return float64(s.random.Uint64()>>11)/(1<<53)*present < proposed || proposed >= present
}

// below returns a number from 0 to n-1.
func (s *sampler) below(n int) int {
	high, _ := bits.Mul64(s.random.Uint64(), uint64(n))
	return int(high)
}

// pick returns one of cards.
func (s *sampler) pick(cards sim.Set) sim.Set {
	return cards.Nth(s.below(cards.Len())).Set()
}
