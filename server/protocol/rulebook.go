package protocol

import "github.com/spades/spades/engine"

// A RuleBook is the house rules that a player keeps. It answers every route under /api/v1/me/rules.
type RuleBook struct {
	// Last is what the player's client named as last played, or nil.
	Last *Rules `json:"last"`
	// Sets are in the order that they were first kept.
	Sets []RuleSet `json:"sets"`
}

// A RuleSet is rules under a name. It answers POST /api/v1/rules/check.
type RuleSet struct {
	Name  string `json:"name"`
	Rules Rules  `json:"rules"`
}

// NamedRules is the body of PUT /api/v1/me/rules/last, POST /api/v1/me/rules/sets and POST /api/v1/rules/check.
type NamedRules struct {
	Rules *engine.Rules `json:"rules"`
	// Name is needed only to keep the rules.
	Name string `json:"name,omitempty"`
	// Replace lets them take the place of others that are kept under that name.
	Replace bool `json:"replace,omitempty"`
}

// The reasons that rules are not kept.
const (
	TooManyRuleSets Reason = "too_many_rule_sets"
	// RuleSetExists: other rules are kept under that name.
	RuleSetExists Reason = "rule_set_exists"
)
