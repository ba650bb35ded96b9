package event

import (
	"errors"

	"github.com/spades/spades/server/internal/runner"
)

// These checks are for what comes from the store. All else in the package relies on them.

var errDamaged = errors.New("a fact names what the event does not have")

// check refuses a whole event that no facts could have led to.
func (e Event) check() error {
	plan := e.Plan
	outOfBounds := errors.Join(within("rounds", plan.Rounds, max(len(e.Rounds), 1), mostRounds), within("deals", plan.Rules.MaxDeals, 1, mostDeals))
	if e.Created == 0 || outOfBounds != nil || plan.Rules.Check() != nil {
		return errDamaged
	}
	for _, round := range e.Rounds {
		if err := e.checkRound(round); err != nil {
			return err
		}
	}
	return e.checkEntrants()
}

func (e Event) checkEntrants() error {
	for i, who := range e.Entrants {
		if _, known := statuses[who.Status]; !known {
			return runner.ErrNewer
		}
		number := i + 1
		if who.Partner != 0 && (who.Partner == number || !e.has(who.Partner) || e.entrant(who.Partner).Partner != number) {
			return errDamaged
		}
	}
	return nil
}

func (e Event) checkRound(round Round) error {
	for _, t := range round.Tables {
		for _, number := range t.people {
			if !e.has(number) {
				return errDamaged
			}
		}
		if !t.Result.sound() {
			return errDamaged
		}
	}
	return nil
}

// sound is true of no result too.
func (r *Result) sound() bool { return !r.counts() || len(r.Leads) > 0 }
