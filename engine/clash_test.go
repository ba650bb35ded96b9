package engine_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
)

func TestEveryListedClashIsRefusedAndEitherRuleCanMakeWay(t *testing.T) {
	read := func(values map[string]any) error {
		return json.Unmarshal(must(json.Marshal(values)), new(engine.Rules))
	}
	for _, pair := range engine.Clashes() {
		for i, kept := range pair {
			other := pair[1-i]
			if slices.Contains(other.Values, other.Otherwise) {
				t.Errorf("%s makes way by becoming %v, which clashes too", other.Key, other.Otherwise)
			}
			for _, value := range kept.Values {
				err := read(map[string]any{kept.Key: value, other.Key: other.Values[0]})
				if _, clash := errors.AsType[*engine.Clash](err); !clash {
					t.Errorf("%s %v with %s %v gives %v", kept.Key, value, other.Key, other.Values[0], err)
				}
			}
		}
	}
}
