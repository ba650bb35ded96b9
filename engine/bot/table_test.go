package bot_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

var (
	levels    = []bot.Level{bot.Easy, bot.Normal, bot.Strong}
	searchers = levels[1:]
)

func playerAt(level bot.Level) bot.Bot {
	if level == bot.Strong {
		return bot.Bot{Level: level, Haste: strongHaste}
	}
	return bot.Bot{Level: level}
}

// south is a position of South's, as a test writes it.
type south struct {
	// first bid first and led. bids are in the order made.
	first             engine.Seat
	bids              []int
	hand, plays       string
	rules             string
	ourScore, against int
}

func (s south) position(t *testing.T) *engine.Position {
	t.Helper()
	bids := map[string]int{}
	for i, tricks := range s.bids {
		bids[((s.first + engine.Seat(i)) % 4).String()] = tricks
	}
	line := map[string]any{
		"rules": json.RawMessage("{" + s.rules + "}"), "seat": "S", "dealer": (s.first + 3) % 4,
		"hand": strings.Fields(s.hand), "bids": bids, "plays": strings.Fields(s.plays),
	}
	if s.ourScore != 0 || s.against != 0 {
		line["score"] = map[string]int{"NS": s.ourScore, "EW": s.against}
	}
	data, err := json.Marshal(line)
	if err != nil {
		t.Fatal(err)
	}
	return parsePosition(t, string(data))
}

func parsePosition(t *testing.T, line string) *engine.Position {
	t.Helper()
	var p engine.Position
	if err := json.Unmarshal([]byte(line), &p); err != nil {
		t.Fatal(err)
	}
	return &p
}

// expect checks that each of the levels makes one of the moves, such as "play 7H".
func (s south) expect(t *testing.T, levels []bot.Level, moves ...string) {
	t.Helper()
	for _, level := range levels {
		if got := playerAt(level).Move(s.position(t)); !slices.Contains(moves, got.String()) {
			t.Errorf("%s with %s after bids %v and %q: got %s, want one of %q", level, s.hand, s.bids, s.plays, got, moves)
		}
	}
}

func plays(cards string) (moves []string) {
	for card := range strings.FieldsSeq(cards) {
		moves = append(moves, "play "+card)
	}
	return moves
}

func bids(from, to int) (moves []string) {
	for tricks := from; tricks <= to; tricks++ {
		moves = append(moves, fmt.Sprint("bid ", tricks))
	}
	return moves
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// randomMatch returns a match in progress under any rules that can be played.
func randomMatch(random *rand.Rand) engine.Match {
	for {
		r := engine.Classic()
		r.Target, r.LosingScore, r.MaxDeals = oneOf(random, 100, 500, 2000), oneOf(random, 0, -200), oneOf(random, 1, 100)
		r.NilValue, r.NilTricksCount = oneOf(random, 100, 100, 50, 0), random.IntN(4) == 0
		r.BlindNil = oneOf(random, engine.BlindNilOff, engine.BlindNilOff, engine.BlindNilAlways, engine.BlindNilBehind)
		r.NilPass, r.BlindNilPass = oneOf(random, 0, 0, 0, 1, 4), oneOf(random, 0, 0, 2)
		r.BagLimit, r.MinContract, r.TenFor200 = oneOf(random, 0, 5, 10), oneOf(random, 0, 0, 0, 4), random.IntN(4) == 0
		r.Boston = oneOf(random, engine.BostonOff, engine.BostonBonus, engine.BostonWin)
		r.SpadesLead = oneOf(random, engine.LeadBroken, engine.LeadPlayed, engine.LeadAny)
		r.Deck = oneOf(random, engine.Standard, engine.Jokers, engine.JokersDeuces, engine.JokersDeuceAce)
		r.Bidding = oneOf(random, engine.FreeBidding, engine.Whiz, engine.Mirror, engine.Suicide)
		r.Partners = random.IntN(2) == 0
		r.FirstDeal, r.SetsToLose = oneOf(random, "", "", "", engine.FirstDealBidsItself), oneOf(random, 0, 0, 2, 3)
		r.SetsInARow, r.BagValue = random.IntN(2) == 0, engine.BagsWorth(oneOf(random, 1, 1, 0, -10))
		if random.IntN(8) == 0 {
			r.Bidding, r.NilValue, r.BlindContract = engine.TeamBidding, 0, oneOf(random, 6, 7)
		}
		if r.Check() != nil {
			continue
		}
		match := engine.NewMatch(r)
		for _, side := range r.Sides() {
			match.Score = match.Score.With(side, random.IntN(r.Target+150)-150)
			match.Bags = match.Bags.With(side, random.IntN(5))
		}
		return match
	}
}

func shuffled(t testing.TB, match engine.Match, random *rand.Rand) engine.Deal {
	t.Helper()
	var hands engine.BySeat[engine.Cards]
	cards := slices.Collect(match.Rules.Deck.Cards().All())
	for i, place := range random.Perm(len(cards)) {
		hands[i%4] |= engine.CardsOf(cards[place])
	}
	deal, err := match.Deal(engine.Seat(random.IntN(4)), hands)
	if err != nil {
		t.Fatal(err)
	}
	return deal
}

// finish plays the deal to its end, and fails the test at an illegal move.
func finish(t testing.TB, deal *engine.Deal, choose func(*engine.Position) engine.Move) {
	t.Helper()
	for deal.Stage() != engine.Done {
		p := deal.Position(deal.Turn())
		move := choose(&p)
		if err := deal.Apply(p.Seat, move); err != nil {
			line, _ := json.Marshal(p)
			t.Fatalf("%s: %v, at\n%s", move, err, line)
		}
	}
}
