package record

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/spades/spades/engine"
)

func (d *Deal) parseBidding(keys map[string]json.RawMessage, before *engine.Match) *Fault {
	var err error
	team := before.Rules.Bidding == engine.TeamBidding
	hasBids := !absent(keys["bids"])
	hasTeamBids := !absent(keys["contracts"]) || !absent(keys["said"])
	d.NoBids = team || before.BidsItself()
	switch {
	case before.BidsItself() && (hasBids || hasTeamBids):
		return firstDealHasBids()
	case before.BidsItself():
		return nil
	case !team:
		d.Bids, err = parseBySeat(keys["bids"], parseBid)
		return badBidding("bids", err)
	case hasBids:
		return teamsHaveBids()
	}
	d.Contracts, err = parseContracts(keys["contracts"])
	if err != nil {
		return badBidding("contracts", err)
	}
	said, err := parseBySeat(keys["said"], optional(parseSay))
	for _, seat := range engine.Seats() {
		if said[seat] != nil {
			d.Said = with(d.Said, seat, *said[seat])
		}
	}
	return badBidding("said", err)
}

func badBidding(key string, err error) *Fault {
	if err == nil {
		return nil
	}
	return faultf(engine.IllegalBid, "%q: %v", key, err)
}

func parseBid(text json.RawMessage) (int, error) {
	return parseTricks(text, "a whole number from 0 (nil) to 13, without quotes")
}

func parseCount(text json.RawMessage) (int, error) {
	return parseTricks(text, "a whole number up to 13, without quotes")
}

func parseTricks(text json.RawMessage, want string) (int, error) {
	var tricks float64
	if absent(text) || json.Unmarshal(text, &tricks) != nil || tricks != math.Trunc(tricks) || tricks < 0 || tricks > 13 {
		return 0, mustBe(text, want)
	}
	return int(tricks), nil
}

func parseContracts(text json.RawMessage) (map[engine.Side]int, error) {
	keys, err := parseObject(text)
	if err != nil {
		return nil, fmt.Errorf("it %w", err)
	}
	northSouth, err := parseCount(keys["ns"])
	if err != nil {
		return nil, fmt.Errorf("NS %w", err)
	}
	eastWest, err := parseCount(keys["ew"])
	if err != nil {
		return nil, fmt.Errorf("EW %w", err)
	}
	return map[engine.Side]int{engine.NorthSouth: northSouth, engine.EastWest: eastWest}, nil
}

func parseSay(text json.RawMessage) (*engine.Say, error) {
	keys, err := parseObject(text)
	if err != nil {
		return nil, err
	}
	sure, err := parseCount(keys["sure"])
	if err != nil {
		return nil, fmt.Errorf(`has a "sure" that %w`, err)
	}
	possible, err := optional(parseCount)(keys["possible"])
	if err != nil {
		return nil, fmt.Errorf(`has a "possible" that %w`, err)
	}
	return &engine.Say{Sure: sure, Possible: possible}, nil
}
