package offline

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// mostEndedPractices is how many are kept for their replays.
const mostEndedPractices = 5

// A practiceRequest has, for a match of the server's, the keys of the record that the page was given there.
type practiceRequest struct {
	protocol.NewPractice
	Rules engine.Rules  `json:"rules"`
	Deals []record.Deal `json:"deals"`
}

func (d *Device) openPractice(body []byte) (any, error) {
	var request practiceRequest
	if err := json.Unmarshal(body, &request); err != nil {
		return nil, badMessage("%v", err)
	}
	source, err := d.sourceOf(&request)
	if err != nil {
		return nil, err
	}
	open := func(change *table.Change, secret shuffle.Hash) error {
		return change.OpenPractice(protocol.DevicePlayer, request.NewPractice, source, secret)
	}
	// A wish that is refused must not cost the earlier practice.
	trial := table.New("", &policy)
	if err := open(trial.Begin(d.config.Now()), shuffle.Hash{}); err != nil {
		return nil, err
	}
	code, err := d.endPracticeUnlessWished(request.NewPractice)
	if err == nil && code == "" {
		code, err = d.create(open)
	}
	return protocol.TableCode{Code: code}, err
}

func (d *Device) sourceOf(request *practiceRequest) (record.Record, error) {
	if strings.HasPrefix(request.Table, protocol.DevicePrefix) {
		m, err := d.find(request.Table)
		if err != nil {
			return record.Record{}, err
		}
		return m.table.Record(nil), nil
	}
	if request.Table == "" || strings.Trim(request.Table, codeSigns) != "" {
		return record.Record{}, errNoTable
	}
	return record.Record{Rules: request.Rules, Deals: request.Deals}, nil
}

// endPracticeUnlessWished throws the unfinished practice away, or else returns its code.
func (d *Device) endPracticeUnlessWished(wish protocol.NewPractice) (string, error) {
	all, err := d.wholeShelf()
	if err != nil {
		return "", err
	}
	for _, row := range all.Unfinished {
		listing, err := table.ReadSummary(row.Summary)
		if err != nil || !listing.Practice {
			continue
		}
		m, err := d.find(row.Code)
		if err != nil {
			continue // what cannot be read is left as it is
		}
		if m.table.Fulfils(wish) {
			return row.Code, nil
		}
		err = d.commit(m, answer{}, func(change *table.Change) error {
			change.EndPractice()
			return nil
		})
		if err != nil {
			return "", err
		}
	}
	return "", nil
}

// notePractice keeps a practice that has ended, and returns the codes of those that make room for it.
func (s *shelf) notePractice(code string) (dropped []string) {
	s.putFirst(code)
	kept := min(len(s.Practices), mostEndedPractices)
	s.Practices, dropped = s.Practices[:kept], s.Practices[kept:]
	return dropped
}

// putFirst makes an ended practice the last to be let go of.
func (s *shelf) putFirst(code string) {
	others := slices.DeleteFunc(s.Practices, func(other string) bool { return other == code })
	s.Practices = slices.Insert(others, 0, code)
}
