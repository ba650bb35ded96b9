package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// parseRecord returns, beside a fault, as much of the record as came before it.
func parseRecord(text []byte) (Record, *Fault) {
	var record Record
	keys, err := parseObject(text)
	if err != nil {
		return record, faultf(BadRecord, "the record %v", err)
	}
	format, _ := parseString(keys["format"])
	if !strings.EqualFold(format, Format) {
		return record, faultf(BadRecord, `"format" is %s: this program reads %q`, show(keys["format"]), Format)
	}
	if err := record.Rules.UnmarshalJSON(keys["rules"]); err != nil {
		return record, faultf(BadRules, "%v", err)
	}
	if _, err := optional(parseObject)(keys["rules"]); err != nil {
		return record, faultf(BadRules, `"rules" %v`, err)
	}
	record.Names, err = parseBySeat(keys["names"], optional(parseString))
	if err != nil {
		return record, faultf(BadRecord, `"names": %v`, err)
	}
	record.Proof, err = optional(parseProof)(keys["proof"])
	if err != nil {
		return record, faultf(BadProof, `"proof": %v`, err)
	}
	deals, err := parseList(keys["deals"])
	if err != nil {
		return record, faultf(BadRecord, `"deals" %v`, err)
	}
	for i, text := range deals {
		deal, fault := parseDeal(text, engine.Match{Rules: record.Rules, Deals: i})
		if fault == nil || fault.Play > 0 {
			record.Deals = append(record.Deals, deal)
		}
		if fault != nil {
			fault.Deal = i + 1
			return record, fault
		}
	}
	return record, nil
}

// parseDeal needs no score in before: only the rules, and how many deals there have been.
func parseDeal(text json.RawMessage, before engine.Match) (Deal, *Fault) {
	var deal Deal
	keys, err := parseObject(text)
	if err != nil {
		return deal, faultf(BadRecord, "the deal %v", err)
	}
	deal.Dealer, err = parseSeat(keys["dealer"])
	if err != nil {
		return deal, faultf(BadRecord, `"dealer" %v`, err)
	}
	deal.Hands, err = parseBySeat(keys["hands"], parseCards)
	if err != nil {
		return deal, faultf(BadHands, `"hands": %v`, err)
	}
	if fault := deal.parseBidding(keys, &before); fault != nil {
		return deal, fault
	}
	deal.Blind, err = optional(parseSeats)(keys["blind"])
	if err != nil {
		return deal, faultf(BadRecord, `"blind" %v`, err)
	}
	deal.Passes, err = parsePasses(keys["passes"])
	if err != nil {
		return deal, faultf(engine.IllegalPass, `"passes": %v`, err)
	}
	deal.Proof, err = optional(parseDealProof)(keys["proof"])
	if err != nil {
		return deal, faultf(BadProof, `"proof": %v`, err)
	}
	plays, err := parseList(keys["plays"])
	if err != nil {
		return deal, faultf(BadPlays, `"plays" %v`, err)
	}
	for i, text := range plays {
		card, err := parseCard(text)
		if err != nil {
			return deal, faultf(BadCard, "the play %v", err).at(i + 1)
		}
		deal.Plays = append(deal.Plays, card)
	}
	return deal, nil
}

func parsePasses(text json.RawMessage) (map[engine.Seat]engine.Cards, error) {
	given, err := parseBySeat(text, optional(parseCards))
	var passes map[engine.Seat]engine.Cards
	for _, seat := range engine.Seats() {
		if given[seat] == 0 {
			continue
		}
		if passes == nil {
			passes = map[engine.Seat]engine.Cards{}
		}
		passes[seat] = given[seat]
	}
	return passes, err
}

func parseProof(text json.RawMessage) (*Proof, error) {
	keys, err := parseObject(text)
	if err != nil {
		return nil, fmt.Errorf("it %w", err)
	}
	commitment, err := parseHash(keys["commitment"])
	if err != nil {
		return nil, fmt.Errorf(`"commitment" %w`, err)
	}
	return &Proof{commitment}, nil
}

func parseDealProof(text json.RawMessage) (*DealProof, error) {
	keys, err := parseObject(text)
	if err != nil {
		return nil, fmt.Errorf("it %w", err)
	}
	seed, err := parseHash(keys["seed"])
	if err != nil {
		return nil, fmt.Errorf(`"seed" %w`, err)
	}
	entropy, err := parseBySeat(keys["entropy"], optional(parseEntropy))
	if err != nil {
		return nil, fmt.Errorf(`"entropy": %w`, err)
	}
	return &DealProof{seed, entropy}, nil
}

func parseHash(text json.RawMessage) (hash shuffle.Hash, err error) {
	digits, err := parseString(text)
	if errors.Join(err, hash.UnmarshalText([]byte(digits))) != nil {
		return hash, mustBe(text, "64 hex digits")
	}
	return hash, nil
}

func parseEntropy(text json.RawMessage) (entropy shuffle.Entropy, err error) {
	digits, err := parseString(text)
	if errors.Join(err, entropy.UnmarshalText([]byte(digits))) != nil {
		return entropy, mustBe(text, `32 hex digits, or ""`)
	}
	return entropy, nil
}
