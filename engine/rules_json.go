package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
)

// ruleFields gives the field of Rules that each JSON key names.
var ruleFields = func() map[string]int {
	fields := map[string]int{}
	for field := range reflect.TypeFor[Rules]().Fields() {
		fields[field.Tag.Get("json")] = field.Index[0]
	}
	return fields
}()

// MarshalJSON writes every value, so that a later change of a preset changes no stored match.
// The rules that the first release lacks are left out if it can do without them, since it refuses unknown keys.
func (r Rules) MarshalJSON() ([]byte, error) {
	type fields Rules
	type everyValue struct {
		fields
		LosingScore *int `json:"losingScore"`
	}
	written := everyValue{fields: fields(r)}
	if r.LosingScore != 0 {
		written.LosingScore = &r.LosingScore
	}
	preset, _ := Preset(r.Preset)
	if r.usesLaterRules() || preset.usesLaterRules() {
		return json.Marshal(written)
	}
	type leftOut *struct{}
	return json.Marshal(struct {
		everyValue
		FirstDeal     leftOut `json:"firstDeal,omitempty"`
		BlindContract leftOut `json:"blindContract,omitempty"`
		BlindLoss     leftOut `json:"blindLoss,omitempty"`
		SetsToLose    leftOut `json:"setsToLose,omitempty"`
		SetsInARow    leftOut `json:"setsInARow,omitempty"`
		BagValue      leftOut `json:"bagValue,omitempty"`
	}{everyValue: written})
}

func (r Rules) usesLaterRules() bool {
	return r.FirstDeal != FirstDealIsBid || r.BlindContract != 0 || r.BlindLoss != BlindLossSingle ||
		r.SetsToLose != 0 || r.SetsInARow || r.BagValue != BagValue{}
}

// UnmarshalJSON reads a preset, classic if none is named, and the overrides
// beside it. It refuses an unknown key, and whatever [Rules.Check] refuses.
func (r *Rules) UnmarshalJSON(data []byte) error {
	var given map[string]json.RawMessage
	if json.Unmarshal(data, &given) != nil {
		return errors.New(`rules must be an object, such as {"preset":"classic"}`)
	}
	rules := Classic()
	if name, ok := given["preset"]; ok {
		err := rules.set("preset", name)
		if err != nil {
			return err
		}
		rules, err = Preset(rules.Preset)
		if err != nil {
			return err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if err := rules.set(key, given[key]); err != nil {
			return err
		}
	}
	if err := rules.Check(); err != nil {
		return err
	}
	*r = rules
	return nil
}

func (r *Rules) set(key string, value json.RawMessage) error {
	index, known := ruleFields[key]
	if !known {
		return fmt.Errorf("there is no rule named %.32q", key)
	}
	null := string(value) == "null"
	if key == "losingScore" && null {
		r.LosingScore = 0
		return nil
	}
	field := reflect.ValueOf(r).Elem().Field(index)
	if field.Kind() == reflect.Int {
		value = withoutPoint(value)
	}
	if null || json.Unmarshal(value, field.Addr().Interface()) != nil {
		return fmt.Errorf("%s is %.24s: it must be %s", key, value, describeKind(field.Kind()))
	}
	if key == "losingScore" && r.LosingScore == 0 {
		return errors.New("losingScore is 0: it must be from -1000 to -100, or null for none")
	}
	return nil
}

// withoutPoint turns 500.0, as spreadsheets write it, into 500. It leaves any other value as it is.
func withoutPoint(value json.RawMessage) json.RawMessage {
	number, err := strconv.ParseFloat(string(value), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return value
	}
	return strconv.AppendInt(nil, int64(number), 10)
}

func describeKind(kind reflect.Kind) string {
	switch kind {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a word in quotes"
	default:
		return "a whole number, without quotes"
	}
}
