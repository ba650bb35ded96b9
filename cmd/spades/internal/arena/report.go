package arena

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"github.com/spades/spades/engine"
)

// z is how many standard errors make a 95% interval.
const z = 1.96

// A Report is how A did against B. Its intervals are 95% ones.
type Report struct {
	Rules   engine.Rules `json:"rules"`
	Seed    uint64       `json:"seed"`
	Matches int          `json:"matches"`
	Draws   int          `json:"draws"`
	Deals   int          `json:"deals"`
	// WinRate is A's share of the matches, a draw counting half. Its interval is Wilson's.
	WinRate         float64    `json:"winRate"`
	WinRateInterval [2]float64 `json:"winRateInterval"`
	// PointsPerDeal is A's less B's. Its interval comes from the spread between pairs, and is null until there are two.
	PointsPerDeal         float64     `json:"pointsPerDeal"`
	PointsPerDealInterval *[2]float64 `json:"pointsPerDealInterval"`
	A                     Figures     `json:"a"`
	B                     Figures     `json:"b"`
}

// Figures are one entrant's. Those a deal are for one side.
type Figures struct {
	Name          string  `json:"name"`
	Wins          int     `json:"wins"`
	PointsPerDeal float64 `json:"pointsPerDeal"`
	Contracts     int     `json:"contracts"`
	ContractsMade int     `json:"contractsMade"`
	Nils          int     `json:"nils"`
	NilsMade      int     `json:"nilsMade"`
	// LostBySets counts the matches lost by failing too many contracts.
	LostBySets  int     `json:"lostBySets"`
	BagsPerDeal float64 `json:"bagsPerDeal"`
	MsPerMove   float64 `json:"msPerMove"`
	// CPUMsPerMove is known for built-in bots on Linux, and for an outside bot that exits when its input ends.
	CPUMsPerMove float64 `json:"cpuMsPerMove,omitempty"`
	Manners      Manners `json:"manners"`
}

func (t *tally) report(c *Contest) Report {
	r := Report{
		Rules: c.Rules, Seed: c.Seed, Matches: t.matches, Deals: t.deals, Draws: t.matches - t.of[0].wins - t.of[1].wins,
		A: t.of[0].figures(c.A.name), B: t.of[1].figures(c.B.name),
	}
	r.WinRate = share(2*r.A.Wins+r.Draws, 2*r.Matches)
	r.WinRateInterval = wilson(r.WinRate, float64(r.Matches))
	r.PointsPerDeal = r.A.PointsPerDeal - r.B.PointsPerDeal
	if pairs, mean := float64(t.pairs), r.PointsPerDeal; pairs > 1 {
		squares := float64(t.leadSquares) - 2*mean*float64(t.leadByDeals) + mean*mean*float64(t.dealSquares)
		margin := z * math.Sqrt(max(squares, 0)*pairs/(pairs-1)) / float64(t.of[0].sideDeals)
		r.PointsPerDealInterval = &[2]float64{mean - margin, mean + margin}
	}
	return r
}

func (e *entrantCount) figures(name string) Figures {
	return Figures{
		Name: name, Wins: e.wins, PointsPerDeal: share(e.points, e.sideDeals), BagsPerDeal: share(e.bags, e.sideDeals),
		Contracts: e.contracts, ContractsMade: e.contractsMade, Nils: e.nils, NilsMade: e.nilsMade, LostBySets: e.lostBySets,
		MsPerMove: e.waited.msPerMove(), CPUMsPerMove: e.busy.msPerMove(), Manners: e.manners,
	}
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func wilson(rate, n float64) [2]float64 {
	middle := (rate*n + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(n*rate*(1-rate)+z*z/4) / (n + z*z)
	return [2]float64{min(max(middle-margin, 0), rate), max(min(middle+margin, 1), rate)}
}

// Write writes the report for a person to read.
func (r Report) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "%s against %s: %d matches, %d deals, seed %d\n\n", r.A.Name, r.B.Name, r.Matches, r.Deals, r.Seed)
	fmt.Fprintf(table, "A wins %.1f%% (95%% interval %.1f to %.1f)\n", 100*r.WinRate, 100*r.WinRateInterval[0], 100*r.WinRateInterval[1])
	fmt.Fprintf(table, "A gains %+.1f points a deal", r.PointsPerDeal)
	interval := r.PointsPerDealInterval
	if interval != nil {
		fmt.Fprintf(table, " (95%% interval %+.1f to %+.1f)", interval[0], interval[1])
	}
	fmt.Fprint(table, "\n\n\twins\tpoints a deal\tcontracts made\tnils made\tbags a deal\tms a move\n")
	for i, f := range []Figures{r.A, r.B} {
		fmt.Fprintf(table, "%c\t%d\t%.1f\t%.1f%%\t%d of %d\t%.2f\t%.2f", 'A'+i,
			f.Wins, f.PointsPerDeal, 100*share(f.ContractsMade, f.Contracts), f.NilsMade, f.Nils, f.BagsPerDeal, f.MsPerMove)
		if f.CPUMsPerMove > 0 {
			fmt.Fprintf(table, " (%.2f on the processor)", f.CPUMsPerMove)
		}
		fmt.Fprintln(table)
	}
	if r.Rules.SetsToLose > 0 {
		fmt.Fprintf(table, "\nA lost %d matches by sets, and B %d.\n", r.A.LostBySets, r.B.LostBySets)
	}
	if r.Rules.Partners {
		fmt.Fprint(table, "\nAs a partner\tA\tB\n")
		ofB := r.B.Manners.lapses()
		for i, lapse := range r.A.Manners.lapses() {
			fmt.Fprintf(table, "%s\t%s\t%s\n", lapse.name, lapse.Lapse, ofB[i].Lapse)
		}
	}
	return table.Flush()
}

func (l *Lapse) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", l.Times, l.Chances, 100*share(l.Times, l.Chances))
}
