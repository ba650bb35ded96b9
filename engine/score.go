package engine

// A Result is what a deal's score follows from.
type Result struct {
	Bids   BySeat[Bid] `json:"bids"`
	Tricks BySeat[int] `json:"tricks"`
}

// Result returns the bids and the tricks taken so far.
func (p *Public) Result() Result { return Result{p.bids, p.taken} }

// A Line is one side's score for one deal, item by item.
type Line struct {
	Side Side `json:"side"`
	// Contract is the sum of the side's bids, and Tricks those that count toward it.
	Contract int `json:"contract"`
	Tricks   int `json:"tricks"`
	// Blind is true if the contract was bid before looking.
	Blind bool `json:"blind,omitempty"`
	// ContractPoints is negative if the side was set. In a deal that bids itself, it is what the tricks score.
	ContractPoints int `json:"contractPoints"`
	// NilPoints has what each of the side's nils won or lost, and 0 for the other seats.
	NilPoints BySeat[int] `json:"nilPoints"`
	// NewBags were taken in this deal, and score [Rules.BagValue] each.
	NewBags int `json:"newBags"`
	// Penalty is 0, or the negative cost of reaching the bag limit.
	Penalty int `json:"penalty"`
	// BostonPoints is the bonus for taking every trick.
	BostonPoints int `json:"bostonPoints"`
	// Points is the sum of the above.
	Points int `json:"points"`
	// Score and Bags are the side's totals after the deal.
	Score int `json:"score"`
	Bags  int `json:"bags"`
	// Sets is its count toward [Rules.SetsToLose] after the deal.
	Sets int `json:"sets,omitempty"`
}

const (
	pointsATrick      = 10
	bigContract       = 10
	bigContractPoints = 200
	bostonPoints      = 200
)

// Line scores a deal for one side. It allocates nothing, so a search can afford it.
func (m *Match) Line(side Side, result *Result) Line {
	rules := &m.Rules
	line := Line{Side: side}
	for _, seat := range Seats() {
		if side.Has(seat) {
			m.addSeat(&line, seat, result)
		}
	}
	if m.BidsItself() {
		line.ContractPoints = line.Tricks * pointsATrick
	} else {
		line.ContractPoints = rules.contractPoints(&line)
		line.NewBags += max(line.Tricks-line.Contract, 0)
	}
	line.Bags, line.Penalty = rules.emptyBags(m.Bags.Of(side) + line.NewBags)
	if rules.SetsToLose > 0 {
		line.Sets = rules.countSets(m.Sets.Of(side), &line)
	}
	if rules.Boston == BostonBonus && result.swept(side) {
		line.BostonPoints = bostonPoints
	}
	line.Points += line.ContractPoints + line.NewBags*rules.BagValue.Points() + line.Penalty + line.BostonPoints
	line.Score = m.Score.Of(side) + line.Points
	return line
}

// addSeat adds a seat's bid and tricks to its side's line.
func (m *Match) addSeat(line *Line, seat Seat, result *Result) {
	rules := &m.Rules
	bid, tricks := result.Bids[seat], result.Tricks[seat]
	isNil := bid.Tricks == 0 && rules.Bidding != TeamBidding && !m.BidsItself()
	if !isNil {
		line.Contract += bid.Tricks
		line.Blind = line.Blind || bid.Blind
		line.Tricks += tricks
		return
	}
	line.NilPoints[seat] = rules.nilPoints(bid, tricks)
	line.Points += line.NilPoints[seat]
	if rules.NilTricksCount {
		line.Tricks += tricks
	} else {
		line.NewBags += tricks
	}
}

func (r *Rules) contractPoints(line *Line) int {
	worth := line.Contract * pointsATrick
	if r.TenFor200 && line.Contract >= bigContract {
		worth = bigContractPoints
	}
	made := line.Tricks >= line.Contract
	if line.Blind && (made || r.BlindLoss == BlindLossDouble) {
		worth *= 2
	}
	if !made {
		return -worth
	}
	return worth
}

// countSets returns a side's failed contracts after a deal, from those before it.
func (r *Rules) countSets(sets int, line *Line) int {
	switch {
	case line.Tricks < line.Contract:
		return sets + 1
	case line.Contract > 0 && r.SetsInARow:
		return 0
	default:
		return sets
	}
}

func (r *Rules) nilPoints(bid Bid, tricks int) int {
	worth := r.NilValue
	if bid.Blind {
		worth *= 2
	}
	if tricks > 0 {
		return -worth
	}
	return worth
}

// emptyBags charges for each full limit in the counter, and takes it out.
func (r *Rules) emptyBags(bags int) (left, penalty int) {
	if r.BagLimit == 0 {
		return bags, 0
	}
	return bags % r.BagLimit, -(bags / r.BagLimit) * r.BagPenalty
}

// swept reports whether the side took every trick: a Boston.
func (r *Result) swept(side Side) bool {
	for _, seat := range Seats() {
		if !side.Has(seat) && r.Tricks[seat] > 0 {
			return false
		}
	}
	return true
}
