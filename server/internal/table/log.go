package table

import (
	"encoding/json"
	"reflect"
	"strconv"
)

// A fact is one record of the log. It holds what happened, never something to
// work out again with code that may change, and it names players by id alone.
// Moves are the exception: the engine plays them again, so it must go on accepting every move that it once did.
type fact interface {
	apply(t *Table) error
}

// factsByName names every fact. The names and the facts' JSON are the stored format.
var factsByName = map[string]fact{
	"opened": opened{}, "copied": copied{}, "configured": configured{}, "hosted": hosted{},
	"seated": seated{}, "swapped": swapped{}, "removed": removed{}, "contributed": contributed{}, "asked": asked{},
	"queued": queued{}, "voted": voted{}, "idled": idled{},
	"started": started{}, "dealt": dealt{}, "moved": moved{}, "scored": scored{}, "readied": readied{}, "hinted": hinted{},
	"undoAnswered": undoAnswered{}, "undone": undone{},
	"covered": covered{}, "paused": paused{}, "extended": extended{}, "abandoned": abandoned{},
	"offered": offered{}, "ended": ended{}, "credited": credited{}, "reported": reported{}, "movedOn": movedOn{}, "archived": archived{},
}

var factNames = func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for name, f := range factsByName {
		names[reflect.TypeOf(f)] = name
	}
	return names
}()

// The versions of the log. An entry carries the lowest that can read it, so a table
// that uses nothing new stays readable to the release before. Version 1 skips
// keys that it does not know: such a key needs a higher version if play hangs on it.
const (
	firstVersion  = 1
	secondVersion = 2 // adds undo, parents and the rules of the family game
	thirdVersion  = 3 // adds practice tables
	latestVersion = thirdVersion
)

// A versionedFact is one that the first version may be unable to read.
type versionedFact interface {
	version() int
}

// An entry is what one change adds to the log:
//
//	{"v":1,"at":1700000000000,"receipt":[7,9],"facts":[{"moved":{…}}]}
type entry struct {
	at      int64
	receipt receipt
	facts   []fact
}

// Entry returns the change as the log keeps it.
func (c *Change) Entry() ([]byte, error) {
	return entry{c.now.UnixMilli(), c.receipt, c.facts}.encode()
}

func (e entry) version() int {
	version := firstVersion
	for _, f := range e.facts {
		if versioned, ok := f.(versionedFact); ok {
			version = max(version, versioned.version())
		}
	}
	return version
}

// encode is written by hand, since it runs for every move.
func (e entry) encode() (data []byte, err error) {
	data = append(make([]byte, 0, 160), `{"v":`...)
	data = strconv.AppendInt(data, int64(e.version()), 10)
	data = append(data, `,"at":`...)
	data = strconv.AppendInt(data, e.at, 10)
	if e.receipt != (receipt{}) {
		data = append(data, `,"receipt":`...)
		data = e.receipt.appendJSON(data)
	}
	data = append(data, `,"facts":[`...)
	for i, f := range e.facts {
		if i > 0 {
			data = append(data, ',')
		}
		data, err = appendFact(data, f)
		if err != nil {
			return nil, err
		}
	}
	return append(data, "]}"...), nil
}

func appendFact(data []byte, f fact) ([]byte, error) {
	if move, ok := f.(moved); ok && move.isPlainCard() {
		return move.appendPlay(data), nil
	}
	named, err := json.Marshal(map[string]fact{factNames[reflect.TypeOf(f)]: f})
	return append(data, named...), err
}
