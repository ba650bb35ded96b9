package record

import "github.com/spades/spades/engine"

// A Sheet is a record with its score.
type Sheet struct {
	Record Record
	// Rows has one row for each deal.
	Rows []Row
	// Match is the standing after the last row.
	Match engine.Match
}

// A Row is one deal's result, and the standing after it.
type Row struct {
	Result engine.Result
	Lines  []engine.Line
	After  engine.Match
}

// Score checks the record and scores it. An error is a [*Fault], and the sheet
// then has the rows before it.
func (r Record) Score() (Sheet, error) {
	sheet := Sheet{Record: r, Match: engine.NewMatch(r.Rules)}
	if err := r.Rules.Check(); err != nil {
		return sheet, faultf(BadRules, "%v", err)
	}
	for i, written := range r.Deals {
		deal, fault := written.replay(sheet.Match, nil)
		// A wrong dealer or stacked cards come before, and explain, any wrong move.
		if fault == nil || fault.Code != MatchOver && fault.Code != BadHands {
			misdeal := r.checkDealing(i)
			if misdeal != nil {
				fault = misdeal
			}
		}
		if fault != nil {
			fault.Deal = i + 1
			return sheet, fault
		}
		result := deal.Result()
		row := Row{result, sheet.Match.Lines(result), sheet.Match.Settle(result)}
		sheet.Rows = append(sheet.Rows, row)
		sheet.Match = row.After
	}
	return sheet, nil
}
