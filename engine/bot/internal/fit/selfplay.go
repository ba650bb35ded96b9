package main

import (
	"math/rand/v2"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/policy"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// A pupil plays a deal against itself, and takes notes for the course to learn from.
type pupil struct {
	policy *policy.Policy
	random *rand.Rand
	// heat is how many points make one card e times as likely as another.
	heat float64

	match engine.Match
	// If foreseen, end is how the deal ends when every card from here on is the policy's best.
	end      sim.State
	foreseen bool
	// results has those that have been scored, since the same few keep coming.
	results []result

	bidNotes  bidNotes
	cardNotes []cardNote
}

// A result is how a deal ended, and what that is worth to each seat.
type result struct {
	bids, taken [4]int8
	worths      [4]float64
}

// A cardNote is a choice, and the slope of what is to be gained by each card's score.
type cardNote struct {
	choice policy.Choice
	slopes [13]float32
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
	p.match, p.results = engine.NewMatch(rules), p.results[:0]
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
func (p *pupil) worth(s *sim.State, seat uint8) float64 {
	for i := range p.results {
		known := &p.results[i]
		if known.taken == s.Taken && known.bids == s.Bids {
			return known.worths[seat]
		}
	}
	p.results = append(p.results, result{bids: s.Bids, taken: s.Taken, worths: p.score(s)})
	return p.results[len(p.results)-1].worths[seat]
}

func (p *pupil) score(s *sim.State) (worths [4]float64) {
	result, sides := s.Result([4]bool{}), uint8(2)
	if s.Solo {
		sides = 4
	}
	for side := range sides {
		line := p.match.Line(p.match.Rules.SideOf(engine.Seat(side)), &result)
		points := float64(line.Points) - float64(float64(line.NewBags)*sim.BagPrices[s.Thrift[side]])
		for seat := range uint8(4) {
			if side == seat%sides {
				worths[seat] += points
			} else {
				worths[seat] -= points / float64(sides-1)
			}
		}
	}
	return worths
}

// study plays one deal, and takes notes on each bid and card.
func (p *pupil) study() {
	p.bidNotes, p.cardNotes = bidNotes{}, p.cardNotes[:0]
	s := p.deal(p.houseRules())
	for place := range uint8(4) {
		seat := (s.Turn + place) & 3
		s.Bids[seat] = p.studyBid(&s, seat)
	}
	p.end, p.foreseen = s, true
	p.policy.PlayOut(&p.end)
	if p.match.Rules.Bidding == engine.FreeBidding {
		p.noteTricks(&p.end)
	}
	// Now and then one seat plays by rule of thumb, so that the policy meets more than its own habits.
	stranger := uint8(p.random.IntN(16))
	for s.Left > 1 {
		cards := s.Distinct(s.Legal())
		switch {
		case cards.Len() == 1:
			s.Play(cards.Low())
		case s.Turn == stranger:
			s.Play(thumb.Play(&s))
			p.foreseen = false
		default:
			s.Play(p.studyCard(&s))
		}
	}
}

// Learning weighs the cards more evenly than play does, so that one in disfavour can come back.
var sharp, flat = policy.NewOdds(1), policy.NewOdds(0.65)

// studyCard plays the deal out after each likely card, notes how to move the policy
// toward those that did best (a policy gradient, with a reward for entropy), and draws one.
func (p *pupil) studyCard(s *sim.State) sim.Card {
	// A card with less than this chance is only sometimes tried, and then counts for more.
	const likely = 0.15
	var note cardNote
	var scores policy.Scores
	choice := &note.choice
	choice.Read(s)
	best := choice.Cards.Place(p.policy.Score(choice, &scores))
	all, top := scores[:choice.N], scores[best]
	drawn := p.draw(all, best)

	var weights, gains [13]float64
	var mean float64
	next, foreseen := p.end, false
	for i, score := range all {
		weights[i] = flat.Chance(all, top, i)
		tried := min(weights[i]/likely, 1)
		if i != best && p.random.Float64() < tried {
			if !p.foreseen {
				p.end, p.foreseen = p.after(*s, choice.Cards.Nth(best)), true
			}
			end := p.after(*s, choice.Cards.Nth(i))
			gains[i] = (p.worth(&end, s.Turn) - p.worth(&p.end, s.Turn)) / tried
			if i == drawn {
				next, foreseen = end, true
			}
		}
		gains[i] += float64(p.heat * float64(top-score) / policy.Scale)
		mean += float64(weights[i] * gains[i])
	}
	if drawn != best {
		p.end, p.foreseen = next, foreseen
	}
	for i := range all {
		note.slopes[i] = float32(weights[i] * (gains[i] - mean))
	}
	p.cardNotes = append(p.cardNotes, note)
	return choice.Cards.Nth(drawn)
}

// draw returns the place of a card, as often as the policy's chance of it.
func (p *pupil) draw(scores []int, best int) int {
	draw := float64(p.random.Float64())
	for i := range scores {
		draw -= sharp.Chance(scores, scores[best], i)
		if draw < 0 {
			return i
		}
	}
	return best
}

// after returns how the deal ends after card.
func (p *pupil) after(s sim.State, card sim.Card) sim.State {
	s.Play(card)
	p.policy.PlayOut(&s)
	return s
}
