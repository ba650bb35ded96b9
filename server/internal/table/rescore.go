package table

import (
	"fmt"
	"slices"
)

// CheckScores plays the finished deals again, and returns an error for the first whose stored score its cards do not give.
// Play never does this, because what was scored stands: it is for finding damage in a store that has no checksums.
func (t *Table) CheckScores() error {
	then := Table{match: t.before(0)}
	for i, past := range t.past {
		deal, err := past.Replay(then.match, nil)
		if err != nil {
			// The cause is left out, since it may name a card.
			return fmt.Errorf("the moves of deal %d break the rules", i+1)
		}
		if !slices.Equal(then.match.Lines(deal.Result()), t.sheet[i].Lines) {
			return fmt.Errorf("the score of deal %d is not what its cards give", i+1)
		}
		then.score(past, t.sheet[i])
	}
	return nil
}
