package engine

import (
	"fmt"
	"reflect"
	"slices"
)

// A Clash is the error for two rules that cannot be played together.
type Clash struct {
	// Key and With are the two rules' JSON keys.
	Key, With string
	message   string
}

func (c *Clash) Error() string { return c.message }

// A Condition holds when a rule has one of some values.
type Condition struct {
	// Key is the rule's JSON key.
	Key    string `json:"key"`
	Values []any  `json:"values"`
	// Otherwise is the nearest value for which it does not hold: what the rule becomes to make way for another.
	Otherwise any `json:"otherwise"`
}

// Clashes returns the pairs of conditions that [Rules.Check] refuses together.
// With them, a form can put a clash right and yet know no rules.
func Clashes() [][2]Condition {
	var (
		noNil     = Condition{"nilValue", []any{0}, 100}
		blind     = Condition{"blindNil", []any{BlindNilAlways, BlindNilBehind}, BlindNilOff}
		noBlind   = Condition{"blindNil", []any{BlindNilOff}, BlindNilAlways}
		behind    = Condition{"blindNil", []any{BlindNilBehind}, BlindNilAlways}
		pass      = Condition{"nilPass", []any{1, 2, 3, 4}, 0}
		blindPass = Condition{"blindNilPass", []any{1, 2, 3, 4}, 0}
		notFree   = Condition{"bidding", []any{Whiz, Mirror, Suicide}, FreeBidding}
		counted   = Condition{"bidding", []any{Whiz, Mirror}, FreeBidding}
		suicide   = Condition{"bidding", []any{Suicide}, FreeBidding}
		board     = Condition{"minContract", []any{1, 2, 3, 4}, 0}
		pooled    = Condition{"nilTricksCount", []any{true}, false}
		solo      = Condition{"partners", []any{false}, true}
		withNil   = Condition{"nilValue", []any{100, 50}, 0}
		team      = Condition{"bidding", []any{TeamBidding}, FreeBidding}
		notTeam   = Condition{"bidding", []any{FreeBidding, Whiz, Mirror, Suicide}, TeamBidding}
		goesBlind = Condition{"blindContract", []any{6, 7}, 0}
		sets      = Condition{"setsToLose", []any{2, 3}, 0}
	)
	return [][2]Condition{
		{noNil, blind}, {noNil, pass}, {noNil, blindPass}, {noNil, notFree},
		{counted, board}, {counted, blind},
		{blindPass, noBlind},
		{solo, suicide}, {solo, pass}, {solo, blindPass}, {solo, board}, {solo, pooled}, {solo, behind},
		{team, withNil}, {solo, team}, {goesBlind, notTeam}, {solo, sets},
	}
}

var clashes = Clashes()

func (r Rules) clash() error {
	fields := reflect.ValueOf(r)
	value := func(c Condition) any { return fields.Field(ruleFields[c.Key]).Interface() }
	holds := func(c Condition) bool { return slices.Contains(c.Values, value(c)) }
	for _, pair := range clashes {
		a, b := pair[0], pair[1]
		if holds(a) && holds(b) {
			return &Clash{a.Key, b.Key, fmt.Sprintf("%s %v cannot be played with %s %v", a.Key, value(a), b.Key, value(b))}
		}
	}
	return nil
}
