package shuffle

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
)

// The page's vector was worked out by a separate program, so it pins the code as well as the page.
func TestTheManualsVector(t *testing.T) {
	page, err := os.ReadFile("../../docs/fair-deal.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(page), "`", "")) {
		if cells := strings.Split(strings.Trim(line, "| \r\n"), " | "); len(cells) > 1 {
			rows[cells[0]] = cells[1:]
		}
	}
	var secret Hash
	var entropy engine.BySeat[Entropy]
	given := fmt.Sprintf(`[%q,{"N":%q,"E":"","S":%q}]`, rows["secret"][0], rows["entropy N"][0], rows["entropy S"][0])
	if err := json.Unmarshal([]byte(given), &[]any{&secret, &entropy}); err != nil {
		t.Fatal(err)
	}

	first := Seed(secret, 1)
	dealer := FirstDealer(first, entropy)
	var block Hash
	for i, s := 0, newStream(cardsLabel, first, entropy); i < len(block); i++ {
		block[i] = byte(s.next())
	}
	s := newStream(cardsLabel, first, entropy)
	for name, got := range map[string]any{
		"commitment": Commitment(secret), "seed 1": first, "seed 2": Seed(secret, 2), "seed 3": Seed(secret, 3),
		"first dealer": dealer, "first block": block, "first draws": []int{s.below(52), s.below(51), s.below(50), s.below(49), s.below(48)},
	} {
		if fmt.Sprint(got) != rows[name][0] {
			t.Errorf("%s is %v, but the page says %s", name, got, rows[name][0])
		}
	}
	for i, deck := range []engine.Deck{engine.Standard, engine.JokersDeuces, engine.JokersDeuceAce} {
		hands := Hands(Seed(secret, i+1), entropy, deck, dealer)
		for _, seat := range engine.Seats() {
			if want, _ := engine.ParseCards(rows[seat.String()][i]); hands[seat] != want {
				t.Errorf("deal %d gives %s %v, but the page says %v", i+1, seat, hands[seat], want)
			}
		}
		dealer = dealer.Left()
	}
}

func TestEachSeedHashesToTheOneBefore(t *testing.T) {
	secret := Hash{7}
	previous := Commitment(secret)
	for deal := 1; deal <= engine.MostDeals; deal++ {
		seed := Seed(secret, deal)
		if seed.Previous() != previous || seed == Commitment(secret) || seed == secret {
			t.Fatalf("deal %d has the seed %s", deal, seed)
		}
		previous = seed
	}
}

func TestNoDealHasTheCommitmentOrTheSecretAsItsSeed(t *testing.T) {
	for _, deal := range []int{0, engine.MostDeals + 1} {
		func() {
			defer func() { _ = recover() }()
			t.Errorf("deal %d has the seed %s", deal, Seed(Hash{7}, deal))
		}()
	}
}

func TestEveryByteOfEverySeatChangesTheCards(t *testing.T) {
	seen := map[engine.BySeat[engine.Cards]]bool{}
	for i := range 64 {
		var entropy engine.BySeat[Entropy]
		entropy[i/16][i%16] = 1
		seen[Hands(Hash{}, entropy, engine.Standard, engine.North)] = true
	}
	if len(seen) != 64 {
		t.Errorf("64 different contributions gave %d deals", len(seen))
	}
}

const shuffles = 10_000

func nthSeed(n int) Hash { return Hash{byte(n), byte(n >> 8)} }

// bias counts where each card lands, and returns how many standard deviations
// the chi-squared statistic lies above its mean for a fair shuffle.
func bias(shuffle func(*stream) []engine.Card) float64 {
	var counts [64][52]float64
	for n := range shuffles {
		for place, card := range shuffle(newStream(cardsLabel, nthSeed(n), engine.BySeat[Entropy]{})) {
			counts[card][place]++
		}
	}
	const expected, freedom = shuffles / 52.0, 51 * 51
	var sum float64
	for card := range engine.Standard.Cards().All() {
		for _, count := range counts[card] {
			sum += (count - expected) * (count - expected) / expected
		}
	}
	return (sum*51/52 - freedom) / math.Sqrt(2*freedom)
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	const limit = 4
	if got := bias(func(s *stream) []engine.Card { return shuffled(engine.Standard, s.below) }); math.Abs(got) > limit {
		t.Errorf("the shuffle is %.1f deviations from fair", got)
	}
	for name, biased := range map[string]func(*stream) []engine.Card{
		"keeping the top bytes": func(s *stream) []engine.Card {
			return shuffled(engine.Standard, func(n int) int { return s.next() % n })
		},
		"never leaving a card in place": func(s *stream) []engine.Card {
			return shuffled(engine.Standard, func(n int) int { return s.below(n - 1) })
		},
		"swapping with any card": func(s *stream) []engine.Card {
			cards := slices.Collect(engine.Standard.Cards().All())
			for i := range cards {
				j := s.below(len(cards))
				cards[i], cards[j] = cards[j], cards[i]
			}
			return cards
		},
	} {
		if got := bias(biased); got <= limit {
			t.Errorf("%s passes for fair, at %.1f deviations", name, got)
		}
	}
}

func TestEverySeatIsAsLikelyToDealFirst(t *testing.T) {
	var counts engine.BySeat[int]
	for n := range shuffles {
		counts[FirstDealer(nthSeed(n), engine.BySeat[Entropy]{})]++
	}
	if spread := 4 * math.Sqrt(shuffles*3/16); float64(slices.Max(counts[:])) > shuffles/4+spread || float64(slices.Min(counts[:])) < shuffles/4-spread {
		t.Errorf("the seats dealt first %v times", counts)
	}
}

func FuzzHex(f *testing.F) {
	for _, seed := range []string{"", "0", "zz", strings.Repeat("aB", 16), strings.Repeat("0f", 32), strings.Repeat("0f", 33)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, digits string) {
		var hash Hash
		if hash.UnmarshalText([]byte(digits)) == nil && !strings.EqualFold(hash.String(), digits) {
			t.Errorf("%q reads as %s", digits, hash)
		}
		var entropy Entropy
		if entropy.UnmarshalText([]byte(digits)) == nil && strings.Trim(digits, "0") != "" && !strings.EqualFold(entropy.String(), digits) {
			t.Errorf("%q reads as %s", digits, entropy)
		}
	})
}
