package arena

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
)

// TestMain lets the test binary stand in for an outside bot.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "easy-bot" {
		m.Run()
	} else if Answer(bot.Bot{Level: bot.Easy}, os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

func contest(t *testing.T, a, b, rules string, matches int) Contest {
	t.Helper()
	c := Contest{Matches: matches, Seed: 1, Workers: 2}
	var errA, errB error
	c.A, errA = Enter(a, time.Minute, io.Discard)
	c.B, errB = Enter(b, time.Minute, io.Discard)
	if err := errors.Join(errA, errB, json.Unmarshal([]byte(rules), &c.Rules)); err != nil {
		t.Fatal(err)
	}
	return c
}

// run returns the report, less the times, which no two runs share.
func run(t *testing.T, c Contest) Report {
	t.Helper()
	r, err := c.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	r.A.MsPerMove, r.A.CPUMsPerMove, r.B.MsPerMove, r.B.CPUMsPerMove = 0, 0, 0, 0
	return r
}

func hasty(level bot.Level, haste int) Entrant {
	move := func(p *engine.Position, seed uint64) engine.Move {
		return bot.Bot{Level: level, Seed: seed, Haste: haste}.Move(p)
	}
	return Entrant{string(level), func() player { return builtIn(move) }}
}

func TestEasyBeatsRandomAndMakesItsBids(t *testing.T) {
	if r := run(t, contest(t, "easy", "random", `{"maxDeals":10}`, 20)); r.WinRate < 1 || share(r.A.ContractsMade, r.A.Contracts) < 0.7 {
		t.Errorf("got %+v", r)
	}
}

func TestTheSearchBeatsEasy(t *testing.T) {
	t.Parallel()
	c := contest(t, "normal", "easy", `{"maxDeals":5}`, 12)
	c.A = hasty(bot.Normal, 2)
	if r := run(t, c); r.PointsPerDeal < 10 || share(r.A.ContractsMade, r.A.Contracts) < 0.85 {
		t.Errorf("got %+v", r)
	}
}

func TestThePolicyBeatsEasyUnderEveryPreset(t *testing.T) {
	t.Parallel()
	for _, preset := range engine.Presets() {
		c := contest(t, "normal", "easy", `{"maxDeals":8,"preset":"`+preset+`"}`, 10)
		c.A = hasty(bot.Normal, bot.FullHaste-1)
		if r := run(t, c); r.PointsPerDeal <= 0 {
			t.Errorf("%s: got %+.1f points a deal", preset, r.PointsPerDeal)
		}
	}
}

func TestTheSameBotOnBothSidesOfTheSameDealsIsLevel(t *testing.T) {
	for _, rules := range []string{`{}`, `{"preset":"solo"}`} {
		r := run(t, contest(t, "easy", "easy", rules, 10))
		if r.Matches != 10 || r.WinRate != 0.5 || r.A != r.B || *r.PointsPerDealInterval != [2]float64{} {
			t.Errorf("%s: got %+v", rules, r)
		}
	}
}

func TestAnOutsideBotGetsTheResultsOfTheSameBotInside(t *testing.T) {
	const rules = `{"maxDeals":3,"bidding":"suicide","blindNil":"always","nilPass":1,"blindNilPass":2,"deck":"jokersDeuces"}`
	inside, outside := contest(t, "easy", "random", rules, 5), contest(t, "exec:'"+os.Args[0]+"' easy-bot", "random", rules, 5)
	inside.Workers = 1
	played := 0
	outside.Progress = func(n int) { played = n }
	want, got := run(t, inside), run(t, outside)
	got.A.Name = want.A.Name
	if got.A != want.A || got.B != want.B || played != 5 {
		t.Errorf("after %d matches, got %+v, want %+v", played, got, want)
	}
}

func TestAFaultyBotIsNamedWithThePosition(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]string{
		`command -p sleep 600`:            "it hung",
		`read line; exit 3`:               "it died without answering (exit status 3)",
		`no-such-program`:                 "exit status 127",
		`read line; echo hello`:           "`hello` cannot be read",
		`read line; echo '{"bid":14}'`:    "(bid 14) is illegal",
		`read line; echo '{"bid":null}'`:  "exactly one of",
		`read line; echo '{"card":"AS"}'`: "(play AS) is illegal",
		`read line; printf %070000d 0`:    "longer than",
	} {
		c := contest(t, "easy", "exec:"+command, `{}`, 4)
		if want == "it hung" {
			c.B, _ = Enter("exec:"+command, 50*time.Millisecond, io.Discard)
		}
		_, err := c.Run(t.Context())
		fault, ok := errors.AsType[*Fault](err)
		if !ok || !strings.Contains(err.Error(), "bot B (exec:"+command+")") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want a fault with %q", command, err, want)
			continue
		}
		var shown engine.Position
		if _, line, _ := strings.Cut(err.Error(), "\n"); json.Unmarshal([]byte(line), &shown) != nil || shown != fault.Position {
			t.Errorf("%s: the error shows no position: %v", command, err)
		}
	}
}

func TestAnInterruptedContestReportsWhatWasFinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c := contest(t, "easy", "easy", `{}`, 1000)
	c.Workers, c.Progress = 1, func(int) { cancel() }
	if r, err := c.Run(ctx); !errors.Is(err, context.Canceled) || r.Matches != 2 {
		t.Errorf("got %d matches and the error %v", r.Matches, err)
	}
}

func TestAnUnknownBotIsRefused(t *testing.T) {
	for _, name := range []string{"hard", "exec:", ""} {
		if _, err := Enter(name, time.Second, io.Discard); err == nil {
			t.Errorf("%q was entered", name)
		}
	}
}

func TestIntervals(t *testing.T) {
	var total tally
	for _, lead := range []int{100, 300} { // 10 and 30 points a deal: their mean has a standard error of 10
		total.add(&count{matches: 50, of: [2]entrantCount{{wins: 40, sideDeals: 10, points: lead}, {wins: 10, sideDeals: 10}}})
	}
	r := total.report(&Contest{})
	got := append(r.WinRateInterval[:], r.PointsPerDealInterval[:]...)
	for i, want := range []float64{0.711, 0.867, 0.4, 39.6} {
		if math.Abs(got[i]-want) > 0.001 {
			t.Errorf("got %v, want %v at %d", got, want, i)
		}
	}
	var text strings.Builder
	if err := r.Write(&text); err != nil || !strings.Contains(text.String(), "A wins 80.0% (95% interval 71.1 to 86.7)") {
		t.Errorf("got %v and\n%s", err, &text)
	}
}

func TestABadLineIsAnsweredInItsPlace(t *testing.T) {
	const good = `{"seat":"S","dealer":"E","hand":["3S","2S","5H","4H","3H","2H","6D","4D","3D","2D","4C","3C","2C"]}`
	var out bytes.Buffer
	err := Answer(bot.Bot{}, strings.NewReader("\ufeff"+good+"\r\n\n{}\n"+good), &out)
	want := `{"bid":0}` + "\n" + `{"error":"a position needs a seat and a dealer"}` + "\n" + `{"bid":0}` + "\n"
	if out.String() != want || err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("got the error %v and\n%s", err, &out)
	}
	if err := Answer(bot.Bot{}, strings.NewReader(strings.Repeat(" ", longestLine+1)), &out); err == nil {
		t.Error("an endless line was taken")
	}
}
