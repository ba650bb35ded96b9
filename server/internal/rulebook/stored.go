package rulebook

import (
	"encoding/json"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/runner"
)

// Stored are rules in a log that is of no use without them, such as an event's.
type Stored struct{ engine.Rules }

// UnmarshalJSON takes an object that the engine refuses for a later release's rules, and not for damage.
func (r *Stored) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, new(map[string]any)); err != nil {
		return err
	}
	if r.Rules.UnmarshalJSON(data) != nil {
		return runner.ErrNewer
	}
	return nil
}
