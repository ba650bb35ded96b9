package engine

// A Match is the standing between two deals.
type Match struct {
	Rules Rules
	// Deals is how many have been scored.
	Deals int
	Score Tally
	Bags  Tally
	// Sets counts failed contracts, if [Rules.SetsToLose] makes them count.
	Sets Tally
	// Over is true once the match has ended. Winner is then nobody only after a draw.
	Over   bool
	Winner Side
}

// NewMatch returns the standing before the first deal. The rules must pass [Rules.Check].
func NewMatch(rules Rules) Match {
	zero := Tally{solo: !rules.Partners}
	return Match{Rules: rules, Score: zero, Bags: zero}
}

// BidsItself reports whether the next deal is played with no bids.
func (m *Match) BidsItself() bool { return m.Deals == 0 && m.Rules.FirstDeal == FirstDealBidsItself }

// trails reports whether the seat's side is far enough behind to bid blind.
func (m *Match) trails(seat Seat) bool {
	return m.Score.Of(m.Rules.SideOf(seat.Left()))-m.Score.Of(m.Rules.SideOf(seat)) >= blindDeficit
}

// Lines scores a deal for each side.
func (m Match) Lines(result Result) []Line {
	var lines []Line
	for _, side := range sides(m.Rules.Partners) {
		lines = append(lines, m.Line(side, &result))
	}
	return lines
}

// Settle returns the standing after a deal with that result.
func (m Match) Settle(result Result) Match {
	var decided bool
	var swept, notSetOut Side
	setOut := 0 // sides that have reached SetsToLose
	for _, side := range sides(m.Rules.Partners) {
		line := m.Line(side, &result)
		m.Score, m.Bags = m.Score.With(side, line.Score), m.Bags.With(side, line.Bags)
		m.Sets = m.Sets.With(side, line.Sets)
		decided = decided || m.Rules.ends(line.Score)
		if result.swept(side) {
			swept = side
		}
		if m.Rules.SetsToLose > 0 && line.Sets >= m.Rules.SetsToLose {
			setOut++
		} else {
			notSetOut = side
		}
	}
	m.Deals++
	leader := m.Score.leader()
	switch {
	case swept != "" && m.Rules.Boston == BostonWin:
		m.Over, m.Winner = true, swept
	case setOut == 1:
		m.Over, m.Winner = true, notSetOut
	case (decided || setOut > 1) && leader != "", m.Deals >= m.Rules.MaxDeals:
		m.Over, m.Winner = true, leader
	}
	return m
}

// ends reports whether a side's score ends the match, once one side leads.
func (r *Rules) ends(score int) bool {
	return score >= r.Target || r.LosingScore != 0 && score <= r.LosingScore
}
