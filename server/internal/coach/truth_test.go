package coach

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ruleSets returns every preset, and the house rules that no preset has.
func ruleSets() map[string]engine.Rules {
	all := map[string]engine.Rules{}
	for _, name := range engine.Presets() {
		all[name] = must(engine.Preset(name))
	}
	for _, house := range []string{`{"blindNil":"always","nilPass":2,"blindNilPass":2}`, `{"deck":"jokersDeuces","nilTricksCount":true,"bagLimit":0}`} {
		var rules engine.Rules
		must(0, json.Unmarshal([]byte(house), &rules))
		all[house] = rules
	}
	return all
}

// dealAt deals at some standing, which may be near the end of the match.
func dealAt(rules engine.Rules, random *rand.Rand) engine.Deal {
	match := engine.NewMatch(rules)
	match.Deals = random.IntN(4)
	for _, side := range rules.Sides() {
		match.Score, match.Bags = match.Score.With(side, random.IntN(rules.Target)), match.Bags.With(side, random.IntN(max(rules.BagLimit, 1)))
	}
	var hands engine.BySeat[engine.Cards]
	cards := slices.Collect(rules.Deck.Cards().All())
	for i, place := range random.Perm(len(cards)) {
		hands[i%4] |= engine.CardsOf(cards[place])
	}
	return must(match.Deal(engine.Seat(random.IntN(4)), hands))
}

// A tally is what the checks have seen, over all rule sets.
type tally struct {
	sync.Mutex
	positions int
	kinds     map[protocol.WhyKind]int
	// said and happened are the sums, over the claims of how often something happens, of the claims and of what the real hands gave.
	claims         float64
	said, happened [2]float64
}

func TestEverySentenceIsTrueOfItsPosition(t *testing.T) {
	const dealsEach = 6
	seen := &tally{kinds: map[protocol.WhyKind]int{}}
	sets := ruleSets()
	t.Run("under", func(t *testing.T) {
		for i, name := range slices.Sorted(maps.Keys(sets)) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(21, uint64(i)))
				for number := range dealsEach {
					checkDeal(t, dealAt(sets[name], random), bot.Bot{Level: bot.Strong, Haste: 6, ForPoints: number == 0}, random, seen)
				}
			})
		}
	})
	t.Log(seen.positions, "positions:", seen.kinds)
	if seen.positions < 3000 || len(seen.kinds) < len(sentences)*4/5 {
		t.Errorf("only %d positions and %d kinds of sentence were checked", seen.positions, len(seen.kinds))
	}
	if vague := seen.kinds[protocol.WhyPoints]; vague > seen.positions/25 {
		t.Errorf("%d of %d positions got points with no cause", vague, seen.positions)
	}
	// So small a search flatters its choice, but the real hands must bear out the level and most of the gap.
	said, happened := seen.said[1]-seen.said[0], seen.happened[1]-seen.happened[0]
	t.Logf("%.0f claims: said %.0f, happened %.0f", seen.claims, seen.said, seen.happened)
	if miss := (seen.said[1] - seen.happened[1]) / seen.claims; happened < said/2 || max(miss, -miss) > 0.12 {
		t.Errorf("of %.0f claims, the bad thing was said to happen %.0f times with the best move and the other, and did %.0f", seen.claims, seen.said, seen.happened)
	}
}

// checkDeal plays a deal by rule of thumb, and at each turn has the coach judge some legal move, or give a hint.
func checkDeal(t *testing.T, deal engine.Deal, b bot.Bot, random *rand.Rand, seen *tally) {
	for deal.Stage() != engine.Done {
		p := deal.Position(deal.Turn())
		move := bot.Bot{Level: bot.Easy}.Move(&p)
		tried := move
		if cards := slices.Collect(p.Legal().Cards.All()); len(cards) > 0 {
			tried = engine.PlayMove(cards[random.IntN(len(cards))])
		}
		options := b.Weigh(&p, tried)
		c := claim{T: t, deal: deal, options: options}
		if decision, chose := decide(&p, tried, options); chose {
			c.hint = decision.Best
			c.checkDecision(&decision, tried)
		} else {
			r := read(&p)
			c.hint, _ = r.advise(options, r.nextBest(options))
		}
		c.check(seen)
		must(0, deal.Apply(p.Seat, move))
	}
}

// A claim is a hint, with the whole deal to check it against. The checks share no code with the coach.
type claim struct {
	*testing.T
	deal    engine.Deal
	options []bot.Option
	hint    protocol.Hint
}

func (c *claim) fail(what any) {
	c.Helper()
	c.Fatalf("%+v is not so in %q, at\n%s", what, c.hint.Text, must(json.Marshal(c.deal.Position(c.deal.Turn()))))
}

func (c *claim) option(choice *protocol.Choice) *bot.Option {
	for i, option := range c.options {
		if choice != nil && string(must(json.Marshal(protocol.ChoiceOf(option.Move)))) == string(must(json.Marshal(choice))) {
			return &c.options[i]
		}
	}
	return nil
}

func (c *claim) check(seen *tally) {
	reasons, legal := c.hint.Reasons, new(c.deal.Position(c.deal.Turn())).Legal()
	best, other := c.option(&c.hint.Choice), c.option(reasons.Against)
	if len(reasons.Why) == 0 || strings.ContainsAny(c.hint.Text, "{}") || strings.Contains(c.hint.Text, "  ") || bot.Reason(c.hint.Reason).Text() == "" {
		c.fail("a whole sentence and a key")
	}
	counted := (legal.Bids != nil || legal.Say) && !c.deal.Blind(c.deal.Turn())
	if counted != (len(reasons.Count) == 4) || counted && !c.countHolds(best) {
		c.fail(reasons.Count)
	}
	for _, why := range reasons.Why {
		holds, isFigure := c.figureHolds(why, best, other)
		if !isFigure {
			holds = c.factHolds(why, best.Move.Card, other.Move.Card) && !c.factHolds(why, other.Move.Card, best.Move.Card)
		}
		if !holds {
			c.fail(why)
		}
		c.tally(seen, why, best, other)
	}
	seen.Lock()
	defer seen.Unlock()
	seen.positions++
}

func (c *claim) tally(seen *tally, why protocol.Why, best, other *bot.Option) {
	var said, happened [2]float64
	tried := why.Kind == protocol.WhySet || why.Kind == protocol.WhyNil && (why.Who == protocol.WhoYou || why.Who == protocol.WhoPartner)
	if tried {
		said = [2]float64{why.With / float64(why.OutOf), why.Without / float64(why.OutOf)}
		happened = [2]float64{c.value(why, c.playedOut(best.Move)), c.value(why, c.playedOut(other.Move))}
	}
	seen.Lock()
	defer seen.Unlock()
	seen.kinds[why.Kind]++
	if tried {
		seen.claims++
		for i := range said {
			seen.said[i], seen.happened[i] = seen.said[i]+said[i], seen.happened[i]+happened[i]
		}
	}
}

// playedOut makes the move in the real deal, and has hasty bots finish it.
func (c *claim) playedOut(move engine.Move) engine.Result {
	deal := c.deal
	must(0, deal.Apply(deal.Turn(), move))
	for deal.Stage() != engine.Done {
		p := deal.Position(deal.Turn())
		must(0, deal.Apply(p.Seat, bot.Bot{Level: bot.Normal, Haste: bot.FullHaste - 1}.Move(&p)))
	}
	return deal.Result()
}

// checkDecision checks that the decision prices every legal card or bid once, and shows the position as it was.
func (c *claim) checkDecision(d *protocol.Decision, made engine.Move) {
	seat := c.deal.Turn()
	legal := new(c.deal.Position(seat)).Legal()
	var priced engine.Legal
	for i, option := range d.Options {
		switch {
		case option.Card != nil:
			priced.Cards ^= engine.CardsOf(*option.Card)
		case option.Bid != nil:
			priced.Bids = append(priced.Bids, *option.Bid)
		}
		isMade := option.Card != nil && *option.Card == made.Card
		if i == 0 && (option.Lost != 0 || !option.Good) || i > 0 && option.Lost < d.Options[i-1].Lost || isMade && option.Lost != d.Lost {
			c.fail(d.Options)
		}
	}
	slices.Sort(priced.Bids)
	if priced.Cards != legal.Cards || !slices.Equal(priced.Bids, legal.Bids) || d.Mistake && d.Good {
		c.fail(d.Options)
	}
	var taken engine.BySeat[int]
	for _, trick := range d.Seen.Earlier {
		taken[trick.Winner]++
	}
	if taken != c.deal.Taken() || engine.CardsOf(d.Seen.Hand...) != c.deal.Hand(seat) {
		c.fail(d.Seen)
	}
}
