package main

import (
	"math"
	"math/rand/v2"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// A pupil learns from deals that it plays against itself.
type pupil struct {
	network *network
	policy  *policy.Policy
	random  *rand.Rand
	// heat is how many points make one card e times as likely as another.
	heat float64
	// rate is the share of the full learning rate.
	rate float64

	match engine.Match
}

// houseRules draws the rules for a deal: mostly classic.
func (p *pupil) houseRules() engine.Rules {
	rules := engine.Classic()
	n := p.random.IntN(100)
	switch {
	case n < 8:
		rules.Partners = false
	case n < 11:
		rules.Deck = engine.Jokers
	case n < 15:
		rules.Deck, rules.NilValue = engine.JokersDeuces, 100*p.random.IntN(2)
	case n < 21:
		rules.Bidding = []engine.BiddingRule{engine.Whiz, engine.Mirror, engine.Suicide}[n%3]
	case n < 23:
		rules.NilValue = 50
	case n < 25:
		rules.SpadesLead = engine.LeadAny
	}
	rules.BagLimit = 0 // bags are charged at a price, in worth
	return rules
}

// deal shuffles and deals under the rules.
func (p *pupil) deal(rules engine.Rules) sim.State {
	p.match = engine.NewMatch(rules)
	s := sim.Open(&p.match, engine.Seat(p.random.IntN(4)))
	var room = [4]int{13, 13, 13, 13}
	for rest := s.Live; rest != 0; rest &= rest - 1 {
		seat, n := 0, p.random.IntN(rest.Len())
		for ; n >= room[seat]; seat++ {
			n -= room[seat]
		}
		room[seat]--
		s.Hands[seat] |= rest.Low().Set()
	}
	for seat := range s.Thrift {
		s.Thrift[seat] = [...]uint8{0, 0, 1, 1, 2, 2, 2, 2, 3, 4}[p.random.IntN(10)]
		if seat >= 2 && !s.Solo {
			s.Thrift[seat] = s.Thrift[seat-2]
		}
	}
	return s
}

// worth is the points that the seat gained on the others in a finished deal, with each bag at its price.
func (p *pupil) worth(s *sim.State, seat uint8) (worth float64) {
	result, sides := s.Result([4]bool{}), uint8(2)
	if s.Solo {
		sides = 4
	}
	for side := range sides {
		line := p.match.Line(p.match.Rules.SideOf(engine.Seat(side)), &result)
		points := float64(line.Points) - float64(line.NewBags)*sim.BagPrices[s.Thrift[side]]
		if side != seat%sides {
			points /= -float64(sides - 1)
		}
		worth += points
	}
	return worth
}

// study plays one deal, and learns from each bid and card.
func (p *pupil) study() {
	s := p.deal(p.houseRules())
	var holdings [4]policy.Holding
	for place := range uint8(4) {
		seat := (s.Turn + place) & 3
		holdings[seat].Read(&s, &p.match.Rules, seat)
		s.Bids[seat] = p.studyBid(&s, seat, &holdings[seat])
	}
	if p.match.Rules.Bidding == engine.FreeBidding {
		p.studyTricks(s, &holdings)
	}
	// Now and then one seat plays by rule of thumb, so that the policy meets more than its own habits.
	stranger := uint8(p.random.IntN(16))
	for s.Left > 0 {
		cards := s.Distinct(s.Legal())
		switch {
		case cards.Len() == 1:
			s.Play(cards.Low())
		case s.Turn == stranger:
			s.Play(thumb.Play(&s))
		default:
			s.Play(p.studyCard(&s, cards))
		}
	}
}

// studyCard plays the deal out after each likely card, moves the policy toward
// those that did best (a policy gradient, with a reward for entropy), and draws one.
func (p *pupil) studyCard(s *sim.State, cards sim.Set) sim.Card {
	// A card with less than this chance is only sometimes tried, and then counts for more.
	const likely = 0.15
	// Learning weighs the cards more evenly than play does, so that one in disfavour can come back.
	const flat = 0.65
	var choice policy.Choice
	var chances, weights, gains [13]float64
	choice.Read(s, cards)
	var scores [13]int
	best := p.policy.Score(&choice, &scores)
	for i := range choice.N {
		chances[i], weights[i] = policy.Chance(scores[:choice.N], best, i, 1), policy.Chance(scores[:choice.N], best, i, flat)
	}
	base, mean := math.NaN(), 0.0
	for i, chance := range weights[:choice.N] {
		tried := min(chance/likely, 1)
		if i != best && p.random.Float64() < tried {
			if math.IsNaN(base) {
				base = p.after(*s, choice.Cards[best])
			}
			gains[i] = (p.after(*s, choice.Cards[i]) - base) / tried
		}
		gains[i] -= p.heat * math.Log(chance) / flat
		mean += chance * gains[i]
	}
	drawn, draw := best, p.random.Float64()
	for i, chance := range chances[:choice.N] {
		gains[i] = weights[i] * (gains[i] - mean)
		if draw >= 0 && draw < chance {
			drawn = i
		}
		draw -= chance
	}
	p.network.learn(&choice, &gains)
	return choice.Cards[drawn]
}

func (p *pupil) after(s sim.State, card sim.Card) float64 {
	seat := s.Turn
	s.Play(card)
	p.policy.PlayOut(&s)
	return p.worth(&s, seat)
}
