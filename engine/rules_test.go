package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
)

func TestRulesAreWrittenWithEveryValue(t *testing.T) {
	const want = `{"preset":"classic","target":500,"maxDeals":100,"nilValue":100,"nilTricksCount":false,"blindNil":"off",` +
		`"nilPass":0,"blindNilPass":0,"bagLimit":10,"bagPenalty":100,"minContract":0,"tenFor200":false,"boston":"off",` +
		`"spadesLead":"broken","deck":"standard","bidding":"free","partners":true,"losingScore":null}`
	if got := string(must(json.Marshal(engine.Classic()))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestHowEachPresetDiffersFromClassic(t *testing.T) {
	differences := map[string]string{
		"classic": ``,
		"quick":   `"target":250,"bagLimit":5,"bagPenalty":50`,
		"whiz":    `"bidding":"whiz"`,
		"mirror":  `"bidding":"mirror"`,
		"suicide": `"bidding":"suicide"`,
		"solo":    `"partners":false,"target":300`,
		"jokers":  `"deck":"jokersDeuces","nilValue":0,"minContract":4,"tenFor200":true,"boston":"win","bagLimit":0`,
		"family": `"deck":"jokersDeuceAce","bidding":"team","nilValue":0,"minContract":4,"tenFor200":true,"boston":"win","bagLimit":0,` +
			`"firstDeal":"bidsItself","blindContract":6,"setsToLose":2,"setsInARow":true`,
	}
	if len(engine.Presets()) != len(differences) {
		t.Errorf("the presets are %v", engine.Presets())
	}
	for name, overrides := range differences {
		want := classicWith(overrides)
		want.Preset = name
		if got := must(engine.Preset(name)); got != want {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
}

func TestAnOverrideWinsOverItsPreset(t *testing.T) {
	if got := classicWith(`"bagLimit":0,"preset":"quick"`); got.BagLimit != 0 || got.Target != 250 {
		t.Errorf("got %+v", got)
	}
}

func TestARefusedValueIsNamed(t *testing.T) {
	for key, values := range map[string]string{
		"preset": `"bridge" 3 null`, "target": `99 2001 250.5 "250" null`, "losingScore": `0 -99 -1001 200`,
		"maxDeals": `0 101`, "nilValue": `-100 75 200`, "nilTricksCount": `1 "true"`, "blindNil": `true "never"`,
		"nilPass": `-1 5`, "blindNilPass": `-1 5`, "bagLimit": `-5 4 11`, "bagPenalty": `0 49 101`,
		"minContract": `-1 5`, "tenFor200": `null`, "boston": `"yes"`, "spadesLead": `""`, "deck": `"tarot"`,
		"bidding": `"Free"`, "partners": `0`, "taget": `500`,
	} {
		for value := range strings.FieldsSeq(values) {
			var rules engine.Rules
			if err := json.Unmarshal([]byte(`{"`+key+`":`+value+`}`), &rules); err == nil || !strings.Contains(err.Error(), key) {
				t.Errorf("%s %s: got %v", key, value, err)
			}
		}
	}
}

func TestRulesThatCannotBePlayedTogetherAreNamed(t *testing.T) {
	for first, others := range map[string]string{
		`"nilValue":0`: `"blindNil":"always" "blindNil":"behind" "nilPass":1 "blindNilPass":1 ` +
			`"bidding":"whiz" "bidding":"mirror" "bidding":"suicide"`,
		`"bidding":"whiz"`:   `"minContract":1 "blindNil":"always"`,
		`"bidding":"mirror"`: `"minContract":4 "blindNil":"behind"`,
		`"blindNilPass":2`:   `"blindNil":"off"`,
		`"partners":false`: `"bidding":"suicide" "nilPass":1 "blindNilPass":1,"blindNil":"always" ` +
			`"minContract":1 "nilTricksCount":true "blindNil":"behind"`,
	} {
		for second := range strings.FieldsSeq(others) {
			var rules engine.Rules
			err := json.Unmarshal([]byte("{"+first+","+second+"}"), &rules)
			key, with := strings.Split(first, `"`)[1], strings.Split(second, `"`)[1]
			clash, ok := errors.AsType[*engine.Clash](err)
			if !ok || clash.Key != key || clash.With != with || !strings.Contains(err.Error(), key) || !strings.Contains(err.Error(), with) {
				t.Errorf("%s with %s: got %v", first, second, err)
			}
		}
	}
}

func FuzzRules(f *testing.F) {
	for _, seed := range []string{`{}`, `null`, `{"preset":"jokers","losingScore":-200}`, `{"preset":"family","setsToLose":3,"setsInARow":true}`, `{"target":1e3}`, `[]`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var rules, again engine.Rules
		if rules.UnmarshalJSON(text) != nil {
			return
		}
		if err := errors.Join(rules.Check(), json.Unmarshal(must(json.Marshal(rules)), &again)); err != nil || again != rules {
			t.Errorf("%+v reads back as %+v: %v", rules, again, err)
		}
	})
}
