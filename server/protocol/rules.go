package protocol

import (
	"encoding/json"

	"github.com/spades/spades/engine"
)

// Rules are a table's rules as a server sends them: with every value. They are read
// as they come, unchecked, since a later server may know more rules and presets.
type Rules struct{ engine.Rules }

// UnmarshalJSON ignores unknown keys.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields engine.Rules
	*r = Rules{}
	return json.Unmarshal(data, (*fields)(&r.Rules))
}

// MarshalJSON also writes the rules that a record leaves out while they are classic.
func (r Rules) MarshalJSON() ([]byte, error) {
	type fields engine.Rules
	written := struct {
		fields
		LosingScore *int `json:"losingScore"`
	}{fields: fields(r.Rules)}
	if r.LosingScore != 0 {
		written.LosingScore = &r.LosingScore
	}
	return json.Marshal(written)
}
