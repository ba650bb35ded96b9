package offline

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	mostReviews = 8
	// A review halves its budget each time that this has passed, so that a slow phone still answers.
	reviewHurries = 3 * time.Second
)

// errAnsweredLater is returned by a route that leaves its answer to a tick.
var errAnsweredLater = errors.New("the answer comes later")

// A review is a request that is being worked on.
type review struct {
	driver.Job
	request int
	began   time.Time
}

func (d *Device) serve(in Input) {
	value, err := d.route(in)
	if !errors.Is(err, errAnsweredLater) {
		d.answer(in.ID, value, err)
	}
}

// route has the server's own routes, and two of a device alone: those of "matches".
func (d *Device) route(in Input) (any, error) {
	switch in.Route {
	case "GET site":
		return site(), nil
	case "POST tables":
		return d.openTable(in.Body)
	case "POST practice":
		return d.openPractice(in.Body)
	case "GET matches":
		// The page asks this again and again, so a match that has no more moves is stored too, once there is room.
		d.saveOthers()
		all, err := d.wholeShelf()
		if err != nil {
			return nil, err
		}
		return all.shown(d.name)
	case "DELETE matches":
		return nil, d.erase()
	}

	errNoRoute := protocol.Refuse(protocol.NotFound, "", "there is no route %.80s", in.Route)
	rest, atTable := strings.CutPrefix(in.Route, "GET tables/")
	if !atTable {
		return nil, errNoRoute
	}
	code, rest, _ := strings.Cut(rest, "/")
	part, query, _ := strings.Cut(rest, "?")
	m, err := d.find(code)
	if err != nil {
		return nil, err
	}
	switch part {
	case "record":
		return m.table.Record(d.names()), nil
	case "replay":
		return m.table.Replayed(d.names(), protocol.DevicePlayer)
	case "review":
		return nil, d.beginReview(in.ID, m, query)
	case "chances":
		return nil, d.beginChances(in.ID, m, query)
	default:
		return nil, errNoRoute
	}
}

// site has what the page needs to offer house rules.
func site() protocol.Site {
	site := protocol.Site{Clashes: engine.Clashes()}
	for _, name := range engine.Presets() {
		rules, _ := engine.Preset(name)
		site.Presets = append(site.Presets, protocol.Rules{Rules: rules})
	}
	return site
}

func (d *Device) openTable(body []byte) (any, error) {
	var setup protocol.Setup
	if err := json.Unmarshal(body, &setup); err != nil {
		return nil, badMessage("%v", err)
	}
	setup.Public, setup.Spectators, setup.TurnSeconds = new(false), new(false), new(0)
	code, err := d.create(func(change *table.Change, secret shuffle.Hash) error {
		return change.Open(protocol.DevicePlayer, setup, secret)
	})
	return protocol.TableCode{Code: code}, err
}

func (d *Device) beginReview(request int, m *match, query string) error {
	var deal int
	var letter string
	var seat engine.Seat
	_, err := fmt.Sscanf(query, "deal=%d&seat=%s", &deal, &letter)
	if err != nil || seat.UnmarshalText([]byte(letter)) != nil {
		return badMessage("a review needs a deal and a seat: ?deal=1&seat=S")
	}
	steps, err := m.table.Steps(deal, seat)
	if err != nil {
		return err
	}
	return d.queue(request, driver.NewReview(steps))
}

func (d *Device) beginChances(request int, m *match, query string) error {
	var seat engine.Seat
	letter, named := strings.CutPrefix(query, "seat=")
	if !named || seat.UnmarshalText([]byte(letter)) != nil {
		return badMessage("chances need a seat: ?seat=S")
	}
	chances, err := driver.NewChances(&m.table, seat)
	if err != nil {
		return err
	}
	return d.queue(request, chances)
}

func (d *Device) queue(request int, job driver.Job) error {
	if len(d.reviews) == mostReviews {
		return protocol.Refuse(protocol.RateLimited, "", "%d reviews are waiting already", mostReviews)
	}
	d.reviews = append(d.reviews, review{job, request, d.config.Now()})
	return errAnsweredLater
}

// reviewNext does one step of the newest review, which is the one that the player is looking at.
func (d *Device) reviewNext() {
	if len(d.reviews) == 0 {
		return
	}
	last := len(d.reviews) - 1
	r := d.reviews[last]
	if !r.Done() {
		r.Step(int(d.config.Now().Sub(r.began) / reviewHurries))
		return
	}
	d.reviews = d.reviews[:last]
	d.answer(r.request, r.Answer(), nil)
}
