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
func (r Rules) MarshalJSON() ([]byte, error) {
	type fields Rules
	written := struct {
		fields
		LosingScore *int `json:"losingScore"`
	}{fields: fields(r)}
	if r.LosingScore != 0 {
		written.LosingScore = &r.LosingScore
	}
	return json.Marshal(written)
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
		want := map[reflect.Kind]string{reflect.Int: "a whole number, without quotes", reflect.Bool: "true or false", reflect.String: "a word in quotes"}
		return fmt.Errorf("%s is %.24s: it must be %s", key, value, want[field.Kind()])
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
